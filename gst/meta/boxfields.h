/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A box as GstStructures: an entry of LookoutMeta's `boxes`, and the params of an ROI. */
#pragma once

#include <gst/video/video.h>

#include "meta/fields.h"
#include "results/box.h"

G_BEGIN_DECLS

GstStructure *gst_lookout_box_to_fields(const LkBox *box);

/* Fields that are missing or of another type are left at zero. */
LkBox gst_lookout_box_from_fields(const GstStructure *fields);

/* The confidence and the track. Other params and fields stay. */
void gst_lookout_box_to_params(const LkBox *box, GstVideoRegionOfInterestMeta *roi);
void gst_lookout_box_read_params(LkBox *box, const GstVideoRegionOfInterestMeta *roi);

G_END_DECLS
