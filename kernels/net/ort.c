/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/ort.h"

#include <math.h>
#include <string.h>

#include "core/error.h"
#include "core/memory.h"
#include "core/threadpool.h"
#include "net/ort_api.h"

#define CALL(self, error, function, ...)                                                           \
    lk_ort_check((self)->api, (self)->api->function(__VA_ARGS__), error)

struct LkOrtSession {
    const LkOrtApi *api;
    const LkNetModel *model;
    const LkBackend *backend;
    char *path;
    OrtSession *session;
    int n_threads; /* of @session */

    const LkNetPort *input_port;
    OrtValue *input;
    int width, height; /* of @input */
    LkBuffer planes;   /* for an input of 16-bit floats */

    int n_outputs;
    const char **output_names;
    OrtValue **values;
    LkBuffer *widened; /* for outputs of 16-bit floats */
    LkNetOutput *outputs;
};

/* The bits of a float, times this, are those of a 16-bit one with 13 more below. */
#define HALF_EXPONENT_SHIFT 0x1p-112f

/* @value is from 0 to 255. */
static uint16_t to_half(float value)
{
    const float shifted = value * HALF_EXPONENT_SHIFT;
    uint32_t bits;
    memcpy(&bits, &shifted, sizeof(bits));
    return (uint16_t)((bits + (1 << 12)) >> 13);
}

static float from_half(uint16_t half)
{
    const uint32_t bits = (uint32_t)(half & 0x8000) << 16 | (uint32_t)(half & 0x7fff) << 13;
    float shifted;
    memcpy(&shifted, &bits, sizeof(shifted));
    return (half & 0x7c00) == 0x7c00 ? NAN : shifted / HALF_EXPONENT_SHIFT;
}

/* A session's threads are fixed when it opens. Unless told not to, they spin between frames. */
static bool open_session(LkOrtSession *self, GError **error)
{
    OrtSessionOptions *options = NULL;
    const int n_threads = lk_threadpool_workers(self->backend->n_threads);
    if (self->session && self->n_threads == n_threads)
        return true;
    g_clear_pointer(&self->session, self->api->ReleaseSession);
    self->n_threads = n_threads;
    const bool ok =
        CALL(self, error, CreateSessionOptions, &options) &&
        CALL(self, error, SetIntraOpNumThreads, options, n_threads) &&
        CALL(self, error, AddSessionConfigEntry, options, "session.intra_op.allow_spinning", "0") &&
        CALL(self, error, CreateSession, self->api->env, self->path, options, &self->session);
    g_clear_pointer(&options, self->api->ReleaseSessionOptions);
    return ok;
}

LkOrtSession *lk_ort_session_new(const LkNetModel *model, const char *path,
                                 const LkBackend *backend, GError **error)
{
    const LkOrtApi *api = lk_ort_api(error);
    if (!api)
        return NULL;
    LkOrtSession *self = g_new(LkOrtSession, 1);
    int n_inputs, n_outputs;
    const LkNetPort *ports = lk_net_model_outputs(model, &n_outputs);
    *self = (LkOrtSession){
        .api = api,
        .model = model,
        .backend = backend,
        .path = g_strdup(path),
        .input_port = lk_net_model_inputs(model, &n_inputs),
        .n_outputs = n_outputs,
        .output_names = g_new(const char *, n_outputs),
        .values = g_new0(OrtValue *, n_outputs),
        .widened = g_new0(LkBuffer, n_outputs),
        .outputs = g_new0(LkNetOutput, n_outputs),
    };
    for (int i = 0; i < n_outputs; i++)
        self->output_names[i] = ports[i].name;
    if (open_session(self, error))
        return self;
    lk_ort_session_free(self);
    g_prefix_error(error, "%s: ", lk_net_model_name(model));
    return NULL;
}

void lk_ort_session_free(LkOrtSession *self)
{
    for (int i = 0; i < self->n_outputs; i++) {
        g_clear_pointer(&self->values[i], self->api->ReleaseValue);
        lk_buffer_clear(&self->widened[i]);
    }
    g_clear_pointer(&self->input, self->api->ReleaseValue);
    g_clear_pointer(&self->session, self->api->ReleaseSession);
    lk_buffer_clear(&self->planes);
    g_free(self->path);
    g_free(self->output_names);
    g_free(self->values);
    g_free(self->widened);
    g_free(self->outputs);
    g_free(self);
}

static bool size_input(LkOrtSession *self, int width, int height, GError **error)
{
    if (self->input && self->width == width && self->height == height)
        return true;
    const int64_t shape[] = {1, 3, height, width};
    g_clear_pointer(&self->input, self->api->ReleaseValue);
    self->width = width;
    self->height = height;
    const int type = self->input_port->type == LK_ORT_FLOAT16 ? LK_ORT_FLOAT16 : LK_ORT_FLOAT;
    return CALL(self, error, CreateTensorAsOrtValue, self->api->allocator, shape,
                G_N_ELEMENTS(shape), type, &self->input);
}

static bool fill_input(LkOrtSession *self, const LkNetInput *input, GError **error)
{
    void *data;
    if (!size_input(self, input->width, input->height, error) ||
        !CALL(self, error, GetTensorMutableData, self->input, &data))
        return false;
    if (self->input_port->type != LK_ORT_FLOAT16)
        return lk_net_input_fill(input, self->backend, data, error);

    const size_t count = (size_t)3 * input->width * input->height;
    if (!lk_buffer_reserve(&self->planes, count * sizeof(float), error) ||
        !lk_net_input_fill(input, self->backend, self->planes.data, error))
        return false;
    for (size_t i = 0; i < count; i++)
        ((uint16_t *)data)[i] = to_half(((const float *)self->planes.data)[i]);
    return true;
}

/* Leaves the rank at 0 for a tensor that no decoder could read. */
static bool read_shape(LkOrtSession *self, const OrtTensorInfo *info, LkNetOutput *output,
                       int *type, GError **error)
{
    size_t rank;
    int64_t dims[LK_NET_MAX_RANK], size = 1;
    if (!CALL(self, error, GetTensorElementType, info, type) ||
        !CALL(self, error, GetDimensionsCount, info, &rank))
        return false;
    if (rank > LK_NET_MAX_RANK || (*type != LK_ORT_FLOAT && *type != LK_ORT_FLOAT16))
        return true;
    if (!CALL(self, error, GetDimensions, info, dims, rank))
        return false;
    for (int axis = (int)rank - 1; axis >= 0; axis--) {
        if (dims[axis] > LK_NET_MAX_ELEMENTS / size)
            return lk_fail(error, LK_ERROR_LIMIT, "an output has more than %d elements",
                           LK_NET_MAX_ELEMENTS);
        output->shape.dims[axis] = (int)dims[axis];
        output->strides[axis] = (int)size;
        size *= MAX(dims[axis], 1);
    }
    output->shape.rank = (int)rank;
    return true;
}

static bool widen(LkNetOutput *output, const uint16_t *halves, LkBuffer *buffer, GError **error)
{
    const size_t count = lk_net_shape_size(&output->shape);
    if (!lk_buffer_reserve(buffer, count * sizeof(float), error))
        return false;
    for (size_t i = 0; i < count; i++)
        ((float *)buffer->data)[i] = from_half(halves[i]);
    output->data = buffer->data;
    return true;
}

static bool read_output(LkOrtSession *self, int index, GError **error)
{
    LkNetOutput *output = &self->outputs[index];
    OrtTensorInfo *info = NULL;
    int type;
    void *data;
    *output = (LkNetOutput){0};
    const bool ok = CALL(self, error, GetTensorTypeAndShape, self->values[index], &info) &&
                    read_shape(self, info, output, &type, error);
    g_clear_pointer(&info, self->api->ReleaseTensorTypeAndShapeInfo);
    if (!ok || output->shape.rank == 0)
        return ok;
    if (!CALL(self, error, GetTensorMutableData, self->values[index], &data))
        return false;
    output->data = data;
    return type == LK_ORT_FLOAT || widen(output, data, &self->widened[index], error);
}

const LkNetOutput *lk_ort_session_run(LkOrtSession *self, const LkNetInput *input, GError **error)
{
    for (int i = 0; i < self->n_outputs; i++)
        g_clear_pointer(&self->values[i], self->api->ReleaseValue);
    bool ok = open_session(self, error) && fill_input(self, input, error) &&
              CALL(self, error, Run, self->session, NULL, &self->input_port->name,
                   (const OrtValue *const *)&self->input, 1, self->output_names, self->n_outputs,
                   self->values);
    for (int i = 0; ok && i < self->n_outputs; i++)
        ok = read_output(self, i, error);
    if (!ok)
        g_prefix_error(error, "%s: ", lk_net_model_name(self->model));
    return ok ? self->outputs : NULL;
}
