/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads a whole box file, in whichever format it is. The result is immutable. */
#pragma once

#include "formats/box_record.h"

G_BEGIN_DECLS

#define LK_BOXFILE_MAX_TABLE_BYTES ((size_t)1 << 30)
#define LK_BOXFILE_MAX_BYTES ((size_t)MIN(4ull << 30, SIZE_MAX / 2)) /* of JSON and XML */
#define LK_BOXFILE_MAX_LINE (1 << 25)
#define LK_BOXFILE_MAX_BOXES 20000000
#define LK_BOXFILE_MAX_FRAME_BOXES 100000
#define LK_BOXFILE_MAX_LABELS 4096
#define LK_BOXFILE_MAX_LABEL_BYTES 1024

typedef enum {
    LK_MATCH_AUTO, /* by time where the file has times that can be positions */
    LK_MATCH_TIME,
    LK_MATCH_FRAME,
    LK_MATCH_COUNT, /* by frame, where the frames are the buffers that arrive */
} LkMatch;

typedef struct {
    LkMatch match;
    int first_frame;     /* the number of the video's first frame in the file; -1: the format's */
    const char *columns; /* as for lk_columns_find(), or NULL */
} LkBoxFileOptions;

#define LK_BOXFILE_DEFAULTS ((LkBoxFileOptions){LK_MATCH_AUTO, -1, NULL})

typedef struct LkBoxFile LkBoxFile;

/* @path may be a YOLO folder. Errors name the file and the line. */
LkBoxFile *lk_boxfile_load(const char *path, LkBoxFileOptions options, GError **error);
LkBoxFile *lk_boxfile_parse(const char *name, const void *bytes, size_t size,
                            LkBoxFileOptions options, GError **error);
void lk_boxfile_free(LkBoxFile *file);

/* Replaces @boxes with those of @frame, from 0, in a file that is matched by frame. Fractions are
 * taken to be of @width by @height. A label of 0 stands for the one that the file does not give.
 * Boxes may lie outside the picture. Their ids are unique, or all 0. */
void lk_boxfile_get(const LkBoxFile *file, uint64_t frame, int width, int height, GArray *boxes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkBoxFile, lk_boxfile_free)

G_END_DECLS
