/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/detector.h"

#include "core/error.h"
#include "hog/merge.h"
#include "hog/scanner.h"

struct LkHogDetector {
    const LkBackend *backend;
    LkHogModel *model, *rescorer;
    LkHogLinear linear;
    LkHogRbfTables tables;
    LkHogScanner *scanner;
    LkGateStorage gate;
    GArray *passes, *hits, *windows;
};

static bool same_size(LkHogSize a, LkHogSize b)
{
    return a.width == b.width && a.height == b.height;
}

bool lk_hog_check_rescorer(const LkHogModel *model, const LkHogModel *rescorer, GError **error)
{
    const LkHogParams *a = &model->feature.params, *b = &rescorer->feature.params;
    if (!rescorer->rbf.n_vectors)
        return lk_fail(error, LK_ERROR_INVALID,
                       "it has no kernel SVM; `lookout-train hog --kernel rbf` makes one");
    if (!same_size(a->window, b->window))
        return lk_fail(error, LK_ERROR_INVALID,
                       "the rescoring window is %dx%d, and the model's is %dx%d", b->window.width,
                       b->window.height, a->window.width, a->window.height);
    if (!same_size(a->block, b->block) || !same_size(a->stride, b->stride) ||
        !same_size(a->cell, b->cell) || a->bins != b->bins || a->is_signed != b->is_signed ||
        a->gamma != b->gamma || fabs(a->sigma - b->sigma) > 1e-6 || fabs(a->clip - b->clip) > 1e-6)
        return lk_fail(error, LK_ERROR_INVALID,
                       "the two models differ in their blocks, bins or normalisation");
    return true;
}

LkHogDetector *lk_hog_detector_new(const LkBackend *backend, LkHogModel *model,
                                   LkHogModel *rescorer, GError **error)
{
    g_autoptr(LkHogDetector) detector = g_new(LkHogDetector, 1);
    *detector = (LkHogDetector){
        .backend = backend,
        .model = lk_hog_model_ref(model),
        .rescorer = rescorer ? lk_hog_model_ref(rescorer) : NULL,
        .passes = g_array_new(FALSE, FALSE, sizeof(LkHogPass)),
        .hits = g_array_new(FALSE, FALSE, sizeof(LkHogHit)),
        .windows = g_array_new(FALSE, FALSE, sizeof(LkHogWindow)),
    };
    lk_hog_linear_init(&detector->linear, model);
    detector->scanner = lk_backend_is_cuda(backend)
                            ? lk_hog_scanner_new_cuda(backend, &model->feature, &detector->linear)
                            : lk_hog_scanner_new_cpu(backend, &model->feature, &detector->linear);
    if (rescorer && !lk_hog_rbf_init(&detector->tables, rescorer, error))
        return NULL;
    return g_steal_pointer(&detector);
}

void lk_hog_detector_free(LkHogDetector *detector)
{
    detector->scanner->free(detector->scanner);
    lk_gate_storage_clear(detector->backend, &detector->gate);
    lk_hog_linear_clear(&detector->linear);
    lk_hog_rbf_clear(&detector->tables);
    lk_hog_model_unref(detector->model);
    g_clear_pointer(&detector->rescorer, lk_hog_model_unref);
    g_array_unref(detector->passes);
    g_array_unref(detector->hits);
    g_array_unref(detector->windows);
    g_free(detector);
}

/* Makes a pass for each of the first @windows, and returns how many. */
static int plan_singles(LkHogDetector *detector, const LkImage *image, const LkHogWindow *windows,
                        int n_windows)
{
    const int count = MIN(n_windows, LK_HOG_MAX_SINGLES);
    g_array_set_size(detector->passes, count);
    for (int i = 0; i < count; i++)
        g_array_index(detector->passes, LkHogPass, i) = lk_hog_pass_of_window(
            &detector->model->feature, image->width, image->height, &windows[i]);
    return count;
}

static LkHogPass *passes_of(const LkHogDetector *detector)
{
    return (LkHogPass *)(void *)detector->passes->data;
}

bool lk_hog_describe(LkHogDetector *detector, const LkImage *image, const LkHogWindow *windows,
                     int n_windows, int16_t *descriptors, GError **error)
{
    LkHogScanner *scanner = detector->scanner;
    if (n_windows && !scanner->load(scanner, image, detector->model->luma_only, error))
        return false;
    for (int first = 0, count; first < n_windows; first += count) {
        count = plan_singles(detector, image, windows + first, n_windows - first);
        if (!scanner->describe(scanner, passes_of(detector), count,
                               descriptors + (size_t)first * detector->model->feature.length,
                               error))
            return false;
    }
    return true;
}

static bool rescore(LkHogDetector *detector, const LkImage *image, double threshold, GArray *array,
                    GError **error)
{
    LkHogScanner *scanner = detector->scanner;
    LkHogWindow *windows = (LkHogWindow *)(void *)array->data;
    const bool luma_only = detector->rescorer->luma_only;
    if (lk_hog_count_planes(image, luma_only) !=
            lk_hog_count_planes(image, detector->model->luma_only) &&
        !scanner->load(scanner, image, luma_only, error))
        return false;

    unsigned kept = 0;
    for (int first = 0, count; first < (int)array->len; first += count) {
        int64_t sums[LK_HOG_MAX_SINGLES];
        count = plan_singles(detector, image, windows + first, (int)array->len - first);
        if (!scanner->rescore(scanner, passes_of(detector), count, &detector->tables, sums, error))
            return false;
        for (int i = 0; i < count; i++) {
            LkHogWindow window = windows[first + i];
            window.score = (double)sums[i] * detector->tables.unit + detector->tables.bias;
            if (window.score >= threshold)
                windows[kept++] = window;
        }
    }
    g_array_set_size(array, kept);
    return true;
}

static int compare_windows(const void *first, const void *second)
{
    const LkHogWindow *a = first, *b = second;
    if (a->scale != b->scale)
        return a->scale < b->scale ? -1 : 1;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void list_windows(const LkHogDetector *detector, GArray *windows)
{
    const LkHogFeature *feature = &detector->model->feature;
    for (unsigned i = 0; i < detector->hits->len; i++) {
        const LkHogHit *hit = &g_array_index(detector->hits, LkHogHit, i);
        const LkHogPass *pass = &passes_of(detector)[hit->pass];
        const LkHogWindow window = {pass->scale, lk_hog_pass_x(pass, feature, hit->column),
                                    lk_hog_pass_y(pass, feature, hit->row),
                                    lk_hog_linear_score(&detector->linear, hit->sum)};
        g_array_append_val(windows, window);
    }
    g_array_sort(windows, compare_windows);
}

static LkRect reported_part(const LkHogModel *model, const LkHogOptions *options)
{
    const LkHogSize window = model->feature.params.window;
    return options->trim ? model->body : (LkRect){0, 0, window.width, window.height};
}

static bool scan(LkHogDetector *detector, const LkImage *image, const LkSearch *search,
                 double threshold, GError **error)
{
    LkHogScanner *scanner = detector->scanner;
    LkHogFilter filter = {
        .body = detector->model->body,
        .width = image->width,
        .height = image->height,
        .regions = search->regions,
        .n_regions = search->regions ? search->n_regions : 0,
    };
    g_array_set_size(detector->hits, 0);
    return scanner->load(scanner, image, detector->model->luma_only, error) &&
           lk_gate_prepare(detector->backend, search, image->width, image->height, &detector->gate,
                           &filter.gate, error) &&
           scanner->scan(scanner, passes_of(detector), (int)detector->passes->len, &filter,
                         lk_hog_linear_least_sum(&detector->linear, threshold), detector->hits,
                         error);
}

bool lk_hog_find_windows(LkHogDetector *detector, const LkImage *image, const LkSearch *search,
                         const LkHogOptions *options, GArray *windows, GError **error)
{
    const LkHogPlan plan = {
        .feature = &detector->model->feature,
        .search = search,
        .width = image->width,
        .height = image->height,
        .body = detector->model->body,
        .reported = reported_part(detector->model, options),
        .stride = options->stride,
        .padding = options->padding,
    };
    g_array_set_size(windows, 0);
    g_array_set_size(detector->passes, 0);
    if (!lk_hog_plan_passes(&plan, detector->passes, error))
        return false;
    if (!detector->passes->len)
        return true;
    if (!scan(detector, image, search, options->threshold, error))
        return false;
    list_windows(detector, windows);
    return !detector->rescorer || !windows->len ||
           rescore(detector, image, options->threshold, windows, error);
}

bool lk_hog_detect(LkHogDetector *detector, const LkImage *image, const LkSearch *search,
                   const LkHogOptions *options, GArray *boxes, GError **error)
{
    if (!lk_hog_find_windows(detector, image, search, options, detector->windows, error))
        return false;
    lk_hog_merge(detector->windows, options, detector->model->body,
                 reported_part(detector->model, options), boxes);
    return true;
}
