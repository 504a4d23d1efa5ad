/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/merge.h"

#include "results/suppress.h"

#define CONFIDENCE_SLOPE 3
/* HOGDescriptor::detectMultiScale's default. */
#define OPENCV_NEIGHBORS 2
/* A window is suppressed if a better one shares this much of the smaller of the two. That, unlike
 * their union, also removes a pair of legs found inside a person. */
#define SUPPRESS_OVERLAP 0.6
/* It then has a say in the better one's place if their IoU is this much. */
#define VOTE_IOU 0.5

typedef struct {
    LkRect body;
    double score;
    double weight, x, y, scale; /* sums over its voters; positions are in the picture */
} Peak;

/* Rises with the score: a half at 0, and 0.95 at the SVM's margin of 1. */
static double confidence_of(double score)
{
    return 1 / (1 + exp(-CONFIDENCE_SLOPE * score));
}

static void add_box(GArray *boxes, LkRect rect, double score)
{
    const LkBox box = {
        .rect = rect, .flags = LK_BOX_HAS_CONFIDENCE, .confidence = confidence_of(score)};
    g_array_append_val(boxes, box);
}

static void group(const GArray *windows, LkRect reported, int min_neighbors, GArray *boxes)
{
    g_autoptr(GArray) groups = g_array_sized_new(FALSE, FALSE, sizeof(LkGroup), windows->len);
    for (unsigned i = 0; i < windows->len; i++) {
        const LkHogWindow *w = &g_array_index(windows, LkHogWindow, i);
        const LkGroup alone = {lk_hog_place(reported, w->scale, w->x, w->y), 1, w->score};
        g_array_append_val(groups, alone);
    }
    lk_group_windows(groups, min_neighbors);
    for (unsigned i = 0; i < groups->len; i++)
        add_box(boxes, g_array_index(groups, LkGroup, i).rect,
                g_array_index(groups, LkGroup, i).score);
}

static int by_falling_score(const void *first, const void *second)
{
    const LkHogWindow *a = first, *b = second;
    return (a->score < b->score) - (a->score > b->score);
}

static Peak *find_peak(const GArray *peaks, LkRect body)
{
    for (unsigned i = 0; i < peaks->len; i++) {
        Peak *peak = &g_array_index(peaks, Peak, i);
        const int64_t smaller = MIN(lk_rect_area(peak->body), lk_rect_area(body));
        if (lk_rect_area(lk_rect_intersect(peak->body, body)) >= SUPPRESS_OVERLAP * smaller)
            return peak;
    }
    return NULL;
}

/* Voters are weighed by their odds beside the peak's, which places it between the grid's steps. */
static void vote(Peak *peak, const LkHogWindow *window)
{
    const double weight = exp(CONFIDENCE_SLOPE * (window->score - peak->score));
    peak->weight += weight;
    peak->x += weight * (window->x * window->scale);
    peak->y += weight * (window->y * window->scale);
    peak->scale += weight * window->scale;
}

static void suppress(GArray *windows, LkRect body, LkRect reported, GArray *boxes)
{
    g_autoptr(GArray) peaks = g_array_new(FALSE, FALSE, sizeof(Peak));
    g_array_sort(windows, by_falling_score); /* stable */
    for (unsigned i = 0; i < windows->len; i++) {
        const LkHogWindow *window = &g_array_index(windows, LkHogWindow, i);
        const LkRect rect = lk_hog_place(body, window->scale, window->x, window->y);
        Peak *peak = find_peak(peaks, rect);
        if (!peak) {
            g_array_append_vals(peaks, &(Peak){.body = rect, .score = window->score}, 1);
            peak = &g_array_index(peaks, Peak, peaks->len - 1);
            vote(peak, window);
        } else if (lk_rect_iou(peak->body, rect) >= VOTE_IOU) {
            vote(peak, window);
        }
    }
    for (unsigned i = 0; i < peaks->len; i++) {
        const Peak *peak = &g_array_index(peaks, Peak, i);
        const double scale = peak->scale / peak->weight;
        const LkRect rect = {(int)lrint(peak->x / peak->weight + reported.x * scale),
                             (int)lrint(peak->y / peak->weight + reported.y * scale),
                             (int)lrint(reported.width * scale),
                             (int)lrint(reported.height * scale)};
        add_box(boxes, rect, peak->score);
    }
}

void lk_hog_merge(GArray *windows, const LkHogOptions *options, LkRect body, LkRect reported,
                  GArray *boxes)
{
    if (options->grouping == LK_HOG_GROUP_NMS)
        suppress(windows, body, reported, boxes);
    else
        group(windows, reported, options->grouping == LK_HOG_GROUP_OPENCV ? OPENCV_NEIGHBORS : 0,
              boxes);
}
