/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A model lowered for one input size: constants folded, shapes known, activations fused, and
 * reshapes, slices and transpositions turned into views. Every backend runs this. */
#pragma once

#include <math.h>

#include "net/model.h"

G_BEGIN_DECLS

/* The network's input. It has no memory: only LK_NET_CONV and LK_NET_INPUT read it, straight from
 * the frame. */
#define LK_NET_FRAME 0

/* Floats, channels last: (y, x, c) is at (y * width + x) * pitch + c. A tensor that is no picture
 * is a single pixel. One step writes a tensor, or else several LK_NET_COPY steps do. */
typedef struct {
    int height, width, channels, pitch;
    const float *constant; /* its values, if no step writes it */
    int n_readers;         /* operands of steps, and outputs */
    bool viewed;           /* a view refers to it. If not, a backend may store it as it likes. */
} LkNetTensor;

/* Adjacent channels of a tensor. */
typedef struct {
    int tensor, first, count;
} LkNetSlice;

/* Element (i, j, ...) is float offset + i * strides[0] + j * strides[1] + ... of the tensor. */
typedef struct {
    int tensor, offset;
    LkNetShape shape;
    int strides[LK_NET_MAX_RANK];
} LkNetView;

typedef enum {
    LK_NET_IDENTITY,
    LK_NET_RELU,
    LK_NET_CLIP,         /* between alpha and beta */
    LK_NET_LEAKY_RELU,   /* slope alpha */
    LK_NET_HARD_SIGMOID, /* alpha * x + beta, between 0 and 1 */
    LK_NET_HARD_SWISH,
    LK_NET_SIGMOID,
    LK_NET_SILU,
    LK_NET_TANH,
    LK_NET_EXP,
    LK_NET_SQRT,
    LK_NET_FLOOR,
} LkNetFunction;

typedef struct {
    LkNetFunction function;
    float alpha, beta;
} LkNetActivation;

typedef enum {
    LK_NET_PLUS,
    LK_NET_MINUS,
    LK_NET_TIMES,
    LK_NET_DIVIDE,
    LK_NET_POWER,
    LK_NET_MINIMUM,
    LK_NET_MAXIMUM,
} LkNetArithmetic;

/* Output place i reads places i * stride - pad + k * dilation, for k below size. */
typedef struct {
    int size, stride, dilation, pad;
} LkNetWindow;

typedef struct {
    int tensor, channel;
} LkNetChannel;

typedef enum {
    /* These read slices and write the whole of tensor @output. */
    LK_NET_CONV,         /* activation(source * weights + bias), padded with zeros */
    LK_NET_MAX_POOL,     /* padding is left out */
    LK_NET_AVERAGE_POOL, /* padding is left out, or is zeros if count_padding */
    LK_NET_UPSAMPLE,     /* source at (y / rows.stride, x / columns.stride) */
    LK_NET_ADD,          /* activation(source + addend) */
    LK_NET_SHUFFLE,      /* channel c is channels[c]: concatenation, splitting and shuffling */
    /* These read views @a and @b and write view @to. The three have one shape, with strides of 0
     * for broadcasting, except in LK_NET_MATMUL. */
    LK_NET_INPUT,   /* the frame, as three dense planes */
    LK_NET_COPY,    /* activation(a) */
    LK_NET_BINARY,  /* a (arithmetic) b */
    LK_NET_SOFTMAX, /* along the last axis, whose stride is 1 in a and to */
    LK_NET_MATMUL,  /* [..., M, K] by [..., K, N]; the last stride is 1 in b and to */
} LkNetStepKind;

typedef struct {
    LkNetStepKind kind;
    int output;
    LkNetActivation activation;

    LkNetSlice source, addend;
    LkNetWindow rows, columns;
    int groups;
    /* [output channel][source.count / groups][row][column]. Both belong to the model. */
    const float *weights, *bias; /* bias may be NULL */
    int n_linear;                /* the last so many channels skip the activation */
    bool count_padding;
    const LkNetChannel *channels;

    LkNetView a, b, to;
    LkNetArithmetic arithmetic;
} LkNetStep;

typedef struct {
    LkNetModel *model;
    int n_tensors, n_steps, n_outputs;
    LkNetTensor *tensors; /* some may be unused */
    LkNetStep *steps;     /* in the order that they run */
    LkNetView *outputs;
    GPtrArray *allocations;
} LkNetPlan;

/* The pitch of pictures is a multiple of @channel_align. */
LkNetPlan *lk_net_plan_new(LkNetModel *model, int width, int height, int channel_align,
                           GError **error);
void lk_net_plan_free(LkNetPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkNetPlan, lk_net_plan_free)

/* Runs narrow heads that read the same tensor, such as YuNet's, as one pointwise and one depthwise
 * convolution of up to 16 channels. Only this sets n_linear. */
bool lk_net_plan_merge_heads(LkNetPlan *plan, int channel_align, GError **error);

/* After a rewrite: drops the steps that no output needs, and sets n_readers and viewed. */
void lk_net_plan_prune(LkNetPlan *plan);

/* Multiply-adds, or the like. */
double lk_net_step_operations(const LkNetPlan *plan, const LkNetStep *step);

/* g_new0() for a g_autofree variable. The static analyser takes GLib's own for a leak there. */
#define lk_net_table_new(Type, count) ((Type *)lk_net_zeroed(count, sizeof(Type)))
void *lk_net_zeroed(size_t count, size_t size);

/* Calls @func for each operand of @step; a tensor may come more than once. */
void lk_net_step_for_sources(const LkNetPlan *plan, const LkNetStep *step,
                             void (*func)(int tensor, void *data), void *data);

LK_SHARED bool lk_net_step_uses_views(const LkNetStep *step)
{
    return step->kind >= LK_NET_INPUT;
}

LK_SHARED size_t lk_net_tensor_size(const LkNetTensor *tensor)
{
    return (size_t)tensor->height * tensor->width * tensor->pitch;
}

LK_SHARED float lk_net_clip(float x, float low, float high)
{
    x = x < low ? low : x;
    return x > high ? high : x;
}

LK_SHARED float lk_net_activate(LkNetActivation activation, float x)
{
    switch (activation.function) {
    case LK_NET_RELU:
        return x < 0 ? 0 : x;
    case LK_NET_CLIP:
        return lk_net_clip(x, activation.alpha, activation.beta);
    case LK_NET_LEAKY_RELU:
        return x < 0 ? x * activation.alpha : x;
    case LK_NET_HARD_SIGMOID:
        return lk_net_clip(x * activation.alpha + activation.beta, 0, 1);
    case LK_NET_HARD_SWISH:
        return x * lk_net_clip(x * (1.0f / 6) + 0.5f, 0, 1);
    case LK_NET_SIGMOID:
        return 1 / (1 + expf(-x));
    case LK_NET_SILU:
        return x / (1 + expf(-x));
    case LK_NET_TANH:
        return tanhf(x);
    case LK_NET_EXP:
        return expf(x);
    case LK_NET_SQRT:
        return sqrtf(x);
    case LK_NET_FLOOR:
        return floorf(x);
    default:
        return x;
    }
}

/* For floats, doubles or vectors, given their last three functions. */
#define LK_NET_COMBINE(arithmetic, a, b, power, minimum, maximum)                                  \
    ((arithmetic) == LK_NET_PLUS      ? (a) + (b)                                                  \
     : (arithmetic) == LK_NET_MINUS   ? (a) - (b)                                                  \
     : (arithmetic) == LK_NET_TIMES   ? (a) * (b)                                                  \
     : (arithmetic) == LK_NET_DIVIDE  ? (a) / (b)                                                  \
     : (arithmetic) == LK_NET_POWER   ? power(a, b)                                                \
     : (arithmetic) == LK_NET_MINIMUM ? minimum(a, b)                                              \
                                      : maximum(a, b))

LK_SHARED float lk_net_combine(LkNetArithmetic arithmetic, float a, float b)
{
    return LK_NET_COMBINE(arithmetic, a, b, powf, MIN, MAX);
}

G_END_DECLS
