/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The inside of a model: ONNX's nodes, with names resolved to the numbers of values. */
#pragma once

#include <pthread.h>

#include "core/error.h"
#include "net/model.h"
#include "net/onnx.pb-c.h"

/* Row-major numbers, in one of the two arrays. Doubles hold the integers of shape arithmetic. */
typedef struct {
    LkNetShape shape;
    bool integer;
    bool stored; /* in the model, not computed for a plan */
    float *floats;
    double *doubles;
} LkNetConstant;

typedef struct {
    const Onnx__NodeProto *proto;
    const char *type;
    int n_inputs, n_outputs;
    int *inputs, *outputs; /* -1 where an optional one is left out */
} LkNetNode;

typedef struct {
    LkNetConstant *constant; /* if the file holds it, in a type that we read */
    int producer;            /* its node in the file, or -1 */
    int n_readers;           /* of its elements: Shape does not count */
    bool used;
} LkNetGraphValue;

struct LkNetModel {
    gatomicrefcount references;
    char *name;
    Onnx__ModelProto *proto;
    int opset;
    GArray *nodes;  /* LkNetNode, each after those that it reads; only those that are needed */
    GArray *values; /* LkNetGraphValue */
    GArray *inputs, *outputs; /* LkNetPort */
    int input_value, *output_values;
    GPtrArray *allocations;

    pthread_mutex_t lock;
    GHashTable *derived; /* guarded by the lock: GBytes to LkBuffer */
};

/* protobuf-c's reader, within the limits on nesting and memory. */
Onnx__ModelProto *lk_onnx_unpack(const uint8_t *data, size_t size, GError **error);

/* Takes the values out of @tensor, counting external bytes off @budget. *@constant stays NULL for
 * a type or a rank that we do not compute with. */
bool lk_onnx_read_tensor(Onnx__TensorProto *tensor, const char *folder, int64_t *budget,
                         LkNetConstant **constant, GError **error);
void lk_net_constant_free(LkNetConstant *constant);

const Onnx__AttributeProto *lk_net_attribute(const LkNetNode *node, const char *name);

/* Fuses activations that exporters write as two nodes, drops nodes that no output needs, and counts
 * readers. */
void lk_net_graph_simplify(LkNetModel *model);

/* Makes the message of @error valid UTF-8 and starts it with the model's name. */
void lk_net_model_blame(const char *name, GError **error);

static inline LkNetGraphValue *lk_net_graph_value(const LkNetModel *model, int value)
{
    return &g_array_index(model->values, LkNetGraphValue, value);
}

static inline LkNetNode *lk_net_graph_node(const LkNetModel *model, int node)
{
    return &g_array_index(model->nodes, LkNetNode, node);
}
