/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <gst/gst.h>

#include "common/element.h"

GST_DEBUG_CATEGORY(gst_lookout_debug);

#define DECLARE(element) GST_ELEMENT_REGISTER_DECLARE(element);
LOOKOUT_ELEMENTS(DECLARE)

static gboolean plugin_init(GstPlugin *plugin)
{
    GST_DEBUG_CATEGORY_INIT(gst_lookout_debug, "lookout", 0, "gst-lookout elements");
    gst_lookout_scene_register();

    gboolean registered = TRUE;
#define REGISTER(element) registered &= GST_ELEMENT_REGISTER(element, plugin);
    LOOKOUT_ELEMENTS(REGISTER)
    return registered;
}

GST_PLUGIN_DEFINE(GST_VERSION_MAJOR, GST_VERSION_MINOR, lookout,
                  "Finds, tracks, counts, draws and hides faces, skin, motion and people",
                  plugin_init, PACKAGE_VERSION, "LGPL", PACKAGE, "Unknown package origin")
