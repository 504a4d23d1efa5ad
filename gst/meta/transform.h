/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What has been done to a picture since its results were stored. A private meta with the tags of
 * ROI meta goes wherever that goes: elements that scale, crop or flip tell it how, and those that
 * drop ROI meta drop it too. Thread safe. */
#pragma once

#include <gst/video/video.h>

#include "results/geometry.h"

G_BEGIN_DECLS

typedef struct {
    LkAffine map;      /* from the picture of the results to the present one */
    int width, height; /* of the present one, as far as elements have told */
    double aspect;     /* its display aspect ratio, likewise */
    LkRect visible;    /* the part of it that shows the picture of the results */
    gboolean moved;    /* it was cropped, flipped or given borders, as @map says */
    gboolean reshaped; /* it was scaled to another shape, so borders may have been added untold */
} GstLookoutTransform;

/* The width over the height of the picture, as it is displayed. */
double gst_lookout_display_aspect(const GstVideoInfo *info);

/* Starts afresh on @buffer, which is writable, with a picture of this @geometry. */
void gst_lookout_transform_start(GstBuffer *buffer, const LkGeometry *geometry);
/* NULL if an element has dropped it. */
const GstLookoutTransform *gst_lookout_transform_get(GstBuffer *buffer);

G_END_DECLS
