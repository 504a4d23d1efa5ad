/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The counts and events of LookoutMeta as JSON, and back. A structure is an object, a GstValueArray
 * an array, a guint a whole number and a double a number with a point. */
#pragma once

#include <gst/gst.h>

G_BEGIN_DECLS

/* Types that JSON lacks become null. */
void gst_lookout_value_to_json(const GValue *value, GString *out);

/* Sets field @name. An object in it becomes a structure called @inner_name. */
void gst_lookout_field_from_json(GstStructure *fields, const char *name, const char *inner_name,
                                 const char *json);

G_END_DECLS
