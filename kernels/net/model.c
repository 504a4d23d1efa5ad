/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <string.h>

#include "core/memory.h"
#include "net/graph.h"

GQuark lk_net_error_quark(void)
{
    return g_quark_from_static_string("lookout-net-error");
}

typedef struct {
    LkNetModel *model;
    const char *folder;
    int64_t budget; /* bytes of external data */
    GTree *names;   /* to the value's number plus one; a tree, since the file chooses the keys */
    GError **error;
} Reader;

static const char *text_of(const char *text)
{
    return text ? text : "";
}

static void *keep(LkNetModel *model, void *memory)
{
    g_ptr_array_add(model->allocations, memory);
    return memory;
}

static int find_value(const Reader *reader, const char *name)
{
    return GPOINTER_TO_INT(g_tree_lookup(reader->names, text_of(name))) - 1;
}

static bool add_value(Reader *reader, const char *name, int producer, int *number)
{
    if (find_value(reader, name) >= 0)
        return lk_fail(reader->error, LK_ERROR_INVALID, "two tensors are named '%s'",
                       text_of(name));
    const LkNetGraphValue value = {.producer = producer};
    *number = (int)reader->model->values->len;
    g_array_append_val(reader->model->values, value);
    g_tree_insert(reader->names, (char *)text_of(name), GINT_TO_POINTER(*number + 1));
    return true;
}

static bool read_tensor(Reader *reader, Onnx__TensorProto *tensor, const char *name, int number)
{
    LkNetConstant **constant = &lk_net_graph_value(reader->model, number)->constant;
    if (lk_onnx_read_tensor(tensor, reader->folder, &reader->budget, constant, reader->error))
        return true;
    g_prefix_error(reader->error, "tensor '%s': ", text_of(name));
    return false;
}

static bool read_initializers(Reader *reader, const Onnx__GraphProto *graph)
{
    int number;
    for (size_t i = 0; i < graph->n_initializer; i++) {
        Onnx__TensorProto *tensor = graph->initializer[i];
        if (!add_value(reader, tensor->name, -1, &number) ||
            !read_tensor(reader, tensor, tensor->name, number))
            return false;
    }
    for (size_t i = 0; i < graph->n_sparse_initializer; i++) {
        const Onnx__TensorProto *values = graph->sparse_initializer[i]->values;
        if (values && !add_value(reader, values->name, -1, &number))
            return false;
    }
    return true;
}

static void add_port(LkNetModel *model, GArray *ports, const Onnx__ValueInfoProto *info)
{
    LkNetPort port = {keep(model, g_utf8_make_valid(text_of(info->name), -1)), 0, {.rank = -1}};
    const bool is_tensor =
        info->type && info->type->value_case == ONNX__TYPE_PROTO__VALUE_TENSOR_TYPE;
    const Onnx__TypeProto__Tensor *tensor = is_tensor ? info->type->tensor_type : NULL;
    if (tensor)
        port.type = tensor->elem_type;
    if (tensor && tensor->shape && tensor->shape->n_dim <= LK_NET_MAX_RANK)
        port.shape.rank = (int)tensor->shape->n_dim;
    for (int i = 0; i < port.shape.rank; i++) {
        const Onnx__TensorShapeProto__Dimension *dim = tensor->shape->dim[i];
        const bool known =
            dim->value_case == ONNX__TENSOR_SHAPE_PROTO__DIMENSION__VALUE_DIM_VALUE &&
            dim->dim_value > 0;
        port.shape.dims[i] = known ? (int)MIN(dim->dim_value, LK_NET_MAX_ELEMENTS) : -1;
    }
    g_array_append_val(ports, port);
}

/* Old files list their weights among the inputs. */
static bool read_inputs(Reader *reader, const Onnx__GraphProto *graph)
{
    LkNetModel *model = reader->model;
    for (size_t i = 0; i < graph->n_input; i++) {
        if (find_value(reader, graph->input[i]->name) >= 0)
            continue;
        if (!add_value(reader, graph->input[i]->name, -1, &model->input_value))
            return false;
        add_port(model, model->inputs, graph->input[i]);
    }
    return model->inputs->len || lk_fail(reader->error, LK_ERROR_INVALID, "the model has no input");
}

static bool read_outputs(Reader *reader, const Onnx__GraphProto *graph)
{
    LkNetModel *model = reader->model;
    if (!graph->n_output)
        return lk_fail(reader->error, LK_ERROR_INVALID, "the model has no output");
    model->output_values = keep(model, g_new(int, graph->n_output));
    for (size_t i = 0; i < graph->n_output; i++) {
        if ((model->output_values[i] = find_value(reader, graph->output[i]->name)) < 0)
            return lk_fail(reader->error, LK_ERROR_INVALID, "nothing computes the output '%s'",
                           text_of(graph->output[i]->name));
        add_port(model, model->outputs, graph->output[i]);
    }
    return true;
}

static bool is_standard(const char *domain)
{
    return !*text_of(domain) || !strcmp(domain, "ai.onnx");
}

static bool connect_node(Reader *reader, LkNetNode *node, int index)
{
    const Onnx__NodeProto *proto = node->proto;
    for (int i = 0; i < node->n_inputs; i++) {
        node->inputs[i] = *proto->input[i] ? find_value(reader, proto->input[i]) : -1;
        if (node->inputs[i] < 0 && *proto->input[i])
            return lk_fail(reader->error, LK_ERROR_INVALID,
                           "a %s node reads '%s', which nothing before it computes", node->type,
                           proto->input[i]);
    }
    for (int i = 0; i < node->n_outputs; i++) {
        node->outputs[i] = -1;
        if (*proto->output[i] && !add_value(reader, proto->output[i], index, &node->outputs[i]))
            return false;
    }
    return true;
}

static bool read_node(Reader *reader, const Onnx__NodeProto *proto)
{
    LkNetModel *model = reader->model;
    int *numbers = keep(model, g_new(int, proto->n_input + proto->n_output + 1));
    LkNetNode node = {
        .proto = proto,
        .type = text_of(proto->op_type),
        .n_inputs = (int)proto->n_input,
        .n_outputs = (int)proto->n_output,
        .inputs = numbers,
        .outputs = numbers + proto->n_input,
    };
    if (!is_standard(proto->domain))
        node.type = keep(model, g_strconcat(proto->domain, ".", node.type, NULL));
    if (!connect_node(reader, &node, (int)model->nodes->len))
        return false;
    g_array_append_val(model->nodes, node);

    /* The tensor of these two is kept with their output. */
    const Onnx__AttributeProto *value = lk_net_attribute(&node, "value");
    if (value && value->t && node.n_outputs == 1 && node.outputs[0] >= 0 &&
        (!strcmp(node.type, "Constant") || !strcmp(node.type, "ConstantOfShape")))
        return read_tensor(reader, value->t, proto->output[0], node.outputs[0]);
    return true;
}

static bool check_counts(const Onnx__GraphProto *graph, GError **error)
{
    const size_t n_tensors = graph->n_initializer + graph->n_sparse_initializer;
    if (MAX(MAX(graph->n_node, n_tensors), MAX(graph->n_input, graph->n_output)) > LK_NET_MAX_NODES)
        return lk_fail(error, LK_ERROR_LIMIT,
                       "the model has more than %d nodes, weight tensors, inputs or outputs",
                       LK_NET_MAX_NODES);
    size_t n_links = 0;
    for (size_t i = 0; i < graph->n_node; i++) {
        n_links += graph->node[i]->n_input + graph->node[i]->n_output;
        if (graph->node[i]->n_attribute > LK_NET_MAX_ATTRIBUTES)
            return lk_fail(error, LK_ERROR_LIMIT, "a node has more than %d attributes",
                           LK_NET_MAX_ATTRIBUTES);
    }
    return n_links <= LK_NET_MAX_LINKS ||
           lk_fail(error, LK_ERROR_LIMIT, "the nodes have more than %d inputs and outputs",
                   LK_NET_MAX_LINKS);
}

static bool read_graph(Reader *reader, const Onnx__GraphProto *graph)
{
    if (!graph)
        return lk_fail(reader->error, LK_ERROR_INVALID,
                       "this is not an ONNX model: it has no graph");
    if (!check_counts(graph, reader->error) || !read_initializers(reader, graph) ||
        !read_inputs(reader, graph))
        return false;
    for (size_t i = 0; i < graph->n_node; i++)
        if (!read_node(reader, graph->node[i]))
            return false;
    return read_outputs(reader, graph);
}

static void read_header(LkNetModel *model)
{
    const Onnx__ModelProto *proto = model->proto;
    for (size_t i = 0; i < proto->n_opset_import; i++)
        if (is_standard(proto->opset_import[i]->domain))
            model->opset = (int)CLAMP(proto->opset_import[i]->version, 0, G_MAXINT);
    for (size_t i = 0; i < proto->n_metadata_props; i++) {
        Onnx__StringStringEntryProto *entry = proto->metadata_props[i];
        char *valid = g_utf8_make_valid(text_of(entry->value), -1);
        g_free(entry->value);
        entry->value = valid;
    }
}

static void free_buffer(void *buffer)
{
    lk_buffer_clear(buffer);
    g_free(buffer);
}

static LkNetModel *model_new(const char *name)
{
    LkNetModel *model = g_new0(LkNetModel, 1);
    g_atomic_ref_count_init(&model->references);
    model->name = g_utf8_make_valid(name, -1);
    model->nodes = g_array_new(FALSE, FALSE, sizeof(LkNetNode));
    model->values = g_array_new(FALSE, FALSE, sizeof(LkNetGraphValue));
    model->inputs = g_array_new(FALSE, FALSE, sizeof(LkNetPort));
    model->outputs = g_array_new(FALSE, FALSE, sizeof(LkNetPort));
    model->allocations = g_ptr_array_new_with_free_func(g_free);
    pthread_mutex_init(&model->lock, NULL);
    model->derived = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                           (GDestroyNotify)g_bytes_unref, free_buffer);
    return model;
}

void lk_net_model_blame(const char *name, GError **error)
{
    if (!error || !*error)
        return;
    g_autofree char *message = g_strdup_printf("%s: %.400s", name, (*error)->message);
    g_free((*error)->message);
    (*error)->message = g_utf8_make_valid(message, -1);
}

LkNetModel *lk_net_model_parse(const char *name, const void *data, size_t size, const char *folder,
                               GError **error)
{
    g_autoptr(LkNetModel) model = model_new(name);
    g_autoptr(GTree) names = g_tree_new((GCompareFunc)strcmp);
    Reader reader = {model, folder, LK_NET_MAX_FILE_SIZE - (int64_t)size, names, error};
    model->proto = lk_onnx_unpack(data, size, error);
    if (!model->proto || !read_graph(&reader, model->proto->graph)) {
        lk_net_model_blame(name, error);
        return NULL;
    }
    read_header(model);
    lk_net_graph_simplify(model);
    return g_steal_pointer(&model);
}

LkNetModel *lk_net_model_ref(LkNetModel *model)
{
    g_atomic_ref_count_inc(&model->references);
    return model;
}

void lk_net_model_unref(LkNetModel *model)
{
    if (!g_atomic_ref_count_dec(&model->references))
        return;
    for (unsigned i = 0; i < model->values->len; i++)
        lk_net_constant_free(lk_net_graph_value(model, i)->constant);
    onnx__model_proto__free_unpacked(model->proto, NULL);
    g_array_unref(model->nodes);
    g_array_unref(model->values);
    g_array_unref(model->inputs);
    g_array_unref(model->outputs);
    g_ptr_array_unref(model->allocations);
    g_hash_table_unref(model->derived);
    pthread_mutex_destroy(&model->lock);
    g_free(model->name);
    g_free(model);
}

const char *lk_net_model_name(const LkNetModel *model)
{
    return model->name;
}

const LkNetPort *lk_net_model_inputs(const LkNetModel *model, int *count)
{
    *count = (int)model->inputs->len;
    return &g_array_index(model->inputs, LkNetPort, 0);
}

const LkNetPort *lk_net_model_outputs(const LkNetModel *model, int *count)
{
    *count = (int)model->outputs->len;
    return &g_array_index(model->outputs, LkNetPort, 0);
}

const char *lk_net_model_metadata(const LkNetModel *model, const char *key)
{
    for (size_t i = 0; i < model->proto->n_metadata_props; i++)
        if (!g_strcmp0(model->proto->metadata_props[i]->key, key))
            return model->proto->metadata_props[i]->value;
    return NULL;
}

const void *lk_net_model_derive(LkNetModel *model, const void *key, size_t key_size, size_t size,
                                void (*fill)(void *to, const void *key), GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(key, key_size);
    LkBuffer made = {0};
    pthread_mutex_lock(&model->lock);
    const LkBuffer *found = g_hash_table_lookup(model->derived, bytes);
    if (!found && lk_buffer_reserve(&made, size, error)) {
        fill(made.data, key);
        g_hash_table_insert(model->derived, g_bytes_ref(bytes), g_memdup2(&made, sizeof(made)));
    }
    pthread_mutex_unlock(&model->lock);
    return found ? found->data : made.data;
}
