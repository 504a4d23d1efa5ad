/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where a detector with `within` searches: around upstream boxes of a label, and around what it
 * found lately itself, so that someone who stops moving is not lost. Not thread safe. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

typedef struct {
    GArray *regions; /* LkRect, for the frame that was last planned */

    /*< private >*/
    GArray *recent;
} LkGuide;

void lk_guide_init(LkGuide *guide);
void lk_guide_clear(LkGuide *guide);
void lk_guide_forget(LkGuide *guide);

/* Lists the regions. The @upstream boxes of @label grow on each side by these shares of their width
 * and height. Returns how many of them there were. */
unsigned lk_guide_plan(LkGuide *guide, const GArray *upstream, GQuark label, double margin_x,
                       double margin_y);

/* Makes each of @found a child of the box of @label that it lies in, if any, and remembers it. */
void lk_guide_learn(LkGuide *guide, const GArray *upstream, GQuark label, double time,
                    GArray *found);

G_END_DECLS
