/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/debug.h"

GST_DEBUG_CATEGORY(gst_lookout_debug);

#define CATEGORY_KEY g_quark_from_static_string("gst-lookout-debug-category")

void gst_lookout_debug_init(void)
{
    GST_DEBUG_CATEGORY_INIT(gst_lookout_debug, "lookout", 0, "All gst-lookout elements");
}

void gst_lookout_debug_add(const char *name)
{
    g_autoptr(GstElementFactory) factory = gst_element_factory_find(name);
    GstDebugCategory *category = NULL;
    GST_DEBUG_CATEGORY_INIT(
        category, name, 0,
        gst_element_factory_get_metadata(factory, GST_ELEMENT_METADATA_LONGNAME));
    const GstDebugLevel shared = gst_debug_category_get_threshold(gst_lookout_debug);
    if (shared != gst_debug_get_default_threshold() &&
        shared > gst_debug_category_get_threshold(category))
        gst_debug_category_set_threshold(category, shared);
    g_type_set_qdata(gst_element_factory_get_element_type(factory), CATEGORY_KEY, category);
}

GstDebugCategory *gst_lookout_debug_category(GType type)
{
    GstDebugCategory *category = g_type_get_qdata(type, CATEGORY_KEY);
    return category ? category : gst_lookout_debug;
}
