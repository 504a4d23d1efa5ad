/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/sieve.h"

/* Where the first word of block @index is, in weights that have @lines words for each block. */
static size_t first_word(int index, int lines)
{
    return (size_t)(index / LK_HOG_GROUP) * lines * LK_HOG_GROUP_WORDS + index % LK_HOG_GROUP;
}

static int weight_of(const LkHogLinear *linear, int block, int value)
{
    const uint32_t *words = linear->words + first_word(block, linear->pairs);
    return (int16_t)(words[value / 2 * LK_HOG_GROUP_WORDS] >> (value % 2 * 16));
}

static int count_blocks(const LkHogLinear *linear)
{
    return linear->groups * linear->rows * LK_HOG_GROUP;
}

/* A block of bytes is about 256 long, so weights of one sign that are 127 long fill 16 bits. */
static int choose_step(const LkHogLinear *linear)
{
    double greatest = 1;
    for (int block = 0; block < count_blocks(linear); block++) {
        double squares[2][2] = {0};
        for (int value = 0; value < 2 * linear->pairs; value++) {
            const double weight = weight_of(linear, block, value);
            double *sum = &squares[value % 2][weight < 0];
            *sum += weight * weight;
            greatest = MAX(greatest, *sum);
        }
    }
    const double rounding = sqrt(linear->pairs) / 2;
    return (int)ceil(sqrt(greatest) / (127 - rounding));
}

/* Returns what the block adds to the margin. */
static double round_block(LkHogSieve *sieve, const LkHogLinear *linear, int block, int step)
{
    static const int byte_of_value[4] = {0, 2, 1, 3};
    uint32_t *words = sieve->words + first_word(block, sieve->quads);
    double left_squared = 0, positive = 0;
    for (int value = 0; value < 2 * linear->pairs; value++) {
        const int weight = weight_of(linear, block, value);
        const int rounded = (int)lrint((double)weight / step);
        const double left = MAX(weight - rounded * step, 0);
        words[value / 4 * LK_HOG_GROUP_WORDS] |= (uint32_t)(uint8_t)rounded
                                                 << 8 * byte_of_value[value % 4];
        left_squared += left * left;
        positive += MAX(weight, 0);
    }
    const double longest_block = LK_HOG_ONE + sqrt(2 * linear->pairs) / 2 + 1;
    return sqrt(left_squared) * longest_block + positive * ((1 << LK_HOG_SIEVE_SHIFT) - 1);
}

void lk_hog_sieve_init(LkHogSieve *sieve, const LkHogLinear *linear)
{
    *sieve =
        (LkHogSieve){.groups = linear->groups, .rows = linear->rows, .quads = linear->pairs / 2};
    if (linear->pairs % 2)
        return;
    const int step = choose_step(linear);
    sieve->words = g_new0(uint32_t, linear->n_words / 2);
    sieve->unit = step << LK_HOG_SIEVE_SHIFT;
    for (int block = 0; block < count_blocks(linear); block++)
        sieve->margin += (int64_t)ceil(round_block(sieve, linear, block, step));
}

void lk_hog_sieve_clear(LkHogSieve *sieve)
{
    g_clear_pointer(&sieve->words, g_free);
}

int32_t lk_hog_sieve_least_sum(const LkHogSieve *sieve, int32_t least)
{
    return (int32_t)MAX((least - sieve->margin) / sieve->unit - 1, G_MININT32);
}
