/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "track/histogram.h"

#include <math.h>

#define COLUMNS 8
#define ROWS_PER_BAND 6
#define ROWS (LK_HISTOGRAM_BANDS * ROWS_PER_BAND)
/* The sides of a box are mostly background. */
#define WIDTH_READ 0.5
#define HEIGHT_READ 0.85
/* Clothes and skin are seldom vivid, so the chroma bins span only this far either side of grey. */
#define CHROMA_SPAN 32
#define LANES 8
#define SAMPLES (ROWS * COLUMNS)

/* Three channels of samples, row after row. */
typedef struct {
    float channel[3][SAMPLES];
} Samples;

static int sample_at(int start, int length, double share, int index, int count)
{
    return start + (int)(length * (0.5 + share * ((index + 0.5) / count - 0.5)));
}

static void gather(Samples *samples, const LkImage *image, LkRect rect)
{
    for (int c = 0; c < lk_image_channels(image); c++) {
        const LkChannel *channel = &image->channel[c];
        int offsets[COLUMNS];
        for (int column = 0; column < COLUMNS; column++)
            offsets[column] =
                channel->step *
                (sample_at(rect.x, rect.width, WIDTH_READ, column, COLUMNS) >> channel->shift_x);
        for (int row = 0; row < ROWS; row++) {
            const uint8_t *line =
                lk_channel_row(channel, sample_at(rect.y, rect.height, HEIGHT_READ, row, ROWS));
            for (int column = 0; column < COLUMNS; column++)
                samples->channel[c][row * COLUMNS + column] =
                    (float)(image->unused_bits ? lk_sample_read(image, line + offsets[column]) >> 8
                                               : line[offsets[column]]);
        }
    }
}

/* Leaves luma, blue and red, each from 0 to 1 over the span of its bins. */
static void normalise(Samples *samples, const LkImage *image)
{
    float *luma = samples->channel[0], *blue = samples->channel[1], *red = samples->channel[2];
    const float black = image->limited_range ? 16 : 0, range = image->limited_range ? 219 : 255;
    const float grey = image->model == LK_COLOR_YUV ? 128 : 0;
    for (int i = 0; image->model == LK_COLOR_RGB && i < SAMPLES; i++) {
        const float r = luma[i], g = blue[i], b = red[i];
        luma[i] = 0.299f * r + 0.587f * g + 0.114f * b;
        blue[i] = 0.496f * (b - luma[i]);
        red[i] = 0.627f * (r - luma[i]);
    }
    for (int i = 0; i < SAMPLES; i++) {
        luma[i] = (luma[i] - black) / range;
        blue[i] = 0.5f + (blue[i] - grey) / (2 * CHROMA_SPAN);
        red[i] = 0.5f + (red[i] - grey) / (2 * CHROMA_SPAN);
    }
}

/* Each value is shared between two bins, so that a small change of light changes little.
 * Each column has its own bins, so that consecutive additions do not depend on each other. */
static void vote(float *bins, const float *values)
{
    float votes[COLUMNS][LK_HISTOGRAM_BINS + 1] = {0};
    for (int i = 0; i < ROWS_PER_BAND * COLUMNS; i++) {
        const float at = CLAMP(values[i], 0, 1) * (LK_HISTOGRAM_BINS - 1);
        const int bin = (int)at;
        votes[i % COLUMNS][bin] += bin + 1 - at;
        votes[i % COLUMNS][bin + 1] += at - bin;
    }
    for (int column = 0; column < COLUMNS; column++)
        for (int bin = 0; bin < LK_HISTOGRAM_BINS; bin++)
            bins[bin] += votes[column][bin];
}

void lk_color_histogram_read(LkColorHistogram *histogram, const LkImage *image, LkRect rect)
{
    Samples samples = {0};
    gather(&samples, image, rect);
    normalise(&samples, image);
    *histogram = (LkColorHistogram){0};
    for (int band = 0; band < LK_HISTOGRAM_BANDS; band++)
        for (int c = 0; c < 3; c++)
            vote(&histogram->root[(3 * band + c) * LK_HISTOGRAM_BINS],
                 &samples.channel[c][band * ROWS_PER_BAND * COLUMNS]);
    for (int i = 0; i < LK_HISTOGRAM_SIZE; i++)
        histogram->root[i] = sqrtf(histogram->root[i] / (3 * SAMPLES));
}

double lk_color_histogram_distance(const LkColorHistogram *a, const LkColorHistogram *b)
{
    float sums[LANES] = {0}, common = 0;
    for (int i = 0; i < LK_HISTOGRAM_SIZE; i += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += a->root[i + lane] * b->root[i + lane];
    for (int lane = 0; lane < LANES; lane++)
        common += sums[lane];
    return sqrtf(MAX(1 - common, 0));
}

void lk_color_histogram_blend(LkColorHistogram *histogram, const LkColorHistogram *other,
                              double share)
{
    const float new = (float)share, old = 1 - new;
    for (int i = 0; i < LK_HISTOGRAM_SIZE; i++)
        histogram->root[i] = sqrtf(old * histogram->root[i] * histogram->root[i] +
                                   new * other->root[i] * other->root[i]);
}
