/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Starts GStreamer for a program that builds pipelines from our elements. */
#pragma once

#include <gst/gst.h>

#include "core/common.h"

/* Initialises GStreamer, and loads the plugin that was built or installed with this program,
 * whichever other one GStreamer would find. */
bool video_init(GError **error);

/* A floating reference. The error names the package that has the element. */
GstElement *video_make(const char *factory, GError **error);
/* The same, added to @bin, which owns it. */
GstElement *video_add(GstElement *bin, const char *factory, GError **error);
bool video_has_element(const char *factory);
/* A pipeline from the words of gst-launch-1.0, which must hold none of the user's; not floating. */
GstElement *video_parse(const char *description, GError **error);

/* Sets what decodebin will choose in this process: NVIDIA's decoders first if @gpu, and otherwise
 * no hardware decoder. */
void video_choose_decoders(bool gpu);

/* Turns an error message of the bus into an error for users. */
void video_take_error(GstMessage *message, GError **error);
