/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Confidences are compared as log odds, in which 0.9 is as far below 0.99 as 0.45 is below 0.9. */
#include "track/strength.h"

#include <math.h>

/* Boxes remembered. */
#define MEMORY 2000
/* Log odds beyond this say no more than that the detector is sure. */
#define MAX_ODDS 5
/* A box has full strength down to this far below the median, and then loses it at this rate. */
#define LEEWAY 0.5
#define FALL 1.2

/* A blob is there or not; its confidence says how solid it is. */
static bool is_rated(const LkBox *box)
{
    return box->flags & LK_BOX_HAS_CONFIDENCE && !(box->flags & LK_BOX_HAS_BLOB);
}

static double log_odds(double confidence)
{
    const float limited = confidence > 1e-4 ? (float)MIN(confidence, 1 - 1e-4) : 1e-4f;
    const double odds = logf(limited / (1 - limited));
    return CLAMP(odds, -MAX_ODDS, MAX_ODDS);
}

void lk_strength_learn(LkStrength *strength, const LkBox *box)
{
    if (!is_rated(box))
        return;
    const double share = (log_odds(box->confidence) + MAX_ODDS) / (2 * MAX_ODDS);
    strength->counts[(int)(share * (LK_STRENGTH_BINS - 1))]++;
    strength->total++;
}

void lk_strength_settle(LkStrength *strength)
{
    int median = 0;
    for (float below = strength->counts[0];
         below < strength->total / 2 && median < LK_STRENGTH_BINS - 1;)
        below += strength->counts[++median];
    strength->strong = MAX_ODDS * (2.0 * median / (LK_STRENGTH_BINS - 1) - 1) - LEEWAY;

    if (strength->total > MEMORY) {
        for (int bin = 0; bin < LK_STRENGTH_BINS; bin++)
            strength->counts[bin] /= 2;
        strength->total /= 2;
    }
}

double lk_strength_of(const LkStrength *strength, const LkBox *box)
{
    const double lack = is_rated(box) ? strength->strong - log_odds(box->confidence) : 0;
    return lack > 0 ? exp(-FALL * lack) : 1;
}
