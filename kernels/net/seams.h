/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Makes one box of an object that several views of a frame have seen, whole or in part. Thread
 * safe. */
#pragma once

#include "net/views.h"

G_BEGIN_DECLS

/* @boxes, an array of LkBox, are in the upright @frame, and the id of each is the index of its view
 * in @views. Boxes of one view are never merged. Those that remain have an id of 0. */
void lk_merge_views(GArray *boxes, const GArray *views, LkGeometry frame);

G_END_DECLS
