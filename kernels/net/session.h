/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Runs a model for one stream. Not thread safe. */
#pragma once

#include "net/input.h"
#include "net/model.h"

G_BEGIN_DECLS

typedef enum {
    LK_NET_PRECISION_AUTO,
    LK_NET_PRECISION_FULL,    /* 32-bit floats */
    LK_NET_PRECISION_REDUCED, /* 16-bit products, where the hardware has them */
} LkNetPrecision;

/* An output, in the shape that ONNX gives it but in any layout: element (i, j, ...) is at
 * data[i * strides[0] + j * strides[1] + ...]. On CUDA, @data is a device pointer. */
typedef struct {
    const float *data;
    LkNetShape shape;
    int strides[LK_NET_MAX_RANK];
} LkNetOutput;

typedef struct LkNetSession LkNetSession;

/* Takes a reference to @model. */
LkNetSession *lk_net_session_new(LkNetModel *model, const LkBackend *backend,
                                 LkNetPrecision precision, GError **error);
void lk_net_session_free(LkNetSession *session);

/* Plans for an input size, which gives the outputs their shapes. The latest plans are kept. Fails
 * with LK_NET_ERROR_UNSUPPORTED, naming the operator, if the model needs another engine. */
bool lk_net_session_prepare(LkNetSession *session, int width, int height, GError **error);

/* Prepares if need be, and runs. On CUDA the work is only queued on the backend's stream. */
bool lk_net_session_run(LkNetSession *session, const LkNetInput *input, GError **error);

/* In the order of lk_net_model_outputs(). Valid until the next prepare or run. */
const LkNetOutput *lk_net_session_outputs(const LkNetSession *session);

/* Copies output @index of the last run to host memory, in row-major order. */
bool lk_net_session_read(LkNetSession *session, int index, float *values, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkNetSession, lk_net_session_free)

G_END_DECLS
