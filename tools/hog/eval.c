/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* HOG models in lookout-eval: hogdetect's defaults, and the kernel SVM where the model has one. */
#include <string.h>

#include "formats/builtin.h"
#include "formats/hog_file.h"
#include "formats/text.h"
#include "hog/detector.h"
#include "kinds.h"

typedef struct {
    LkHogDetector *detector;
    LkSearch search;
} Hog;

/* By its first key, so that a damaged model still gets this reader's error. */
static bool claims(const char *model)
{
    g_autoptr(GBytes) bytes = lk_model_read(model, LK_HOG_MAX_FILE, NULL);
    if (!bytes)
        return false;
    g_autoptr(LkText) text =
        lk_text_open_bytes(model, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                           (LkTextLimits){.max_bytes = LK_HOG_MAX_FILE}, NULL);
    return text && strstr(text->data, "winSize");
}

static void *open_model(const char *name, const LkBackend *backend, const EvalSettings *settings,
                        GError **error)
{
    g_autoptr(LkHogModel) model = lk_hog_model_load(name, error);
    if (!model)
        return NULL;
    const Hog hog = {
        lk_hog_detector_new(backend, model, model->rbf.n_vectors ? model : NULL, error),
        {
            .scale_factor = settings->scale_factor ?: LK_HOG_SCALE_FACTOR,
            .upscale = settings->upscale ?: 1,
            .min_width = settings->min_width,
            .min_height = settings->min_height,
        },
    };
    return hog.detector ? g_memdup2(&hog, sizeof(hog)) : NULL;
}

static bool detect(void *data, const LkImage *picture, GArray *boxes, GError **error)
{
    const Hog *hog = data;
    if (!lk_hog_detect(hog->detector, picture, &hog->search, &LK_HOG_OPTIONS_DEFAULT, boxes, error))
        return false;
    for (unsigned i = 0; i < boxes->len; i++) {
        LkRect *rect = &lk_box_at(boxes, i)->rect;
        *rect = lk_rect_clip(*rect, picture->width, picture->height);
    }
    return true;
}

static void close_model(void *data)
{
    lk_hog_detector_free(((Hog *)data)->detector);
    g_free(data);
}

const EvalKind eval_hog = {LK_COLOR_RGB, 0.5, claims, open_model, detect, close_model};
