/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Command lines. Errors name the option. */
#pragma once

#include "core/backend.h"

/* Parses all of @argv, whose first word is skipped, by the NULL-terminated lists of @entries.
 * Prints the help and exits if that is asked for. */
bool options_parse(char **argv, const char *summary, const GOptionEntry *const *entries,
                   GError **error);

/* @name is the option's, without its dashes. */
bool options_require(const char *name, const char *value, GError **error);
bool options_check_range(const char *name, double value, double least, double most, GError **error);
/* Finds @text among @choices, such as "auto|cpu|cuda". These three leave their result alone when
 * @text is NULL. */
bool options_choose(const char *name, const char *text, const char *choices, int *index,
                    GError **error);
/* "24x24", each side from @least to @most. */
bool options_size(const char *name, const char *text, int least, int most, int *width, int *height,
                  GError **error);
/* "3G", "512M", "1.5GiB": powers of 1024. */
bool options_bytes(const char *name, const char *text, size_t *bytes, GError **error);

/* Opens what --backend and --threads ask for. Ranks on one machine share its cores and take its
 * GPUs in turn. */
bool options_open_backend(const char *name, int n_threads, LkBackend *backend, GError **error);
void options_close_backend(LkBackend *backend);
/* "NVIDIA H100 and 16 threads", "2 threads (avx2)" */
char *options_describe_backend(const LkBackend *backend);
