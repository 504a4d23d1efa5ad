/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Between dataset.c and the reader of each form. */
#pragma once

#include "formats/dataset.h"
#include "formats/folder.h"
#include "formats/text.h"

G_BEGIN_DECLS

#define LK_DATASET_LIMITS ((LkTextLimits){.max_bytes = (size_t)MIN(4ull << 30, SIZE_MAX / 2)})

LkDataset *lk_dataset_new(const char *root, LkSplit split);
/* lk_text_open(), noting the file as one that was read. */
LkText *lk_dataset_open_file(LkDataset *dataset, const char *path, GError **error);
LkDatasetPicture *lk_dataset_add_picture(LkDataset *dataset, const char *name);
bool lk_dataset_add_box(LkDataset *dataset, LkDatasetPicture *picture, const LkAnnotation *box,
                        GError **error);

/* Settles the data set's split, if it is still open. @present has a bit for each that there is. */
bool lk_dataset_choose_split(LkDataset *dataset, unsigned present, GError **error);
bool lk_dataset_wants(const LkDataset *dataset, LkSplit split);
/* Chooses by the splits that @paths lie in, and takes the others out. */
bool lk_dataset_select_files(LkDataset *dataset, GPtrArray *paths, GError **error);

/* Data sets name paths on other machines. This tries @name from @folder, and then without its first
 * parts, down to @least of them. NULL if nothing is there. */
char *lk_dataset_find_path(const char *folder, const char *name, unsigned least);
/* The picture that the annotation file @from calls @name; NULL if there is none, or no best one. */
char *lk_dataset_find_picture(LkDataset *dataset, const char *from, const char *name);

/* These add pictures, which dataset.c then looks for. */
bool lk_dataset_read_coco(LkDataset *dataset, LkText *text, GError **error);
bool lk_dataset_read_csv(LkDataset *dataset, LkText *text, GError **error);
bool lk_dataset_read_voc(LkDataset *dataset, LkText *text, GError **error);

/* These find their pictures, and choose the split. */
bool lk_dataset_read_yolo_yaml(LkDataset *dataset, const char *path, GError **error);
bool lk_dataset_read_yolo_folder(LkDataset *dataset, GPtrArray *pictures, GError **error);
/* Leaves in @paths the annotation files of the split that is chosen. */
bool lk_dataset_select_voc(LkDataset *dataset, GPtrArray *paths, GError **error);

/* The label file of a YOLO picture, or NULL. */
char *lk_dataset_find_yolo_labels(const char *picture);

G_END_DECLS
