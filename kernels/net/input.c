/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/input.h"

#include "core/color.h"
#include "core/threadpool.h"
#include "net/cpu_program.h"
#include "net/reference.h"

/* Red, green and blue from Y, Cb and Cr. */
static void yuv_colors(const LkImage *image, double weight[3][3], double bias[3])
{
    const LkLumaShares shares = lk_luma_shares(image->matrix);
    const double luma = image->limited_range ? 255.0 / 219 : 1;
    const double chroma = image->limited_range ? 255.0 / 224 : 1;
    const double green = 1 - shares.r - shares.b;
    weight[0][2] = 2 * (1 - shares.r) * chroma;
    weight[2][1] = 2 * (1 - shares.b) * chroma;
    weight[1][1] = -weight[2][1] * shares.b / green;
    weight[1][2] = -weight[0][2] * shares.r / green;
    for (int p = 0; p < 3; p++) {
        weight[p][0] = luma;
        bias[p] = -luma * lk_black_of(image, 0) - 128 * (weight[p][1] + weight[p][2]);
    }
}

LkNetColors lk_net_input_colors(const LkNetInput *input)
{
    double weight[3][3] = {{0}}, bias[3] = {0};
    if (input->image.model == LK_COLOR_YUV)
        yuv_colors(&input->image, weight, bias);
    else
        for (int p = 0; p < 3; p++)
            weight[p][input->image.model == LK_COLOR_RGB ? p : 0] = 1;

    LkNetColors colors;
    for (int p = 0; p < 3; p++) {
        const int from = input->bgr ? 2 - p : p;
        colors.bias[p] = (float)bias[from];
        for (int c = 0; c < 3; c++)
            colors.weight[p][c] = (float)weight[from][c];
    }
    return colors;
}

typedef struct {
    const LkNetInput *input;
    const LkNetRowOps *ops;
    const LkNetSampler *sampler;
    float *planes;
    int n_tasks;
} Fill;

static void fill_part(void *data, int task, int worker)
{
    const Fill *fill = data;
    const int height = fill->input->height;
    if (fill->ops->sample)
        lk_net_sample_planes(fill->ops, fill->sampler, fill->planes, task, fill->n_tasks);
    else
        lk_net_reference_input(fill->input, lk_net_part_start(height, task, fill->n_tasks),
                               lk_net_part_start(height, task + 1, fill->n_tasks), fill->planes);
}

bool lk_net_input_fill(const LkNetInput *input, const LkBackend *backend, float *planes,
                       GError **error)
{
    LkNetRowOps ops;
    g_auto(LkNetSampler) sampler = {0};
    lk_net_row_ops_init(&ops, backend->isa);
    if (ops.sample && !lk_net_sampler_set(&sampler, input, ops.lanes, ops.pick_limits, error))
        return false;
    Fill fill = {input, &ops, &sampler, planes, lk_threadpool_workers(backend->n_threads)};
    lk_threadpool_run(fill.n_tasks, fill.n_tasks, fill_part, &fill);
    return true;
}
