/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Confidences are compared as log odds, in which 0.9 is as far below 0.99 as 0.45 is below 0.9. */
#include "track/score.h"

#include <math.h>

/* Boxes remembered. */
#define MEMORY 2000
/* Log odds beyond this say no more than that the detector is sure. */
#define MAX_ODDS 5
/* The score is 1 down to this far below the median, and then decays at this rate. */
#define LEEWAY 0.5
#define FALL 1.2

/* A blob's confidence says how solid it is, not how likely. */
static bool has_score(const LkBox *box)
{
    return box->flags & LK_BOX_HAS_CONFIDENCE && !(box->flags & LK_BOX_HAS_BLOB);
}

static double log_odds(double confidence)
{
    const float limited = confidence > 1e-4 ? (float)MIN(confidence, 1 - 1e-4) : 1e-4f;
    const double odds = logf(limited / (1 - limited));
    return CLAMP(odds, -MAX_ODDS, MAX_ODDS);
}

void lk_score_normalizer_add(LkScoreNormalizer *normalizer, const LkBox *box)
{
    if (!has_score(box))
        return;
    const double share = (log_odds(box->confidence) + MAX_ODDS) / (2 * MAX_ODDS);
    normalizer->counts[(int)(share * (LK_SCORE_BINS - 1))]++;
    normalizer->total++;
}

void lk_score_normalizer_update(LkScoreNormalizer *normalizer)
{
    int median = 0;
    for (float below = normalizer->counts[0];
         below < normalizer->total / 2 && median < LK_SCORE_BINS - 1;)
        below += normalizer->counts[++median];
    normalizer->full_score_odds = MAX_ODDS * (2.0 * median / (LK_SCORE_BINS - 1) - 1) - LEEWAY;

    if (normalizer->total > MEMORY) {
        for (int bin = 0; bin < LK_SCORE_BINS; bin++)
            normalizer->counts[bin] /= 2;
        normalizer->total /= 2;
    }
}

double lk_score_normalize(const LkScoreNormalizer *normalizer, const LkBox *box)
{
    const double lack =
        has_score(box) ? normalizer->full_score_odds - log_odds(box->confidence) : 0;
    return lack > 0 ? exp(-FALL * lack) : 1;
}
