/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds the pictures that a folder or a list names, and writes files that are never half there. */
#pragma once

#include "formats/lists.h"

/* Both give a GPtrArray of LkListEntry, not empty, whose paths can be opened as they are. A folder
 * is searched to any depth, in order of name, and files that are not images are skipped with a
 * count. A list's paths are relative to the list, or failing that to the current folder; a file
 * that is not there is an error that names the line. */

/* @source is a folder or a list of paths. */
GPtrArray *files_list_pictures(const char *source, GError **error);
/* @source is a folder of crops, a labels.csv or an annotation list. */
GPtrArray *files_list_objects(const char *source, GError **error);

/* Reads a labels.csv or an annotation list, leaving its paths as they are written. With
 * @as_one_class, warns if it has several. */
GPtrArray *files_read_labels(const char *path, bool as_one_class, GError **error);

/* Fails if one of @outputs is a picture of @entries. */
bool files_check_not_overwritten(const GPtrArray *entries, const char *const *outputs,
                                 size_t n_outputs, GError **error);
/* Fails now if files_write() to @path is bound to fail later. */
bool files_check_writable(const char *path, GError **error);
/* Replaces @path atomically, and durably. */
bool files_write(const char *path, const void *bytes, size_t size, GError **error);
