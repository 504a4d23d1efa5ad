/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/seams.h"

#include "net/decode.h"

/* A box that comes within this share of a view's side of a seam may be cut by it. */
#define SEAM_MARGIN 0.02
/* Two boxes are one object if they have this IoU in the area that both views see ... */
#define SAME_IOU 0.45
/* ... or if this much of one lies in the other, and it is cut or has this share of the area. */
#define PART_OVERLAP 0.7
#define PART_AREA 0.25
#define MAX_OBSERVATIONS (2 * LK_MAX_DETECTIONS)

typedef struct {
    LkBox box;
    LkRect seen; /* the sources of its view, and of those that it has been joined across */
    bool cut;
    int merged_into; /* an index, or -1 */
} Observation;

static bool is_cut(LkRect box, LkRect source, LkGeometry frame)
{
    const double margin_x = MAX(2, SEAM_MARGIN * source.width);
    const double margin_y = MAX(2, SEAM_MARGIN * source.height);
    const int right = source.x + source.width, bottom = source.y + source.height;
    return (source.x > 0 && box.x < source.x + margin_x) ||
           (source.y > 0 && box.y < source.y + margin_y) ||
           (right < frame.width && box.x + box.width > right - margin_x) ||
           (bottom < frame.height && box.y + box.height > bottom - margin_y);
}

static int compare_confidences(const void *a, const void *b)
{
    const double first = ((const Observation *)a)->box.confidence;
    const double second = ((const Observation *)b)->box.confidence;
    return (first < second) - (first > second);
}

static int compare_whole_first(const void *a, const void *b)
{
    return ((const Observation *)a)->cut - ((const Observation *)b)->cut;
}

/* How well two boxes agree, or 0 if they are not one object. */
typedef double (*MatchFunc)(const Observation *kept, const Observation *other);

static double match_shared_area(const Observation *kept, const Observation *other)
{
    const double iou = lk_rect_iou(lk_rect_intersect(kept->box.rect, other->seen),
                                   lk_rect_intersect(other->box.rect, kept->seen));
    return iou > SAME_IOU ? iou : 0;
}

static double match_part(const Observation *kept, const Observation *other)
{
    const double ratio = (double)lk_rect_area(other->box.rect) / lk_rect_area(kept->box.rect);
    const double overlap = lk_rect_overlap(kept->box.rect, other->box.rect);
    const bool comparable =
        (ratio >= PART_AREA || other->cut) && (ratio * PART_AREA <= 1 || kept->cut);
    return comparable && overlap >= PART_OVERLAP ? overlap : 0;
}

static bool was_seen_in(const Observation *all, int n, int index, unsigned view)
{
    for (int i = index; i < n; i++)
        if (all[i].box.id == view && (i == index || all[i].merged_into == index))
            return true;
    return false;
}

/* The earlier box that matches box @index best, or -1. With @exclusive, an object that the view has
 * already seen cannot be this box too. */
static int find_match(const Observation *all, int n, int index, MatchFunc match, bool exclusive)
{
    const Observation *other = &all[index];
    double best = 0;
    int found = -1;
    for (int i = 0; i < index; i++) {
        const Observation *kept = &all[i];
        if (kept->merged_into >= 0 || kept->box.label != other->box.label ||
            kept->box.id == other->box.id ||
            lk_rect_is_empty(lk_rect_intersect(kept->box.rect, other->box.rect)))
            continue;
        const double agreement = match(kept, other);
        if (agreement > best && !(exclusive && was_seen_in(all, n, i, other->box.id))) {
            best = agreement;
            found = i;
        }
    }
    return found;
}

/* True if parts were joined. */
static bool merge_matches(Observation *all, int n, MatchFunc match, bool exclusive)
{
    bool joined = false;
    for (int i = 0; i < n; i++) {
        Observation *other = &all[i];
        if (other->merged_into >= 0)
            continue;
        other->merged_into = find_match(all, n, i, match, exclusive && !other->cut);
        if (other->merged_into < 0)
            continue;
        Observation *kept = &all[other->merged_into];
        kept->box.confidence = MAX(kept->box.confidence, other->box.confidence);
        if (kept->cut) {
            kept->box.rect = lk_rect_union(kept->box.rect, other->box.rect);
            kept->seen = lk_rect_union(kept->seen, other->seen);
            joined = true;
        }
    }
    return joined;
}

void lk_merge_views(GArray *boxes, const GArray *views, LkGeometry frame)
{
    g_autoptr(GArray) observations =
        g_array_sized_new(FALSE, FALSE, sizeof(Observation), boxes->len);
    for (unsigned i = 0; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        const LkRect source = g_array_index(views, LkView, box->id).source;
        const Observation observation = {*box, source, is_cut(box->rect, source, frame), -1};
        g_array_append_val(observations, observation);
    }
    /* The sort is stable. */
    g_array_sort(observations, compare_confidences);
    g_array_set_size(observations, MIN(observations->len, MAX_OBSERVATIONS));
    g_array_sort(observations, compare_whole_first);

    Observation *all = (Observation *)observations->data;
    const int n = (int)observations->len;
    /* A joined box can reach parts that it did not meet before. */
    for (int pass = 0; pass < LK_MAX_TILES; pass++)
        if (!merge_matches(all, n, match_shared_area, false))
            break;
    merge_matches(all, n, match_part, true);

    g_array_set_size(boxes, 0);
    for (int i = 0; i < n; i++) {
        all[i].box.id = 0;
        if (all[i].merged_into < 0)
            g_array_append_val(boxes, all[i].box);
    }
}
