/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/validate.h"

#include <math.h>
#include <stdlib.h>

#include "common/progress.h"
#include "common/ranks.h"
#include "core/threadpool.h"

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
} ScoredSample;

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
    const ScoredSample *a = first, *b = second;
    return (a->score < b->score) - (a->score > b->score) ?: a->positive - b->positive;
}

static ScoredSample *rank_samples(const Learner *learner, const int64_t *scores)
{
    ScoredSample *ranked = g_new(ScoredSample, learner->count);
    for (int i = 0; i < learner->count; i++)
        ranked[i] = (ScoredSample){scores[i], i < learner->n_positives};
    qsort(ranked, learner->count, sizeof(*ranked), best_first);
    return ranked;
}

static double average_precision(const Learner *learner, const int64_t *scores)
{
    g_autofree ScoredSample *ranked = rank_samples(learner, scores);
    double precisions = 0;
    for (int i = 0, hits = 0; i < learner->count; i++)
        if (ranked[i].positive)
            precisions += (double)++hits / (i + 1);
    return precisions / learner->n_positives;
}

/* The score that @hit_rate of the positives reach. */
static double threshold_for(const Learner *learner, const ScoredSample *ranked, double hit_rate)
{
    int i = 0;
    for (int hits = ranked[0].positive; hits < hit_rate * learner->n_positives;)
        hits += ranked[++i].positive;
    return (double)ranked[i].score / SCORE_UNITS;
}

static void report(const Learner *learner, const ScoredSample *ranked, double threshold,
                   const char *note)
{
    int passed[2] = {0};
    for (int i = 0; i < learner->count; i++)
        passed[ranked[i].positive] += (double)ranked[i].score / SCORE_UNITS >= threshold;
    progress_say("  at a score of %5.2f, %5.1f%% of the positives pass, and %d negatives%s",
                 threshold, 100.0 * passed[true] / learner->n_positives, passed[false], note);
}

/* Also shows what other hit rates would cost. */
static double choose_threshold(const Learner *learner, const int64_t *scores, double hit_rate)
{
    static const double rates[] = {0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95};
    g_autofree ScoredSample *ranked = rank_samples(learner, scores);
    for (unsigned i = 0; i < G_N_ELEMENTS(rates); i++)
        report(learner, ranked, threshold_for(learner, ranked, rates[i]), "");
    const double threshold = hit_rate ? threshold_for(learner, ranked, hit_rate) : 0;
    report(learner, ranked, threshold, ": this is the model's 0");
    return threshold;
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
    lk_threadpool_run(tuning->n_threads, n_costs * FOLDS, run_fit, &job);
    ranks_sum(scores, n_costs * learner->count);

    /* A tie goes to the higher cost, whose margins are nearer to 1. */
    double best = -1;
    int chosen = 0;
    for (int i = 0; i < n_costs; i++) {
        const double precision = average_precision(learner, scores + (size_t)i * learner->count);
        progress_say("  C %-6g average precision %.4f, held out", job.costs[i], precision);
        chosen = precision >= best ? i : chosen;
        best = MAX(best, precision);
    }
    return (Choice){
        job.costs[chosen],
        -choose_threshold(learner, scores + (size_t)chosen * learner->count, tuning->hit_rate)};
}
