/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/damage.h"

#include <gst/gst.h>
#include <stdatomic.h>
#include <string.h>

#define CATEGORY "libav"

static atomic_bool damaged;

/* Other errors of libav are also seen in sound files, and in those cut at an open GOP. */
static void on_log(GstDebugCategory *category, GstDebugLevel level, const char *file,
                   const char *function, int line, GObject *object, GstDebugMessage *message,
                   void *unused)
{
    static const char *const signs[] = {"concealing ", "error while decoding",
                                        "outside the valid range", "Invalid NAL unit size"};
    if (strcmp(gst_debug_category_get_name(category), CATEGORY) != 0)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (strstr(gst_debug_message_get(message), signs[i]))
            damaged = true;
}

void damage_watch(void)
{
    if (!g_getenv("GST_DEBUG"))
        gst_debug_remove_log_function(gst_debug_log_default);
    gst_debug_add_log_function(on_log, NULL, NULL);
    gst_debug_set_threshold_for_name(CATEGORY, GST_LEVEL_INFO);
}

bool damage_take(void)
{
    return atomic_exchange(&damaged, false);
}
