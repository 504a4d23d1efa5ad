/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Operators that exporters use to work out shapes and grids. They leave nothing to run. */
#include "net/builder.h"

#define TYPE(name) ONNX__TENSOR_PROTO__DATA_TYPE__##name

/* The tensor in the node's attribute, which the model has read. */
static const LkNetConstant *own_tensor(const LkNetBuilder *builder)
{
    const int number = builder->node->outputs[0];
    return number < 0 ? NULL : lk_net_graph_value(builder->model, number)->constant;
}

static bool lower_constant(LkNetBuilder *builder, int variant)
{
    const Onnx__AttributeProto *one_int = lk_net_attribute(builder->node, "value_int");
    const Onnx__AttributeProto *one_float = lk_net_attribute(builder->node, "value_float");
    const Onnx__AttributeProto *ints = lk_net_attribute(builder->node, "value_ints");
    const Onnx__AttributeProto *floats = lk_net_attribute(builder->node, "value_floats");
    LkNetValue result;
    if (own_tensor(builder)) {
        result = lk_net_constant_value(own_tensor(builder));
    } else if (one_int || one_float) {
        if (!lk_net_new_constant(builder, &(LkNetShape){0}, one_int, &result))
            return false;
        lk_net_set_element(&result, 0, one_int ? (double)one_int->i : one_float->f);
    } else if (ints || floats) {
        const LkNetShape shape = {1, {(int)(ints ? ints->n_ints : floats->n_floats)}};
        if (!lk_net_new_constant(builder, &shape, ints, &result))
            return false;
        for (int i = 0; i < shape.dims[0]; i++)
            lk_net_set_element(&result, i, ints ? (double)ints->ints[i] : floats->floats[i]);
    } else {
        return lk_net_unsupported(builder, "the type or the rank of its value");
    }
    return lk_net_set_result(builder, 0, &result);
}

static bool lower_constant_of_shape(LkNetBuilder *builder, int variant)
{
    const LkNetConstant *given = own_tensor(builder);
    LkNetInts dims;
    LkNetShape shape;
    LkNetValue result;
    if (lk_net_attribute(builder->node, "value") &&
        (!given || lk_net_shape_size(&given->shape) != 1))
        return lk_net_unsupported(builder, "the type or the shape of its value");
    if (!lk_net_ints(builder, 0, NULL, &dims) || !lk_net_shape(builder, &dims, &shape) ||
        !lk_net_new_constant(builder, &(LkNetShape){0}, false, &result))
        return false;
    if (given)
        result.constant = given;
    result.view = lk_net_view_broadcast(&result.view, &shape);
    return lk_net_set_result(builder, 0, &result);
}

static bool lower_shape(LkNetBuilder *builder, int variant)
{
    const LkNetShape *shape = &lk_net_operand(builder, 0)->view.shape;
    int64_t start = lk_net_int(builder, "start", 0), end = lk_net_int(builder, "end", shape->rank);
    start = CLAMP(start < 0 ? start + shape->rank : start, 0, shape->rank);
    end = CLAMP(end < 0 ? end + shape->rank : end, start, shape->rank);
    LkNetValue result;
    if (!lk_net_new_constant(builder, &(LkNetShape){1, {(int)(end - start)}}, true, &result))
        return false;
    for (int64_t i = start; i < end; i++)
        lk_net_set_element(&result, i - start, shape->dims[i]);
    return lk_net_set_result(builder, 0, &result);
}

/* Every floating-point type is computed in 32 bits. */
static bool lower_cast(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    const int64_t type = lk_net_int(builder, "to", 0);
    const bool integer = type == TYPE(INT32) || type == TYPE(INT64) || type == TYPE(BOOL);
    const bool real = type == TYPE(FLOAT) || type == TYPE(FLOAT16) || type == TYPE(DOUBLE);
    if (real && !(input->constant && input->constant->integer))
        return lk_net_set_result(builder, 0, input);
    if (!input->constant || !(integer || real))
        return lk_net_unsupported(builder, "this conversion");
    LkNetValue result;
    if (!lk_net_new_constant(builder, &input->view.shape, integer, &result))
        return false;
    for (int64_t i = 0; i < lk_net_shape_size(&input->view.shape); i++) {
        const double number = lk_net_element(input, i);
        lk_net_set_element(&result, i, type == TYPE(BOOL) ? number != 0 : number);
    }
    return lk_net_set_result(builder, 0, &result);
}

static bool lower_range(LkNetBuilder *builder, int variant)
{
    double start = 0, limit = 0, delta = 0;
    if (!lk_net_scalar(builder, 0, &start) || !lk_net_scalar(builder, 1, &limit) ||
        !lk_net_scalar(builder, 2, &delta))
        return false;
    if (delta == 0)
        return lk_net_invalid(builder, "its step is 0");
    const LkNetShape shape = {1, {(int)fmin(fmax(ceil((limit - start) / delta), 0), G_MAXINT)}};
    LkNetValue result;
    if (!lk_net_new_constant(builder, &shape, lk_net_operand(builder, 0)->constant->integer,
                             &result))
        return false;
    for (int i = 0; i < shape.dims[0]; i++)
        lk_net_set_element(&result, i, start + i * delta);
    return lk_net_set_result(builder, 0, &result);
}

static bool lower_where(LkNetBuilder *builder, int variant)
{
    LkNetValue operands[3], result;
    LkNetShape shape = {0};
    for (int i = 0; i < 3; i++) {
        operands[i] = *lk_net_operand(builder, i);
        if (!operands[i].constant)
            return lk_net_unsupported(builder, "choosing by values that depend on the picture");
        if (!lk_net_shape_broadcast(&shape, &operands[i].view.shape, &shape))
            return lk_net_invalid(builder, "the shapes of its inputs do not match");
    }
    if (!lk_net_new_constant(builder, &shape, operands[1].constant->integer, &result))
        return false;
    for (int i = 0; i < 3; i++)
        operands[i].view = lk_net_view_broadcast(&operands[i].view, &shape);
    for (int64_t i = 0; i < lk_net_shape_size(&shape); i++)
        lk_net_set_element(&result, i,
                           lk_net_element(&operands[lk_net_element(operands, i) != 0 ? 1 : 2], i));
    return lk_net_set_result(builder, 0, &result);
}

const LkNetOperator lk_net_constant_operators[] = {
    {"Constant", lower_constant, 0, 0},
    {"ConstantOfShape", lower_constant_of_shape, 1, 0},
    {"Shape", lower_shape, 1, 0},
    {"Cast", lower_cast, 1, 0},
    {"Range", lower_range, 3, 0},
    {"Where", lower_where, 3, 0},
    {0},
};
