/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/simd.h"
#include "image/narrow.h"

#define SAMPLES (LK_VEC_BYTES / 2)

typedef uint16_t vu16_half __attribute__((vector_size(LK_VEC_BYTES / 2)));

/* The samples of a row that serve the samples of a result. */
typedef struct {
    const uint8_t *first; /* its first byte */
    int step;
    bool wide, big_endian;
    int unused_bits;
} Row;

static Row row_of(const LkImage *image, int c, int shift, int y)
{
    const LkChannel *channel = &image->channel[c];
    const int step = shift < channel->shift_x ? 0 : channel->step << (shift - channel->shift_x);
    return (Row){lk_channel_row(channel, y) - (image->wide && !image->big_endian), step,
                 image->wide, image->big_endian, image->unused_bits};
}

static bool is_loadable(Row row)
{
    return row.step == 1 || row.step == 2 || row.step == 4;
}

/* lk_sample_read() of samples @x on. It reads up to the start of the next sample. */
LK_ALWAYS_INLINE vu16 load_samples(Row row, int x)
{
    const uint8_t *from = row.first + x * row.step;
    union {
        vu16 whole;
        vu16_half half[2];
    } words;
    if (row.step == 4)
        for (int i = 0; i < 2; i++)
            words.half[i] =
                __builtin_convertvector((vu32)lk_load(from + i * LK_VEC_BYTES), vu16_half);
    const vu16 v = row.step == 4   ? words.whole
                   : row.step == 2 ? (vu16)lk_load(from)
                                   : lk_load_u8_as_u16(from);
    return !row.wide ? v << 8 : (row.big_endian ? v << 8 | v >> 8 : v) << row.unused_bits;
}

LK_ALWAYS_INLINE vi16 curve_at(const LkCurve *curve, vu16 samples)
{
    const vu8 piece = (vu8)(samples >> 12 | 0x8000);
    const vi16 rise = (vi16)((vu16)lk_shuffle16(lk_load_repeated16(curve->rise), piece) << 8) >> 8;
    return (vi16)lk_shuffle16(lk_load_repeated16(curve->start), piece) +
           lk_mulhrs16(rise, (vi16)((samples & 4095) << 3));
}

/* The row functions return how many of the @n samples they did. They never do the last. */
static int narrow_samples(uint8_t *out, Row in, const LkCurve *tone, int n)
{
    int x = 0;
    for (; is_loadable(in) && x + SAMPLES < n; x += SAMPLES) {
        const vu16 samples = load_samples(in, x), rounded = ((samples >> 7) + 1) >> 1;
        lk_store_u16_as_u8(out + x,
                           tone ? (vu16)curve_at(tone, samples) : rounded - (rounded >> 8));
    }
    return x;
}

static int map_chroma(uint8_t *out, const LkNarrowing *narrowing, int c, int shift, int y, int n)
{
    const Row luma = row_of(&narrowing->image, 0, shift, y);
    const Row cb = row_of(&narrowing->image, 1, shift, y);
    const Row cr = row_of(&narrowing->image, 2, shift, y);
    const int16_t *gamut = narrowing->gamut[c - 1];
    int x = 0;
    for (; is_loadable(luma) && is_loadable(cb) && x + SAMPLES < n; x += SAMPLES) {
        const vi16 mixed = lk_scale_q15((vi16)(load_samples(cb, x) ^ 0x8000), gamut[0]) +
                           lk_scale_q15((vi16)(load_samples(cr, x) ^ 0x8000), gamut[1]);
        const vi16 gain = curve_at(&narrowing->chroma_gain, load_samples(luma, x));
        const vi16 chroma = lk_mulhrs16(mixed, gain << 4) + 128;
        lk_store_u16_as_u8(out + x, (vu16)(((chroma & (chroma > 0)) | (chroma > 255)) & 255));
    }
    return x;
}

static void row(uint8_t *out, const LkNarrowing *narrowing, int c, int shift, int y)
{
    const LkImage *image = &narrowing->image;
    const bool hdr = image->transfer != LK_TRANSFER_SDR;
    const int n = lk_div_up(image->width, 1 << shift);
    int x = hdr && c && image->model == LK_COLOR_YUV
                ? map_chroma(out, narrowing, c, shift, y, n)
                : narrow_samples(out, row_of(image, c, shift, y), hdr ? &narrowing->tone : NULL, n);
    for (; x < n; x++)
        out[x] = lk_narrow_sample(narrowing, c, x << shift, y);
}

/* The compiler vectorises this. */
static void pack_rgb(uint8_t *restrict out, const uint8_t *const planes[3], int n)
{
    const uint8_t *r = planes[0], *g = planes[1], *b = planes[2];
    for (int x = 0; x < n; x++) {
        const uint32_t pixel = r[x] | g[x] << 8 | b[x] << 16;
        memcpy(out + 4 * x, &pixel, sizeof(pixel));
    }
}

void LK_SIMD(lk_narrow_ops_init)(LkNarrowOps *ops)
{
    *ops = (LkNarrowOps){row, pack_rgb};
}
