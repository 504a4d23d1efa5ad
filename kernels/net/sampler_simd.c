/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* From a frame's bytes to the network's input, in one pass. */
#include "net/vector.h"

#define PICK_LANES (LK_VEC_BYTES == 64 ? 16 : 4)
#define PICK_WINDOW (LK_VEC_BYTES == 64 ? 128 : 32)
#define MAX_LINES 4

/* The two stored rows that a line of the input lies between. */
typedef struct {
    const uint8_t *first[3], *second[3];
    float share;
    bool inside;
    bool plain; /* inside, and on one stored row */
} Line;

/* The sampler's numbers, where stores cannot be taken to change them. */
typedef struct {
    LkNetColors colors;
    float low, high, padding;
    int n_channels, shift;
    const LkImage *image;
} Levels;

LK_ALWAYS_INLINE Line line_at(const LkNetSampler *sampler, int at)
{
    const LkNetInput *input = &sampler->input;
    const int start = sampler->transposed ? input->target.x : input->target.y;
    const int size = sampler->transposed ? input->target.width : input->target.height;
    const LkNetTaps taps = ((const LkNetTaps *)sampler->lines.data)[CLAMP(at - start, 0, size - 1)];
    Line line = {.share = taps.share, .inside = at >= start && at < start + size};
    line.plain = line.inside && taps.first == taps.second;
    LK_UNROLL
    for (int c = 0; c < 3; c++) {
        const LkChannel *channel =
            &input->image.channel[input->image.model == LK_COLOR_GRAY ? 0 : c];
        line.first[c] = lk_channel_row(channel, taps.first);
        line.second[c] = lk_channel_row(channel, taps.second);
    }
    return line;
}

static __attribute__((noinline)) vu32 pick_one_by_one(const LkNetPick *pick, const uint8_t *row,
                                                      ptrdiff_t step, int low_byte)
{
    uint32_t pairs[LK_LANES];
    for (int i = 0; i < LK_LANES; i++) {
        const uint8_t *first = row + (pick->places[i] & 0xffff) * step;
        const uint8_t *second = row + (pick->places[i] >> 16) * step;
        pairs[i] = first[0] << 8 | (uint32_t)second[0] << 24;
        if (low_byte)
            pairs[i] |= first[low_byte] | second[low_byte] << 16;
    }
    return (vu32)lk_load(pairs);
}

/* Each lane's two samples, as 16 bits each. */
LK_ALWAYS_INLINE vu32 pick_pairs(const LkNetPick *pick, const uint8_t *row, const LkImage *image,
                                 int channel)
{
    if (G_UNLIKELY(!pick->size))
        return pick_one_by_one(pick, row, image->channel[channel].step,
                               image->wide ? lk_low_byte(image) : 0);
    const vu8 places = lk_load(pick->places);
#if LK_VEC_BYTES == 64
    row += pick->windows[0];
    if (pick->size == 16)
        return (vu32)lk_shuffle16(lk_load_repeated16(row), places);
    if (pick->size <= 64)
        return (vu32)_mm512_permutexvar_epi8(
            (__m512i)places, pick->size == 64
                                 ? (__m512i)lk_load(row)
                                 : _mm512_castsi256_si512(_mm256_loadu_si256((const void *)row)));
    return (vu32)_mm512_permutex2var_epi8((__m512i)lk_load(row), (__m512i)places,
                                          (__m512i)lk_load(row + 64));
#else
    const vu8 low = lk_shuffle16(lk_load_parts(row, pick->windows), places & 15);
    if (pick->size == 16)
        return (vu32)low;
    const vu8 high = lk_shuffle16(lk_load_parts(row + 16, pick->windows), places & 15);
    return (vu32)lk_select((vi8)places > 15, high, low);
#endif
}

LK_ALWAYS_INLINE vf32 sample_row(const Levels *levels, const LkNetLaneBlock *block,
                                 const uint8_t *row, int channel, bool interpolates)
{
    const vu32 pairs = pick_pairs(&block->picks[channel], row, levels->image, channel);
    const vu32 shifted = pairs >> ((vu32){0} + levels->shift);
    const vf32 first = lk_to_float((vi32)(shifted & 255));
    if (!interpolates)
        return first;
    const vf32 second = lk_to_float((vi32)(shifted >> 16 & 255));
    return lk_fma(second - first, (vf32)lk_load(block->shares), first);
}

LK_ALWAYS_INLINE vf32 convert(const Levels *levels, const vf32 samples[3], int plane)
{
    vf32 level = lk_splat(levels->colors.bias[plane]);
    LK_UNROLL
    for (int c = 0; c < 3; c++)
        level = lk_fma(samples[c], lk_splat(levels->colors.weight[plane][c]), level);
    return lk_clamp(level, levels->low, levels->high);
}

LK_ALWAYS_INLINE void sample_block(const Levels *levels, const LkNetLaneBlock *block,
                                   const Line *line, vf32 values[3])
{
    if (!line->inside) {
        values[0] = values[1] = values[2] = lk_splat(levels->padding);
        return;
    }
    vf32 samples[3] = {{0}};
    LK_UNROLL
    for (int c = 0; c < 3; c++) {
        if (c >= levels->n_channels)
            break;
        samples[c] = sample_row(levels, block, line->first[c], c, block->interpolates);
        if (line->second[c] != line->first[c])
            samples[c] = lk_fma(sample_row(levels, block, line->second[c], c, block->interpolates) -
                                    samples[c],
                                lk_splat(line->share), samples[c]);
    }
    LK_UNROLL
    for (int p = 0; p < 3; p++) {
        values[p] = convert(levels, samples, p);
        if (G_UNLIKELY(block->padded))
            values[p] =
                lk_select((vi32)lk_load(block->inside), values[p], lk_splat(levels->padding));
    }
}

/* The square of the input whose corner is @x, @y. Its rows start at @rows. */
LK_ALWAYS_INLINE void sample_square(const LkNetSampler *sampler, const Levels *levels, int x, int y,
                                    char *const *rows, ptrdiff_t offset, bool narrow)
{
    const LkNetLaneBlock *block = (const LkNetLaneBlock *)sampler->blocks.data + y / LK_LANES;
    vf32 columns[LK_LANES][3];
    for (int i = 0; i < LK_LANES; i++) {
        const Line line = line_at(sampler, x + i);
        sample_block(levels, block, &line, columns[i]);
    }
    for (int p = 0; p < 3; p++) {
        vf32 square[LK_LANES];
        LK_UNROLL
        for (int i = 0; i < LK_LANES; i++)
            square[i] = columns[i][p];
        lk_interleave(square, LK_LANES);
        LK_UNROLL
        for (int i = 0; i < LK_LANES; i++)
            lk_store_values(rows[3 * i + p] + offset, square[i], narrow);
    }
}

static void sample_transposed(const LkNetSampler *sampler, Levels levels, const LkNetPlane *plane,
                              LkRect rect)
{
    for (int y = rect.y; y < rect.y + rect.height; y += LK_LANES) {
        char *rows[3 * LK_LANES];
        for (int i = 0; i < 3 * LK_LANES; i++)
            rows[i] = lk_net_plane_at(plane, rect.x, 3 * y + i, 0);
        for (ptrdiff_t x = 0; x < rect.width; x += LK_LANES)
            sample_square(sampler, &levels, rect.x + x, y, rows, x * plane->step, plane->narrow);
    }
}

/* A plain block of @n_lines plain lines, as in a frame that is not scaled. */
LK_ALWAYS_INLINE void sample_plain(const Levels *levels, const LkNetLaneBlock *block,
                                   const Line *lines, int n_lines, char *const *rows,
                                   ptrdiff_t offset, bool narrow)
{
    vu8 places[3];
    int windows[3][LK_PARTS];
    LK_UNROLL
    for (int c = 0; c < 3; c++) {
        places[c] = (vu8)((vu32)lk_load(block->picks[c].places) | 0x80808000);
        memcpy(windows[c], block->picks[c].windows, sizeof(windows[c]));
    }
    for (int i = 0; i < n_lines; i++) {
        vf32 samples[3];
        LK_UNROLL
        for (int c = 0; c < 3; c++) {
            const uint8_t *row = lines[i].first[c];
            const vu8 bytes = PICK_LANES == LK_LANES ? lk_load_repeated16(row + windows[c][0])
                                                     : lk_load_parts(row, windows[c]);
            samples[c] = lk_to_float((vi32)lk_shuffle16(bytes, places[c]));
        }
        LK_UNROLL
        for (int p = 0; p < 3; p++)
            lk_store_values(rows[3 * i + p] + offset, convert(levels, samples, p), narrow);
    }
}

/* A few lines at a time, which share the reading of each block. */
LK_ALWAYS_INLINE void sample_lines(const LkNetSampler *sampler, const Levels *levels,
                                   const LkNetPlane *plane, LkRect rect, bool narrow)
{
    Line lines[MAX_LINES];
    char *rows[3 * MAX_LINES];
    bool plain = true;
    for (int i = 0; i < rect.height; i++) {
        lines[i] = line_at(sampler, rect.y + i);
        plain &= lines[i].plain;
        for (int p = 0; p < 3; p++)
            rows[3 * i + p] = lk_net_plane_at(plane, rect.x, 3 * (rect.y + i) + p, 0);
    }
    const LkNetLaneBlock *block = (const LkNetLaneBlock *)sampler->blocks.data + rect.x / LK_LANES;
    for (ptrdiff_t x = 0, offset = 0; x < rect.width;
         x += LK_LANES, block++, offset += lk_values_size(narrow)) {
        if (plain && block->plain) {
            sample_plain(levels, block, lines, rect.height, rows, offset, narrow);
            continue;
        }
        for (int i = 0; i < rect.height; i++) {
            vf32 values[3];
            sample_block(levels, block, &lines[i], values);
            LK_UNROLL
            for (int p = 0; p < 3; p++)
                lk_store_values(rows[3 * i + p] + offset, values[p], narrow);
        }
    }
}

static void sample(const LkNetSampler *sampler, const LkNetPlane *plane, LkRect rect)
{
    const LkImage *image = &sampler->input.image;
    const Levels levels = {
        .colors = sampler->colors,
        .low = sampler->low,
        .high = sampler->high,
        .padding = sampler->padding,
        .n_channels = lk_image_channels(image),
        .shift = image->wide ? 8 - image->unused_bits : 8,
        .image = image,
    };
    if (sampler->transposed) {
        sample_transposed(sampler, levels, plane, rect);
        return;
    }
    for (int y = rect.y, end = y + rect.height; y < end; y += MAX_LINES) {
        const LkRect band = {rect.x, y, rect.width, MIN(MAX_LINES, end - y)};
        if (LK_HAVE_BFLOAT16 && plane->narrow)
            sample_lines(sampler, &levels, plane, band, true);
        else
            sample_lines(sampler, &levels, plane, band, false);
    }
}

void LK_SIMD(lk_net_sampler_init)(LkNetRowOps *ops)
{
    ops->sample = sample;
    ops->pick_limits = (LkNetPickLimits){PICK_LANES, PICK_WINDOW};
}
