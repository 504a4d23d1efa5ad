/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Debug categories: one named after each element, and `lookout` for the code that they share. */
#pragma once

#include <gst/gst.h>

G_BEGIN_DECLS

GST_DEBUG_CATEGORY_EXTERN(gst_lookout_debug);
#define GST_CAT_DEFAULT gst_lookout_debug

void gst_lookout_debug_init(void);
/* Makes the category of the element @name, which has been registered. It logs at least what is
 * asked of `lookout`. */
void gst_lookout_debug_add(const char *name);
/* The category of elements of this @type. */
GstDebugCategory *gst_lookout_debug_category(GType type);

G_END_DECLS
