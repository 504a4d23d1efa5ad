/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A head of one channel costs as much as a head of a whole vector of them, so heads share one. */
#include <string.h>

#include "net/view.h"

#define MAX_CHANNELS 16
#define MAX_HEADS 64 /* that are looked at in a plan */

/* A pointwise convolution, then a depthwise one, whose result only a view of an output reads. */
typedef struct {
    LkNetStep *pointwise, *depthwise;
    LkNetView *view;
    int channels;
} Head;

/* The weights or the biases of several convolutions, one after the other. */
typedef struct {
    const float *parts[MAX_CHANNELS]; /* NULL for zeros */
    size_t counts[MAX_CHANNELS];
} Joined;

static bool is_pointwise(const LkNetStep *step)
{
    const LkNetWindow one = {1, 1, 1, 0};
    return step->kind == LK_NET_CONV && step->groups == 1 && !step->activation.function &&
           !memcmp(&step->rows, &one, sizeof(one)) && !memcmp(&step->columns, &one, sizeof(one));
}

/* Whether each stride is whole pixels plus channels that never run over into the next pixel. */
static bool keeps_to_channels(const LkNetView *view, const LkNetTensor *tensor)
{
    int64_t last = view->offset % tensor->pitch;
    for (int i = 0; i < view->shape.rank; i++)
        last += (int64_t)(view->strides[i] % tensor->pitch) * (view->shape.dims[i] - 1);
    return last < tensor->channels;
}

static LkNetStep *find_writer(const LkNetPlan *plan, int tensor)
{
    for (int i = plan->n_steps - 1; i >= 0; i--)
        if (plan->steps[i].output == tensor)
            return &plan->steps[i];
    return NULL;
}

static bool find_head(const LkNetPlan *plan, LkNetView *view, Head *head)
{
    const LkNetTensor *result = &plan->tensors[view->tensor];
    LkNetStep *depthwise = find_writer(plan, view->tensor);
    if (result->n_readers != 1 || result->channels >= MAX_CHANNELS ||
        !keeps_to_channels(view, result) || !depthwise || depthwise->kind != LK_NET_CONV ||
        depthwise->groups != result->channels || depthwise->source.count != result->channels ||
        (int64_t)result->height * result->width * MAX_CHANNELS > LK_NET_MAX_ELEMENTS)
        return false;
    const LkNetTensor *between = &plan->tensors[depthwise->source.tensor];
    *head = (Head){find_writer(plan, depthwise->source.tensor), depthwise, view, result->channels};
    return between->n_readers == 1 && between->channels == result->channels &&
           between->width == result->width && between->height == result->height &&
           head->pointwise && is_pointwise(head->pointwise);
}

static bool fit_together(const Head *first, const Head *other)
{
    const LkNetStep *a = first->depthwise, *b = other->depthwise;
    const bool same_activation = b->activation.function == a->activation.function &&
                                 b->activation.alpha == a->activation.alpha &&
                                 b->activation.beta == a->activation.beta;
    return !memcmp(&first->pointwise->source, &other->pointwise->source, sizeof(LkNetSlice)) &&
           !memcmp(&a->rows, &b->rows, sizeof(LkNetWindow)) &&
           !memcmp(&a->columns, &b->columns, sizeof(LkNetWindow)) &&
           (same_activation || !b->activation.function);
}

static void fill_joined(void *to, const void *key)
{
    const Joined *joined = key;
    float *at = to;
    for (int i = 0; i < MAX_CHANNELS; at += joined->counts[i++])
        if (joined->parts[i])
            memcpy(at, joined->parts[i], joined->counts[i] * sizeof(float));
}

static int move_to_pitch(int distance, int old_pitch, int pitch)
{
    return distance / old_pitch * pitch + distance % old_pitch;
}

/* The earliest of the heads' pointwise or depthwise steps takes over from them all. */
static LkNetStep *merge_steps(LkNetPlan *plan, const Head *heads, int n_heads, bool depthwise,
                              GError **error)
{
    Joined weights = {{NULL}, {0}}, biases = weights;
    LkNetStep *merged = depthwise ? heads->depthwise : heads->pointwise;
    const size_t depth =
        depthwise ? (size_t)merged->rows.size * merged->columns.size : (size_t)merged->source.count;
    size_t channels = 0;
    for (int i = 0; i < n_heads; i++) {
        LkNetStep *step = depthwise ? heads[i].depthwise : heads[i].pointwise;
        merged = MIN(merged, step);
        weights.parts[i] = step->weights;
        weights.counts[i] = heads[i].channels * depth;
        biases.parts[i] = step->bias;
        channels += biases.counts[i] = heads[i].channels;
    }
    merged->weights = lk_net_model_derive(plan->model, &weights, sizeof(weights),
                                          channels * depth * sizeof(float), fill_joined, error);
    if (!merged->weights)
        return NULL;
    merged->bias = lk_net_model_derive(plan->model, &biases, sizeof(biases),
                                       channels * sizeof(float), fill_joined, error);
    return merged->bias ? merged : NULL;
}

static bool merge(LkNetPlan *plan, const Head *heads, int n_heads, int channels, int pitch,
                  GError **error)
{
    LkNetStep *pointwise = merge_steps(plan, heads, n_heads, false, error);
    LkNetStep *depthwise = pointwise ? merge_steps(plan, heads, n_heads, true, error) : NULL;
    if (!depthwise)
        return false;
    int first = 0;
    for (const Head *head = heads; head < heads + n_heads; first += head++->channels) {
        LkNetView *view = head->view;
        const int old_pitch = plan->tensors[view->tensor].pitch;
        view->tensor = depthwise->output;
        view->offset = move_to_pitch(view->offset, old_pitch, pitch) + first;
        for (int i = 0; i < view->shape.rank; i++)
            view->strides[i] =
                view->shape.dims[i] > 1 ? move_to_pitch(view->strides[i], old_pitch, pitch) : 0;
        if (heads->depthwise->activation.function && !head->depthwise->activation.function)
            depthwise->n_linear += head->channels;
    }
    depthwise->activation = heads->depthwise->activation;
    depthwise->source = (LkNetSlice){pointwise->output, 0, channels};
    depthwise->groups = channels;
    LkNetTensor *between = &plan->tensors[pointwise->output];
    LkNetTensor *result = &plan->tensors[depthwise->output];
    between->channels = result->channels = channels;
    between->pitch = result->pitch = pitch;
    return true;
}

/* Those with an activation come first. */
static int find_heads(const LkNetPlan *plan, Head heads[MAX_HEADS])
{
    int count = 0;
    for (int linear = 0; linear < 2; linear++)
        for (int i = 0; i < MIN(plan->n_outputs, MAX_HEADS) && count < MAX_HEADS; i++)
            if (find_head(plan, &plan->outputs[i], &heads[count]))
                count += (heads[count].depthwise->activation.function == LK_NET_IDENTITY) == linear;
    return count;
}

bool lk_net_plan_merge_heads(LkNetPlan *plan, int channel_align, GError **error)
{
    Head heads[MAX_HEADS], group[MAX_CHANNELS];
    bool taken[MAX_HEADS] = {false};
    const int n_heads = find_heads(plan, heads);
    for (int first = 0; first < n_heads; first++) {
        int size = 0, channels = 0;
        for (int i = first; i < n_heads && (size || !taken[first]); i++) {
            if (taken[i] || channels + heads[i].channels > MAX_CHANNELS ||
                (size && !fit_together(group, &heads[i])))
                continue;
            taken[i] = true;
            channels += heads[i].channels;
            group[size++] = heads[i];
        }
        if (size > 1 &&
            !merge(plan, group, size, channels, (int)lk_round_up(channels, channel_align), error))
            return false;
    }
    lk_net_plan_prune(plan);
    return true;
}
