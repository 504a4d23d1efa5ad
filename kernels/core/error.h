/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The errors that cores return. Messages are for users: they name the cause and the place. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

#define LK_ERROR (lk_error_quark())

typedef enum {
    LK_ERROR_INVALID, /* a file, string or setting is malformed */
    LK_ERROR_LIMIT,   /* it is well formed, but past a documented limit */
    LK_ERROR_IO,      /* a file cannot be read or written */
    LK_ERROR_MEMORY,  /* out of host or device memory */
    LK_ERROR_CUDA,    /* no usable GPU, or it failed */
} LkError;

GQuark lk_error_quark(void);

void lk_set_error(GError **error, LkError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Sets @error and yields false, for `return lk_fail(...)`. A macro, so analysers see the false. */
#define lk_fail(error, code, ...) (lk_set_error(error, code, __VA_ARGS__), false)

G_END_DECLS
