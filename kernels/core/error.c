/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/error.h"

GQuark lk_error_quark(void)
{
    return g_quark_from_static_string("lookout-error");
}

void lk_set_error(GError **error, LkError code, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    /* What a message quotes may be no text at all, or be cut off inside a character. */
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_set_error_literal(error, LK_ERROR, code, valid);
}
