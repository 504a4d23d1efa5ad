/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/cover.h"

#include "core/color.h"
#include "redact/cells.h"

/* Pixels across a cell, so that a tiny box is not left as it was. */
#define MIN_CELL 4
/* The margin at which an ellipse passes through a rectangle's corners. */
#define ELLIPSE_MARGIN ((G_SQRT2 - 1) / 2)

double lk_cover_margin(LkCoverShape shape, double margin)
{
    return shape == LK_COVER_ELLIPSE ? MAX((margin - ELLIPSE_MARGIN) / G_SQRT2, 0) : margin;
}

static int count_cells(int pixels, int cell, int samples)
{
    return CLAMP((pixels + cell / 2) / cell, 1, MIN(LK_COVER_CELLS, samples));
}

/* The samples that serve the pixels of @rect. */
static LkRect samples_of(const LkChannel *channel, LkRect rect)
{
    const int x = rect.x >> channel->shift_x, y = rect.y >> channel->shift_y;
    return (LkRect){x, y, ((rect.x + rect.width - 1) >> channel->shift_x) - x + 1,
                    ((rect.y + rect.height - 1) >> channel->shift_y) - y + 1};
}

static uint16_t mask_of(const LkImage *image)
{
    return image->wide ? (0xffff >> image->unused_bits) & (0xffff << image->padding_bits) : 0xff;
}

/* Has no planes if @bounds misses the picture. */
static LkCoverRegion region_of(const LkImage *image, LkCoverShape shape, LkRect bounds)
{
    const int cell = MAX(lk_div_up(MAX(bounds.width, bounds.height), LK_COVER_CELLS), MIN_CELL);
    const LkRect rect = lk_rect_clip(bounds, image->width, image->height);
    LkCoverRegion region = {.n_planes = lk_rect_is_empty(rect) ? 0 : lk_image_channels(image)};
    for (int c = 0; c < region.n_planes; c++) {
        const LkChannel *channel = &image->channel[c];
        const LkRect inside = samples_of(channel, rect), all = samples_of(channel, bounds);
        const LkRect ellipse = {all.x - inside.x, all.y - inside.y, all.width, all.height};
        region.plane[c] = (LkCoverPlane){
            .data = lk_channel_at(channel, rect.x, rect.y),
            .stride = channel->stride,
            .step = channel->step,
            .width = inside.width,
            .height = inside.height,
            .columns = count_cells(rect.width, cell, inside.width),
            .rows = count_cells(rect.height, cell, inside.height),
            .low_byte = image->wide ? lk_low_byte(image) : 0,
            .mask = mask_of(image),
            .black = lk_black_of(image, c) << (image->wide ? 8 - image->unused_bits : 0),
            .ellipse = shape == LK_COVER_ELLIPSE ? ellipse : (LkRect){0},
        };
    }
    return region;
}

void lk_cover_clear(LkCover *cover)
{
    if (cover->cuda)
        lk_cuda_release(cover->cuda, &cover->means);
    g_clear_pointer(&cover->cuda, lk_cuda_unref);
}

bool lk_cover_rects(LkCover *cover, LkCuda *cuda, const LkImage *image, LkCoverParams params,
                    const LkRect *rects, int n_rects, GError **error)
{
    if (cuda && cover->cuda != cuda) {
        lk_cover_clear(cover);
        cover->cuda = lk_cuda_ref(cuda);
    }
    LkCoverOps ops;
    lk_cover_ops_init(&ops, &(LkBackend){.cuda = image->on_device ? cuda : NULL});
    if (!ops.begin(cover, error))
        return false;
    const double margin = params.shape == LK_COVER_ELLIPSE ? ELLIPSE_MARGIN : 0;
    for (int i = 0; i < n_rects; i++) {
        const LkCoverRegion region = region_of(image, params.shape, lk_rect_grow(rects[i], margin));
        if (region.n_planes)
            ops.cover(cover, &region, params.style);
    }
    return ops.finish(cover, error);
}
