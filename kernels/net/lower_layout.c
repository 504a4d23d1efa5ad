/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Operators that rearrange elements. Most only change a view, of a constant or a tensor alike. */
#include "net/builder.h"

/* The result is a part of the input, or repeats it. */
static bool set_part(LkNetBuilder *builder, int index, const LkNetView *view)
{
    const LkNetValue part = {.view = *view, .constant = lk_net_operand(builder, 0)->constant};
    return lk_net_set_result(builder, index, &part);
}

static bool set_reshaped(LkNetBuilder *builder, const LkNetInts *dims)
{
    LkNetShape shape;
    LkNetValue result;
    return lk_net_shape(builder, dims, &shape) &&
           lk_net_reshape(builder, lk_net_operand(builder, 0), &shape, &result) &&
           lk_net_set_result(builder, 0, &result);
}

static LkNetInts dims_of(const LkNetShape *shape)
{
    LkNetInts dims = {.count = shape->rank};
    for (int i = 0; i < shape->rank; i++)
        dims.at[i] = shape->dims[i];
    return dims;
}

static bool lower_identity(LkNetBuilder *builder, int variant)
{
    return lk_net_set_result(builder, 0, lk_net_operand(builder, 0));
}

static bool lower_reshape(LkNetBuilder *builder, int variant)
{
    const LkNetShape *old = &lk_net_operand(builder, 0)->view.shape;
    LkNetInts dims;
    if (!lk_net_ints(builder, 1, NULL, &dims))
        return false;
    int64_t rest = lk_net_shape_size(old);
    int open = -1;
    for (int i = 0; i < dims.count; i++) {
        if (!dims.at[i] && i < old->rank && !lk_net_int(builder, "allowzero", 0))
            dims.at[i] = old->dims[i];
        if (dims.at[i] == -1)
            open = i;
        else if (dims.at[i] > 0)
            rest /= dims.at[i];
    }
    if (open >= 0)
        dims.at[open] = rest;
    return set_reshaped(builder, &dims);
}

static bool lower_flatten(LkNetBuilder *builder, int variant)
{
    const LkNetShape *old = &lk_net_operand(builder, 0)->view.shape;
    const int64_t given = lk_net_int(builder, "axis", 1);
    int axis = old->rank;
    if (given != old->rank && !lk_net_axis(builder, given, old->rank, &axis))
        return false;
    LkNetInts dims = {2, {1, 1}};
    for (int i = 0; i < old->rank; i++)
        dims.at[i >= axis] *= old->dims[i];
    return set_reshaped(builder, &dims);
}

static bool axes_to_mask(LkNetBuilder *builder, const LkNetInts *axes, int rank, unsigned *mask)
{
    *mask = 0;
    for (int i = 0, axis; i < axes->count; i++) {
        if (!lk_net_axis(builder, axes->at[i], rank, &axis))
            return false;
        if (*mask >> axis & 1)
            return lk_net_invalid(builder, "axis %d is named twice", axis);
        *mask |= 1u << axis;
    }
    return true;
}

static bool lower_squeeze(LkNetBuilder *builder, int variant)
{
    const LkNetShape *old = &lk_net_operand(builder, 0)->view.shape;
    LkNetInts axes, dims = {0};
    unsigned mask;
    if (!lk_net_ints(builder, 1, "axes", &axes) || !axes_to_mask(builder, &axes, old->rank, &mask))
        return false;
    for (int i = 0; i < old->rank; i++)
        if (mask ? !(mask >> i & 1) : old->dims[i] != 1)
            dims.at[dims.count++] = old->dims[i];
    return set_reshaped(builder, &dims);
}

static bool lower_unsqueeze(LkNetBuilder *builder, int variant)
{
    const LkNetShape *old = &lk_net_operand(builder, 0)->view.shape;
    LkNetInts axes;
    unsigned mask;
    if (!lk_net_ints(builder, 1, "axes", &axes))
        return false;
    LkNetInts dims = {.count = old->rank + MAX(axes.count, 0)};
    if (!axes_to_mask(builder, &axes, dims.count, &mask))
        return false;
    for (int i = 0, next = 0; i < MIN(dims.count, LK_NET_MAX_RANK); i++)
        dims.at[i] = mask >> i & 1 ? 1 : old->dims[next++];
    return set_reshaped(builder, &dims);
}

static bool lower_transpose(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    const int rank = input->view.shape.rank;
    LkNetInts order;
    unsigned mask;
    if (!lk_net_ints(builder, -1, "perm", &order) || !axes_to_mask(builder, &order, rank, &mask))
        return false;
    if (order.count >= 0 && order.count != rank)
        return lk_net_invalid(builder, "perm must have %d numbers", rank);
    LkNetValue result = *input;
    for (int i = 0; i < rank; i++) {
        const int64_t from = order.count < 0 ? rank - 1 - i : (order.at[i] + rank) % rank;
        result.view.shape.dims[i] = input->view.shape.dims[from];
        result.view.strides[i] = input->view.strides[from];
    }
    return lk_net_set_result(builder, 0, &result);
}

static LkNetView slice_axis(const LkNetView *view, int axis, int64_t start, int64_t end,
                            int64_t step)
{
    const int dim = view->shape.dims[axis], back = step < 0;
    start = MIN(MAX(start < 0 ? start + dim : start, 0), dim - back);
    end = MIN(MAX(end < 0 ? end + dim : end, -back), dim - back);
    const int64_t span = back ? start - end : end - start;
    const int count = span > 0 ? (int)((span - 1) / ABS(step) + 1) : 0;
    return lk_net_view_slice(view, axis, (int)start, count, count > 1 ? (int)step : 1);
}

static bool lower_slice(LkNetBuilder *builder, int variant)
{
    LkNetView view = lk_net_operand(builder, 0)->view;
    LkNetInts starts, ends, axes, steps;
    if (!lk_net_ints(builder, 1, "starts", &starts) || !lk_net_ints(builder, 2, "ends", &ends) ||
        !lk_net_ints(builder, 3, "axes", &axes) || !lk_net_ints(builder, 4, NULL, &steps))
        return false;
    if (ends.count != starts.count || (axes.count >= 0 && axes.count != starts.count) ||
        (steps.count >= 0 && steps.count != starts.count))
        return lk_net_invalid(builder, "starts, ends, axes and steps differ in length");
    for (int i = 0, axis; i < starts.count; i++) {
        const int64_t step = steps.count < 0 ? 1 : steps.at[i];
        if (!lk_net_axis(builder, axes.count < 0 ? i : axes.at[i], view.shape.rank, &axis))
            return false;
        if (!step)
            return lk_net_invalid(builder, "a step is 0");
        view = slice_axis(&view, axis, starts.at[i], ends.at[i], step);
    }
    return set_part(builder, 0, &view);
}

static bool lower_split(LkNetBuilder *builder, int variant)
{
    const LkNetView *view = &lk_net_operand(builder, 0)->view;
    const int n_parts = builder->node->n_outputs;
    LkNetInts sizes;
    int axis, first = 0;
    if (!lk_net_axis(builder, lk_net_int(builder, "axis", 0), view->shape.rank, &axis) ||
        !lk_net_ints(builder, 1, "split", &sizes))
        return false;
    if (sizes.count >= 0 && sizes.count != n_parts)
        return lk_net_invalid(builder, "it has %d sizes for %d outputs", sizes.count, n_parts);
    const int dim = view->shape.dims[axis];
    for (int i = 0; i < n_parts; i++) {
        const int64_t size =
            sizes.count < 0 ? MIN(lk_div_up(dim, n_parts), dim - first) : sizes.at[i];
        if (size < 0 || size > dim - first)
            return lk_net_invalid(builder, "its parts do not fit in %d", dim);
        const LkNetView part = lk_net_view_slice(view, axis, first, (int)size, 1);
        if (!set_part(builder, i, &part))
            return false;
        first += (int)size;
    }
    return true;
}

static bool lower_expand(LkNetBuilder *builder, int variant)
{
    const LkNetView *view = &lk_net_operand(builder, 0)->view;
    LkNetInts dims;
    LkNetShape shape;
    if (!lk_net_ints(builder, 1, NULL, &dims) || !lk_net_shape(builder, &dims, &shape))
        return false;
    if (!lk_net_shape_broadcast(&view->shape, &shape, &shape))
        return lk_net_invalid(builder, "its input does not match the shape");
    const LkNetView wide = lk_net_view_broadcast(view, &shape);
    return lk_net_check_shape(builder, &shape) && set_part(builder, 0, &wide);
}

/* Room for @shape, of the same kind as @like and in its order in memory. */
static bool new_room(LkNetBuilder *builder, const LkNetValue *like, const LkNetShape *shape,
                     LkNetValue *room)
{
    if (like->constant)
        return lk_net_new_constant(builder, shape, like->constant->integer, room);
    LkNetView view = like->view;
    view.shape = *shape;
    return lk_net_new_like(builder, &view, room);
}

static bool copy_into(LkNetBuilder *builder, const LkNetValue *part, LkNetValue room, int axis,
                      int first)
{
    room.view = lk_net_view_slice(&room.view, axis, first, part->view.shape.dims[axis], 1);
    return lk_net_copy(builder, part, &room);
}

static bool joined_shape(LkNetBuilder *builder, const LkNetValue *parts, int n_parts, int axis,
                         LkNetShape *shape)
{
    LkNetInts dims = dims_of(&parts[0].view.shape);
    for (int i = 1; i < n_parts; i++) {
        LkNetShape across = parts[i].view.shape;
        dims.at[axis] += across.dims[axis];
        across.dims[axis] = parts[0].view.shape.dims[axis];
        if (!lk_net_shape_equal(&across, &parts[0].view.shape))
            return lk_net_invalid(builder, "the shapes of its inputs do not match");
    }
    return lk_net_shape(builder, &dims, shape);
}

static bool join(LkNetBuilder *builder, const LkNetValue *parts, int n_parts, int axis,
                 LkNetValue *result)
{
    LkNetShape shape;
    if (!joined_shape(builder, parts, n_parts, axis, &shape))
        return false;
    const LkNetValue *largest = parts;
    bool pictures = true;
    for (const LkNetValue *part = parts; part < parts + n_parts; part++) {
        pictures &= lk_net_is_picture(builder, part);
        if (!part->constant &&
            (largest->constant || part->view.shape.dims[axis] > largest->view.shape.dims[axis]))
            largest = part;
    }
    const bool channels = !largest->constant && shape.rank == 4 && shape.dims[0] == 1 && axis == 1;
    if (channels && pictures)
        return lk_net_shuffle(builder, parts, n_parts, &shape, result);
    if (channels ? !lk_net_new_picture(builder, &shape, result)
                 : !new_room(builder, largest, &shape, result))
        return false;
    for (int i = 0, first = 0; i < n_parts; first += parts[i++].view.shape.dims[axis])
        if (!copy_into(builder, &parts[i], *result, axis, first))
            return false;
    return true;
}

static bool lower_concat(LkNetBuilder *builder, int variant)
{
    g_autofree LkNetValue *parts = lk_net_table_new(LkNetValue, builder->node->n_inputs);
    int n_parts = 0, axis;
    for (int i = 0; i < builder->node->n_inputs; i++)
        if (lk_net_operand(builder, i))
            parts[n_parts++] = *lk_net_operand(builder, i);
    LkNetValue result;
    return lk_net_axis(builder, lk_net_int(builder, "axis", 1), parts[0].view.shape.rank, &axis) &&
           join(builder, parts, n_parts, axis, &result) && lk_net_set_result(builder, 0, &result);
}

static bool read_index(LkNetBuilder *builder, int64_t index, int dim, int *place)
{
    if (index < -dim || index >= dim)
        return lk_net_invalid(builder, "index %" G_GINT64_FORMAT " is out of range", index);
    *place = (int)(index < 0 ? index + dim : index);
    return true;
}

static bool lower_gather(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    const LkNetShape *old = &input->view.shape, *inner = &lk_net_operand(builder, 1)->view.shape;
    LkNetInts indices, dims = {0};
    LkNetValue parts[G_N_ELEMENTS(indices.at)], picked, result;
    int axis, place;
    if (!lk_net_axis(builder, lk_net_int(builder, "axis", 0), old->rank, &axis) ||
        !lk_net_ints(builder, 1, NULL, &indices))
        return false;
    if (indices.count < 1)
        return lk_net_unsupported(builder, "empty tensors");
    for (int i = 0; i < indices.count; i++) {
        if (!read_index(builder, indices.at[i], old->dims[axis], &place))
            return false;
        parts[i] = (LkNetValue){.view = lk_net_view_slice(&input->view, axis, place, 1, 1),
                                .constant = input->constant};
    }
    picked = parts[0];
    if (indices.count > 1 && !join(builder, parts, indices.count, axis, &picked))
        return false;

    for (int i = 0; i < old->rank; i++)
        for (int k = 0; k < (i == axis ? inner->rank : 1); k++)
            dims.at[dims.count++] = i == axis ? inner->dims[k] : old->dims[i];
    LkNetShape shape;
    return lk_net_shape(builder, &dims, &shape) &&
           lk_net_reshape(builder, &picked, &shape, &result) &&
           lk_net_set_result(builder, 0, &result);
}

static bool lower_pad(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    const LkNetShape *old = &input->view.shape;
    double level = lk_net_float(builder, "value", 0);
    LkNetInts pads, dims = dims_of(old);
    if (!lk_net_ints(builder, 1, "pads", &pads) || !lk_net_scalar(builder, 2, &level))
        return false;
    if (!lk_net_text_is(builder, "mode", "constant", "constant") || lk_net_operand(builder, 3))
        return lk_net_unsupported(builder, "padding other than with a constant, on every axis");
    if (pads.count != 2 * old->rank)
        return lk_net_invalid(builder, "pads must have %d numbers", 2 * old->rank);
    for (int i = 0; i < pads.count; i++) {
        if (pads.at[i] < 0)
            return lk_net_unsupported(builder, "negative padding");
        dims.at[i % old->rank] += pads.at[i];
    }

    LkNetShape shape;
    LkNetValue fill, result;
    if (!lk_net_shape(builder, &dims, &shape) || !new_room(builder, input, &shape, &result) ||
        !lk_net_new_constant(builder, &(LkNetShape){0}, false, &fill))
        return false;
    lk_net_set_element(&fill, 0, level);
    fill.view = lk_net_view_broadcast(&fill.view, &shape);
    LkNetValue inside = result;
    for (int i = 0; i < old->rank; i++)
        inside.view = lk_net_view_slice(&inside.view, i, (int)pads.at[i], old->dims[i], 1);
    return lk_net_copy(builder, &fill, &result) && lk_net_copy(builder, input, &inside) &&
           lk_net_set_result(builder, 0, &result);
}

/* Narrows @view to the block that @indices list in row-major order, if they do. */
static bool indexed_block(const LkNetValue *indices, const LkNetShape *block, LkNetView *view)
{
    const int rank = view->shape.rank;
    const int64_t size = lk_net_shape_size(block);
    if (!indices->constant || block->rank != rank || !size || size > LK_NET_MAX_FOLDED ||
        indices->view.shape.rank != rank + 1 || indices->view.shape.dims[rank] != rank ||
        lk_net_shape_size(&indices->view.shape) != size * rank)
        return false;
    int64_t inner = size;
    for (int axis = 0; axis < rank; axis++) {
        const int64_t first = lk_net_int_element(indices, axis), count = block->dims[axis];
        if (first < 0 || first + count > view->shape.dims[axis])
            return false;
        inner /= count;
        for (int64_t i = 0; i < size; i++)
            if (lk_net_int_element(indices, i * rank + axis) != first + i / inner % count)
                return false;
        *view = lk_net_view_slice(view, axis, (int)first, (int)count, 1);
    }
    return true;
}

/* PyTorch writes an assignment to a slice like this. */
static bool lower_scatter(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0), *updates = lk_net_operand(builder, 2);
    const LkNetValue *indices = lk_net_operand(builder, 1);
    LkNetValue result;
    if (!lk_net_count_folded(builder, lk_net_shape_size(&indices->view.shape)) ||
        !lk_net_new_like(builder, &input->view, &result))
        return false;
    LkNetValue block = result;
    if (!lk_net_text_is(builder, "reduction", "none", "none") ||
        !indexed_block(indices, &updates->view.shape, &block.view))
        return lk_net_unsupported(builder, "scattering other than into one fixed block");
    return lk_net_copy(builder, input, &result) && lk_net_copy(builder, updates, &block) &&
           lk_net_set_result(builder, 0, &result);
}

const LkNetOperator lk_net_layout_operators[] = {
    {"Identity", lower_identity, 1, 0},
    {"Dropout", lower_identity, 1, 0},
    {"Reshape", lower_reshape, 2, 0},
    {"Flatten", lower_flatten, 1, 0},
    {"Squeeze", lower_squeeze, 1, 0},
    {"Unsqueeze", lower_unsqueeze, 1, 0},
    {"Transpose", lower_transpose, 1, 0},
    {"Slice", lower_slice, 1, 0},
    {"Split", lower_split, 1, 0},
    {"Expand", lower_expand, 2, 0},
    {"Concat", lower_concat, 1, 0},
    {"Gather", lower_gather, 2, 0},
    {"Pad", lower_pad, 1, 0},
    {"ScatterND", lower_scatter, 3, 0},
    {0},
};
