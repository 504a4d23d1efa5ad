/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A box as a GstStructure: an entry of LookoutMeta's `boxes`. */
#pragma once

#include "meta/fields.h"
#include "results/box.h"

G_BEGIN_DECLS

GstStructure *gst_lookout_box_to_fields(const LkBox *box);

/* Fields that are missing or of another type are left at zero. */
LkBox gst_lookout_box_from_fields(const GstStructure *fields);

G_END_DECLS
