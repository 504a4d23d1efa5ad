/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Lists the videos and photos in a folder, at any depth, and names their outputs. */
#pragma once

#include "core/common.h"

typedef struct {
    char *name; /* within the folder */
    char *input, *output;
    double work;         /* a guess, from its size */
    const char *problem; /* why it cannot be done, or NULL */
} FolderEntry;

typedef struct {
    GPtrArray *entries; /* FolderEntry: what is left to do, in order of name */
    double work;
    unsigned n_finished, n_left_out;
} Folder;

/* Names each file that it leaves out on standard output. Fails if there is nothing to redact. */
Folder *folder_scan(const char *input, const char *output, bool overwrite, GError **error);
void folder_free(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)
