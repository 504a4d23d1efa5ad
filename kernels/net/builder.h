/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the operators use to turn a node into steps of a plan, or into a constant. A function that
 * returns false has set the builder's error. */
#pragma once

#include "net/graph.h"
#include "net/view.h"

/* The most elements of all the constants that are computed while planning. */
#define LK_NET_MAX_FOLDED (1 << 24)

/* An ONNX tensor: a view of a constant, or else of one of the plan's tensors. */
typedef struct {
    const LkNetConstant *constant;
    LkNetView view;
    bool known;
    /* The view is all that the last step on its tensor wrote, and nothing else reads that, so the
     * step may still be given an activation. */
    bool fusable;
} LkNetValue;

typedef struct {
    LkNetPlan *plan;
    const LkNetModel *model;
    int channel_align;
    GArray *tensors, *steps;
    GArray *writers;    /* for each tensor, the last step that wrote it, or -1 */
    LkNetValue *values; /* in the model's order */
    LkNetView frame;    /* the input, as LK_NET_INPUT writes it */
    int64_t folded;     /* elements so far */
    const LkNetNode *node;
    GError **error;
} LkNetBuilder;

typedef struct {
    const char *type;
    bool (*lower)(LkNetBuilder *builder, int variant);
    int n_inputs; /* those that must be there */
    int variant;
} LkNetOperator;

/* Each ends with an entry that has no type. */
extern const LkNetOperator lk_net_layer_operators[], lk_net_layout_operators[],
    lk_net_math_operators[], lk_net_constant_operators[];

/* These set the error, naming the node, and yield false. */
void lk_net_set_error(LkNetBuilder *builder, GQuark domain, int code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define lk_net_invalid(builder, ...)                                                               \
    (lk_net_set_error(builder, LK_ERROR, LK_ERROR_INVALID, __VA_ARGS__), false)
#define lk_net_too_large(builder, ...)                                                             \
    (lk_net_set_error(builder, LK_ERROR, LK_ERROR_LIMIT, __VA_ARGS__), false)
#define lk_net_unsupported(builder, what)                                                          \
    (lk_net_set_error(builder, LK_NET_ERROR, LK_NET_ERROR_UNSUPPORTED,                             \
                      "the native engine does not support %s", what),                              \
     false)

/* The node's operands and attributes. */

/* Numbers that say how to compute: dimensions, axes, pads. */
typedef struct {
    int count; /* -1 if the node has none */
    int64_t at[2 * LK_NET_MAX_RANK];
} LkNetInts;

/* NULL for an input that is left out. */
const LkNetValue *lk_net_operand(const LkNetBuilder *builder, int index);
int64_t lk_net_int(const LkNetBuilder *builder, const char *name, int64_t fallback);
float lk_net_float(const LkNetBuilder *builder, const char *name, float fallback);
/* Whether the attribute, or @fallback without one, is @text. */
bool lk_net_text_is(const LkNetBuilder *builder, const char *name, const char *fallback,
                    const char *text);
/* From input @index, or from the attribute @name. Pass -1 or NULL to leave one out. */
bool lk_net_ints(LkNetBuilder *builder, int index, const char *name, LkNetInts *ints);
/* Leaves @number as it is if the input is left out. */
bool lk_net_scalar(LkNetBuilder *builder, int index, double *number);
/* Counts a negative @axis from the end. */
bool lk_net_axis(LkNetBuilder *builder, int64_t axis, int rank, int *resolved);
bool lk_net_shape(LkNetBuilder *builder, const LkNetInts *dims, LkNetShape *shape);
bool lk_net_check_shape(LkNetBuilder *builder, const LkNetShape *shape);
bool lk_net_set_result(LkNetBuilder *builder, int index, const LkNetValue *value);

/* Constants. Elements are numbered in row-major order. */

LkNetValue lk_net_constant_value(const LkNetConstant *constant);
double lk_net_element(const LkNetValue *value, int64_t index);
/* The same, cut to a range in which sums do not overflow. */
int64_t lk_net_int_element(const LkNetValue *value, int64_t index);
/* Counts work on so many elements against LK_NET_MAX_FOLDED. */
bool lk_net_count_folded(LkNetBuilder *builder, int64_t elements);
bool lk_net_new_constant(LkNetBuilder *builder, const LkNetShape *shape, bool integer,
                         LkNetValue *value);
void lk_net_set_element(const LkNetValue *value, int64_t index, double number);

/* Tensors and steps. */

static inline LkNetTensor *lk_net_tensor(const LkNetBuilder *builder, int tensor)
{
    return &g_array_index(builder->tensors, LkNetTensor, tensor);
}

/* The last step that wrote @tensor, or NULL. Adding a step moves it. */
LkNetStep *lk_net_writer(const LkNetBuilder *builder, int tensor);
void *lk_net_allocate(LkNetBuilder *builder, size_t size);
void lk_net_add_step(LkNetBuilder *builder, const LkNetStep *step);

/* @shape is 1 x C x H x W. */
bool lk_net_new_picture(LkNetBuilder *builder, const LkNetShape *shape, LkNetValue *value);
bool lk_net_new_array(LkNetBuilder *builder, const LkNetShape *shape, LkNetValue *value);
/* With @like's shape, and its order in memory. */
bool lk_net_new_like(LkNetBuilder *builder, const LkNetView *like, LkNetValue *value);
/* A view that a step can read: a constant gets a tensor. */
bool lk_net_to_view(LkNetBuilder *builder, const LkNetValue *value, LkNetView *view);
/* The two have one shape. If @to is a constant, so is @from. */
bool lk_net_copy(LkNetBuilder *builder, const LkNetValue *from, const LkNetValue *to);
bool lk_net_copy_to_row_major(LkNetBuilder *builder, const LkNetValue *from, LkNetValue *copy);
bool lk_net_reshape(LkNetBuilder *builder, const LkNetValue *value, const LkNetShape *shape,
                    LkNetValue *reshaped);

/* Whether @value is all the pixels, and some channels, of a picture. */
bool lk_net_is_picture(const LkNetBuilder *builder, const LkNetValue *value);
/* Copies @value, which is 1 x C x H x W, unless it is a slice already. */
bool lk_net_to_slice(LkNetBuilder *builder, const LkNetValue *value, LkNetSlice *slice);
/* A picture of the channels of the pictures @parts, which has @shape. */
bool lk_net_shuffle(LkNetBuilder *builder, const LkNetValue *parts, int n_parts,
                    const LkNetShape *shape, LkNetValue *result);
