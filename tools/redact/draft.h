/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A file that is being written. It has no name where the file system allows that, so nothing is
 * left behind however the program ends; elsewhere it has a hidden one. */
#pragma once

#include <stdio.h>

#include "core/common.h"

typedef struct {
    FILE *file;
    char *path;   /* opens it again while it is a draft */
    char *target; /* the name that it is meant to have */

    /*< private >*/
    char *hidden;
} Draft;

/* @mode is the file's permissions, before the umask. */
Draft *draft_new(const char *target, int mode, GError **error);
/* Discards it, unless it was published. */
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

/* Fails if a write to draft->file has. */
bool draft_check(Draft *draft, GError **error);
/* Makes sure that all of it is on the disk. */
bool draft_sync(Draft *draft, GError **error);
/* Gives it its name, atomically. Call draft_sync() first. */
bool draft_publish(Draft *draft, bool overwrite, GError **error);

/* Fails now if publishing to @target is bound to fail. */
bool draft_check_target(const char *target, bool overwrite, GError **error);
