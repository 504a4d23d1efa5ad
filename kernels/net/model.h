/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A network read from an ONNX file. It never changes, so any number of threads may share it. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* The limits that docs/networks.md states. */
#define LK_NET_MAX_FILE_SIZE (1 << 30) /* external data included */
#define LK_NET_MAX_NODES 20000
#define LK_NET_MAX_LINKS 200000  /* inputs and outputs of all the nodes */
#define LK_NET_MAX_ATTRIBUTES 64 /* of a node */
#define LK_NET_MAX_NESTING 32
#define LK_NET_MAX_RANK 6
#define LK_NET_MAX_ELEMENTS (1 << 30)
#define LK_NET_MAX_MEMORY ((int64_t)1 << 32)
#define LK_NET_MAX_OPERATIONS ((int64_t)1 << 42)

/* A sound model that the native engine cannot run. Other failures are in LK_ERROR. */
#define LK_NET_ERROR (lk_net_error_quark())
enum {
    LK_NET_ERROR_UNSUPPORTED,
};
GQuark lk_net_error_quark(void);

typedef struct {
    int rank;
    int dims[LK_NET_MAX_RANK];
} LkNetShape;

/* An input or output, as the file declares it. */
typedef struct {
    const char *name;
    int type;         /* ONNX's TensorProto.DataType: 1 is float */
    LkNetShape shape; /* -1 for a dimension, or a rank, that the file leaves open */
} LkNetPort;

typedef struct LkNetModel LkNetModel;

/* Accepts any operator; lk_net_session_prepare() tells whether the model runs here. @name starts
 * every message. External data is read from inside @folder, and refused if that is NULL. */
LkNetModel *lk_net_model_parse(const char *name, const void *data, size_t size, const char *folder,
                               GError **error);
LkNetModel *lk_net_model_ref(LkNetModel *model);
void lk_net_model_unref(LkNetModel *model);

const char *lk_net_model_name(const LkNetModel *model);
/* There is at least one of each. */
const LkNetPort *lk_net_model_inputs(const LkNetModel *model, int *count);
const LkNetPort *lk_net_model_outputs(const LkNetModel *model, int *count);
/* A value of metadata_props in valid UTF-8, or NULL. */
const char *lk_net_model_metadata(const LkNetModel *model, const char *key);

/* Data that sessions share, such as packed weights. The first call with a @key has @fill write
 * @size zeroed bytes, which last as long as the model. */
const void *lk_net_model_derive(LkNetModel *model, const void *key, size_t key_size, size_t size,
                                void (*fill)(void *to, const void *key), GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkNetModel, lk_net_model_unref)

LK_SHARED int64_t lk_net_shape_size(const LkNetShape *shape)
{
    int64_t size = 1;
    for (int i = 0; i < shape->rank; i++)
        size *= shape->dims[i];
    return size;
}

G_END_DECLS
