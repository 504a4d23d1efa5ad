/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <gst/gst.h>

#include "base/element.h"
#include "element_list.h"

GST_DEBUG_CATEGORY(gst_lookout_debug);

#define DECLARE(name) GST_ELEMENT_REGISTER_DECLARE(name);
#define REGISTER(name) registered &= GST_ELEMENT_REGISTER(name, plugin);

FOR_EACH_ELEMENT(DECLARE)

static gboolean plugin_init(GstPlugin *plugin)
{
    GST_DEBUG_CATEGORY_INIT(gst_lookout_debug, "lookout", 0, "gst-lookout elements");
    gst_lookout_scene_register();

    gboolean registered = TRUE;
    FOR_EACH_ELEMENT(REGISTER);
    return registered;
}

GST_PLUGIN_DEFINE(GST_VERSION_MAJOR, GST_VERSION_MINOR, lookout,
                  "Finds, tracks, counts, draws and hides faces, skin, motion and people",
                  plugin_init, PACKAGE_VERSION, "LGPL", PACKAGE, "Unknown package origin")
