/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Times a whole cascade detection: bench-cascade [OPTIONS] MODEL */
#include <stdio.h>

#include "bench/bench.h"
#include "cascade/detect.h"
#include "formats/cascade_file.h"

typedef struct {
    LkCascadeDetector *detector;
    GArray *boxes;
    unsigned found;
} Job;

static bool detect(void *data, const LkImage *frame, GError **error)
{
    Job *job = data;
    g_array_set_size(job->boxes, 0);
    if (!lk_cascade_detect(job->detector, frame, &LK_SEARCH_DEFAULT, &LK_CASCADE_PARAMS_DEFAULT,
                           job->boxes, error))
        return false;
    job->found += job->boxes->len;
    return true;
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    g_autoptr(GError) error = NULL;
    g_autoptr(LkCascade) cascade = lk_cascade_open(bench->words ? bench->words[0] : "", &error);
    bench_check(error);
    g_autoptr(LkCascadeDetector) detector =
        lk_cascade_detector_new(&bench->backend, cascade, &error);
    bench_check(error);
    g_autoptr(GArray) boxes = lk_boxes_new();
    Job job = {detector, boxes, 0};
    const double ms = bench_time(bench, detect, &job);

    LkScanTimes times = {0};
    job.found = 0;
    lk_cascade_scanner_profile(lk_cascade_detector_scanner(detector), &times);
    for (guint i = 0; i < bench->frames->len && !error; i++)
        detect(&job, &g_array_index(bench->frames, LkImage, i), &error);
    bench_check(error);
    const double total = times.pyramid + times.integrals + times.stages;
    printf(
        "{\"ms\": %g, \"boxes\": %u, \"pyramid\": %.3f, \"integrals\": %.3f, \"stages\": %.3f}\n",
        ms, job.found, times.pyramid / total, times.integrals / total, times.stages / total);
    return 0;
}
