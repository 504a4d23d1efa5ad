/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/suppress.h"

#include <math.h>
#include <stdlib.h>

/* groupRectangles' eps: the share of their size by which the windows of a group may differ. */
#define GROUP_EPS 0.2

/* Suppression cuts each axis into this many bands to find a candidate's neighbours. */
#define BANDS 64

typedef struct {
    LkRect rect;
    int index;
} Window;

typedef struct {
    int64_t x, y, width, height;
    int count;
    double score;
} Total;

static int find_root(int *parent, int i)
{
    while (parent[i] != i)
        i = parent[i] = parent[parent[i]];
    return i;
}

/* Union-find, in which the root of a set is its first window. */
static void join(int *parent, int a, int b)
{
    a = find_root(parent, a);
    b = find_root(parent, b);
    parent[MAX(a, b)] = MIN(a, b);
}

/* How far each edge may lie from its counterpart. */
static int tolerance(LkRect a, LkRect b)
{
    return (int)(GROUP_EPS * (MIN(a.width, b.width) + MIN(a.height, b.height)) * 0.5);
}

static int compare_windows(const void *left, const void *right)
{
    const LkRect *a = &((const Window *)left)->rect, *b = &((const Window *)right)->rect;
    if (a->width != b->width)
        return a->width - b->width;
    return a->height != b->height ? a->height - b->height : lk_rect_compare(a, b);
}

/* Binary search among windows of one size, for the first that is not before @x, @y. */
static const Window *seek(const Window *first, const Window *end, int x, int y)
{
    while (first < end) {
        const Window *middle = first + (end - first) / 2;
        if (middle->rect.y < y || (middle->rect.y == y && middle->rect.x < x))
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static void join_neighbours(const Window *window, const Window *first, const Window *end,
                            int *parent)
{
    const LkRect a = window->rect;
    const int slack = tolerance(a, first->rect);
    const int dw = a.width - first->rect.width, dh = a.height - first->rect.height;
    const int left = a.x - slack + MAX(dw, 0), right = a.x + slack + MIN(dw, 0);
    const int top = a.y - slack + MAX(dh, 0), bottom = a.y + slack + MIN(dh, 0);
    if (left > right)
        return;
    for (const Window *other = seek(first, end, left, top); other < end && other->rect.y <= bottom;)
        if (other->rect.x < left)
            other = seek(other, end, left, other->rect.y);
        else if (other->rect.x > right)
            other = seek(other, end, left, other->rect.y + 1);
        else
            join(parent, window->index, other++->index);
}

/* Windows are sorted by size and place, so that each is compared only with its neighbours. */
static void partition(const LkGroup *groups, int n, int *parent)
{
    g_autofree Window *windows = g_new(Window, n);
    for (int i = 0; i < n; i++) {
        windows[i] = (Window){groups[i].rect, i};
        parent[i] = i;
    }
    qsort(windows, n, sizeof(Window), compare_windows);

    const Window *smallest = windows;
    for (const Window *first = windows, *end; first < windows + n; first = end) {
        for (end = first + 1; end < windows + n && end->rect.width == first->rect.width &&
                              end->rect.height == first->rect.height;)
            end++;
        while (first->rect.width - smallest->rect.width >
               2 * tolerance(smallest->rect, smallest->rect))
            smallest++;
        for (const Window *window = smallest; window < end; window++)
            join_neighbours(window, first, end, parent);
    }
}

static int mean(int64_t sum, int count)
{
    return (int)lrintf((float)sum * (1.f / (float)count));
}

/* Returns the number of groups, which it puts at the start of @groups. */
static int average(LkGroup *groups, int n, int *parent, int min_neighbors)
{
    Total *totals = g_new0(Total, n);
    for (int i = 0; i < n; i++) {
        Total *total = &totals[find_root(parent, i)];
        total->x += groups[i].rect.x;
        total->y += groups[i].rect.y;
        total->width += groups[i].rect.width;
        total->height += groups[i].rect.height;
        total->score = total->count++ ? MAX(total->score, groups[i].score) : groups[i].score;
    }
    int kept = 0;
    for (const Total *t = totals; t < totals + n; t++)
        if (t->count > min_neighbors)
            groups[kept++] = (LkGroup){{mean(t->x, t->count), mean(t->y, t->count),
                                        mean(t->width, t->count), mean(t->height, t->count)},
                                       t->count,
                                       t->score};
    g_free(totals);
    return kept;
}

static bool is_inside_stronger(const LkGroup *group, const LkGroup *groups, int n)
{
    for (const LkGroup *other = groups; other < groups + n; other++) {
        if (other == group || (group->count >= 3 && other->count <= MAX(3, group->count)))
            continue;
        const LkRect r = other->rect;
        const int dx = (int)lrint(r.width * GROUP_EPS), dy = (int)lrint(r.height * GROUP_EPS);
        if (lk_rect_contains((LkRect){r.x - dx, r.y - dy, r.width + 2 * dx, r.height + 2 * dy},
                             group->rect))
            return true;
    }
    return false;
}

void lk_group_windows(GArray *groups, int min_neighbors)
{
    LkGroup *items = (LkGroup *)groups->data;
    const int n = (int)groups->len;
    if (min_neighbors <= 0 || !n) {
        for (int i = 0; i < n; i++)
            items[i].count = 1;
        return;
    }

    int *parent = g_new(int, n);
    partition(items, n, parent);
    const int n_groups = average(items, n, parent, min_neighbors);
    g_free(parent);
    g_autofree LkGroup *all = g_memdup2(items, n_groups * sizeof(LkGroup));
    int kept = 0;
    for (int i = 0; i < n_groups; i++)
        if (!is_inside_stronger(&all[i], all, n_groups))
            items[kept++] = all[i];
    g_array_set_size(groups, kept);
}

/* 64 kept rectangles, with a bit for each in the masks, which are by axis and band. */
typedef struct {
    uint64_t starts_by[2][BANDS], ends_from[2][BANDS];
    LkRect rect[64];
    GQuark label[64];
} KeptBlock;

/* The rectangles that suppression has kept. Four masks tell which of a block a candidate meets. */
typedef struct {
    LkRect bounds; /* of all candidates */
    double (*measure)(LkRect a, LkRect b);
    double limit; /* a kept rectangle suppresses those that measure this or more; above 0 */
    GArray *blocks;
    unsigned count;
} Kept;

typedef struct {
    int first[2], last[2];
} Bands;

static int band_of(int position, int start, int length)
{
    return (int)CLAMP(((int64_t)position - start) * BANDS / MAX(length, 1), 0, BANDS - 1);
}

static Bands bands_of(LkRect rect, LkRect bounds)
{
    return (Bands){
        {band_of(rect.x, bounds.x, bounds.width), band_of(rect.y, bounds.y, bounds.height)},
        {band_of(rect.x + rect.width, bounds.x, bounds.width),
         band_of(rect.y + rect.height, bounds.y, bounds.height)},
    };
}

static void keep(Kept *kept, LkRect rect, GQuark label, Bands bands)
{
    const unsigned bit = kept->count % 64;
    g_array_set_size(kept->blocks, kept->count++ / 64 + 1);
    KeptBlock *block = &g_array_index(kept->blocks, KeptBlock, kept->blocks->len - 1);
    block->rect[bit] = rect;
    block->label[bit] = label;
    for (int axis = 0; axis < 2; axis++)
        for (int band = 0; band < BANDS; band++) {
            block->starts_by[axis][band] |= (uint64_t)(bands.first[axis] <= band) << bit;
            block->ends_from[axis][band] |= (uint64_t)(bands.last[axis] >= band) << bit;
        }
}

/* Returns the number of the first kept rectangle that suppresses @rect; or keeps it, and -1. */
static int suppress_or_keep(Kept *kept, LkRect rect, GQuark label)
{
    const Bands bands = bands_of(rect, kept->bounds);
    for (unsigned i = 0; i < kept->blocks->len; i++) {
        const KeptBlock *block = &g_array_index(kept->blocks, KeptBlock, i);
        uint64_t near = block->starts_by[0][bands.last[0]] & block->ends_from[0][bands.first[0]] &
                        block->starts_by[1][bands.last[1]] & block->ends_from[1][bands.first[1]];
        for (; near; near &= near - 1) {
            const int bit = __builtin_ctzll(near);
            if (block->label[bit] == label && kept->measure(block->rect[bit], rect) >= kept->limit)
                return (int)i * 64 + bit;
        }
    }
    keep(kept, rect, label, bands);
    return -1;
}

static int compare_confidences(const void *left, const void *right)
{
    const LkBox *a = left, *b = right;
    return (a->confidence < b->confidence) - (a->confidence > b->confidence);
}

void lk_suppress_boxes(GArray *boxes, double max_iou, unsigned max_kept)
{
    g_autoptr(GArray) blocks = g_array_new(FALSE, TRUE, sizeof(KeptBlock));
    Kept kept = {.measure = lk_rect_iou, .limit = nextafter(MAX(max_iou, 0), 2), .blocks = blocks};
    for (unsigned i = 0; i < boxes->len; i++)
        kept.bounds = lk_rect_union(kept.bounds, lk_box_at(boxes, i)->rect);
    g_array_sort(boxes, compare_confidences);
    for (unsigned i = 0; i < boxes->len && kept.count < max_kept; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        if (suppress_or_keep(&kept, box->rect, box->label) < 0)
            *lk_box_at(boxes, kept.count - 1) = *box;
    }
    g_array_set_size(boxes, kept.count);
}

static int compare_scores(const void *left, const void *right)
{
    const LkPeak *a = left, *b = right;
    return (a->score < b->score) - (a->score > b->score);
}

void lk_suppress_and_vote(GArray *peaks, const LkVoting *voting)
{
    g_autoptr(GArray) blocks = g_array_new(FALSE, TRUE, sizeof(KeptBlock));
    double *weights = g_new(double, peaks->len);
    LkPeak *items = (LkPeak *)(void *)peaks->data;
    Kept kept = {.measure = lk_rect_overlap, .limit = voting->overlap, .blocks = blocks};
    for (unsigned i = 0; i < peaks->len; i++)
        kept.bounds = lk_rect_union(kept.bounds, items[i].rect);
    g_array_sort(peaks, compare_scores);

    for (unsigned i = 0; i < peaks->len; i++) {
        const LkPeak window = items[i];
        const int by = suppress_or_keep(&kept, window.rect, 0);
        if (by < 0) {
            items[kept.count - 1] = window;
            weights[kept.count - 1] = 1;
        } else if (lk_rect_iou(items[by].rect, window.rect) >= voting->iou) {
            const double weight = exp(voting->slope * (window.score - items[by].score));
            weights[by] += weight;
            items[by].x += weight * window.x;
            items[by].y += weight * window.y;
            items[by].scale += weight * window.scale;
        }
    }
    for (unsigned i = 0; i < kept.count; i++) {
        items[i].x /= weights[i];
        items[i].y /= weights[i];
        items[i].scale /= weights[i];
    }
    g_free(weights);
    g_array_set_size(peaks, kept.count);
}

void lk_merge_searches(GArray *boxes, unsigned first_new, double overlap)
{
    bool *dropped = g_new0(bool, boxes->len);
    for (unsigned i = first_new; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        for (unsigned j = 0; j < first_new && !dropped[i]; j++)
            dropped[i] = !dropped[j] && lk_box_at(boxes, j)->confidence >= box->confidence &&
                         lk_rect_overlap(box->rect, lk_box_at(boxes, j)->rect) >= overlap;
        for (unsigned j = 0; j < first_new && !dropped[i]; j++)
            dropped[j] |= lk_rect_overlap(box->rect, lk_box_at(boxes, j)->rect) >= overlap;
    }
    unsigned count = 0;
    for (unsigned i = 0; i < boxes->len; i++)
        if (!dropped[i])
            *lk_box_at(boxes, count++) = *lk_box_at(boxes, i);
    g_free(dropped);
    g_array_set_size(boxes, count);
}
