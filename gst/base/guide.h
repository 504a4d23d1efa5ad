/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where a detector with `within` searches: around upstream boxes of a label, and around what it
 * found lately itself, so that someone who stops moving is not lost. Not thread safe. */
#pragma once

#include "meta/scene.h"

G_BEGIN_DECLS

typedef struct {
    GArray *regions; /* LkRect, for the frame that was last planned */

    /*< private >*/
    GArray *recent;
} GstLookoutGuide;

void gst_lookout_guide_init(GstLookoutGuide *guide);
void gst_lookout_guide_clear(GstLookoutGuide *guide);
void gst_lookout_guide_forget(GstLookoutGuide *guide);

/* Lists the regions. Boxes of @label grow on each side by these shares of their width and height.
 * Returns how many of them there were. */
guint gst_lookout_guide_plan(GstLookoutGuide *guide, const GstLookoutScene *scene, GQuark label,
                             double margin_x, double margin_y);

/* Makes each of @found a child of the box of @label that it lies in, if any, and remembers it. */
void gst_lookout_guide_learn(GstLookoutGuide *guide, const GstLookoutScene *scene, GQuark label,
                             double time, GArray *found);

G_END_DECLS
