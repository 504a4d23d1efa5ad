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

/* For LkNetOptions: @classes, with 0 for those that are not in the comma-separated list @wanted.
 * An empty list keeps all. Letter case does not matter. A name that no class has is an error. */
GArray *lk_net_select_classes(const GArray *classes, const char *wanted, GError **error);

G_END_DECLS
