/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The annotations of a data set in YOLO, COCO, Pascal VOC or CSV form. Pictures are found, but not
 * opened. Thread safe. */
#pragma once

#include "core/error.h"

G_BEGIN_DECLS

#define LK_DATASET_MAX_BOXES 20000000
#define LK_PICTURE_EXTENSIONS "jpg jpeg jfif png bmp pgm ppm tif tiff webp gif"

typedef enum {
    LK_SPLIT_TRAIN,
    LK_SPLIT_VAL,
    LK_SPLIT_TEST,
    LK_SPLIT_ALL,
    LK_SPLIT_NONE,           /* of a picture that is in none */
    LK_SPLIT_FOR_TRAINING,   /* train, if there is one; else all but val and test; else all */
    LK_SPLIT_FOR_EVALUATION, /* val, else test, else all */
} LkSplit;

#define LK_SPLIT_NAMES "train|val|test|all"

typedef struct {
    double place[4]; /* x, y, width, height */
    GQuark class_name;
    bool fractions; /* of the upright picture, and not pixels */
    bool difficult, crowd;
} LkAnnotation;

typedef struct {
    char *name;           /* as the data set has it */
    char *path;           /* NULL if there is no such picture */
    double width, height; /* that the pixels refer to; 0 if that is not stated */
    LkSplit split;
    GArray *annotations; /* LkAnnotation */
} LkDatasetPicture;

typedef struct {
    const char *format;
    LkSplit split; /* the one that was taken */
    GPtrArray *pictures;
    GPtrArray *files; /* the paths of all that was read */

    /*< private >*/
    char *root;
    GHashTable *by_stem; /* of the pictures under the root */
    unsigned n_boxes;
} LkDataset;

/* @path is a data.yaml, a COCO .json, a CSV, or a folder that holds a data set of any form. */
LkDataset *lk_dataset_load(const char *path, LkSplit split, GError **error);
void lk_dataset_free(LkDataset *dataset);

/* Whether the pictures in @folder have annotations beside them. */
bool lk_dataset_is_in(const char *folder);

/* The split that a word of @name stands for, as in valid/ or instances_train2017.json. */
LkSplit lk_split_of(const char *name);
/* "train", "val", "test" or "all" */
const char *lk_split_name(LkSplit split);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkDataset, lk_dataset_free)

G_END_DECLS
