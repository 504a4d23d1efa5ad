/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Arithmetic on views. Shapes are within LK_NET_MAX_ELEMENTS. */
#pragma once

#include "net/plan.h"

bool lk_net_shape_equal(const LkNetShape *a, const LkNetShape *b);
/* The shape that both broadcast to, by NumPy's rules, if there is one. */
bool lk_net_shape_broadcast(const LkNetShape *a, const LkNetShape *b, LkNetShape *both);

LkNetView lk_net_view_row_major(int tensor, const LkNetShape *shape);
/* Dense, with its axes in memory in the order that @like has them. */
LkNetView lk_net_view_ordered_like(int tensor, const LkNetView *like);
bool lk_net_view_is_row_major(const LkNetView *view);

/* @view broadcasts to @shape. */
LkNetView lk_net_view_broadcast(const LkNetView *view, const LkNetShape *shape);
/* @count places along @axis, @step apart from @first. */
LkNetView lk_net_view_slice(const LkNetView *view, int axis, int first, int count, int step);
LkNetView lk_net_view_swap(const LkNetView *view, int axis, int other);
/* False if no strides give @shape, which has as many elements. */
bool lk_net_view_reshape(const LkNetView *view, const LkNetShape *shape, LkNetView *reshaped);

/* Where the element that is number @index in row-major order lies in the tensor. */
ptrdiff_t lk_net_view_offset(const LkNetView *view, int64_t index);
