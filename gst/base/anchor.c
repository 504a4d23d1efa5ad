/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/anchor.h"

GST_LOOKOUT_DEFINE_ENUM(anchor_type, "GstLookoutAnchor",
                        {LK_ANCHOR_FEET, "The middle of the bottom edge", "feet"},
                        {LK_ANCHOR_CENTRE, "The centre", "centre"})

void gst_lookout_class_add_anchor(gpointer klass, LkAnchor default_anchor, gsize offset)
{
    GST_LOOKOUT_PROPERTY(klass, offset, enum, "anchor", "Anchor",
                         "The point of a box that says where it is", anchor_type(), default_anchor);
}
