/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "glib_pch.h"

#include <gst/base/gstbasetransform.h>
#include <gst/video/video.h>
