/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/suppress.h"

#include <math.h>
#include <stdlib.h>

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

/* The root of a set is its first window. */
static void join(int *parent, int a, int b)
{
    a = find_root(parent, a);
    b = find_root(parent, b);
    parent[MAX(a, b)] = MIN(a, b);
}

/* How far each edge may lie from its counterpart. */
static int tolerance(LkRect a, LkRect b)
{
    return (int)(LK_GROUP_EPS * (MIN(a.width, b.width) + MIN(a.height, b.height)) * 0.5);
}

static int compare_windows(const void *left, const void *right)
{
    const LkRect *a = &((const Window *)left)->rect, *b = &((const Window *)right)->rect;
    if (a->width != b->width)
        return a->width - b->width;
    return a->height != b->height ? a->height - b->height : lk_rect_compare(a, b);
}

/* The first of @first up to @end, which are of one size, that is not before @x, @y. */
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

/* Sorting by size and place keeps a picture full of hits from costing the square of their number.
 */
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

static bool is_swallowed(const LkGroup *group, const LkGroup *groups, int n)
{
    for (const LkGroup *other = groups; other < groups + n; other++) {
        if (other == group || (group->count >= 3 && other->count <= MAX(3, group->count)))
            continue;
        const LkRect r = other->rect;
        const int dx = (int)lrint(r.width * LK_GROUP_EPS), dy = (int)lrint(r.height * LK_GROUP_EPS);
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
        if (!is_swallowed(&all[i], all, n_groups))
            items[kept++] = all[i];
    g_array_set_size(groups, kept);
}
