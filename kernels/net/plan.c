/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Lowers a model's nodes in order, and then drops the steps that no output needs. */
#include <string.h>

#include "core/image.h"
#include "net/builder.h"

#define OLDEST_OPSET 9

static const LkNetOperator *find_operator(const char *type)
{
    static const LkNetOperator *const families[] = {
        lk_net_layer_operators,
        lk_net_math_operators,
        lk_net_layout_operators,
        lk_net_constant_operators,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        for (const LkNetOperator *entry = families[i]; entry->type; entry++)
            if (entry->type[0] == type[0] && !strcmp(entry->type, type))
                return entry;
    return NULL;
}

/* Names the first few that are missing, so that one message tells the whole story. */
static bool check_operators(LkNetBuilder *builder)
{
    const char *missing[9] = {NULL};
    int count = 0;
    for (unsigned i = 0; i < builder->model->nodes->len && count < 8; i++) {
        const char *type = lk_net_graph_node(builder->model, i)->type;
        if (!find_operator(type) && !g_strv_contains(missing, type))
            missing[count++] = type;
    }
    if (!count)
        return true;
    g_autofree char *list = g_strjoinv(", ", (char **)missing);
    g_autofree char *what = g_strdup_printf("the operator%s %s", count > 1 ? "s" : "", list);
    return lk_net_unsupported(builder, what);
}

static bool check_input(LkNetBuilder *builder, const LkNetShape *shape)
{
    int count;
    const LkNetPort *port = lk_net_model_inputs(builder->model, &count);
    const int *dims = port->shape.dims;
    if (builder->model->opset < OLDEST_OPSET)
        return lk_net_unsupported(builder, "operator sets before " G_STRINGIFY(OLDEST_OPSET));
    if (count != 1)
        return lk_net_unsupported(builder, "more than one input");
    if (port->type != ONNX__TENSOR_PROTO__DATA_TYPE__FLOAT)
        return lk_net_unsupported(builder, "an input that is not 32-bit floats");
    if (port->shape.rank < 0)
        return true;
    if (port->shape.rank != 4 || dims[0] > 1 || (dims[1] > 0 && dims[1] != 3))
        return lk_net_unsupported(builder, "an input that is not 1 x 3 x height x width");
    if ((dims[2] > 0 && dims[2] != shape->dims[2]) || (dims[3] > 0 && dims[3] != shape->dims[3]))
        return lk_net_invalid(builder, "the model does not take pictures of %dx%d", shape->dims[3],
                              shape->dims[2]);
    return true;
}

static bool start(LkNetBuilder *builder, int width, int height)
{
    const LkNetModel *model = builder->model;
    const LkNetShape shape = {4, {1, 3, height, width}};
    LkNetValue *input = &builder->values[model->input_value];
    if (!check_operators(builder) || !lk_image_check_size(width, height, builder->error) ||
        !check_input(builder, &shape))
        return false;

    const LkNetTensor frame = {height, width, 3, .pitch = 3};
    const int no_writer = -1;
    g_array_append_val(builder->tensors, frame);
    g_array_append_val(builder->writers, no_writer);
    if (!lk_net_new_array(builder, &shape, input))
        return false;
    input->known = true;
    builder->frame = input->view;
    lk_net_add_step(builder, &(LkNetStep){.kind = LK_NET_INPUT, .to = input->view});

    for (unsigned i = 0; i < model->values->len; i++) {
        const LkNetGraphValue *value = lk_net_graph_value(model, i);
        if (value->constant && value->producer < 0)
            builder->values[i] = lk_net_constant_value(value->constant);
    }
    return true;
}

static bool lower_node(LkNetBuilder *builder, const LkNetNode *node)
{
    const LkNetOperator *entry = find_operator(node->type);
    builder->node = node;
    for (int i = 0; i < MAX(node->n_inputs, entry->n_inputs); i++) {
        const LkNetValue *operand = lk_net_operand(builder, i);
        if (!operand && i < entry->n_inputs)
            return lk_net_invalid(builder, "input %d is missing", i + 1);
        if (operand && !operand->known)
            return lk_net_unsupported(builder, "the type or the rank of its constants");
    }
    if (!entry->lower(builder, entry->variant))
        return false;
    for (int i = 1; i < node->n_outputs; i++) {
        const int number = node->outputs[i];
        if (number >= 0 && lk_net_graph_value(builder->model, number)->used &&
            !builder->values[number].known)
            return lk_net_unsupported(builder, "its further outputs");
    }
    builder->node = NULL;
    return true;
}

/* An output is a view of a tensor that steps write, with no negative stride. */
static bool lower_output(LkNetBuilder *builder, const LkNetValue *value, LkNetView *view)
{
    if (!value->known)
        return lk_net_unsupported(builder, "the type or the rank of an output");
    bool usable = !value->constant;
    for (int i = 0; i < value->view.shape.rank; i++)
        usable &= value->view.strides[i] >= 0;
    LkNetValue copy = *value;
    if (!usable && (!lk_net_new_array(builder, &value->view.shape, &copy) ||
                    !lk_net_copy(builder, value, &copy)))
        return false;
    *view = copy.view;
    return true;
}

static bool lower(LkNetBuilder *builder, int width, int height)
{
    const LkNetModel *model = builder->model;
    if (!start(builder, width, height))
        return false;
    for (unsigned i = 0; i < model->nodes->len; i++)
        if (!lower_node(builder, lk_net_graph_node(model, i)))
            return false;
    for (int i = 0; i < builder->plan->n_outputs; i++)
        if (!lower_output(builder, &builder->values[model->output_values[i]],
                          &builder->plan->outputs[i]))
            return false;
    return true;
}

void lk_net_step_for_sources(const LkNetPlan *plan, const LkNetStep *step,
                             void (*func)(int tensor, void *data), void *data)
{
    switch (step->kind) {
    case LK_NET_SHUFFLE:
        for (int c = 0; c < plan->tensors[step->output].channels; c++)
            if (!c || step->channels[c].tensor != step->channels[c - 1].tensor)
                func(step->channels[c].tensor, data);
        break;
    case LK_NET_INPUT:
        func(LK_NET_FRAME, data);
        break;
    default:
        func(lk_net_step_uses_views(step) ? step->a.tensor : step->source.tensor, data);
        if (step->kind == LK_NET_ADD)
            func(step->addend.tensor, data);
        if (step->kind == LK_NET_BINARY || step->kind == LK_NET_MATMUL)
            func(step->b.tensor, data);
    }
}

static void count_reader(int tensor, void *plan)
{
    ((LkNetPlan *)plan)->tensors[tensor].n_readers++;
}

static void mark_viewed(int tensor, void *plan)
{
    ((LkNetPlan *)plan)->tensors[tensor].viewed = true;
}

void lk_net_plan_prune(LkNetPlan *plan)
{
    for (int i = 0; i < plan->n_tensors; i++) {
        plan->tensors[i].n_readers = 0;
        plan->tensors[i].viewed = false;
    }
    for (int i = 0; i < plan->n_outputs; i++) {
        count_reader(plan->outputs[i].tensor, plan);
        mark_viewed(plan->outputs[i].tensor, plan);
    }
    int first_kept = plan->n_steps;
    for (int i = plan->n_steps - 1; i >= 0; i--) {
        const LkNetStep *step = &plan->steps[i];
        if (!plan->tensors[step->output].n_readers)
            continue;
        lk_net_step_for_sources(plan, step, count_reader, plan);
        if (lk_net_step_uses_views(step)) {
            lk_net_step_for_sources(plan, step, mark_viewed, plan);
            mark_viewed(step->output, plan);
        }
        memmove(&plan->steps[--first_kept], step, sizeof(*step));
    }
    plan->n_steps -= first_kept;
    memmove(plan->steps, plan->steps + first_kept, plan->n_steps * sizeof(LkNetStep));
}

double lk_net_step_operations(const LkNetPlan *plan, const LkNetStep *step)
{
    const LkNetTensor *output = &plan->tensors[step->output];
    const double elements = lk_net_step_uses_views(step)
                                ? (double)lk_net_shape_size(&step->to.shape)
                                : (double)output->height * output->width * output->channels;
    const double window = (double)step->rows.size * step->columns.size;
    switch (step->kind) {
    case LK_NET_CONV:
        return elements * window * step->source.count / step->groups;
    case LK_NET_MAX_POOL:
    case LK_NET_AVERAGE_POOL:
        return elements * window;
    case LK_NET_MATMUL:
        return elements * step->a.shape.dims[step->a.shape.rank - 1];
    default:
        return elements;
    }
}

static bool check_work(const LkNetPlan *plan, GError **error)
{
    double operations = 0;
    for (int i = 0; i < plan->n_steps; i++)
        operations += lk_net_step_operations(plan, &plan->steps[i]);
    return operations <= (double)LK_NET_MAX_OPERATIONS ||
           lk_fail(error, LK_ERROR_LIMIT, "one picture would take more than %.2g multiply-adds",
                   (double)LK_NET_MAX_OPERATIONS);
}

LkNetPlan *lk_net_plan_new(LkNetModel *model, int width, int height, int channel_align,
                           GError **error)
{
    g_autoptr(LkNetPlan) plan = g_new0(LkNetPlan, 1);
    plan->model = lk_net_model_ref(model);
    plan->allocations = g_ptr_array_new_with_free_func(g_free);
    plan->n_outputs = (int)model->outputs->len;
    plan->outputs = g_new(LkNetView, plan->n_outputs);

    g_autoptr(GArray) writers = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree LkNetValue *values = g_new0(LkNetValue, model->values->len);
    LkNetBuilder builder = {
        .plan = plan,
        .model = model,
        .channel_align = channel_align,
        .tensors = g_array_new(FALSE, FALSE, sizeof(LkNetTensor)),
        .steps = g_array_new(FALSE, FALSE, sizeof(LkNetStep)),
        .writers = writers,
        .values = values,
        .error = error,
    };
    const bool lowered = lower(&builder, width, height);
    plan->n_tensors = (int)builder.tensors->len;
    plan->tensors = (void *)g_array_free(builder.tensors, FALSE);
    plan->n_steps = (int)builder.steps->len;
    plan->steps = (void *)g_array_free(builder.steps, FALSE);
    if (lowered)
        lk_net_plan_prune(plan);
    if (!lowered || !check_work(plan, error)) {
        lk_net_model_blame(model->name, error);
        return NULL;
    }
    return g_steal_pointer(&plan);
}

void lk_net_plan_free(LkNetPlan *plan)
{
    lk_net_model_unref(plan->model);
    g_ptr_array_unref(plan->allocations);
    g_free(plan->tensors);
    g_free(plan->steps);
    g_free(plan->outputs);
    g_free(plan);
}
