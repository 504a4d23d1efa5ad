/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/roi.h"

#include <math.h>
#include <string.h>

#include "results/shape.h"

/* Flips the bit of the first pixel past each place where the outline crosses the level @y. */
static void mark_crossings(uint64_t *row, int width, const LkShape *polygon, double y)
{
    LkPointF from = polygon->points[polygon->n_points - 1];
    for (int i = 0; i < polygon->n_points; from = polygon->points[i++]) {
        const LkPointF to = polygon->points[i];
        if ((from.y > y) == (to.y > y))
            continue;
        const double crossing = from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y);
        const int x = (int)fmin(fmax(ceil(crossing * width - 0.5), 0), width);
        if (x < width)
            lk_bit_put(row, x, !lk_bit_at(row, x));
    }
}

/* A pixel is inside after an odd number of crossings. */
static void clear_inside(uint64_t *row, const uint64_t *crossings, int n_words)
{
    uint64_t carry = 0;
    for (int i = 0; i < n_words; i++) {
        uint64_t inside = crossings[i];
        for (int shift = 1; shift < 64; shift *= 2)
            inside ^= inside << shift;
        inside ^= carry;
        row[i] &= ~inside;
        carry = -(inside >> 63);
    }
}

void lk_bits_outside(const LkBits *bits, const GPtrArray *polygons)
{
    uint64_t crossings[LK_MAX_SIDE / 64];
    memset(bits->words, 255, lk_bits_size(bits));
    for (int y = 0; y < bits->height; y++)
        for (unsigned i = 0; i < polygons->len; i++) {
            memset(crossings, 0, bits->stride * sizeof(uint64_t));
            mark_crossings(crossings, bits->width, lk_shape_at(polygons, i),
                           (y + 0.5) / bits->height);
            clear_inside(lk_bits_row(bits, y), crossings, bits->stride);
        }
}
