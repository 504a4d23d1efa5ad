/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/blob_stats.h"

#include <math.h>

#define THIN_SHARE 0.4       /* of the contrast, on ridges */
#define MAX_STREAK_WIDTH 1.8 /* in radii */

/* A ghost's edge contrast in the background over that in the frame. The second ratio is for a blob
 * that has not moved. */
#define CLEAR_GHOST 1.5
#define FAINT_GHOST 1.1

/* A blob that is both small and faint needs an outline. */
#define SMALL_AREA 0.001 /* of the frame */
#define FAINT_CONTRAST 4 /* in thresholds */
#define MIN_OUTLINE 1.3  /* edge contrast in the frame over that in the background */

#define SPECK_AREA 0.0006 /* of the frame */
#define MIN_SAMPLES 64
#define MIN_TEXTURE 4    /* standard deviation of the background */
#define SAME_TEXTURE 0.9 /* correlation */

/* The least shared gradient of drift over its squared contrast; and in a lossy stream. */
#define DRIFT_GRADIENT 1
#define LOSSY_DRIFT_GRADIENT 0.6

static double mean(const LkBlobStats *stats, int sum)
{
    return (double)stats->sum[sum] / stats->sum[LK_SUM_SAMPLES];
}

/* Something that has left has its outline in the background, and not in the frame. */
static bool is_ghost(const LkBlobStats *stats)
{
    const double frame = stats->sum[LK_SUM_FRAME_EDGE],
                 background = stats->sum[LK_SUM_BACKGROUND_EDGE];
    return (mean(stats, LK_SUM_LASTING) > 0.7 && background > CLEAR_GHOST * frame) ||
           (mean(stats, LK_SUM_STILL) > 0.9 && background > FAINT_GHOST * frame);
}

/* The background's texture shows through, as under a lamp or a deep shadow. */
static bool is_relit(const LkBlobStats *stats)
{
    const int *sum = stats->sum;
    const double n = sum[LK_SUM_UNCLIPPED];
    if (n < MAX(MIN_SAMPLES, sum[LK_SUM_SAMPLES] / 2))
        return false;
    const double frame = sum[LK_SUM_FRAME] / n, background = sum[LK_SUM_BACKGROUND] / n;
    const double frame_variance = sum[LK_SUM_FRAME_SQUARED] / n - frame * frame;
    const double background_variance = sum[LK_SUM_BACKGROUND_SQUARED] / n - background * background;
    const double covariance = sum[LK_SUM_PRODUCT] / n - frame * background;
    return background_variance > MIN_TEXTURE * MIN_TEXTURE && frame_variance > 1 &&
           fabs(frame - background) > 0.1 * background &&
           covariance > SAME_TEXTURE * sqrt(frame_variance * background_variance);
}

/* An object hides the edges behind it. Here they run on through the blob, and are stronger than its
 * change: a decoder that has lost a frame lets errors build up on sharp detail. */
static bool keeps_edges(const LkBlobStats *stats, bool lossy)
{
    return stats->sum[LK_SUM_SHARED_GRADIENT] >
           (lossy ? LOSSY_DRIFT_GRADIENT : DRIFT_GRADIENT) * stats->sum[LK_SUM_SQUARED_CONTRAST];
}

double lk_blob_new_share(const LkBlobStats *stats)
{
    return stats->sum[LK_SUM_SAMPLES] ? 1 - mean(stats, LK_SUM_LASTING) : 0;
}

/* Long, thin and new, alone or touching others. One that leaves the frame may be of any length. */
static bool is_streak(const LkBlob *blob, const LkBlobStats *stats, const LkBlobContext *context)
{
    const bool cut = blob->rect.y == 0 || blob->rect.y + blob->rect.height == context->mask.height;
    const double length = hypot(blob->rect.width, blob->rect.height);
    const double width = blob->area * mean(stats, LK_SUM_CHANGED) / length;
    const bool thin = stats->sum[LK_SUM_RIDGE] > THIN_SHARE * stats->sum[LK_SUM_CONTRAST];
    if (mean(stats, LK_SUM_STEADY) >= 0.2)
        return false;
    return thin ? cut || width < length / 3.5
                : width < MIN(length / 4, MAX_STREAK_WIDTH * context->streak_radius) &&
                      mean(stats, LK_SUM_LASTING) < 0.2;
}

/* A blob this small must appear in two frames running. */
static bool is_speck(const LkBlob *blob, const LkBlobStats *stats, const LkBits *mask)
{
    return blob->area < SPECK_AREA * mask->width * mask->height &&
           mean(stats, LK_SUM_LASTING) < 0.2;
}

/* An edge of the background has moved a little or blurred, by the camera or by the decoder. */
static bool is_displaced_edge(const LkBlobStats *stats)
{
    return mean(stats, LK_SUM_DISPLACED) > 0.7 &&
           stats->sum[LK_SUM_DISPLACED] >= 0.9 * stats->sum[LK_SUM_CHANGED];
}

/* On fine detail, a codec's errors make small blobs that do not stand out from what is around. */
static bool lacks_outline(const LkBlob *blob, const LkBlobStats *stats,
                          const LkBlobContext *context)
{
    return blob->area < SMALL_AREA * context->mask.width * context->mask.height &&
           mean(stats, LK_SUM_CONTRAST) < FAINT_CONTRAST * context->threshold &&
           stats->sum[LK_SUM_FRAME_EDGE] < MIN_OUTLINE * stats->sum[LK_SUM_BACKGROUND_EDGE];
}

LkBlobClass lk_blob_classify(const LkBlob *blob, const LkBlobStats *stats,
                             const LkBlobContext *context)
{
    if (!stats->sum[LK_SUM_SAMPLES] || is_streak(blob, stats, context) ||
        is_speck(blob, stats, &context->mask))
        return LK_BLOB_TRANSIENT;
    if (is_ghost(stats))
        return LK_BLOB_GHOST;
    if (is_relit(stats) || is_displaced_edge(stats))
        return mean(stats, LK_SUM_STILL) > 0.9 ? LK_BLOB_GHOST : LK_BLOB_TRANSIENT;
    /* Drift stays out of the model, since something that moves slowly starts just like it. */
    const bool is_drift = keeps_edges(stats, context->lossy) || lacks_outline(blob, stats, context);
    return is_drift ? LK_BLOB_TRANSIENT : LK_BLOB_OBJECT;
}
