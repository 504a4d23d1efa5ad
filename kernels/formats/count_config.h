/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The lines and zones of a counter, and the key file that can hold them. */
#pragma once

#include "count/counter.h"
#include "formats/text.h"
#include "results/shape.h"

G_BEGIN_DECLS

#define LK_LAYOUT_LIMITS ((LkTextLimits){.max_bytes = 4 << 20})

/* Appends to @shapes those of `name=x,y,x,y...` keys in the groups `[lines]` and `[zones]`. */
bool lk_layout_read(GPtrArray *shapes, LkText *text, GError **error);

/* Appends the shape of one such key. */
bool lk_layout_add_key(GPtrArray *shapes, LkShapeKind kind, const char *name, const char *value,
                       GError **error);

/* Appends copies of @more, whose names must be new and not LK_FRAME_ZONE. */
bool lk_layout_add(GPtrArray *shapes, const GPtrArray *more, GError **error);

G_END_DECLS
