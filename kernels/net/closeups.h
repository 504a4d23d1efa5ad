/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* YuNet sees faces of up to about 600 pixels whole. A larger one gives a box that is too small, or
 * several, or none, so a frame that may hold one is searched again, much reduced. Boxes here are
 * in the upright frame. Thread safe. */
#pragma once

#include "net/views.h"

G_BEGIN_DECLS

/* Whether the @frame needs that, after @boxes were found in it at the scale of @searched. If so,
 * sets @reduced. */
bool lk_plan_close_up_view(LkGeometry frame, const LkView *searched, const GArray *boxes,
                           const LkInputShape *shape, LkView *reduced);

/* @boxes from @first_reduced on come from the reduced view. Its close-ups replace what was found
 * of them before, and its other boxes are dropped. */
void lk_merge_close_ups(GArray *boxes, unsigned first_reduced, const LkView *searched);

G_END_DECLS
