/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Operators on pictures: convolution, pooling and upsampling. */
#include <string.h>

#include "net/builder.h"

#define MAX_WINDOW 4096 /* for sizes, strides, dilations and pads */

#define MAX_KERNEL 32 /* the side of a convolution */
#define MAX_GROUPS 64 /* of one that is not depthwise */

/* What the first layer may be like, to read the frame itself. */
#define MAX_STEM_SIZE 7
#define MAX_STEM_STRIDE 2

static bool check_picture(LkNetBuilder *builder, const LkNetValue *value)
{
    return (value->view.shape.rank == 4 && value->view.shape.dims[0] == 1) ||
           lk_net_unsupported(builder, "this on anything but one two-dimensional picture");
}

static bool read_window_ints(LkNetBuilder *builder, const char *name, int count, int least,
                             LkNetInts *ints)
{
    if (!lk_net_ints(builder, -1, name, ints))
        return false;
    if (ints->count >= 0 && ints->count != count)
        return lk_net_invalid(builder, "%s must have %d numbers", name, count);
    for (int i = 0; i < count; i++) {
        if (ints->count < 0)
            ints->at[i] = least;
        if (ints->at[i] < least || ints->at[i] > MAX_WINDOW)
            return lk_net_invalid(builder, "%s must be from %d to %d", name, least, MAX_WINDOW);
    }
    return true;
}

/* Sets the window's pad, and gives the output's size along the axis. */
static bool fit_window(LkNetBuilder *builder, LkNetWindow *window, int end_pad, int *size)
{
    if (window->size < 1 || window->size > MAX_WINDOW)
        return lk_net_invalid(builder, "the kernel's size must be from 1 to %d", MAX_WINDOW);
    const int extent = (window->size - 1) * window->dilation + 1, stride = window->stride;
    const bool upper = lk_net_text_is(builder, "auto_pad", "NOTSET", "SAME_UPPER");
    if (upper || lk_net_text_is(builder, "auto_pad", "NOTSET", "SAME_LOWER")) {
        const int total = MAX((lk_div_up(*size, stride) - 1) * stride + extent - *size, 0);
        window->pad = upper ? total / 2 : total - total / 2;
        end_pad = total - window->pad;
    }
    if (window->pad >= extent || end_pad >= extent)
        return lk_net_unsupported(builder, "padding that is wider than the kernel");
    const int room = *size + window->pad + end_pad - extent;
    if (room < 0)
        return lk_net_invalid(builder, "its input is smaller than its kernel");
    int last = room / stride;
    if (lk_net_int(builder, "ceil_mode", 0) && room % stride &&
        (last + 1) * stride < *size + window->pad)
        last++;
    *size = last + 1;
    return true;
}

/* Completes the windows, whose sizes are set, and changes @shape from the input's to the output's.
 */
static bool read_windows(LkNetBuilder *builder, LkNetStep *step, LkNetShape *shape)
{
    LkNetInts strides, dilations, pads;
    if (!read_window_ints(builder, "strides", 2, 1, &strides) ||
        !read_window_ints(builder, "dilations", 2, 1, &dilations) ||
        !read_window_ints(builder, "pads", 4, 0, &pads))
        return false;
    for (int axis = 0; axis < 2; axis++) {
        LkNetWindow *window = axis ? &step->columns : &step->rows;
        window->stride = (int)strides.at[axis];
        window->dilation = (int)dilations.at[axis];
        window->pad = (int)pads.at[axis];
        if (!fit_window(builder, window, (int)pads.at[2 + axis], &shape->dims[2 + axis]))
            return false;
    }
    return true;
}

static bool add_layer(LkNetBuilder *builder, LkNetStep *step, const LkNetShape *shape)
{
    LkNetValue result;
    if ((!step->source.count &&
         !lk_net_to_slice(builder, lk_net_operand(builder, 0), &step->source)) ||
        !lk_net_new_picture(builder, shape, &result))
        return false;
    step->output = result.view.tensor;
    lk_net_add_step(builder, step);
    result.fusable = step->kind == LK_NET_CONV;
    return lk_net_set_result(builder, 0, &result);
}

/* Backends keep packed weights by their address, so those must be the model's own. */
static bool read_weights(LkNetBuilder *builder, const LkNetValue *value, const float **weights)
{
    if (!value->constant || !value->constant->stored || !value->constant->floats ||
        !lk_net_view_is_row_major(&value->view))
        return lk_net_unsupported(builder, "weights that are computed");
    *weights = value->constant->floats + value->view.offset;
    return true;
}

static bool fits_stem(const LkNetWindow *window)
{
    return window->size <= MAX_STEM_SIZE && window->stride <= MAX_STEM_STRIDE &&
           window->dilation == 1;
}

static bool lower_conv(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0), *weights = lk_net_operand(builder, 1);
    const LkNetValue *bias = lk_net_operand(builder, 2);
    const int *dims = weights->view.shape.dims;
    const int64_t groups = lk_net_int(builder, "group", 1);
    LkNetShape shape = input->view.shape;
    LkNetStep step = {.kind = LK_NET_CONV, .rows.size = dims[2], .columns.size = dims[3]};
    if (!check_picture(builder, input) || !read_weights(builder, weights, &step.weights) ||
        (bias && !read_weights(builder, bias, &step.bias)))
        return false;
    if (weights->view.shape.rank != 4 || groups < 1 || groups > shape.dims[1] ||
        groups * dims[1] != shape.dims[1] || dims[0] % groups ||
        (bias && lk_net_shape_size(&bias->view.shape) != dims[0]))
        return lk_net_invalid(builder, "its weights do not fit its input of %d channels",
                              shape.dims[1]);
    if (MAX(dims[2], dims[3]) > MAX_KERNEL)
        return lk_net_unsupported(builder, "kernels larger than " G_STRINGIFY(MAX_KERNEL));
    if (groups > MAX_GROUPS && (dims[1] != 1 || dims[0] != groups))
        return lk_net_unsupported(
            builder, "more than " G_STRINGIFY(MAX_GROUPS) " groups of several channels");
    step.groups = (int)groups;
    shape.dims[1] = dims[0];
    if (!read_windows(builder, &step, &shape))
        return false;
    if (!memcmp(&input->view, &builder->frame, sizeof(LkNetView)) && groups == 1 &&
        fits_stem(&step.rows) && fits_stem(&step.columns))
        step.source = (LkNetSlice){LK_NET_FRAME, 0, 3};
    return add_layer(builder, &step, &shape);
}

static bool lower_pool(LkNetBuilder *builder, int kind)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    LkNetShape shape = input->view.shape;
    LkNetInts sizes;
    if (!check_picture(builder, input) || !read_window_ints(builder, "kernel_shape", 2, 0, &sizes))
        return false;
    LkNetStep step = {
        .kind = kind,
        .rows.size = (int)sizes.at[0],
        .columns.size = (int)sizes.at[1],
        .count_padding = lk_net_int(builder, "count_include_pad", 0),
    };
    if (!read_windows(builder, &step, &shape))
        return false;
    if (step.rows.dilation > 1 || step.columns.dilation > 1)
        return lk_net_unsupported(builder, "dilated pooling");
    if (step.count_padding && lk_net_int(builder, "ceil_mode", 0))
        return lk_net_unsupported(builder, "count_include_pad together with ceil_mode");
    return add_layer(builder, &step, &shape);
}

static bool lower_global_pool(LkNetBuilder *builder, int kind)
{
    const LkNetValue *input = lk_net_operand(builder, 0);
    const int *dims = input->view.shape.dims;
    LkNetStep step = {kind, .rows = {dims[2], 1, 1, 0}, .columns = {dims[3], 1, 1, 0}};
    return check_picture(builder, input) &&
           add_layer(builder, &step, &(LkNetShape){4, {1, dims[1], 1, 1}});
}

/* Whether, for whole factors, the node's way of rounding repeats each pixel. */
static bool repeats_pixels(const LkNetBuilder *builder)
{
    const char *mapping = "coordinate_transformation_mode", *rounding = "round_prefer_floor";
    if (!lk_net_text_is(builder, "mode", "nearest", "nearest"))
        return false;
    if (builder->model->opset < 11)
        return true;
    if (lk_net_text_is(builder, mapping, "half_pixel", "asymmetric"))
        return lk_net_text_is(builder, "nearest_mode", rounding, "floor");
    return (lk_net_text_is(builder, mapping, "half_pixel", "half_pixel") ||
            lk_net_text_is(builder, mapping, "half_pixel", "pytorch_half_pixel")) &&
           (lk_net_text_is(builder, "nearest_mode", rounding, rounding) ||
            lk_net_text_is(builder, "nearest_mode", rounding, "round_prefer_ceil"));
}

static bool lower_resize(LkNetBuilder *builder, int variant)
{
    const LkNetValue *input = lk_net_operand(builder, 0), *sizes = lk_net_operand(builder, 3);
    const LkNetValue *given =
        sizes ? sizes : lk_net_operand(builder, builder->model->opset < 11 ? 1 : 2);
    if (!check_picture(builder, input))
        return false;
    if (!repeats_pixels(builder) || !given || !given->constant ||
        lk_net_shape_size(&given->view.shape) != 4 || lk_net_attribute(builder->node, "axes") ||
        !lk_net_text_is(builder, "keep_aspect_ratio_policy", "stretch", "stretch"))
        return lk_net_unsupported(builder, "resizing other than by repeating pixels");

    LkNetInts dims = {.count = 4};
    int factors[4];
    for (int i = 0; i < 4; i++) {
        const int dim = input->view.shape.dims[i];
        const double factor = lk_net_element(given, i) / (sizes ? dim : 1);
        if (!(factor >= 1 && factor <= (i < 2 ? 1 : MAX_WINDOW) && factor == floor(factor)))
            return lk_net_unsupported(builder, "resizing by a factor that is not whole");
        factors[i] = (int)factor;
        dims.at[i] = (int64_t)dim * factors[i];
    }
    LkNetShape shape;
    LkNetStep step = {LK_NET_UPSAMPLE, .rows.stride = factors[2], .columns.stride = factors[3]};
    return lk_net_shape(builder, &dims, &shape) && add_layer(builder, &step, &shape);
}

const LkNetOperator lk_net_layer_operators[] = {
    {"Conv", lower_conv, 2, 0},
    {"MaxPool", lower_pool, 1, LK_NET_MAX_POOL},
    {"AveragePool", lower_pool, 1, LK_NET_AVERAGE_POOL},
    {"GlobalMaxPool", lower_global_pool, 1, LK_NET_MAX_POOL},
    {"GlobalAveragePool", lower_global_pool, 1, LK_NET_AVERAGE_POOL},
    {"Resize", lower_resize, 1, 0},
    {"Upsample", lower_resize, 2, 0},
    {0},
};
