/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Networks by name or by path, and the labels of their classes. Thread safe. */
#pragma once

#include "net/detector.h"

G_BEGIN_DECLS

typedef struct {
    LkNetModel *model;
    char *path;

    /*< private >*/
    char *checksum;
    int n_users;
} LkNetFile;

/* @name is in the catalogue, or else a path. All who open the same file share one model. */
LkNetFile *lk_net_file_open(const char *name, GError **error);
void lk_net_file_close(LkNetFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkNetFile, lk_net_file_close)

/* A GQuark for each class that @decoder gives. The names are those in the file @names_path, unless
 * that is NULL or empty; else in the model's metadata; else the usual ones of such a model. */
GArray *lk_net_file_classes(const LkNetFile *file, const LkDecoder *decoder, const char *names_path,
                            GError **error);

/* Sets @selected, for LkNetOptions, to @classes with 0 for those that @wanted does not select. It
 * does so even when it fails because a wanted label is not among the classes. */
bool lk_net_select_classes(const GArray *classes, const GArray *wanted, GArray *selected,
                           GError **error);

G_END_DECLS
