/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Lines and zones as GstStructures: the entries of LookoutMeta's `lines` and `zones`. */
#pragma once

#include <gst/gst.h>

#include "results/shape.h"

G_BEGIN_DECLS

/* @name stands in for the shape's own. */
GstStructure *gst_lookout_shape_to_fields(const LkShape *shape, const char *name);

/* The shapes in the array @key of LookoutMeta's @fields, which may be NULL. Entries that are
 * malformed are left out. */
GPtrArray *gst_lookout_shapes_from_fields(const GstStructure *fields, const char *key);

G_END_DECLS
