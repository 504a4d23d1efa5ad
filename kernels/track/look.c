/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "track/look.h"

#include <math.h>

#include "image/luma.h"

#define COLUMNS 8
#define ROWS_PER_BAND 6
#define ROWS (LK_LOOK_BANDS * ROWS_PER_BAND)
/* The sides of a box are mostly background. */
#define WIDTH_READ 0.5
#define HEIGHT_READ 0.85
/* Clothes and skin are seldom vivid, so the chroma bins span only this far either side of grey. */
#define CHROMA_SPAN 32
#define LANES 8

static void read_pixel(const LkImage *image, int x, int y, float value[3])
{
    const float luma = lk_luma_at(image, x, y);
    float blue = 0, red = 0;
    if (image->model == LK_COLOR_YUV) {
        blue = *lk_channel_at(&image->channel[1], x, y) - 128.f;
        red = *lk_channel_at(&image->channel[2], x, y) - 128.f;
    } else if (image->model == LK_COLOR_RGB) {
        blue = 0.496f * (*lk_channel_at(&image->channel[2], x, y) - luma);
        red = 0.627f * (*lk_channel_at(&image->channel[0], x, y) - luma);
    }
    value[0] = luma / 255;
    value[1] = 0.5f + blue / (2 * CHROMA_SPAN);
    value[2] = 0.5f + red / (2 * CHROMA_SPAN);
}

/* Shares the vote between two bins, so that a small change of light is a small change of look. */
static void vote(float *bins, float value)
{
    const float at = CLAMP(value, 0, 1) * (LK_LOOK_BINS - 1);
    const int bin = MIN((int)at, LK_LOOK_BINS - 2);
    bins[bin] += bin + 1 - at;
    bins[bin + 1] += at - bin;
}

static int sample_at(int start, int length, double share, int index, int count)
{
    return start + (int)(length * (0.5 + share * ((index + 0.5) / count - 0.5)));
}

void lk_look_read(LkLook *look, const LkImage *image, LkRect rect)
{
    *look = (LkLook){0};
    for (int row = 0; row < ROWS; row++) {
        const int y = sample_at(rect.y, rect.height, HEIGHT_READ, row, ROWS);
        float *band = &look->root[row / ROWS_PER_BAND * 3 * LK_LOOK_BINS];
        for (int column = 0; column < COLUMNS; column++) {
            float value[3];
            read_pixel(image, sample_at(rect.x, rect.width, WIDTH_READ, column, COLUMNS), y, value);
            for (int channel = 0; channel < 3; channel++)
                vote(&band[channel * LK_LOOK_BINS], value[channel]);
        }
    }
    for (int i = 0; i < LK_LOOK_SIZE; i++)
        look->root[i] = sqrtf(look->root[i] / (3 * ROWS * COLUMNS));
}

double lk_look_distance(const LkLook *a, const LkLook *b)
{
    float sums[LANES] = {0}, common = 0;
    for (int i = 0; i < LK_LOOK_SIZE; i += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += a->root[i + lane] * b->root[i + lane];
    for (int lane = 0; lane < LANES; lane++)
        common += sums[lane];
    return sqrtf(MAX(1 - common, 0));
}

void lk_look_blend(LkLook *look, const LkLook *other, double share)
{
    const float new = (float)share, old = 1 - new;
    for (int i = 0; i < LK_LOOK_SIZE; i++)
        look->root[i] =
            sqrtf(old * look->root[i] * look->root[i] + new * other->root[i] * other->root[i]);
}
