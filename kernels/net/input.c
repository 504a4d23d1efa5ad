/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/input.h"

#include "core/color.h"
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

bool lk_net_input_fill(const LkNetInput *input, const LkBackend *backend, float *planes,
                       GError **error)
{
    lk_net_reference_input(input, 0, input->height, planes);
    return true;
}
