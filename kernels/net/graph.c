/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/graph.h"

#include <math.h>
#include <string.h>

#include "net/plan.h"

const Onnx__AttributeProto *lk_net_attribute(const LkNetNode *node, const char *name)
{
    for (size_t i = 0; i < node->proto->n_attribute; i++)
        if (!g_strcmp0(node->proto->attribute[i]->name, name))
            return node->proto->attribute[i];
    return NULL;
}

/* The activation that x * @gate(x) is, or NULL. */
static const char *gated_activation(const LkNetNode *gate)
{
    if (!strcmp(gate->type, "Sigmoid"))
        return "Swish";
    if (strcmp(gate->type, "HardSigmoid"))
        return NULL;
    const Onnx__AttributeProto *alpha = lk_net_attribute(gate, "alpha");
    const Onnx__AttributeProto *beta = lk_net_attribute(gate, "beta");
    return alpha && fabsf(alpha->f - 1.0f / 6) < 1e-6f && (!beta || beta->f == 0.5f) ? "HardSwish"
                                                                                     : NULL;
}

static void fuse_gate(const LkNetModel *model, LkNetNode *product)
{
    for (int side = 0; side < 2 && product->n_inputs == 2; side++) {
        const int x = product->inputs[side], other = product->inputs[!side];
        if (x < 0 || other < 0 || lk_net_graph_value(model, other)->producer < 0)
            continue;
        const LkNetNode *gate =
            lk_net_graph_node(model, lk_net_graph_value(model, other)->producer);
        const char *type = gated_activation(gate);
        if (type && gate->n_inputs == 1 && gate->inputs[0] == x) {
            product->type = type;
            product->inputs[0] = x;
            product->n_inputs = 1;
        }
    }
}

static bool is_needed(const LkNetModel *model, const LkNetNode *node)
{
    for (int i = 0; i < node->n_outputs; i++)
        if (node->outputs[i] >= 0 && lk_net_graph_value(model, node->outputs[i])->used)
            return true;
    return false;
}

static void use(const LkNetModel *model, int number, bool reads_elements)
{
    if (number < 0)
        return;
    lk_net_graph_value(model, number)->used = true;
    lk_net_graph_value(model, number)->n_readers += reads_elements;
}

void lk_net_graph_simplify(LkNetModel *model)
{
    const int n_nodes = (int)model->nodes->len;
    for (int i = 0; i < n_nodes; i++)
        if (!strcmp(lk_net_graph_node(model, i)->type, "Mul"))
            fuse_gate(model, lk_net_graph_node(model, i));

    for (unsigned i = 0; i < model->outputs->len; i++)
        use(model, model->output_values[i], true);
    int first_kept = n_nodes;
    for (int i = n_nodes - 1; i >= 0; i--) {
        const LkNetNode node = *lk_net_graph_node(model, i);
        if (!is_needed(model, &node))
            continue;
        for (int k = 0; k < node.n_inputs; k++)
            use(model, node.inputs[k], strcmp(node.type, "Shape") != 0);
        *lk_net_graph_node(model, --first_kept) = node;
    }
    if (first_kept)
        g_array_remove_range(model->nodes, 0, first_kept);
}

void *lk_net_zeroed(size_t count, size_t size)
{
    return g_malloc0_n(count, size);
}
