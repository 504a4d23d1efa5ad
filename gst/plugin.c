/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <gst/gst.h>

#include "common/element.h"

GST_DEBUG_CATEGORY(gst_lookout_debug);

GST_ELEMENT_REGISTER_DECLARE(boxcount);
GST_ELEMENT_REGISTER_DECLARE(boxexport);
GST_ELEMENT_REGISTER_DECLARE(boxfilter);
GST_ELEMENT_REGISTER_DECLARE(boximport);
GST_ELEMENT_REGISTER_DECLARE(boxoverlay);
GST_ELEMENT_REGISTER_DECLARE(boxredact);
GST_ELEMENT_REGISTER_DECLARE(boxtrack);
GST_ELEMENT_REGISTER_DECLARE(hogdetect);
GST_ELEMENT_REGISTER_DECLARE(motionblobs);
GST_ELEMENT_REGISTER_DECLARE(skinmask);
GST_ELEMENT_REGISTER_DECLARE(vjfacedetect);

static gboolean plugin_init(GstPlugin *plugin)
{
    GST_DEBUG_CATEGORY_INIT(gst_lookout_debug, "lookout", 0, "gst-lookout elements");
    gst_lookout_scene_register();

    gboolean registered = TRUE;
    registered &= GST_ELEMENT_REGISTER(boxcount, plugin);
    registered &= GST_ELEMENT_REGISTER(boxexport, plugin);
    registered &= GST_ELEMENT_REGISTER(boxfilter, plugin);
    registered &= GST_ELEMENT_REGISTER(boximport, plugin);
    registered &= GST_ELEMENT_REGISTER(boxoverlay, plugin);
    registered &= GST_ELEMENT_REGISTER(boxredact, plugin);
    registered &= GST_ELEMENT_REGISTER(boxtrack, plugin);
    registered &= GST_ELEMENT_REGISTER(hogdetect, plugin);
    registered &= GST_ELEMENT_REGISTER(motionblobs, plugin);
    registered &= GST_ELEMENT_REGISTER(skinmask, plugin);
    registered &= GST_ELEMENT_REGISTER(vjfacedetect, plugin);
    return registered;
}

GST_PLUGIN_DEFINE(GST_VERSION_MAJOR, GST_VERSION_MINOR, lookout,
                  "Finds, tracks, counts, draws and hides faces, skin, motion and people",
                  plugin_init, PACKAGE_VERSION, "LGPL", PACKAGE, "Unknown package origin")
