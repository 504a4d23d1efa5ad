/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/linear.h"

/* Short of 2^15, so that CUDA can split a weight into two signed bytes. */
#define MAX_WEIGHT 32000

/* A block is at most a unit vector, so it adds at most the length of its weights. */
static double choose_scale(const LkHogModel *model)
{
    const LkHogFeature *feature = &model->feature;
    double greatest = 1e-9, bound = 1e-9;
    for (int first = 0; first < feature->length; first += feature->values) {
        double squares = 0;
        for (int i = first; i < first + feature->values; i++) {
            squares += (double)model->weights[i] * model->weights[i];
            greatest = MAX(greatest, fabsf(model->weights[i]));
        }
        bound += sqrt(squares);
    }
    /* Rounding moves a block, or its weights, by at most this. */
    const double slack = sqrt(feature->values) / 2;
    const double room = G_MAXINT32 / (LK_HOG_ONE + slack + 1) -
                        slack * feature->blocks.width * feature->blocks.height;
    return MIN(MAX_WEIGHT / greatest, room / bound);
}

void lk_hog_linear_init(LkHogLinear *linear, const LkHogModel *model)
{
    const LkHogFeature *feature = &model->feature;
    const double scale = choose_scale(model);
    *linear = (LkHogLinear){
        .groups = lk_div_up(feature->blocks.width, LK_HOG_GROUP),
        .rows = feature->blocks.height,
        .pairs = feature->pairs,
        .unit = 1 / (scale * LK_HOG_ONE),
        .bias = model->bias,
    };
    linear->n_words = (size_t)linear->groups * linear->rows * linear->pairs * LK_HOG_GROUP_WORDS;
    linear->words = g_new0(uint32_t, linear->n_words);
    for (int i = 0; i < feature->length; i++) {
        const int block = i / feature->values, value = i % feature->values;
        const int x = block / linear->rows, y = block % linear->rows;
        const int line = (x / LK_HOG_GROUP * linear->rows + y) * linear->pairs + value / 2;
        const uint32_t weight = (uint16_t)lrint(model->weights[i] * scale);
        linear->words[line * LK_HOG_GROUP_WORDS + x % LK_HOG_GROUP] |= weight << (value % 2 * 16);
    }
}

void lk_hog_linear_clear(LkHogLinear *linear)
{
    g_clear_pointer(&linear->words, g_free);
}

double lk_hog_linear_score(const LkHogLinear *linear, int32_t sum)
{
    return sum * linear->unit + linear->bias;
}

int32_t lk_hog_linear_least_sum(const LkHogLinear *linear, double threshold)
{
    const double sum = ceil((threshold - linear->bias) / linear->unit);
    return (int32_t)CLAMP(sum, G_MININT32, G_MAXINT32);
}
