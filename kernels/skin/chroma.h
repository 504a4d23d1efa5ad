/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells from a grid of small patches whether a picture has colour. A camera at night has none,
 * though its chroma is noisy and often a little off grey. */
#pragma once

#include "skin/rules.h"

G_BEGIN_DECLS

#define LK_CHROMA_COLUMNS 24
#define LK_CHROMA_ROWS 16
#define LK_CHROMA_PATCHES (LK_CHROMA_COLUMNS * LK_CHROMA_ROWS)

/* A patch is 4x4 samples, two pixels apart so that each has chroma of its own. */
#define LK_PATCH_SIDE 4
#define LK_PATCH_SPACING 2

/* A patch's samples are split in two like a chessboard. The halves' mean chroma differs by noise.
 */
typedef struct __attribute__((aligned(8))) {
    int16_t cb[2], cr[2];
} LkChromaPatch;

LK_SHARED LkChromaPatch lk_chroma_patch(const LkSkinRule *rule, const LkImage *image, int column,
                                        int row)
{
    const int left = (4 * column + 1) * image->width / (4 * LK_CHROMA_COLUMNS);
    const int top = (4 * row + 1) * image->height / (4 * LK_CHROMA_ROWS);
    int sums[2][3] = {{0}};
    /* The chroma of YUV does not depend on its luma. */
    for (int c = 0; c < 3; c++)
        for (int j = 0; j < LK_PATCH_SIDE && (c || !rule->yuv); j++)
            for (int i = 0; i < LK_PATCH_SIDE; i++)
                sums[(i + j) & 1][c] += *lk_channel_at(
                    &image->channel[c], MIN(left + i * LK_PATCH_SPACING, image->width - 1),
                    MIN(top + j * LK_PATCH_SPACING, image->height - 1));

    LkChromaPatch patch;
    const int n = LK_PATCH_SIDE * LK_PATCH_SIDE / 2;
    for (int half = 0; half < 2; half++) {
        const int *sum = sums[half];
        const LkSkinColor mean =
            lk_skin_color(rule, (sum[0] + n / 2) / n, (sum[1] + n / 2) / n, (sum[2] + n / 2) / n);
        patch.cb[half] = (int16_t)mean.cb;
        patch.cr[half] = (int16_t)mean.cr;
    }
    return patch;
}

bool lk_skin_is_colorless(const LkChromaPatch patches[LK_CHROMA_PATCHES]);

G_END_DECLS
