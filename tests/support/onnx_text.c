/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "support/onnx_text.h"

#include <math.h>
#include <string.h>

#include "net/onnx.pb-c.h"

#define MAX_ITEMS 400 /* nodes, and constants */
#define MAX_WORDS 16

typedef struct {
    Onnx__GraphProto graph;
    GPtrArray *memory;
} Writer;

static void *keep(Writer *writer, void *memory)
{
    g_ptr_array_add(writer->memory, memory);
    return memory;
}

#define NEW(writer, Type, count) ((Type *)keep(writer, g_new0(Type, count)))

static size_t read_numbers(const char *text, double numbers[MAX_WORDS])
{
    size_t count = 0;
    for (char *end; *text; text = end + (*end == ','))
        numbers[count++] = g_ascii_strtod(text, &end);
    return count;
}

static int64_t *to_integers(Writer *writer, const double *numbers, size_t count)
{
    int64_t *integers = NEW(writer, int64_t, MAX_WORDS);
    for (size_t i = 0; i < count; i++)
        integers[i] = (int64_t)numbers[i];
    return integers;
}

/* Scaled so that values keep their size from layer to layer. */
static void fill_weights(Writer *writer, Onnx__TensorProto *tensor)
{
    size_t count = 1;
    for (size_t i = 0; i < tensor->n_dims; i++)
        count *= tensor->dims[i];
    const double limit = tensor->n_dims == 4 ? sqrt(4.0 * tensor->dims[0] / (double)count) : 0.5;
    tensor->n_float_data = count;
    tensor->float_data = NEW(writer, float, count);
    for (size_t i = 0; i < count; i++)
        tensor->float_data[i] = (float)g_test_rand_double_range(-limit, limit);
}

static char *add_constant(Writer *writer, char kind, const char *list)
{
    double numbers[MAX_WORDS];
    const size_t count = read_numbers(list, numbers);
    Onnx__TensorProto *tensor = NEW(writer, Onnx__TensorProto, 1);
    onnx__tensor_proto__init(tensor);
    tensor->name = keep(writer, g_strdup_printf("constant%zu", writer->graph.n_initializer));
    tensor->has_data_type = true;
    tensor->data_type = kind == 'w' || kind == 'f' ? ONNX__TENSOR_PROTO__DATA_TYPE__FLOAT
                                                   : ONNX__TENSOR_PROTO__DATA_TYPE__INT64;
    tensor->n_dims = kind == 'w' ? count : kind != 'n';
    tensor->dims = kind == 'w' ? to_integers(writer, numbers, count)
                               : to_integers(writer, &(double){(double)count}, 1);
    if (kind == 'w') {
        fill_weights(writer, tensor);
    } else if (kind == 'f') {
        tensor->float_data = NEW(writer, float, MAX_WORDS);
        for (; tensor->n_float_data < count; tensor->n_float_data++)
            tensor->float_data[tensor->n_float_data] = (float)numbers[tensor->n_float_data];
    } else {
        tensor->n_int64_data = count;
        tensor->int64_data = to_integers(writer, numbers, count);
    }
    g_assert_cmpuint(writer->graph.n_initializer, <, MAX_ITEMS);
    writer->graph.initializer[writer->graph.n_initializer++] = tensor;
    return tensor->name;
}

static Onnx__AttributeProto *make_attribute(Writer *writer, char *name, char *value)
{
    double numbers[MAX_WORDS];
    Onnx__AttributeProto *attribute = NEW(writer, Onnx__AttributeProto, 1);
    onnx__attribute_proto__init(attribute);
    attribute->name = name;
    if (g_ascii_isalpha(*value)) {
        attribute->has_s = true;
        attribute->s = (ProtobufCBinaryData){strlen(value), (uint8_t *)value};
    } else if (strchr(value, ',')) {
        attribute->n_ints = read_numbers(value, numbers);
        attribute->ints = to_integers(writer, numbers, attribute->n_ints);
    } else if (strchr(value, '.')) {
        attribute->has_f = true;
        attribute->f = (float)g_ascii_strtod(value, NULL);
    } else {
        attribute->has_i = true;
        attribute->i = g_ascii_strtoll(value, NULL, 10);
    }
    return attribute;
}

static void add_node(Writer *writer, char **words)
{
    Onnx__NodeProto *node = NEW(writer, Onnx__NodeProto, 1);
    onnx__node_proto__init(node);
    node->op_type = *words++;
    node->input = NEW(writer, char *, MAX_WORDS);
    node->output = NEW(writer, char *, MAX_WORDS);
    node->attribute = NEW(writer, Onnx__AttributeProto *, MAX_WORDS);
    for (; *words && strcmp(*words, ">"); words++)
        node->input[node->n_input++] = (*words)[1] == ':'
                                           ? add_constant(writer, **words, *words + 2)
                                           : *words + (**words == '-');
    g_assert_nonnull(*words);
    while (*++words) {
        char *equals = strchr(*words, '=');
        if (equals) {
            *equals = 0;
            node->attribute[node->n_attribute++] = make_attribute(writer, *words, equals + 1);
        } else {
            node->output[node->n_output++] = *words;
        }
    }
    g_assert_cmpuint(writer->graph.n_node, <, MAX_ITEMS);
    writer->graph.node[writer->graph.n_node++] = node;
}

static Onnx__ValueInfoProto *make_port(Writer *writer, char *name)
{
    static Onnx__TypeProto__Tensor tensor = ONNX__TYPE_PROTO__TENSOR__INIT;
    static Onnx__TypeProto type = ONNX__TYPE_PROTO__INIT;
    tensor.has_elem_type = true;
    tensor.elem_type = ONNX__TENSOR_PROTO__DATA_TYPE__FLOAT;
    type.value_case = ONNX__TYPE_PROTO__VALUE_TENSOR_TYPE;
    type.tensor_type = &tensor;
    Onnx__ValueInfoProto *port = NEW(writer, Onnx__ValueInfoProto, 1);
    onnx__value_info_proto__init(port);
    port->name = name;
    port->type = &type;
    return port;
}

static void add_line(Writer *writer, const char *line)
{
    char **words = keep(writer, g_strsplit(line, " ", -1));
    for (char **word = words; *word; word++)
        keep(writer, *word);
    if (!g_strcmp0(*words, "out"))
        while (*++words)
            writer->graph.output[writer->graph.n_output++] = make_port(writer, *words);
    else if (*words)
        add_node(writer, words);
}

GBytes *test_onnx_bytes(const char *text)
{
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    Writer writer = {ONNX__GRAPH_PROTO__INIT, memory};
    Onnx__ValueInfoProto *input = make_port(&writer, "x");
    writer.graph.n_input = 1;
    writer.graph.input = &input;
    writer.graph.node = NEW(&writer, Onnx__NodeProto *, MAX_ITEMS);
    writer.graph.initializer = NEW(&writer, Onnx__TensorProto *, MAX_ITEMS);
    writer.graph.output = NEW(&writer, Onnx__ValueInfoProto *, MAX_ITEMS);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        add_line(&writer, *line);

    Onnx__OperatorSetIdProto set = ONNX__OPERATOR_SET_ID_PROTO__INIT, *sets = &set;
    set.has_version = true;
    set.version = 17;
    Onnx__ModelProto model = ONNX__MODEL_PROTO__INIT;
    model.n_opset_import = 1;
    model.opset_import = &sets;
    model.graph = &writer.graph;
    uint8_t *bytes = g_malloc(onnx__model_proto__get_packed_size(&model));
    return g_bytes_new_take(bytes, onnx__model_proto__pack(&model, bytes));
}

LkNetModel *test_onnx_model(const char *text)
{
    g_autoptr(GBytes) bytes = test_onnx_bytes(text);
    g_autoptr(GError) error = NULL;
    LkNetModel *model = lk_net_model_parse("test.onnx", g_bytes_get_data(bytes, NULL),
                                           g_bytes_get_size(bytes), NULL, &error);
    g_assert_no_error(error);
    return model;
}
