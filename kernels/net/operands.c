/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reading the operands and attributes of the node that is being lowered. */
#include <string.h>

#include "net/builder.h"

#define INT_BOUND ((int64_t)1 << 40)

void lk_net_set_error(LkNetBuilder *builder, GQuark domain, int code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(builder->error, g_error_new_valist(domain, code, format, arguments));
    va_end(arguments);
    const LkNetNode *node = builder->node;
    if (node && node->proto->name && *node->proto->name)
        g_prefix_error(builder->error, "%.60s node '%.100s': ", node->type, node->proto->name);
    else if (node)
        g_prefix_error(builder->error, "%.60s node: ", node->type);
}

const LkNetValue *lk_net_operand(const LkNetBuilder *builder, int index)
{
    const LkNetNode *node = builder->node;
    const bool given = index >= 0 && index < node->n_inputs && node->inputs[index] >= 0;
    return given ? &builder->values[node->inputs[index]] : NULL;
}

int64_t lk_net_int(const LkNetBuilder *builder, const char *name, int64_t fallback)
{
    const Onnx__AttributeProto *attribute = lk_net_attribute(builder->node, name);
    return attribute ? CLAMP(attribute->i, -INT_BOUND, INT_BOUND) : fallback;
}

float lk_net_float(const LkNetBuilder *builder, const char *name, float fallback)
{
    const Onnx__AttributeProto *attribute = lk_net_attribute(builder->node, name);
    return attribute ? attribute->f : fallback;
}

bool lk_net_text_is(const LkNetBuilder *builder, const char *name, const char *fallback,
                    const char *text)
{
    const Onnx__AttributeProto *attribute = lk_net_attribute(builder->node, name);
    if (!attribute)
        return !strcmp(fallback, text);
    return attribute->s.len == strlen(text) && !memcmp(attribute->s.data, text, attribute->s.len);
}

static bool check_constant(LkNetBuilder *builder, const LkNetValue *value)
{
    return value->constant || lk_net_unsupported(builder, "parameters that depend on the picture");
}

bool lk_net_ints(LkNetBuilder *builder, int index, const char *name, LkNetInts *ints)
{
    const LkNetValue *value = lk_net_operand(builder, index);
    const Onnx__AttributeProto *attribute = name ? lk_net_attribute(builder->node, name) : NULL;
    if (value && !check_constant(builder, value))
        return false;
    const int64_t count = value       ? lk_net_shape_size(&value->view.shape)
                          : attribute ? (int64_t)attribute->n_ints
                                      : -1;
    if (count > (int64_t)G_N_ELEMENTS(ints->at))
        return lk_net_unsupported(builder, "so many dimensions or parts");
    *ints = (LkNetInts){.count = (int)count};
    for (int i = 0; i < count; i++)
        ints->at[i] =
            value ? lk_net_int_element(value, i) : CLAMP(attribute->ints[i], -INT_BOUND, INT_BOUND);
    return true;
}

bool lk_net_scalar(LkNetBuilder *builder, int index, double *number)
{
    const LkNetValue *value = lk_net_operand(builder, index);
    if (!value)
        return true;
    if (!check_constant(builder, value))
        return false;
    if (lk_net_shape_size(&value->view.shape) != 1)
        return lk_net_invalid(builder, "input %d must be a single number", index + 1);
    *number = lk_net_element(value, 0);
    return true;
}

bool lk_net_axis(LkNetBuilder *builder, int64_t axis, int rank, int *resolved)
{
    if (axis < -rank || axis >= rank)
        return lk_net_invalid(builder, "there is no axis %" G_GINT64_FORMAT " in %d dimensions",
                              axis, rank);
    *resolved = (int)(axis < 0 ? axis + rank : axis);
    return true;
}

bool lk_net_shape(LkNetBuilder *builder, const LkNetInts *dims, LkNetShape *shape)
{
    if (dims->count > LK_NET_MAX_RANK)
        return lk_net_unsupported(builder, "more than " G_STRINGIFY(LK_NET_MAX_RANK) " dimensions");
    *shape = (LkNetShape){.rank = MAX(dims->count, 0)};
    for (int i = 0; i < shape->rank; i++)
        shape->dims[i] = (int)CLAMP(dims->at[i], -1, G_MAXINT);
    return lk_net_check_shape(builder, shape);
}

bool lk_net_check_shape(LkNetBuilder *builder, const LkNetShape *shape)
{
    int64_t size = 1;
    for (int i = 0; i < shape->rank; i++) {
        if (shape->dims[i] < 0)
            return lk_net_invalid(builder, "a dimension is negative");
        if ((size *= MAX(shape->dims[i], 1)) > LK_NET_MAX_ELEMENTS)
            return lk_net_too_large(builder, "a tensor has more than %d elements",
                                    LK_NET_MAX_ELEMENTS);
    }
    return true;
}

bool lk_net_set_result(LkNetBuilder *builder, int index, const LkNetValue *value)
{
    const int number = builder->node->outputs[index];
    if (number < 0)
        return true;
    if (!value->constant && !lk_net_shape_size(&value->view.shape))
        return lk_net_unsupported(builder, "empty tensors");
    LkNetValue *result = &builder->values[number];
    *result = *value;
    result->known = true;
    result->fusable &= lk_net_graph_value(builder->model, number)->n_readers == 1;
    return true;
}

LkNetValue lk_net_constant_value(const LkNetConstant *constant)
{
    return (LkNetValue){constant, lk_net_view_row_major(-1, &constant->shape), .known = true};
}

double lk_net_element(const LkNetValue *value, int64_t index)
{
    const ptrdiff_t offset = lk_net_view_offset(&value->view, index);
    const LkNetConstant *constant = value->constant;
    return constant->floats ? constant->floats[offset] : constant->doubles[offset];
}

int64_t lk_net_int_element(const LkNetValue *value, int64_t index)
{
    return (int64_t)fmin(fmax(lk_net_element(value, index), -INT_BOUND), INT_BOUND);
}

void lk_net_set_element(const LkNetValue *value, int64_t index, double number)
{
    const ptrdiff_t offset = lk_net_view_offset(&value->view, index);
    if (value->constant->floats)
        value->constant->floats[offset] = (float)number;
    else
        value->constant->doubles[offset] = trunc(number);
}
