/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* bench-hog OPTIONS MODEL [padding=N] [stride=N] [threshold=X] [rescore=MODEL] [gate=SHARE]
 * `gate` searches under a mask that covers a square of this share of the frame. */
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"
#include "formats/hog_file.h"
#include "hog/detector.h"

typedef struct {
    LkHogDetector *detector;
    LkSearch search;
    LkHogOptions options;
    GArray *boxes;
} Run;

static const char *word(const Bench *bench, const char *prefix, const char *otherwise)
{
    for (char **each = bench->words; *each; each++)
        if (g_str_has_prefix(*each, prefix))
            return *each + strlen(prefix);
    return otherwise;
}

static double number(const Bench *bench, const char *prefix, const char *otherwise)
{
    return g_ascii_strtod(word(bench, prefix, otherwise), NULL);
}

static void paint_square(const LkImage *mask, double share)
{
    const int side = MIN((int)sqrt(share * mask->width * mask->height), mask->height);
    for (int y = (mask->height - side) / 2; y < (mask->height + side) / 2; y++)
        memset(lk_channel_at(mask->channel, mask->width / 4, y), 255, MIN(side, mask->width / 2));
}

static bool detect(void *data, const LkImage *frame, GError **error)
{
    Run *run = data;
    g_array_set_size(run->boxes, 0);
    return lk_hog_detect(run->detector, frame, &run->search, &run->options, run->boxes, error);
}

static double peak_megabytes(void)
{
    g_autofree char *status = NULL;
    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    const char *peak = status ? strstr(status, "VmHWM:") : NULL;
    return peak ? g_ascii_strtod(peak + strlen("VmHWM:"), NULL) / 1024 : 0;
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    const LkImage *first = &g_array_index(bench->frames, LkImage, 0);
    const char *rescore = word(bench, "rescore=", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(LkHogModel) model = lk_hog_model_load(word(bench, "", "lookout-person"), &error);
    g_autoptr(LkHogModel) rescorer = model && rescore ? lk_hog_model_load(rescore, &error) : NULL;
    bench_check(error);
    g_autoptr(LkHogDetector) detector =
        lk_hog_detector_new(&bench->backend, model, rescorer, &error);
    bench_check(error);

    g_autoptr(GArray) boxes = lk_boxes_new();
    Run run = {
        .detector = detector,
        .search = {.scale_factor = LK_HOG_SCALE_FACTOR, .upscale = 1, .gate_coverage = 0.3},
        .options = {.threshold = number(bench, "threshold=", "0"),
                    .stride = (int)number(bench, "stride=", "8"),
                    .padding = (int)number(bench, "padding=", "0")},
        .boxes = boxes,
    };
    g_autofree uint8_t *pixels = g_malloc0((size_t)first->width * first->height);
    const LkImage mask = lk_image_gray(pixels, first->width, first->height, first->width);
    if (word(bench, "gate=", NULL)) {
        paint_square(&mask, number(bench, "gate=", NULL));
        run.search.gate = &mask;
    }
    const double before = peak_megabytes(), ms = bench_time(bench, detect, &run);
    printf("{\"ms\": %f, \"boxes\": %u, \"megabytes\": %f}\n", ms, boxes->len,
           peak_megabytes() - before);
    return 0;
}
