/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The boxes that an element's `labels` property asks for. */
#pragma once

#include "common/element.h"

G_BEGIN_DECLS

/* Makes @wanted hold those of @boxes, in their order. The two may be the same array. */
static inline void gst_lookout_element_select(const GstLookoutElement *self, const GArray *boxes,
                                              GArray *wanted)
{
    guint kept = 0;
    g_array_set_size(wanted, boxes->len);
    for (guint i = 0; i < boxes->len; i++)
        if (gst_lookout_element_wants(self, lk_box_at(boxes, i)->label))
            *lk_box_at(wanted, kept++) = *lk_box_at(boxes, i);
    g_array_set_size(wanted, kept);
}

G_END_DECLS
