/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The first pass: finds and tracks everything in a file. */
#pragma once

#include "redact/input.h"

/* Its part of the time that a file takes, roughly. */
#define SEARCH_SHARE 0.7

/* Also fills in @input. The scratch file is put beside @output. */
Tracks *search_file(Input *input, const char *output, GError **error);
