/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/guide.h"

#include <math.h>

/* A box is forgotten when it has been missed for both this long and this many searches. */
#define RECENT_SECONDS 1.0
#define RECENT_SEARCHES 3
#define RECENT_MARGIN 0.4
#define MAX_RECENT 1024

/* A new box that overlaps an old one this much takes its place. */
#define SAME_BOX_IOU 0.3

typedef struct {
    LkRect rect;
    double time;
    int misses;
} Recent;

void lk_guide_init(LkGuide *guide)
{
    guide->regions = g_array_sized_new(FALSE, FALSE, sizeof(LkRect), 1);
    guide->recent = g_array_new(FALSE, FALSE, sizeof(Recent));
}

void lk_guide_clear(LkGuide *guide)
{
    g_array_unref(guide->regions);
    g_array_unref(guide->recent);
}

void lk_guide_forget(LkGuide *guide)
{
    g_array_set_size(guide->recent, 0);
}

static void add_region(LkGuide *guide, LkRect rect, double margin_x, double margin_y)
{
    const int dx = (int)ceil(rect.width * margin_x), dy = (int)ceil(rect.height * margin_y);
    const LkRect region = {rect.x - dx, rect.y - dy, rect.width + 2 * dx, rect.height + 2 * dy};
    g_array_append_val(guide->regions, region);
}

unsigned lk_guide_plan(LkGuide *guide, const GArray *upstream, GQuark label, double margin_x,
                       double margin_y)
{
    g_array_set_size(guide->regions, 0);
    for (unsigned i = 0; i < upstream->len; i++)
        if (lk_box_at(upstream, i)->label == label)
            add_region(guide, lk_box_at(upstream, i)->rect, margin_x, margin_y);
    const unsigned count = guide->regions->len;
    for (unsigned i = 0; i < guide->recent->len; i++)
        add_region(guide, g_array_index(guide->recent, Recent, i).rect,
                   MAX(margin_x, RECENT_MARGIN), MAX(margin_y, RECENT_MARGIN));
    return count;
}

/* Of the boxes that hold the centre of @rect, the one that it overlaps best. */
static unsigned find_parent(const GArray *upstream, GQuark label, LkRect rect)
{
    const LkRect centre = {rect.x + rect.width / 2, rect.y + rect.height / 2, 1, 1};
    unsigned parent = 0;
    double best = 0;
    for (unsigned i = 0; i < upstream->len; i++) {
        const LkBox *box = lk_box_at(upstream, i);
        if (box->label == label && lk_rect_contains(box->rect, centre) &&
            lk_rect_iou(box->rect, rect) > best) {
            best = lk_rect_iou(box->rect, rect);
            parent = box->id;
        }
    }
    return parent;
}

static bool was_found_again(LkRect rect, const GArray *found)
{
    for (unsigned i = 0; i < found->len; i++)
        if (lk_rect_iou(rect, lk_box_at(found, i)->rect) >= SAME_BOX_IOU)
            return true;
    return false;
}

void lk_guide_learn(LkGuide *guide, const GArray *upstream, GQuark label, double time,
                    GArray *found)
{
    for (unsigned i = guide->recent->len; i-- > 0;) {
        Recent *recent = &g_array_index(guide->recent, Recent, i);
        if ((++recent->misses >= RECENT_SEARCHES && time - recent->time > RECENT_SECONDS) ||
            was_found_again(recent->rect, found))
            g_array_remove_index_fast(guide->recent, i);
    }
    for (unsigned i = 0; i < found->len; i++) {
        LkBox *box = lk_box_at(found, i);
        const Recent recent = {box->rect, time, 0};
        box->parent = find_parent(upstream, label, box->rect);
        if (guide->recent->len < MAX_RECENT)
            g_array_append_val(guide->recent, recent);
    }
}
