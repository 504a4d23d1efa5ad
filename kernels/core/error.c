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
    GError *made = g_error_new_valist(LK_ERROR, code, format, args);
    va_end(args);
    g_propagate_error(error, made);
}
