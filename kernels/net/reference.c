/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/reference.h"

#include <string.h>

#include "core/memory.h"
#include "core/threadpool.h"
#include "net/arena.h"
#include "net/view.h"

typedef struct {
    const LkBackend *backend;
    LkBuffer arena, frame;
} Context;

typedef struct {
    const LkNetPlan *plan;
    size_t *offsets, size;
} Program;

typedef struct {
    const Context *context;
    const Program *program;
    const LkNetStep *step;
} Job;

static const LkNetTensor *tensor_of(const Job *job, int tensor)
{
    return &job->program->plan->tensors[tensor];
}

static float *data_of(const Job *job, int tensor)
{
    if (tensor == LK_NET_FRAME)
        return job->context->frame.data;
    if (tensor_of(job, tensor)->constant)
        return (float *)tensor_of(job, tensor)->constant;
    return (float *)((char *)job->context->arena.data + job->program->offsets[tensor]);
}

static float *pixel_of(const Job *job, int tensor, int y, int x)
{
    const LkNetTensor *size = tensor_of(job, tensor);
    return data_of(job, tensor) + ((size_t)y * size->width + x) * size->pitch;
}

/* The source's channels under tap @ky, @kx of the window of @y, @x, or NULL in the padding. */
static const float *tap_of(const Job *job, int y, int x, int ky, int kx)
{
    const LkNetStep *step = job->step;
    const LkNetTensor *source = tensor_of(job, step->source.tensor);
    y = y * step->rows.stride - step->rows.pad + ky * step->rows.dilation;
    x = x * step->columns.stride - step->columns.pad + kx * step->columns.dilation;
    if (y < 0 || y >= source->height || x < 0 || x >= source->width)
        return NULL;
    return pixel_of(job, step->source.tensor, y, x) + step->source.first;
}

static void convolve(const Job *job, int y, int x, float *to, int channels)
{
    const LkNetStep *step = job->step;
    const int depth = step->source.count / step->groups, per_group = channels / step->groups;
    const size_t taps = step->rows.size * step->columns.size;
    for (int c = 0; c < channels; c++)
        to[c] = step->bias ? step->bias[c] : 0;
    for (int tap = 0; tap < (int)taps; tap++) {
        const float *from = tap_of(job, y, x, tap / step->columns.size, tap % step->columns.size);
        const float *weights = step->weights + tap;
        for (int c = 0; from && c < channels; from += depth)
            for (const int end = c + per_group; c < end; c++, weights += depth * taps) {
                float sum = 0;
                for (int k = 0; k < depth; k++)
                    sum += from[k] * weights[k * taps];
                to[c] += sum;
            }
    }
}

static void pool(const Job *job, int y, int x, float *to, int channels)
{
    const LkNetStep *step = job->step;
    const bool average = step->kind == LK_NET_AVERAGE_POOL;
    int count = 0;
    for (int c = 0; c < channels; c++)
        to[c] = average ? 0 : -INFINITY;
    for (int ky = 0; ky < step->rows.size; ky++)
        for (int kx = 0; kx < step->columns.size; kx++) {
            const float *from = tap_of(job, y, x, ky, kx);
            count += from || step->count_padding;
            for (int c = 0; from && c < channels; c++)
                to[c] = average ? to[c] + from[c] : MAX(to[c], from[c]);
        }
    for (int c = 0; average && c < channels; c++)
        to[c] /= count;
}

static void compute_pixel(const Job *job, int y, int x, float *to, int channels)
{
    const LkNetStep *step = job->step;
    const LkNetSlice *source = &step->source, *addend = &step->addend;
    switch (step->kind) {
    case LK_NET_CONV:
        convolve(job, y, x, to, channels);
        break;
    case LK_NET_UPSAMPLE:
        memcpy(to,
               pixel_of(job, source->tensor, y / step->rows.stride, x / step->columns.stride) +
                   source->first,
               channels * sizeof(float));
        break;
    case LK_NET_ADD:
        for (int c = 0; c < channels; c++)
            to[c] = pixel_of(job, source->tensor, y, x)[source->first + c] +
                    pixel_of(job, addend->tensor, y, x)[addend->first + c];
        break;
    case LK_NET_SHUFFLE:
        for (int c = 0; c < channels; c++)
            to[c] = pixel_of(job, step->channels[c].tensor, y, x)[step->channels[c].channel];
        break;
    default:
        pool(job, y, x, to, channels);
    }
}

static void compute_row(void *data, int y, int worker)
{
    const Job *job = data;
    const LkNetTensor *output = tensor_of(job, job->step->output);
    for (int x = 0; x < output->width; x++) {
        float *to = pixel_of(job, job->step->output, y, x);
        compute_pixel(job, y, x, to, output->channels);
        for (int c = 0; c < output->channels - job->step->n_linear; c++)
            to[c] = lk_net_activate(job->step->activation, to[c]);
    }
}

static float *element_of(const Job *job, const LkNetView *view, int64_t index)
{
    return data_of(job, view->tensor) + lk_net_view_offset(view, index);
}

static void softmax(const float *from, float *to, int count)
{
    float largest = -INFINITY, sum = 0;
    for (int i = 0; i < count; i++)
        largest = MAX(largest, from[i]);
    for (int i = 0; i < count; i++)
        sum += to[i] = expf(from[i] - largest);
    for (int i = 0; i < count; i++)
        to[i] /= sum;
}

static void multiply_row(const Job *job, int64_t row, float *to, int count)
{
    const LkNetView *a = &job->step->a, *b = &job->step->b;
    const int last = a->shape.rank - 1, depth = a->shape.dims[last];
    const int64_t matrix = row / a->shape.dims[last - 1];
    memset(to, 0, count * sizeof(float));
    for (int k = 0; k < depth; k++) {
        const float factor = *element_of(job, a, row * depth + k);
        const float *from = element_of(job, b, (matrix * depth + k) * count);
        for (int i = 0; i < count; i++)
            to[i] += factor * from[i];
    }
}

static void compute_views(const Job *job)
{
    const LkNetStep *step = job->step;
    const LkNetShape *shape = &step->to.shape;
    const bool by_rows = step->kind == LK_NET_SOFTMAX || step->kind == LK_NET_MATMUL;
    const int count = by_rows ? shape->dims[shape->rank - 1] : 1;
    for (int64_t i = 0, size = lk_net_shape_size(shape); i < size; i += count) {
        float *to = element_of(job, &step->to, i);
        if (step->kind == LK_NET_MATMUL)
            multiply_row(job, i / count, to, count);
        else if (step->kind == LK_NET_SOFTMAX)
            softmax(element_of(job, &step->a, i), to, count);
        else if (step->kind == LK_NET_BINARY)
            *to = lk_net_combine(step->arithmetic, *element_of(job, &step->a, i),
                                 *element_of(job, &step->b, i));
        else
            *to = lk_net_activate(step->activation, *element_of(job, &step->a, i));
    }
}

void lk_net_reference_input(const LkNetInput *input, int first, int end, float *planes)
{
    const LkNetColors colors = lk_net_input_colors(input);
    for (int y = first; y < end; y++)
        for (int x = 0; x < input->width; x++) {
            float values[3];
            lk_net_input_at(input, &colors, x, y, values);
            for (size_t p = 0; p < 3; p++)
                planes[(p * input->height + y) * input->width + x] = values[p];
        }
}

static void read_frame(const LkNetInput *input, float *pixels)
{
    const LkNetColors colors = lk_net_input_colors(input);
    for (int y = 0; y < input->height; y++)
        for (int x = 0; x < input->width; x++, pixels += 3)
            lk_net_input_at(input, &colors, x, y, pixels);
}

static bool run(void *context_data, void *program_data, const LkNetInput *input,
                LkNetOutput *outputs, GError **error)
{
    Context *context = context_data;
    const Program *program = program_data;
    const LkNetPlan *plan = program->plan;
    const size_t frame_size = lk_net_tensor_size(&plan->tensors[LK_NET_FRAME]) * sizeof(float);
    if (!lk_buffer_reserve(&context->arena, program->size, error) ||
        !lk_buffer_reserve(&context->frame, frame_size, error))
        return false;

    read_frame(input, context->frame.data);
    Job job = {context, program, NULL};
    for (job.step = plan->steps; job.step < plan->steps + plan->n_steps; job.step++) {
        if (job.step->kind == LK_NET_INPUT)
            lk_net_reference_input(input, 0, input->height, data_of(&job, job.step->output));
        else if (lk_net_step_uses_views(job.step))
            compute_views(&job);
        else
            lk_threadpool_run(context->backend->n_threads, plan->tensors[job.step->output].height,
                              compute_row, &job);
    }
    for (int i = 0; i < plan->n_outputs; i++)
        outputs[i].data = element_of(&job, &plan->outputs[i], 0);
    return true;
}

static void program_free(void *context, void *data)
{
    Program *program = data;
    g_free(program->offsets);
    g_free(program);
}

static void *program_new(void *context, LkNetPlan *plan, GError **error)
{
    g_autofree size_t *sizes = lk_net_table_new(size_t, plan->n_tensors);
    for (int i = 0; i < plan->n_tensors; i++)
        sizes[i] = lk_net_tensor_size(&plan->tensors[i]) * sizeof(float);
    Program *program = g_new(Program, 1);
    *program = (Program){plan, g_new0(size_t, plan->n_tensors), 0};
    if (lk_net_arena_place(plan, sizes, NULL, program->offsets, &program->size, error))
        return program;
    program_free(context, program);
    return NULL;
}

static void *context_new(const LkBackend *backend, LkNetPrecision precision, GError **error)
{
    Context *context = g_new0(Context, 1);
    context->backend = backend;
    return context;
}

static void context_free(void *data)
{
    Context *context = data;
    lk_buffer_clear(&context->arena);
    lk_buffer_clear(&context->frame);
    g_free(context);
}

static bool download(void *context, const float *from, size_t count, float *to, GError **error)
{
    memcpy(to, from, count * sizeof(float));
    return true;
}

void lk_net_ops_init_reference(LkNetOps *ops)
{
    *ops = (LkNetOps){1, context_new, context_free, program_new, program_free, run, download};
}
