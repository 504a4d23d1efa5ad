/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Keeps a program from overwriting what it reads. */
#pragma once

#include "core/error.h"

/* Whether both name one regular file or folder, by any spelling or link, or would once it is made.
 * False if either is NULL. */
bool outputs_same_file(const char *a, const char *b);

/* Fails if an output is one of the inputs, or another of the outputs. NULL paths are skipped. */
bool outputs_check(const char *const *outputs, size_t n_outputs, const char *const *inputs,
                   size_t n_inputs, GError **error);
