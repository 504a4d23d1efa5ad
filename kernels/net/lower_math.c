/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Operators that compute: activations, arithmetic, softmax and matrix products. */
#include <float.h>

#include "net/builder.h"

static bool read_activation(LkNetBuilder *builder, LkNetActivation *activation)
{
    double low, high;
    switch (activation->function) {
    case LK_NET_CLIP:
        low = lk_net_float(builder, "min", -FLT_MAX);
        high = lk_net_float(builder, "max", FLT_MAX);
        if (!lk_net_scalar(builder, 1, &low) || !lk_net_scalar(builder, 2, &high))
            return false;
        activation->alpha = (float)low;
        activation->beta = (float)high;
        return true;
    case LK_NET_LEAKY_RELU:
        activation->alpha = lk_net_float(builder, "alpha", 0.01f);
        return true;
    case LK_NET_HARD_SIGMOID:
        activation->alpha = lk_net_float(builder, "alpha", 0.2f);
        activation->beta = lk_net_float(builder, "beta", 0.5f);
        return true;
    case LK_NET_SILU:
        return lk_net_float(builder, "alpha", 1) == 1 || lk_net_unsupported(builder, "its alpha");
    default:
        return true;
    }
}

static bool lower_activation(LkNetBuilder *builder, int function)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    LkNetActivation activation = {.function = function};
    LkNetValue result = {.view = input->view};
    if (!read_activation(builder, &activation))
        return false;
    if (input->fusable) {
        lk_net_writer(builder, input->view.tensor)->activation = activation;
    } else if (input->constant) {
        if (!lk_net_new_constant(builder, &input->view.shape, input->constant->integer, &result))
            return false;
        for (int64_t i = 0; i < lk_net_shape_size(&input->view.shape); i++)
            lk_net_set_element(&result, i,
                               lk_net_activate(activation, (float)lk_net_element(input, i)));
    } else {
        if (!lk_net_new_like(builder, &input->view, &result))
            return false;
        lk_net_add_step(builder, &(LkNetStep){.kind = LK_NET_COPY,
                                              .activation = activation,
                                              .a = input->view,
                                              .to = result.view});
    }
    return lk_net_set_result(builder, 0, &result);
}

/* Operators that only constants may go through follow those of LkNetArithmetic. */
enum {
    EQUAL = LK_NET_MAXIMUM + 1,
    LESS,
    GREATER,
};

static double fold(int arithmetic, double a, double b)
{
    if (arithmetic < EQUAL)
        return LK_NET_COMBINE(arithmetic, a, b, pow, MIN, MAX);
    return arithmetic == EQUAL ? a == b : arithmetic == LESS ? a < b : a > b;
}

static bool add_pictures(LkNetBuilder *builder, const LkNetValue *a, const LkNetValue *b,
                         LkNetValue *sum)
{
    LkNetStep step = {.kind = LK_NET_ADD};
    if (!lk_net_to_slice(builder, a, &step.source) || !lk_net_to_slice(builder, b, &step.addend) ||
        !lk_net_new_picture(builder, &a->view.shape, sum))
        return false;
    step.output = sum->view.tensor;
    lk_net_add_step(builder, &step);
    sum->fusable = true;
    return true;
}

static bool combine(LkNetBuilder *builder, int arithmetic, LkNetValue a, LkNetValue b,
                    LkNetValue *result)
{
    LkNetShape shape;
    if (!lk_net_shape_broadcast(&a.view.shape, &b.view.shape, &shape))
        return lk_net_invalid(builder, "the shapes of its inputs do not match");
    if (!lk_net_check_shape(builder, &shape))
        return false;
    if (arithmetic == LK_NET_PLUS && lk_net_shape_equal(&a.view.shape, &b.view.shape) &&
        lk_net_is_picture(builder, &a) && lk_net_is_picture(builder, &b))
        return add_pictures(builder, &a, &b, result);

    const bool like_a = !a.constant && (b.constant || lk_net_shape_equal(&a.view.shape, &shape));
    a.view = lk_net_view_broadcast(&a.view, &shape);
    b.view = lk_net_view_broadcast(&b.view, &shape);
    if (a.constant && b.constant) {
        if (!lk_net_new_constant(builder, &shape, a.constant->integer, result))
            return false;
        for (int64_t i = 0; i < lk_net_shape_size(&shape); i++)
            lk_net_set_element(result, i,
                               fold(arithmetic, lk_net_element(&a, i), lk_net_element(&b, i)));
        return true;
    }
    if (arithmetic >= EQUAL)
        return lk_net_unsupported(builder, "comparing values that depend on the picture");
    LkNetStep step = {.kind = LK_NET_BINARY, .arithmetic = arithmetic};
    if (!lk_net_to_view(builder, &a, &step.a) || !lk_net_to_view(builder, &b, &step.b) ||
        !lk_net_new_like(builder, like_a ? &a.view : &b.view, result))
        return false;
    step.to = result->view;
    lk_net_add_step(builder, &step);
    return true;
}

static bool lower_arithmetic(LkNetBuilder *builder, int arithmetic)
{
    LkNetValue result = *lk_net_operand(builder, 0);
    for (int i = 1; i < builder->node->n_inputs; i++)
        if (lk_net_operand(builder, i) &&
            !combine(builder, arithmetic, result, *lk_net_operand(builder, i), &result))
            return false;
    return lk_net_set_result(builder, 0, &result);
}

static bool lower_negation(LkNetBuilder *builder, int variant)
{
    LkNetValue minus_one, result;
    if (!lk_net_new_constant(builder, &(LkNetShape){0}, false, &minus_one))
        return false;
    lk_net_set_element(&minus_one, 0, -1);
    return combine(builder, LK_NET_TIMES, *lk_net_operand(builder, 0), minus_one, &result) &&
           lk_net_set_result(builder, 0, &result);
}

/* A product and a sum. Exporters fold most of these into the convolution before. */
static bool lower_batch_normalization(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    const LkNetShape *shape = &input->view.shape;
    if (shape->rank != 4)
        return lk_net_unsupported(builder, "this on anything but pictures");
    for (int i = 1; i < 5; i++) {
        const LkNetValue *operand = lk_net_operand(builder, i);
        if (!operand->constant)
            return lk_net_unsupported(builder, "weights that are computed");
        if (lk_net_shape_size(&operand->view.shape) != shape->dims[1])
            return lk_net_invalid(builder, "its weights do not fit its input");
    }
    const LkNetShape per_channel = {3, {shape->dims[1], 1, 1}};
    const double epsilon = lk_net_float(builder, "epsilon", 1e-5f);
    LkNetValue gain, bias, result;
    if (!lk_net_new_constant(builder, &per_channel, false, &gain) ||
        !lk_net_new_constant(builder, &per_channel, false, &bias))
        return false;
    for (int c = 0; c < shape->dims[1]; c++) {
        const double variance = lk_net_element(lk_net_operand(builder, 4), c);
        const double mean = lk_net_element(lk_net_operand(builder, 3), c);
        const double factor =
            lk_net_element(lk_net_operand(builder, 1), c) / sqrt(variance + epsilon);
        lk_net_set_element(&gain, c, factor);
        lk_net_set_element(&bias, c, lk_net_element(lk_net_operand(builder, 2), c) - mean * factor);
    }
    return combine(builder, LK_NET_TIMES, *input, gain, &result) &&
           combine(builder, LK_NET_PLUS, result, bias, &result) &&
           lk_net_set_result(builder, 0, &result);
}

/* A view whose last axis has a stride of 1. */
static bool to_rows(LkNetBuilder *builder, const LkNetValue *value, LkNetView *view)
{
    const int last = value->view.shape.rank - 1;
    LkNetValue rows = *value;
    if (value->view.shape.dims[last] > 1 && value->view.strides[last] != 1 &&
        !lk_net_copy_to_row_major(builder, value, &rows))
        return false;
    rows.view.strides[last] = 1;
    return lk_net_to_view(builder, &rows, view);
}

static bool softmax(LkNetBuilder *builder, LkNetValue input, int axis, LkNetValue *result)
{
    const int last = input.view.shape.rank - 1;
    LkNetStep step = {.kind = LK_NET_SOFTMAX};
    input.view = lk_net_view_swap(&input.view, axis, last);
    if (!to_rows(builder, &input, &step.a) || !lk_net_new_array(builder, &step.a.shape, result))
        return false;
    step.to = result->view;
    lk_net_add_step(builder, &step);
    result->view = lk_net_view_swap(&result->view, axis, last);
    return true;
}

static bool lower_softmax(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    const LkNetShape *shape = &input->view.shape;
    const bool old = builder->model->opset < 13;
    LkNetValue flat, result;
    int axis;
    if (!lk_net_axis(builder, lk_net_int(builder, "axis", old ? 1 : -1), shape->rank, &axis))
        return false;
    if (!old)
        return softmax(builder, *input, axis, &result) && lk_net_set_result(builder, 0, &result);

    /* Before operator set 13, it spans all the axes from that one on. */
    LkNetShape merged = *shape;
    merged.rank = axis + 1;
    for (int i = axis + 1; i < shape->rank; i++)
        merged.dims[axis] *= shape->dims[i];
    return lk_net_reshape(builder, input, &merged, &flat) && softmax(builder, flat, axis, &flat) &&
           lk_net_reshape(builder, &flat, shape, &result) && lk_net_set_result(builder, 0, &result);
}

static LkNetShape matrices(LkNetShape batch, int rows, int columns)
{
    batch.dims[batch.rank++] = rows;
    batch.dims[batch.rank++] = columns;
    return batch;
}

static bool lower_matmul(LkNetBuilder *builder, int variant)
{
    const LkNetValue *a = lk_net_operand(builder, 0), *b = lk_net_operand(builder, 1);
    LkNetShape batch_a = a->view.shape, batch_b = b->view.shape, batch;
    if (batch_a.rank < 2 || batch_b.rank < 2)
        return lk_net_unsupported(builder, "products of vectors");
    batch_a.rank -= 2;
    batch_b.rank -= 2;
    const int *size_a = batch_a.dims + batch_a.rank, *size_b = batch_b.dims + batch_b.rank;
    if (size_a[1] != size_b[0] || !lk_net_shape_broadcast(&batch_a, &batch_b, &batch))
        return lk_net_invalid(builder, "the shapes of its inputs do not match");

    const LkNetShape shape_a = matrices(batch, size_a[0], size_a[1]);
    const LkNetShape shape_b = matrices(batch, size_b[0], size_b[1]);
    const LkNetShape shape = matrices(batch, size_a[0], size_b[1]);
    LkNetStep step = {.kind = LK_NET_MATMUL};
    LkNetValue result;
    if (!lk_net_check_shape(builder, &shape_a) || !lk_net_check_shape(builder, &shape_b) ||
        !lk_net_to_view(builder, a, &step.a) || !to_rows(builder, b, &step.b) ||
        !lk_net_new_array(builder, &shape, &result))
        return false;
    step.a = lk_net_view_broadcast(&step.a, &shape_a);
    step.b = lk_net_view_broadcast(&step.b, &shape_b);
    step.to = result.view;
    lk_net_add_step(builder, &step);
    return lk_net_set_result(builder, 0, &result);
}

const LkNetOperator lk_net_math_operators[] = {
    {"Relu", lower_activation, 1, LK_NET_RELU},
    {"Clip", lower_activation, 1, LK_NET_CLIP},
    {"LeakyRelu", lower_activation, 1, LK_NET_LEAKY_RELU},
    {"HardSigmoid", lower_activation, 1, LK_NET_HARD_SIGMOID},
    {"HardSwish", lower_activation, 1, LK_NET_HARD_SWISH},
    {"Sigmoid", lower_activation, 1, LK_NET_SIGMOID},
    {"Swish", lower_activation, 1, LK_NET_SILU},
    {"Tanh", lower_activation, 1, LK_NET_TANH},
    {"Exp", lower_activation, 1, LK_NET_EXP},
    {"Sqrt", lower_activation, 1, LK_NET_SQRT},
    {"Floor", lower_activation, 1, LK_NET_FLOOR},
    {"Add", lower_arithmetic, 2, LK_NET_PLUS},
    {"Sum", lower_arithmetic, 1, LK_NET_PLUS},
    {"Sub", lower_arithmetic, 2, LK_NET_MINUS},
    {"Mul", lower_arithmetic, 2, LK_NET_TIMES},
    {"Div", lower_arithmetic, 2, LK_NET_DIVIDE},
    {"Pow", lower_arithmetic, 2, LK_NET_POWER},
    {"Min", lower_arithmetic, 1, LK_NET_MINIMUM},
    {"Max", lower_arithmetic, 1, LK_NET_MAXIMUM},
    {"Equal", lower_arithmetic, 2, EQUAL},
    {"Less", lower_arithmetic, 2, LESS},
    {"Greater", lower_arithmetic, 2, GREATER},
    {"Neg", lower_negation, 1, 0},
    {"BatchNormalization", lower_batch_normalization, 5, 0},
    {"Softmax", lower_softmax, 1, 0},
    {"MatMul", lower_matmul, 2, 0},
    {0},
};
