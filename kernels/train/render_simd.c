/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "train/render.h"

#define ONE LK_RENDER_ONE
#define MAX_SIDE 8192 /* so that positions fit 32 bits */

LK_ALWAYS_INLINE vi32 smaller(vi32 a, vi32 b)
{
#ifdef LK_X86
    return (vi32)LK_X86(min_epi32)((lk_native)a, (lk_native)b);
#else
    return (vi32)vminq_s32((int32x4_t)a, (int32x4_t)b);
#endif
}

/* The four bytes from each offset on. */
LK_ALWAYS_INLINE vi32 gather(const uint8_t *base, vi32 offsets)
{
#if LK_VEC_BYTES == 64
    return (vi32)_mm512_i32gather_epi32((__m512i)offsets, base, 1);
#else
    vi32 words;
    for (int i = 0; i < LK_LANES; i++) {
        int32_t word;
        memcpy(&word, base + offsets[i], sizeof(word));
        words[i] = word;
    }
    return words;
#endif
}

/* As the reference does, for positions within two sides of the origin. */
LK_ALWAYS_INLINE vi32 reflect(vi32 at, int size)
{
    const vi32 zero = {0}, outward = -smaller(at + ONE / 2, -(at + ONE / 2));
    const vi32 inside = smaller(outward, 2 * size * ONE - outward) - ONE / 2;
    return smaller(inside & (inside > 0), zero + (size - 1) * ONE) >> 8;
}

static bool is_near(int64_t at, int64_t step, int n, int size)
{
    const int64_t reach = (int64_t)(2 * size - 1) * ONE;
    return size >= 2 && size <= MAX_SIDE && ABS(at) < reach && ABS(at + (n - 1) * step) < reach;
}

/* The last row and column are reached from those before, with a fraction of one. The upper word
 * starts with its two pixels and the lower ends with them, so neither leaves the picture. The last
 * vector overlaps the one before. */
static void line(uint8_t *out, int n, const LkImage *picture, int channel, LkPosition at,
                 LkPosition step)
{
    const LkChannel in = picture->channel[channel];
    const int width = picture->width, height = picture->height;
    if (n < LK_LANES || in.step != 1 || in.stride < width || in.stride > 4 * MAX_SIDE ||
        !is_near(at.x, step.x, n, width) || !is_near(at.y, step.y, n, height)) {
        lk_render_line_c(out, n, picture, channel, at, step);
        return;
    }
    vi32 lanes;
    for (int i = 0; i < LK_LANES; i++)
        lanes[i] = i;
    const vi32 zero = {0}, along_x = lanes * (int)step.x, along_y = lanes * (int)step.y;
    for (int next = 0; next < n; next += LK_LANES) {
        const int i = MIN(next, n - LK_LANES);
        const vi32 x = reflect(along_x + (int)(at.x + i * step.x), width);
        const vi32 y = reflect(along_y + (int)(at.y + i * step.y), height);
        const vi32 column = smaller(x >> 8, zero + width - 2), fx = x - (column << 8);
        const vi32 row = smaller(y >> 8, zero + height - 2), fy = y - (row << 8);
        const vi32 offsets = row * (int)in.stride + column;
        const vi32 upper = gather(in.data, offsets);
        const vi32 lower = gather(in.data + in.stride - 2, offsets) >> 16;
        const vi16 weights = (vi16)((256 - fx) | fx << 16);
        const vi32 above = lk_madd16((vi16)((upper & 255) | (upper & 0xff00) << 8), weights);
        const vi32 below = lk_madd16((vi16)((lower & 255) | (lower & 0xff00) << 8), weights);
        lk_store_u32_as_u8(out + i, (vu32)((above * 256 + (below - above) * fy + ONE / 2) >> 16));
    }
}

void LK_SIMD(lk_render_ops_init)(LkRenderOps *ops)
{
    ops->line = line;
}
