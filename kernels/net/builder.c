/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Adding constants, tensors and steps to a plan. */
#include "net/builder.h"

LkNetStep *lk_net_writer(const LkNetBuilder *builder, int tensor)
{
    const int step = g_array_index(builder->writers, int, tensor);
    return step < 0 ? NULL : &g_array_index(builder->steps, LkNetStep, step);
}

void *lk_net_allocate(LkNetBuilder *builder, size_t size)
{
    void *memory = g_malloc0(MAX(size, 1));
    g_ptr_array_add(builder->plan->allocations, memory);
    return memory;
}

void lk_net_add_step(LkNetBuilder *builder, const LkNetStep *step)
{
    LkNetStep added = *step;
    if (lk_net_step_uses_views(step))
        added.output = step->to.tensor;
    g_array_index(builder->writers, int, added.output) = (int)builder->steps->len;
    g_array_append_val(builder->steps, added);
}

bool lk_net_count_folded(LkNetBuilder *builder, int64_t elements)
{
    builder->folded += elements;
    return builder->folded <= LK_NET_MAX_FOLDED ||
           lk_net_too_large(builder, "the model computes constants of more than %d elements",
                            LK_NET_MAX_FOLDED);
}

bool lk_net_new_constant(LkNetBuilder *builder, const LkNetShape *shape, bool integer,
                         LkNetValue *value)
{
    if (!lk_net_check_shape(builder, shape) ||
        !lk_net_count_folded(builder, lk_net_shape_size(shape)))
        return false;
    LkNetConstant *constant = lk_net_allocate(builder, sizeof(*constant));
    *constant = (LkNetConstant){.shape = *shape, .integer = integer};
    if (integer)
        constant->doubles = lk_net_allocate(builder, lk_net_shape_size(shape) * sizeof(double));
    else
        constant->floats = lk_net_allocate(builder, lk_net_shape_size(shape) * sizeof(float));
    *value = lk_net_constant_value(constant);
    return true;
}

static int add_tensor(LkNetBuilder *builder, int height, int width, int channels)
{
    const LkNetTensor tensor = {height, width, channels,
                                .pitch = (int)lk_round_up(channels, builder->channel_align)};
    const int no_writer = -1;
    g_array_append_val(builder->tensors, tensor);
    g_array_append_val(builder->writers, no_writer);
    return (int)builder->tensors->len - 1;
}

static bool check_tensor_shape(LkNetBuilder *builder, const LkNetShape *shape)
{
    return lk_net_check_shape(builder, shape) &&
           (lk_net_shape_size(shape) || lk_net_unsupported(builder, "empty tensors"));
}

bool lk_net_new_picture(LkNetBuilder *builder, const LkNetShape *shape, LkNetValue *value)
{
    if (!check_tensor_shape(builder, shape))
        return false;
    const int height = shape->dims[2], width = shape->dims[3];
    const int tensor = add_tensor(builder, height, width, shape->dims[1]);
    const int pitch = lk_net_tensor(builder, tensor)->pitch;
    if (!lk_net_check_shape(builder, &(LkNetShape){3, {height, width, pitch}}))
        return false;
    *value = (LkNetValue){.view = {tensor, 0, *shape, {0, 1, width * pitch, pitch}}};
    return true;
}

bool lk_net_new_array(LkNetBuilder *builder, const LkNetShape *shape, LkNetValue *value)
{
    if (!check_tensor_shape(builder, shape))
        return false;
    const int tensor = add_tensor(builder, 1, 1, (int)lk_net_shape_size(shape));
    *value = (LkNetValue){.view = lk_net_view_row_major(tensor, shape)};
    return true;
}

bool lk_net_new_like(LkNetBuilder *builder, const LkNetView *like, LkNetValue *value)
{
    const LkNetShape *shape = &like->shape;
    if (shape->rank == 4 && shape->dims[0] == 1 && shape->dims[1] > 1 && like->strides[1] == 1)
        return lk_net_new_picture(builder, shape, value);
    if (!lk_net_new_array(builder, shape, value))
        return false;
    value->view = lk_net_view_ordered_like(value->view.tensor, like);
    return true;
}

bool lk_net_to_view(LkNetBuilder *builder, const LkNetValue *value, LkNetView *view)
{
    *view = value->view;
    const LkNetConstant *constant = value->constant;
    if (!constant)
        return true;
    if (!check_tensor_shape(builder, &view->shape))
        return false;
    const int size = (int)lk_net_shape_size(&constant->shape);
    if (!constant->floats) {
        const LkNetValue integers = lk_net_constant_value(constant);
        LkNetValue floats;
        if (!lk_net_new_constant(builder, &constant->shape, false, &floats))
            return false;
        for (int i = 0; i < size; i++)
            lk_net_set_element(&floats, i, lk_net_element(&integers, i));
        constant = floats.constant;
    }
    view->tensor = add_tensor(builder, 1, 1, size);
    lk_net_tensor(builder, view->tensor)->pitch = size;
    lk_net_tensor(builder, view->tensor)->constant = constant->floats;
    return true;
}

bool lk_net_copy(LkNetBuilder *builder, const LkNetValue *from, const LkNetValue *to)
{
    const int64_t size = lk_net_shape_size(&to->view.shape);
    if (to->constant || !size) {
        for (int64_t i = 0; i < size; i++)
            lk_net_set_element(to, i, lk_net_element(from, i));
        return true;
    }
    LkNetStep step = {.kind = LK_NET_COPY, .to = to->view};
    if (!lk_net_to_view(builder, from, &step.a))
        return false;
    lk_net_add_step(builder, &step);
    return true;
}

bool lk_net_copy_to_row_major(LkNetBuilder *builder, const LkNetValue *from, LkNetValue *copy)
{
    const LkNetValue source = *from;
    const bool made = source.constant ? lk_net_new_constant(builder, &source.view.shape,
                                                            source.constant->integer, copy)
                                      : lk_net_new_array(builder, &source.view.shape, copy);
    return made && lk_net_copy(builder, &source, copy);
}

bool lk_net_reshape(LkNetBuilder *builder, const LkNetValue *value, const LkNetShape *shape,
                    LkNetValue *reshaped)
{
    if (lk_net_shape_size(shape) != lk_net_shape_size(&value->view.shape))
        return lk_net_invalid(builder, "the new shape has another number of elements");
    *reshaped = *value;
    if (lk_net_view_reshape(&value->view, shape, &reshaped->view))
        return true;
    if (!lk_net_copy_to_row_major(builder, value, reshaped))
        return false;
    reshaped->view = lk_net_view_row_major(reshaped->view.tensor, shape);
    return true;
}

bool lk_net_is_picture(const LkNetBuilder *builder, const LkNetValue *value)
{
    const LkNetView *view = &value->view;
    const int *dims = view->shape.dims;
    if (value->constant || view->shape.rank != 4 || dims[0] != 1)
        return false;
    const LkNetTensor *tensor = lk_net_tensor(builder, view->tensor);
    const int last = view->offset + (dims[1] - 1) * view->strides[1];
    return dims[2] == tensor->height && dims[3] == tensor->width &&
           (dims[2] == 1 || view->strides[2] == tensor->width * tensor->pitch) &&
           (dims[3] == 1 || view->strides[3] == tensor->pitch) &&
           MAX(view->offset, last) < tensor->channels;
}

/* Channels are traced back through earlier shuffles, which often leaves those unused. */
bool lk_net_shuffle(LkNetBuilder *builder, const LkNetValue *parts, int n_parts,
                    const LkNetShape *shape, LkNetValue *result)
{
    if (!lk_net_new_picture(builder, shape, result) ||
        !lk_net_count_folded(builder, shape->dims[1]))
        return false;
    LkNetChannel *channel = lk_net_allocate(builder, shape->dims[1] * sizeof(*channel));
    const LkNetStep step = {LK_NET_SHUFFLE, result->view.tensor, .channels = channel};
    for (int i = 0; i < n_parts; i++) {
        const LkNetView *view = &parts[i].view;
        const LkNetStep *writer = lk_net_writer(builder, view->tensor);
        for (int c = 0; c < view->shape.dims[1]; c++) {
            const int at = view->offset + c * view->strides[1];
            *channel++ = writer && writer->kind == LK_NET_SHUFFLE
                             ? writer->channels[at]
                             : (LkNetChannel){view->tensor, at};
        }
    }
    lk_net_add_step(builder, &step);
    return true;
}

bool lk_net_to_slice(LkNetBuilder *builder, const LkNetValue *value, LkNetSlice *slice)
{
    const LkNetShape *shape = &value->view.shape;
    LkNetValue picture = *value;
    if (!lk_net_is_picture(builder, value)) {
        if (!lk_net_new_picture(builder, shape, &picture) || !lk_net_copy(builder, value, &picture))
            return false;
    } else if (shape->dims[1] > 1 && value->view.strides[1] != 1) {
        if (!lk_net_shuffle(builder, value, 1, shape, &picture))
            return false;
    }
    *slice = (LkNetSlice){picture.view.tensor, picture.view.offset, shape->dims[1]};
    return true;
}
