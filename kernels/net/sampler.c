/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/sampler.h"

#include <string.h>

#define LEAST_WINDOW 16

/* Places the window of @count lanes inside the row, if one can hold their samples. */
static bool fit_window(const LkImage *image, const LkChannel *channel, const LkNetTaps *taps,
                       int count, int size, uint32_t *places, int *window)
{
    const int low_byte = image->wide ? lk_low_byte(image) : 0;
    const int before = MIN(low_byte, 0), after = MAX(low_byte, 0);
    const int step = channel->step, shift = channel->shift_x;
    const int row_end = ((image->width - 1) >> shift) * step + after + 1;
    const int low = (MIN(taps[0].first, taps[count - 1].first) >> shift) * step + before;
    int high = 0;
    for (int i = 0; i < count; i++)
        high = MAX(high, (taps[i].second >> shift) * step + after);
    *window = MIN(low, row_end - size);
    if (*window < before || high - *window >= size)
        return false;
    for (int i = 0; i < count; i++) {
        const uint32_t first = (taps[i].first >> shift) * step - *window;
        const uint32_t second = (taps[i].second >> shift) * step - *window;
        places[i] = (first + low_byte) | first << 8 | (second + low_byte) << 16 | second << 24;
    }
    return true;
}

static void set_pick(LkNetPick *pick, const LkImage *image, const LkChannel *channel,
                     const LkNetTaps *taps, int lanes, LkNetPickLimits limits)
{
    for (pick->size = LEAST_WINDOW; pick->size <= limits.window; pick->size *= 2) {
        bool fits = true;
        for (int i = 0; i < lanes; i += limits.lanes)
            fits &= fit_window(image, channel, taps + i, limits.lanes, pick->size, pick->places + i,
                               &pick->windows[i / limits.lanes]);
        if (fits)
            return;
    }
    pick->size = 0;
    for (int i = 0; i < lanes; i++)
        pick->places[i] = (uint32_t)taps[i].first >> channel->shift_x |
                          (uint32_t)taps[i].second >> channel->shift_x << 16;
}

static void set_block(LkNetLaneBlock *block, const LkNetSampler *sampler, int first, int lanes,
                      LkNetPickLimits limits)
{
    const LkNetInput *input = &sampler->input;
    const int start = sampler->transposed ? input->target.y : input->target.x;
    const int size = sampler->transposed ? input->target.height : input->target.width;
    LkNetTaps taps[LK_NET_MAX_LANES] = {{0}};
    block->interpolates = block->padded = false;
    for (int i = 0; i < lanes; i++) {
        const int at = CLAMP(first + i, start, start + size - 1);
        taps[i] = sampler->transposed ? lk_net_row_taps(input, at) : lk_net_column_taps(input, at);
        block->shares[i] = taps[i].share;
        block->inside[i] = -(at == first + i);
        block->interpolates |= taps[i].share != 0;
        block->padded |= at != first + i;
    }
    for (int c = 0; c < lk_image_channels(&input->image); c++)
        set_pick(&block->picks[c], &input->image, &input->image.channel[c], taps, lanes, limits);
    block->plain = !block->interpolates && !block->padded && !input->image.wide &&
                   lk_image_channels(&input->image) == 3;
    for (int c = 0; c < 3; c++)
        block->plain = block->plain && block->picks[c].size == LEAST_WINDOW;
}

static bool same_rect(LkRect a, LkRect b)
{
    return !memcmp(&a, &b, sizeof(a));
}

static bool same_blocks(const LkNetInput *a, const LkNetInput *b)
{
    bool same = a->width == b->width && a->height == b->height &&
                a->orientation == b->orientation && same_rect(a->source, b->source) &&
                same_rect(a->target, b->target) && a->image.width == b->image.width &&
                a->image.model == b->image.model && a->image.wide == b->image.wide &&
                a->image.big_endian == b->image.big_endian;
    for (int c = 0; same && c < lk_image_channels(&a->image); c++)
        same = a->image.channel[c].step == b->image.channel[c].step &&
               a->image.channel[c].shift_x == b->image.channel[c].shift_x;
    return same;
}

static void set_levels(LkNetSampler *sampler, const LkNetInput *input)
{
    const float white = 255 * input->scale + input->offset;
    sampler->colors = lk_net_input_colors(input);
    for (int p = 0; p < 3; p++) {
        for (int c = 0; c < 3; c++)
            sampler->colors.weight[p][c] *= input->scale;
        sampler->colors.bias[p] = sampler->colors.bias[p] * input->scale + input->offset;
    }
    sampler->low = MIN(input->offset, white);
    sampler->high = MAX(input->offset, white);
    sampler->padding = input->padding * input->scale + input->offset;
}

bool lk_net_sampler_set(LkNetSampler *sampler, const LkNetInput *input, int lanes,
                        LkNetPickLimits limits, GError **error)
{
    const bool kept = sampler->blocks.data && same_blocks(&sampler->input, input);
    sampler->input = *input;
    sampler->transposed = input->orientation & LK_ORIENTATION_TRANSPOSE;
    set_levels(sampler, input);
    if (kept)
        return true;
    const int count = lk_div_up(sampler->transposed ? input->height : input->width, lanes);
    const int n_lines = sampler->transposed ? input->target.width : input->target.height;
    if (!lk_buffer_reserve(&sampler->blocks, count * sizeof(LkNetLaneBlock), error) ||
        !lk_buffer_reserve(&sampler->lines, n_lines * sizeof(LkNetTaps), error)) {
        lk_net_sampler_clear(sampler);
        return false;
    }
    for (int i = 0; i < n_lines; i++)
        ((LkNetTaps *)sampler->lines.data)[i] = sampler->transposed
                                                    ? lk_net_column_taps(input, input->target.x + i)
                                                    : lk_net_row_taps(input, input->target.y + i);
    for (int i = 0; i < count; i++)
        set_block((LkNetLaneBlock *)sampler->blocks.data + i, sampler, i * lanes, lanes, limits);
    return true;
}

/* From the lower of the two to the higher. */
static LkNetTaps span(LkNetTaps a, LkNetTaps b)
{
    return (LkNetTaps){MIN(a.first, b.first), MAX(a.second, b.second), 0};
}

static void prefetch_rect(const LkNetSampler *sampler, LkRect rect, LkNetPrefetch *prefetch)
{
    const LkNetInput *input = &sampler->input;
    rect = lk_rect_intersect(rect, input->target);
    if (lk_rect_is_empty(rect))
        return;
    const LkNetTaps columns =
        span(lk_net_column_taps(input, rect.x), lk_net_column_taps(input, rect.x + rect.width - 1));
    const LkNetTaps rows =
        span(lk_net_row_taps(input, rect.y), lk_net_row_taps(input, rect.y + rect.height - 1));
    const LkNetTaps x = sampler->transposed ? rows : columns,
                    y = sampler->transposed ? columns : rows;
    for (int c = lk_image_channels(&input->image) - 1; c >= 0; c--) {
        const LkChannel *channel = &input->image.channel[c];
        const uint8_t *first = lk_channel_at(channel, x.first, y.first);
        const bool interleaved = c && ABS((intptr_t)channel->data - (intptr_t)channel[-1].data) < 4;
        if (!interleaved)
            lk_net_prefetch_add(
                prefetch,
                (LkNetArea){(const char *)first,
                            lk_channel_at(channel, x.second, y.first) - first + 1, channel->stride,
                            (y.second >> channel->shift_y) - (y.first >> channel->shift_y) + 1});
    }
}

/* In a transposed frame, a cache line serves a whole group of the input's rows. So the rows of one
 * group each ask for a share of the next group's columns. */
void lk_net_sampler_prefetch(const LkNetSampler *sampler, LkRect rect, LkNetPrefetch *prefetch)
{
    if (!sampler->transposed) {
        prefetch_rect(sampler, rect, prefetch);
        return;
    }
    const int group = MAX(LK_ALIGN * sampler->input.target.height / sampler->input.source.width, 1);
    const int first = rect.y + LK_NET_MAX_LANES, end = first + rect.height;
    for (int y = first / group * group; y < end; y += group) {
        const int left = (int)((int64_t)rect.width * MAX(first - y, 0) / group);
        const int right = (int)((int64_t)rect.width * MIN(end - y, group) / group);
        prefetch_rect(sampler, (LkRect){rect.x + left, y + group, right - left, group}, prefetch);
    }
}

void lk_net_sampler_clear(LkNetSampler *sampler)
{
    lk_buffer_clear(&sampler->blocks);
    lk_buffer_clear(&sampler->lines);
}
