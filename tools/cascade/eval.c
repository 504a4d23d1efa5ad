/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Cascades in lookout-eval. */
#include "cascade/detect.h"
#include "formats/cascade_file.h"
#include "kinds.h"

#define DEFAULT_SCALE_FACTOR 1.1
#define DEFAULT_MIN_NEIGHBORS 1

typedef struct {
    LkCascadeDetector *detector;
    LkSearch search;
    LkCascadeParams params;
} Detector;

static void *open_detector(const char *model, const LkBackend *backend,
                           const EvalSettings *settings, GError **error)
{
    g_autoptr(LkCascade) cascade = lk_cascade_open(model, error);
    const Detector opened = {
        cascade ? lk_cascade_detector_new(backend, cascade, error) : NULL,
        {.scale_factor = settings->scale_factor > 0 ? settings->scale_factor : DEFAULT_SCALE_FACTOR,
         .upscale = MAX(settings->upscale, 1),
         .min_width = settings->min_width,
         .min_height = settings->min_height},
        {.min_neighbors =
             settings->min_neighbors >= 0 ? settings->min_neighbors : DEFAULT_MIN_NEIGHBORS},
    };
    return opened.detector ? g_memdup2(&opened, sizeof(opened)) : NULL;
}

static bool detect(void *data, const LkImage *picture, GArray *boxes, GError **error)
{
    const Detector *d = data;
    return lk_cascade_detect(d->detector, picture, &d->search, &d->params, boxes, error);
}

static void close_detector(void *data)
{
    lk_cascade_detector_free(((Detector *)data)->detector);
    g_free(data);
}

/* The overlap is loose, because nobody labels a face with the square that a cascade reports. */
const EvalKind eval_cascade = {LK_COLOR_GRAY, 0.3, NULL, open_detector, detect, close_detector};
