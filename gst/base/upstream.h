/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What metadata cannot show and the pipeline can: an element that moves the picture under its
 * boxes, as a mirror does, and leaves the frame's size as it was. */
#pragma once

#include "base/element.h"

G_BEGIN_DECLS

/* Returns the name of such an element between @self and a source of boxes that it wants, or NULL.
 * The search ends where the pads do, as at an appsrc. */
char *gst_lookout_find_picture_mover(GstLookoutElement *self);

G_END_DECLS
