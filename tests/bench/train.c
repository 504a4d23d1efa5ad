/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Times the steps of a stage: bench-train [OPTIONS] haar|lbp POSITIVES
 * The frames are the samples, the positives first. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "train/boost.h"

#define TREES 4

typedef struct {
    const Bench *bench;
    const LkPool *pool;
    int n_positives;
    LkSamples samples;
    LkSplitter *splitter;
} Job;

static bool integrate_on_host(void *data, const LkImage *first, GError **error)
{
    Job *job = data;
    return lk_samples_load(&job->samples, first->channel[0].data, (int)job->bench->frames->len,
                           job->n_positives, error);
}

static bool load_splitter(void *data, const LkImage *first, GError **error)
{
    Job *job = data;
    return lk_splitter_load(job->splitter, &job->samples, error);
}

static bool boost(void *data, const LkImage *first, GError **error)
{
    Job *job = data;
    const LkBoostParams params = {
        .depth = 1, .max_trees = TREES, .min_hit_rate = 1, .max_false_alarm = -1};
    g_autoptr(LkCascade) cascade = lk_cascade_new(LK_CASCADE_HAAR, first->width, first->height);
    LkBoostReport report;
    return lk_boost_stage(&params, job->pool, &job->samples, job->splitter, cascade, &report,
                          error);
}

/* Each step takes all the samples at once. */
static double time_step(Job *job, BenchFunc step)
{
    g_autoptr(GArray) first = g_array_new(FALSE, FALSE, sizeof(LkImage));
    Bench once = *job->bench;
    once.frames = g_array_append_vals(first, job->bench->frames->data, 1);
    return bench_time(&once, step, job);
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    if (!bench->words || g_strv_length(bench->words) != 2 || !bench->frames->len)
        return EXIT_FAILURE;
    const LkImage *first = &g_array_index(bench->frames, LkImage, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(LkPool) pool =
        lk_pool_new(g_str_equal(bench->words[0], "lbp") ? LK_POOL_LBP : LK_POOL_HAAR, first->width,
                    first->height, &error);
    bench_check(error);
    Job job = {bench, pool, (int)strtol(bench->words[1], NULL, 10),
               lk_samples_make(&bench->backend, pool), NULL};
    double integrals = time_step(&job, integrate_on_host);

    /* A share of one feature leaves only the upload and the GPU's own integrals. */
    if (bench->backend.cuda) {
        job.splitter = lk_splitter_new(&bench->backend, pool, 0, pool->n_features, SIZE_MAX);
        integrals = time_step(&job, load_splitter);
        lk_splitter_free(job.splitter);
    }
    job.splitter = lk_splitter_new(&bench->backend, pool, 0, 1, SIZE_MAX);
    const double features = time_step(&job, load_splitter) - (bench->backend.cuda ? integrals : 0);
    printf("{\"integrals\": %g, \"features\": %g, \"search\": %g}\n", integrals, features,
           time_step(&job, boost) / TREES);
    lk_splitter_free(job.splitter);
    lk_samples_clear(&job.samples);
    return 0;
}
