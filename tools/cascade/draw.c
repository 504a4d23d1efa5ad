/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/draw.h"

#include "core/threadpool.h"

#define TRIES 8 /* for each sample wanted, when there is no end to them */

typedef struct {
    const Training *training;
    const Positives *positives;
    int64_t first;
    uint8_t *pixels;
} Batch;

static void render_sample(void *data, int index, int worker)
{
    const Batch *batch = data;
    const int width = batch->training->width, height = batch->training->height;
    const LkImage out =
        lk_image_gray(batch->pixels + (size_t)index * width * height, width, height, width);
    positives_render(batch->positives, batch->first + index, &out);
}

bool draw_positives(const Training *training, const Positives *positives, int wanted,
                    const LkCascade *cascade, LkSamples *scratch, GByteArray *windows,
                    DrawReport *report, GError **error)
{
    const size_t area = (size_t)training->width * training->height;
    const int variety = lk_augment_variety(&training->augment);
    const bool endless = variety == G_MAXINT;
    const int64_t supply =
        endless ? (int64_t)wanted * TRIES : (int64_t)positives_count(positives) * variety;
    g_auto(LkBuffer) pixels = {0}, passed = {0};
    if (!lk_buffer_reserve(&pixels, wanted * area, error) ||
        !lk_buffer_reserve(&passed, wanted, error))
        return false;

    *report = (DrawReport){0};
    while (report->found < wanted && report->tried < supply) {
        const int n = (int)MIN(wanted - report->found, supply - report->tried);
        Batch batch = {training, positives,
                       (endless ? cascade->stages->len * supply : 0) + report->tried, pixels.data};
        lk_threadpool_run(training->backend.n_threads, n, render_sample, &batch);
        if (!lk_samples_load(scratch, batch.pixels, n, n, error))
            return false;
        lk_samples_test(scratch, cascade, passed.data);
        for (int i = 0; i < n; i++) {
            if (((const bool *)passed.data)[i]) {
                g_byte_array_append(windows, batch.pixels + i * area, area);
                report->found++;
            }
        }
        report->tried += n;
    }
    return true;
}
