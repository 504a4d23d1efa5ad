/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/shots.h"

#include <math.h>
#include <stdlib.h>

/* Sharpness is sampled at up to this many points each way. */
#define GRID 32
#define CUT_OFF_FACTOR 0.25

typedef struct {
    double score, seen_at;
    void *picture;
} Shot;

struct LkShots {
    GTree *by_track;
    GDestroyNotify free_picture;
};

/* The mean absolute Laplacian, in 8-bit levels. Green stands in for the luma of RGB. */
static double measure_sharpness(const LkImage *image, LkRect rect)
{
    const LkChannel *channel = &image->channel[image->model == LK_COLOR_RGB];
    const int step_x = lk_div_up(rect.width, GRID), step_y = lk_div_up(rect.height, GRID);
    double sum = 0;
    int n = 0;
    for (int y = rect.y + 1; y < rect.y + rect.height - 1; y += step_y) {
        for (int x = rect.x + 1; x < rect.x + rect.width - 1; x += step_x, n++) {
            const uint8_t *at = lk_channel_at(channel, x, y);
            const unsigned around = lk_sample_read(image, at - channel->step) +
                                    lk_sample_read(image, at + channel->step) +
                                    lk_sample_read(image, at - channel->stride) +
                                    lk_sample_read(image, at + channel->stride);
            sum += abs((int)around - 4 * (int)lk_sample_read(image, at));
        }
    }
    return n ? sum / n / 256 : 0;
}

double lk_shot_score(const LkImage *image, const LkBox *box)
{
    const LkRect rect = lk_rect_clip(box->rect, image->width, image->height);
    const double confidence = box->flags & LK_BOX_HAS_CONFIDENCE ? box->confidence : 1;
    const bool whole = lk_rect_contains((LkRect){1, 1, image->width - 2, image->height - 2}, rect);
    if (lk_rect_is_empty(rect))
        return 0;
    return confidence * confidence * (whole ? 1 : CUT_OFF_FACTOR) *
           sqrt(sqrt((double)lk_rect_area(rect)) * (1 + measure_sharpness(image, rect)));
}

static int compare_tracks(const void *a, const void *b, void *unused)
{
    return (GPOINTER_TO_UINT(a) > GPOINTER_TO_UINT(b)) -
           (GPOINTER_TO_UINT(a) < GPOINTER_TO_UINT(b));
}

LkShots *lk_shots_new(GDestroyNotify free_picture)
{
    LkShots *shots = g_new(LkShots, 1);
    *shots = (LkShots){g_tree_new_full(compare_tracks, NULL, NULL, g_free), free_picture};
    return shots;
}

void lk_shots_free(LkShots *shots)
{
    for (void *picture; (picture = lk_shots_take_ended(shots, INFINITY));)
        shots->free_picture(picture);
    g_tree_unref(shots->by_track);
    g_free(shots);
}

bool lk_shots_see(LkShots *shots, unsigned track, double score, double time)
{
    Shot *shot = g_tree_lookup(shots->by_track, GUINT_TO_POINTER(track));
    if (shot)
        shot->seen_at = time;
    return !shot || score > shot->score;
}

void lk_shots_keep(LkShots *shots, unsigned track, double score, double time, void *picture)
{
    const Shot *old = g_tree_lookup(shots->by_track, GUINT_TO_POINTER(track));
    const Shot shot = {score, time, picture};
    if (old)
        shots->free_picture(old->picture);
    g_tree_insert(shots->by_track, GUINT_TO_POINTER(track), g_memdup2(&shot, sizeof(shot)));
}

static const Shot *shot_of(GTreeNode *node)
{
    return g_tree_node_value(node);
}

void *lk_shots_take_ended(LkShots *shots, double time)
{
    GTreeNode *node = g_tree_node_first(shots->by_track), *stalest = node;
    for (; node && time - shot_of(node)->seen_at <= LK_SHOT_PATIENCE; node = g_tree_node_next(node))
        if (shot_of(node)->seen_at < shot_of(stalest)->seen_at)
            stalest = node;
    if (!node && g_tree_nnodes(shots->by_track) > LK_MAX_SHOTS)
        node = stalest;
    if (!node)
        return NULL;
    void *picture = shot_of(node)->picture;
    g_tree_remove(shots->by_track, g_tree_node_key(node));
    return picture;
}
