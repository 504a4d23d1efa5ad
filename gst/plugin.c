/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <gst/gst.h>

#include "base/debug.h"
#include "element_list.h"
#include "meta/lookoutmeta.h"

#define DECLARE(name) GST_ELEMENT_REGISTER_DECLARE(name);
#define REGISTER(name)                                                                             \
    if (!GST_ELEMENT_REGISTER(name, plugin))                                                       \
        return FALSE;                                                                              \
    gst_lookout_debug_add(#name);

FOR_EACH_ELEMENT(DECLARE)

static gboolean plugin_init(GstPlugin *plugin)
{
    gst_lookout_debug_init();
    gst_lookout_meta_register();
    FOR_EACH_ELEMENT(REGISTER);
    return TRUE;
}

GST_PLUGIN_DEFINE(GST_VERSION_MAJOR, GST_VERSION_MINOR, lookout,
                  "Finds, tracks, counts, draws and hides faces, skin, motion and people",
                  plugin_init, PACKAGE_VERSION, "LGPL", PACKAGE, "Unknown package origin")
