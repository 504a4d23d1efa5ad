/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* From any picture that an element takes to one of the few 8-bit SDR layouts that analysers have
 * fast paths for: grey, planar YUV or packed RGB.
 *
 * HLG and PQ are tone-mapped to BT.709 without leaving YCbCr. Luma follows a curve. Chroma follows
 * the slope of that curve and a matrix, which is exact near grey and close for natural colours. */
#pragma once

#include "image/storage.h"

G_BEGIN_DECLS

/* Sets @result to @image if analysers take it as it is; else to a copy in @storage, which is in the
 * backend's memory. CUDA only queues the work: @image must stay valid until the next wait. */
bool lk_narrow(const LkBackend *backend, const LkImage *image, LkImageStorage *storage,
               LkImage *result, GError **error);
bool lk_needs_narrowing(const LkImage *image);

/* A function of a 16-bit sample, in 16 straight pieces. */
typedef struct {
    uint8_t start[16];
    int8_t rise[16];
} LkCurve;

/* Plain data, to pass to a kernel by value. */
typedef struct {
    LkImage image;
    LkCurve tone;        /* HDR: the 8-bit luma, grey, R, G or B */
    LkCurve chroma_gain; /* HDR: by luma, in 32nds */
    int16_t gamut[2][2]; /* HDR: from Cb and Cr to those of BT.709, in 8192nds */
} LkNarrowing;

/* (a * b + 2^14) >> 15, as one SIMD instruction has it. */
LK_SHARED int lk_multiply_q15(int a, int b)
{
    return (a * b + (1 << 14)) >> 15;
}

LK_SHARED int lk_curve_at(const LkCurve *curve, unsigned sample)
{
    return curve->start[sample >> 12] +
           lk_multiply_q15(curve->rise[sample >> 12], (int)(sample & 4095) << 3);
}

/* Channel @c of the result at pixel @x, @y. */
LK_SHARED uint8_t lk_narrow_sample(const LkNarrowing *narrowing, int c, int x, int y)
{
    const LkImage *image = &narrowing->image;
    unsigned samples[3];
    samples[c] = lk_sample_read(image, lk_channel_at(&image->channel[c], x, y));
    if (image->transfer == LK_TRANSFER_SDR)
        return (uint8_t)MIN((samples[c] + 128) >> 8, 255);
    if (!c || image->model != LK_COLOR_YUV)
        return (uint8_t)lk_curve_at(&narrowing->tone, samples[c]);

    for (int i = 0; i < 3; i++)
        samples[i] = lk_sample_read(image, lk_channel_at(&image->channel[i], x, y));
    const int mixed = lk_multiply_q15((int)samples[1] - 32768, narrowing->gamut[c - 1][0]) +
                      lk_multiply_q15((int)samples[2] - 32768, narrowing->gamut[c - 1][1]);
    const int gain = lk_curve_at(&narrowing->chroma_gain, samples[0]);
    const int chroma = 128 + lk_multiply_q15(mixed, gain << 4);
    return (uint8_t)CLAMP(chroma, 0, 255);
}

typedef struct {
    /* Writes channel @c of pixel row @y of the result, whose samples are 2^@shift pixels apart. */
    void (*row)(uint8_t *out, const LkNarrowing *narrowing, int c, int shift, int y);
    /* Writes @n pixels of four bytes: R, G, B and 0. */
    void (*pack_rgb)(uint8_t *out, const uint8_t *const planes[3], int n);
} LkNarrowOps;

void lk_narrow_ops_init(LkNarrowOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_narrow_ops_init, LkNarrowOps);

G_END_DECLS
