/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/evidence.h"

#include <math.h>

#define LEAST_TEXTURE 6   /* the standard deviation of a background that can be recognised */
#define SAME_TEXTURE 0.95 /* correlation */

static double mean(const LkEvidence *evidence, int sum)
{
    return (double)evidence->sum[sum] / evidence->sum[LK_SUM_SAMPLES];
}

/* Something that has left has its outline in the background, and not in the frame. */
static bool is_ghost(const LkEvidence *evidence)
{
    const double seen = evidence->sum[LK_SUM_SEEN_EDGE], known = evidence->sum[LK_SUM_KNOWN_EDGE];
    return (mean(evidence, LK_SUM_LASTING) > 0.7 && known > 2 * seen) ||
           (mean(evidence, LK_SUM_STILL) > 0.9 && known > 1.1 * seen);
}

/* The background shows through, as it does under a lamp or a deep shadow. */
static bool is_light(const LkEvidence *evidence)
{
    const double seen = mean(evidence, LK_SUM_SEEN), known = mean(evidence, LK_SUM_KNOWN);
    const double seen_variance = mean(evidence, LK_SUM_SEEN_SQUARED) - seen * seen;
    const double known_variance = mean(evidence, LK_SUM_KNOWN_SQUARED) - known * known;
    const double covariance = mean(evidence, LK_SUM_PRODUCT) - seen * known;
    return evidence->sum[LK_SUM_SAMPLES] >= 64 && known_variance > LEAST_TEXTURE * LEAST_TEXTURE &&
           seen_variance > 1 && fabs(seen - known) > 0.1 * known &&
           covariance > SAME_TEXTURE * sqrt(seen_variance * known_variance);
}

static bool is_streak(const LkBlob *blob, const LkEvidence *evidence, double thin)
{
    const double length = hypot(blob->rect.width, blob->rect.height);
    const double width = blob->area * mean(evidence, LK_SUM_CHANGED) / length;
    return width < thin && width < length / 4 && mean(evidence, LK_SUM_LASTING) < 0.3;
}

LkVerdict lk_motion_judge(const LkBlob *blob, const LkEvidence *evidence, double thin)
{
    if (!evidence->sum[LK_SUM_SAMPLES] || is_streak(blob, evidence, thin))
        return LK_VERDICT_PASSING;
    if (is_ghost(evidence))
        return LK_VERDICT_STALE;
    if (is_light(evidence))
        return mean(evidence, LK_SUM_STILL) > 0.9 ? LK_VERDICT_STALE : LK_VERDICT_PASSING;
    return LK_VERDICT_OBJECT;
}
