/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/view.h"

#include <stdlib.h>
#include <string.h>

bool lk_net_shape_equal(const LkNetShape *a, const LkNetShape *b)
{
    return a->rank == b->rank && !memcmp(a->dims, b->dims, a->rank * sizeof(int));
}

bool lk_net_shape_broadcast(const LkNetShape *a, const LkNetShape *b, LkNetShape *both)
{
    LkNetShape shape = {.rank = MAX(a->rank, b->rank)};
    for (int back = 1; back <= shape.rank; back++) {
        const int in_a = back <= a->rank ? a->dims[a->rank - back] : 1;
        const int in_b = back <= b->rank ? b->dims[b->rank - back] : 1;
        if (in_a != in_b && in_a != 1 && in_b != 1)
            return false;
        shape.dims[shape.rank - back] = in_a == 1 ? in_b : in_a;
    }
    *both = shape;
    return true;
}

LkNetView lk_net_view_row_major(int tensor, const LkNetShape *shape)
{
    LkNetView view = {.tensor = tensor, .shape = *shape};
    for (int i = shape->rank - 1, stride = 1; i >= 0; stride *= shape->dims[i--])
        view.strides[i] = stride;
    return view;
}

/* Broadcast axes count as the outermost. */
static bool is_inside(const LkNetView *view, int axis, int other)
{
    const int stride = view->strides[axis] ? abs(view->strides[axis]) : G_MAXINT;
    const int other_stride = view->strides[other] ? abs(view->strides[other]) : G_MAXINT;
    return stride != other_stride ? stride < other_stride : axis > other;
}

LkNetView lk_net_view_ordered_like(int tensor, const LkNetView *like)
{
    LkNetView view = {.tensor = tensor, .shape = like->shape};
    for (int axis = 0; axis < view.shape.rank; axis++) {
        view.strides[axis] = 1;
        for (int other = 0; other < view.shape.rank; other++)
            if (is_inside(like, other, axis))
                view.strides[axis] *= view.shape.dims[other];
    }
    return view;
}

bool lk_net_view_is_row_major(const LkNetView *view)
{
    const LkNetView dense = lk_net_view_row_major(0, &view->shape);
    for (int i = 0; i < view->shape.rank; i++)
        if (view->shape.dims[i] > 1 && view->strides[i] != dense.strides[i])
            return false;
    return true;
}

LkNetView lk_net_view_broadcast(const LkNetView *view, const LkNetShape *shape)
{
    LkNetView wide = {view->tensor, view->offset, *shape, {0}};
    const int added = shape->rank - view->shape.rank;
    for (int i = 0; i < view->shape.rank; i++)
        if (view->shape.dims[i] != 1)
            wide.strides[added + i] = view->strides[i];
    return wide;
}

LkNetView lk_net_view_slice(const LkNetView *view, int axis, int first, int count, int step)
{
    LkNetView part = *view;
    part.shape.dims[axis] = count;
    if (count > 0)
        part.offset += first * view->strides[axis];
    if (count > 1)
        part.strides[axis] *= step;
    return part;
}

LkNetView lk_net_view_swap(const LkNetView *view, int axis, int other)
{
    LkNetView swapped = *view;
    swapped.shape.dims[axis] = view->shape.dims[other];
    swapped.shape.dims[other] = view->shape.dims[axis];
    swapped.strides[axis] = view->strides[other];
    swapped.strides[other] = view->strides[axis];
    return swapped;
}

/* From the last axis on, each new axis takes its share of a run of evenly spaced elements. The run
 * grows by old axes for as long as they continue it. */
bool lk_net_view_reshape(const LkNetView *view, const LkNetShape *shape, LkNetView *reshaped)
{
    LkNetView result = {view->tensor, view->offset, *shape, {0}};
    const bool empty = !lk_net_shape_size(shape);
    int64_t run = 1, stride = 0;
    for (int axis = shape->rank - 1, old = view->shape.rank - 1; axis >= 0 && !empty; axis--) {
        for (; run % shape->dims[axis]; old--) {
            if (run == 1)
                stride = view->strides[old];
            else if (view->shape.dims[old] > 1 && view->strides[old] != stride * run)
                return false;
            run *= view->shape.dims[old];
        }
        result.strides[axis] = shape->dims[axis] > 1 ? (int)stride : 0;
        stride *= shape->dims[axis];
        run /= shape->dims[axis];
    }
    *reshaped = result;
    return true;
}

ptrdiff_t lk_net_view_offset(const LkNetView *view, int64_t index)
{
    ptrdiff_t offset = view->offset;
    unsigned rest = (unsigned)index;
    for (int i = view->shape.rank - 1; i >= 0 && rest; i--) {
        offset += (ptrdiff_t)(rest % view->shape.dims[i]) * view->strides[i];
        rest /= view->shape.dims[i];
    }
    return offset;
}
