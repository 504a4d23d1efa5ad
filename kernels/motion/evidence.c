/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/evidence.h"

#include <math.h>

#define THIN_SHARE 0.4    /* of the contrast, on ridges */
#define WIDEST_STREAK 1.8 /* in radii */

/* How much more outline the background has than the frame; the second for what has stayed put. */
#define CLEAR_GHOST 1.5
#define FAINT_GHOST 1.1

#define SPECK_AREA 0.0006 /* of the frame */
#define LEAST_SAMPLES 64
#define LEAST_TEXTURE 4  /* the standard deviation of a background that can be recognised */
#define SAME_TEXTURE 0.9 /* correlation */

static double mean(const LkEvidence *evidence, int sum)
{
    return (double)evidence->sum[sum] / evidence->sum[LK_SUM_SAMPLES];
}

/* Something that has left has its outline in the background, and not in the frame. */
static bool is_ghost(const LkEvidence *evidence)
{
    const double seen = evidence->sum[LK_SUM_SEEN_EDGE], known = evidence->sum[LK_SUM_KNOWN_EDGE];
    return (mean(evidence, LK_SUM_LASTING) > 0.7 && known > CLEAR_GHOST * seen) ||
           (mean(evidence, LK_SUM_STILL) > 0.9 && known > FAINT_GHOST * seen);
}

/* The background shows through, as it does under a lamp or a deep shadow. */
static bool is_light(const LkEvidence *evidence)
{
    const int *sum = evidence->sum;
    const double n = sum[LK_SUM_UNCLIPPED];
    if (n < MAX(LEAST_SAMPLES, sum[LK_SUM_SAMPLES] / 2))
        return false;
    const double seen = sum[LK_SUM_SEEN] / n, known = sum[LK_SUM_KNOWN] / n;
    const double seen_variance = sum[LK_SUM_SEEN_SQUARED] / n - seen * seen;
    const double known_variance = sum[LK_SUM_KNOWN_SQUARED] / n - known * known;
    const double covariance = sum[LK_SUM_PRODUCT] / n - seen * known;
    return known_variance > LEAST_TEXTURE * LEAST_TEXTURE && seen_variance > 1 &&
           fabs(seen - known) > 0.1 * known &&
           covariance > SAME_TEXTURE * sqrt(seen_variance * known_variance);
}

/* Long, thin and new, alone or touching others. One that leaves the frame may be of any length. */
static bool is_streak(const LkBlob *blob, const LkEvidence *evidence, const LkProbe *probe)
{
    const bool cut = blob->rect.y == 0 || blob->rect.y + blob->rect.height == probe->mask.height;
    const double length = hypot(blob->rect.width, blob->rect.height);
    const double width = blob->area * mean(evidence, LK_SUM_CHANGED) / length;
    const bool thin = evidence->sum[LK_SUM_RIDGE] > THIN_SHARE * evidence->sum[LK_SUM_CONTRAST];
    if (mean(evidence, LK_SUM_STEADY) >= 0.2)
        return false;
    return thin ? cut || width < length / 3.5
                : width < MIN(length / 4, WIDEST_STREAK * probe->streak_radius) &&
                      mean(evidence, LK_SUM_LASTING) < 0.2;
}

/* So small that it has to be seen twice. */
static bool is_speck(const LkBlob *blob, const LkEvidence *evidence, const LkBits *mask)
{
    return blob->area < SPECK_AREA * mask->width * mask->height &&
           mean(evidence, LK_SUM_LASTING) < 0.2;
}

LkVerdict lk_motion_judge(const LkBlob *blob, const LkEvidence *evidence, const LkProbe *probe)
{
    if (!evidence->sum[LK_SUM_SAMPLES] || is_streak(blob, evidence, probe) ||
        is_speck(blob, evidence, &probe->mask))
        return LK_VERDICT_PASSING;
    if (is_ghost(evidence))
        return LK_VERDICT_STALE;
    if (is_light(evidence))
        return mean(evidence, LK_SUM_STILL) > 0.9 ? LK_VERDICT_STALE : LK_VERDICT_PASSING;
    return LK_VERDICT_OBJECT;
}
