/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Key files as people type them:
 *
 *     ; a comment, which may also start with #
 *     [group]                  # another
 *     door = "0.5,0,0.5,1"     # front
 *
 * A value in quotes is taken as it stands, with no escapes. */
#pragma once

#include "formats/text.h"

G_BEGIN_DECLS

/* Called for each line in order: with a NULL @key and @value where a group starts, and with a NULL
 * @group for keys above the first. Repeated keys are passed on. The strings last as long as the
 * text, whose `line` is theirs. */
typedef bool (*LkKeyFunc)(const char *group, const char *key, const char *value, void *data,
                          GError **error);

/* Errors, @func's too, start with "NAME, line N: ". Its own never quote the file, which may hold
 * passwords. */
bool lk_key_file_read(LkText *text, LkKeyFunc func, void *data, GError **error);

G_END_DECLS
