/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A box is struck out by emptying its rectangle, and all such are removed at the end. */
#include "results/filter.h"

static bool overlap_enough(const LkBox *a, const LkBox *b, double share)
{
    return a->label == b->label && !lk_rect_is_empty(lk_rect_intersect(a->rect, b->rect)) &&
           lk_rect_overlap(a->rect, b->rect) >= share;
}

/* A box that was seen outranks one that was predicted, and then the more confident does. */
static bool outranks(const LkBox *a, const LkBox *b)
{
    if ((a->flags ^ b->flags) & LK_BOX_PREDICTED)
        return !(a->flags & LK_BOX_PREDICTED);
    return a->confidence > b->confidence;
}

static void absorb(LkBox *box, LkBox *other)
{
    box->rect = lk_rect_union(box->rect, other->rect);
    other->rect = (LkRect){0};
    if (!box->track && other->track) {
        box->track = other->track;
        box->direction = other->direction;
        box->speed = other->speed;
        box->flags |= other->flags & LK_BOX_HAS_MOTION;
    }
    if (box->flags & other->flags & LK_BOX_HAS_BLOB && other->area) {
        const double share = other->area / ((double)box->area + other->area);
        for (int axis = 0; axis < 2; axis++)
            box->centroid[axis] += share * (other->centroid[axis] - box->centroid[axis]);
        box->area += other->area;
    }
}

/* A box that has grown may reach others, so it is compared with them all again. Each box that is
 * absorbed is entered in @heirs, by id. */
static void merge(GArray *boxes, double share, GHashTable *heirs)
{
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    for (unsigned i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        if (lk_rect_is_empty(box->rect))
            continue;
        if (left->len > LK_MERGE_REACH)
            g_ptr_array_remove_index(left, 0);
        g_ptr_array_add(left, box);
        for (unsigned j = 0; j < left->len;) {
            LkBox *other = left->pdata[j++];
            if (other == box || !overlap_enough(box, other, share))
                continue;
            LkBox *loser = outranks(box, other) ? other : box;
            box = loser == box ? other : box;
            absorb(box, loser);
            g_hash_table_insert(heirs, GUINT_TO_POINTER(loser->id), box);
            g_ptr_array_remove(left, loser);
            j = 0;
        }
    }
}

static bool passes(const LkFilter *filter, const LkBox *box, const LkGeometry *geometry)
{
    return (!(box->flags & LK_BOX_HAS_CONFIDENCE) || box->confidence >= filter->min_confidence) &&
           (!filter->zones->len ||
            lk_polygons_contain(filter->zones, lk_anchor_of(box->rect, filter->anchor, geometry)));
}

static void strike_by_area(GArray *boxes, double least, double most, double frame_area)
{
    for (unsigned i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        const double share = (double)lk_rect_area(box->rect) / frame_area;
        if (share < least || (most > 0 && share > most))
            box->rect = (LkRect){0};
    }
}

static void mend_parents(GArray *boxes, GHashTable *heirs)
{
    for (unsigned i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        if (!lk_rect_is_empty(box->rect))
            g_hash_table_insert(heirs, GUINT_TO_POINTER(box->id), box);
    }
    for (unsigned i = 0; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        if (!box->parent)
            continue;
        const LkBox *parent = g_hash_table_lookup(heirs, GUINT_TO_POINTER(box->parent));
        while (parent && lk_rect_is_empty(parent->rect))
            parent = g_hash_table_lookup(heirs, GUINT_TO_POINTER(parent->id));
        box->parent = parent && parent != box ? parent->id : 0;
    }
}

static void remove_struck(GArray *boxes)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < boxes->len; i++)
        if (!lk_rect_is_empty(lk_box_at(boxes, i)->rect))
            *lk_box_at(boxes, kept++) = *lk_box_at(boxes, i);
    g_array_set_size(boxes, kept);
}

void lk_filter_apply(const LkFilter *filter, GArray *boxes, const LkGeometry *geometry)
{
    g_autoptr(GHashTable) heirs = g_hash_table_new(NULL, NULL);
    const double frame_area = (double)geometry->width * geometry->height;
    for (unsigned i = 0; i < boxes->len; i++)
        if (!passes(filter, lk_box_at(boxes, i), geometry))
            lk_box_at(boxes, i)->rect = (LkRect){0};
    /* Small boxes may merge into one that is large enough; one too large must not swallow them. */
    strike_by_area(boxes, 0, filter->max_area, frame_area);
    if (filter->merge_overlap > 0)
        merge(boxes, filter->merge_overlap, heirs);
    strike_by_area(boxes, filter->min_area, filter->max_area, frame_area);
    mend_parents(boxes, heirs);
    remove_struck(boxes);
}
