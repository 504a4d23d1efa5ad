/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Hands a drawing to a sink that lays overlays on the picture itself, as
 * GstVideoOverlayCompositionMeta. */
#pragma once

#include <gst/video/video.h>

#include "draw/drawing.h"

G_BEGIN_DECLS

/* What can be on the other side of an element that may add the meta: @caps first, then the same
 * with its caps feature put on (from the sink pad) or taken off (from the source pad). */
GstCaps *gst_lookout_composition_transform_caps(GstCaps *caps, GstPadDirection direction);

/* Whether to attach. Puts the feature on the caps of @src if its peer wants the meta. */
gboolean gst_lookout_composition_negotiate(GstPad *src);

/* Adds to any composition that @buffer, which is writable, has already. */
gboolean gst_lookout_composition_attach(GstBuffer *buffer, LkDrawing *drawing, GError **error);

G_END_DECLS
