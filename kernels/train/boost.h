/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Trains one stage of a cascade by AdaBoost. */
#pragma once

#include "train/splitter.h"

G_BEGIN_DECLS

#define LK_BOOST_MAX_DEPTH 6

/* Rates are on the samples. */
typedef struct {
    int n_trees;
    double hit_rate, false_alarm;
} LkBoostReport;

typedef struct {
    LkBoostKind kind;
    int depth; /* 1 gives stumps */
    int max_trees;
    double min_hit_rate, max_false_alarm;

    /* Both may be NULL. The first turns the choice of this share of the pool into that of all. */
    LkChoice (*agree)(LkChoice choice);
    void (*progress)(void *data, const LkBoostReport *report);
    void *data;
} LkBoostParams;

/* Adds a stage to @cascade. @samples, which @splitter has loaded, are of both classes. If no
 * feature tells them apart at all, it adds nothing, and reports no trees. */
bool lk_boost_stage(const LkBoostParams *params, const LkPool *pool, const LkSamples *samples,
                    LkSplitter *splitter, LkCascade *cascade, LkBoostReport *report,
                    GError **error);

G_END_DECLS
