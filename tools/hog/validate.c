/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/validate.h"

#include <math.h>
#include <stdlib.h>

#include "common/progress.h"
#include "common/ranks.h"
#include "core/team.h"

/* Scores travel between ranks as integers, this many to 1. */
#define SCORE_UNITS 1e9

typedef struct {
    const Learner *learner;
    const double *costs;
    int n_costs;
    int64_t *scores; /* by cost, then by sample */
} Job;

typedef struct {
    int64_t score;
    bool positive;
} Judged;

static void run_fit(void *data, int task, int worker)
{
    const Job *job = data;
    const Learner *learner = job->learner;
    /* The highest costs take longest, so they start first. */
    const int which = job->n_costs - 1 - task / FOLDS, fold = task % FOLDS;
    if (task % ranks_count() != ranks_self())
        return;
    progress_status(-1, "cross-validating: fit %d of %d", task + 1, job->n_costs * FOLDS);
    g_autofree double *scores = g_new0(double, learner->count);
    learner->score_fold(learner->data, job->costs[which], fold, scores);
    for (int i = 0; i < learner->count; i++)
        if (learner_fold(learner, i) == fold)
            job->scores[(size_t)which * learner->count + i] = llrint(scores[i] * SCORE_UNITS);
}

/* Among equals the negatives come first, so that ties earn nothing. */
static int best_first(const void *first, const void *second)
{
    const Judged *a = first, *b = second;
    return (a->score < b->score) - (a->score > b->score) ?: a->positive - b->positive;
}

/* Returns the average precision, and gives the score that @hit_rate of the positives reach. */
static double judge(const Learner *learner, const int64_t *scores, double hit_rate,
                    double *threshold)
{
    g_autofree Judged *ranked = g_new(Judged, learner->count);
    for (int i = 0; i < learner->count; i++)
        ranked[i] = (Judged){scores[i], i < learner->n_positives};
    qsort(ranked, learner->count, sizeof(*ranked), best_first);
    double precisions = 0;
    *threshold = 0;
    for (int i = 0, hits = 0; i < learner->count; i++) {
        if (!ranked[i].positive)
            continue;
        if (hits++ < hit_rate * learner->n_positives)
            *threshold = (double)ranked[i].score / SCORE_UNITS;
        precisions += (double)hits / (i + 1);
    }
    return precisions / learner->n_positives;
}

static void report(const Learner *learner, const int64_t *scores, double cost, double precision,
                   double threshold)
{
    int passed[2] = {0};
    for (int i = 0; i < learner->count; i++)
        passed[i < learner->n_positives] += (double)scores[i] / SCORE_UNITS >= threshold;
    progress_say("  C %-6g held out: average precision %.4f; %.1f%% of positives and %d negatives "
                 "score %.2f or more",
                 cost, precision, 100.0 * passed[true] / learner->n_positives, passed[false],
                 threshold);
}

/* Whether both classes are left whichever fold is held out. */
static bool can_hold_out(const Learner *learner)
{
    unsigned folds[2] = {0};
    for (int i = 0; i < learner->count; i++)
        folds[i < learner->n_positives] |= 1u << learner_fold(learner, i);
    return __builtin_popcount(folds[0]) > 1 && __builtin_popcount(folds[1]) > 1;
}

Choice validate(const Learner *learner, const Tuning *tuning, const double *candidates,
                int n_candidates)
{
    Choice choice = {.cost = tuning->cost ?: candidates[n_candidates / 2]};
    if (tuning->cost && !tuning->hit_rate)
        return choice;
    if (!can_hold_out(learner)) {
        if (ranks_self() == 0)
            progress_warn("too few pictures to cross-validate: C is %g, and the threshold is the "
                          "SVM's own",
                          choice.cost);
        return choice;
    }

    const int n_costs = tuning->cost ? 1 : n_candidates;
    g_autofree int64_t *scores = g_new0(int64_t, (size_t)n_costs * learner->count);
    Job job = {learner, tuning->cost ? &tuning->cost : candidates, n_costs, scores};
    lk_team_run(tuning->n_threads, n_costs * FOLDS, run_fit, &job);
    ranks_sum(scores, n_costs * learner->count);

    double best = -1;
    for (int i = 0; i < n_costs; i++) {
        const int64_t *own = scores + (size_t)i * learner->count;
        double threshold;
        const double precision = judge(learner, own, tuning->hit_rate, &threshold);
        report(learner, own, job.costs[i], precision, threshold);
        if (precision > best)
            choice = (Choice){job.costs[i], -threshold};
        best = MAX(best, precision);
    }
    return choice;
}
