/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* YOLO's text files: a line for each object, with its class and then fractions of the picture.
 * Thread safe. */
#pragma once

#include "formats/text.h"

G_BEGIN_DECLS

#define LK_YOLO_LIMITS ((LkTextLimits){.max_bytes = 64 << 20})

typedef enum {
    LK_YOLO_RESULTS, /* a box, then perhaps a confidence and a track */
    LK_YOLO_LABELS,  /* a box, or the points of an outline */
    LK_YOLO_POSES,   /* a box, and keypoints that are not read */
} LkYoloKind;

typedef struct {
    int class_number;
    double place[4]; /* x, y, width, height */
    double more[2];  /* what follows a result's box, or NAN */
} LkYoloObject;

/* @line is the latest of @text, where errors are placed. */
bool lk_yolo_parse_line(const LkText *text, char *line, LkYoloKind kind, LkYoloObject *object,
                        GError **error);

/* The file in @folder that names the classes, such as classes.txt, or NULL. */
char *lk_yolo_find_names(const char *folder);

G_END_DECLS
