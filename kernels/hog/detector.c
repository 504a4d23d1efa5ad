/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/detector.h"

#include "core/error.h"
#include "hog/ops.h"
#include "results/suppress.h"

#define CONFIDENCE_SLOPE 3
/* HOGDescriptor::detectMultiScale's default. */
#define OPENCV_NEIGHBORS 2

/* Overlap is measured against the smaller body, which also removes legs found inside a person.
 * Votes are weighed by their odds, which places a box between the steps of the grid. */
static const LkVoting voting = {.overlap = 0.6, .iou = 0.5, .slope = CONFIDENCE_SLOPE};

struct LkHogDetector {
    const LkBackend *backend;
    LkHogModel *model, *rescorer;
    LkHogLinear linear;
    LkHogRbfTables tables;
    LkHogOps ops;
    void *state;
    LkSearchView view;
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
    lk_hog_ops_init(&detector->ops, backend);
    detector->state = detector->ops.create(backend, &model->feature, &detector->linear);
    if (rescorer && !lk_hog_rbf_init(&detector->tables, rescorer, error))
        return NULL;
    return g_steal_pointer(&detector);
}

void lk_hog_detector_free(LkHogDetector *detector)
{
    detector->ops.destroy(detector->state);
    lk_search_view_clear(detector->backend, &detector->view);
    lk_hog_linear_clear(&detector->linear);
    lk_hog_rbf_clear(&detector->tables);
    lk_hog_model_unref(detector->model);
    g_clear_pointer(&detector->rescorer, lk_hog_model_unref);
    g_array_unref(detector->passes);
    g_array_unref(detector->hits);
    g_array_unref(detector->windows);
    g_free(detector);
}

/* Gradients are taken of blue, green and red, as in OpenCV, or of the luma. */
static int count_planes(const LkImage *image, const LkHogModel *model)
{
    return image->model == LK_COLOR_RGB && !model->luma_only ? 3 : 1;
}

static bool load(LkHogDetector *detector, const LkImage *image, const LkHogModel *model,
                 GError **error)
{
    return lk_search_view_load(detector->backend, &detector->view, image,
                               count_planes(image, model), error);
}

static LkHogJob job_of(const LkHogDetector *detector)
{
    return (LkHogJob){&detector->view, (LkHogPass *)(void *)detector->passes->data,
                      (int)detector->passes->len};
}

/* A pass for each of as many @windows as one call takes. */
static LkHogJob plan_windows(LkHogDetector *detector, const LkHogWindow *windows, int n_windows)
{
    g_array_set_size(detector->passes, MIN(n_windows, LK_HOG_MAX_DESCRIBED));
    const LkHogJob job = job_of(detector);
    for (int i = 0; i < job.n_passes; i++)
        job.passes[i] = lk_hog_pass_of_window(&detector->model->feature, job.view->width,
                                              job.view->height, &windows[i]);
    return job;
}

bool lk_hog_describe(LkHogDetector *detector, const LkImage *image, const LkHogWindow *windows,
                     int n_windows, int16_t *descriptors, GError **error)
{
    lk_search_view_plan(&detector->view, image, &LK_SEARCH_DEFAULT);
    if (n_windows && !load(detector, image, detector->model, error))
        return false;
    for (int first = 0; first < n_windows; first += LK_HOG_MAX_DESCRIBED) {
        const LkHogJob job = plan_windows(detector, windows + first, n_windows - first);
        if (!detector->ops.describe(detector->state, &job,
                                    descriptors + (size_t)first * detector->model->feature.length,
                                    error))
            return false;
    }
    return true;
}

static bool rescore(LkHogDetector *detector, const LkImage *image, double threshold, GArray *array,
                    GError **error)
{
    LkHogWindow *windows = (LkHogWindow *)(void *)array->data;
    detector->view.search.gate = NULL;
    if (count_planes(image, detector->rescorer) != detector->view.n_planes &&
        !load(detector, image, detector->rescorer, error))
        return false;

    unsigned kept = 0;
    for (int first = 0; first < (int)array->len; first += LK_HOG_MAX_DESCRIBED) {
        int64_t sums[LK_HOG_MAX_DESCRIBED];
        const LkHogJob job = plan_windows(detector, windows + first, (int)array->len - first);
        if (!detector->ops.rescore(detector->state, &job, &detector->tables, sums, error))
            return false;
        for (int i = 0; i < job.n_passes; i++) {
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
        const LkHogPass *pass = &g_array_index(detector->passes, LkHogPass, hit->pass);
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

static bool scan(LkHogDetector *detector, double threshold, GError **error)
{
    const LkHogJob job = job_of(detector);
    const LkHogFilter filter = {
        .body = detector->model->body,
        .width = job.view->width,
        .height = job.view->height,
        .regions = job.view->search.regions,
        .n_regions = job.view->search.n_regions,
        .gate = job.view->gate,
    };
    g_array_set_size(detector->hits, 0);
    return detector->ops.scan(detector->state, &job, &filter,
                              lk_hog_linear_least_sum(&detector->linear, threshold), detector->hits,
                              error);
}

bool lk_hog_find_windows(LkHogDetector *detector, const LkImage *image, const LkSearch *search,
                         const LkHogOptions *options, GArray *windows, GError **error)
{
    lk_search_view_plan(&detector->view, image, search);
    const LkHogPlan plan = {
        .feature = &detector->model->feature,
        .search = &detector->view.search,
        .width = detector->view.width,
        .height = detector->view.height,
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
    if (!load(detector, image, detector->model, error) ||
        !scan(detector, options->threshold, error))
        return false;
    list_windows(detector, windows);
    return !detector->rescorer || !windows->len ||
           rescore(detector, image, options->threshold, windows, error);
}

/* Confidence is a half at a score of 0, and 0.95 at the SVM's margin of 1. */
static void add_box(const LkHogDetector *detector, LkRect rect, double score, GArray *boxes)
{
    const LkBox box = {.rect = lk_search_view_to_stored(&detector->view, rect),
                       .flags = LK_BOX_HAS_CONFIDENCE,
                       .confidence = 1 / (1 + exp(-CONFIDENCE_SLOPE * score))};
    g_array_append_val(boxes, box);
}

static void add_groups(const LkHogDetector *detector, LkRect reported, int min_neighbors,
                       GArray *boxes)
{
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(LkGroup));
    for (unsigned i = 0; i < detector->windows->len; i++) {
        const LkHogWindow *w = &g_array_index(detector->windows, LkHogWindow, i);
        const LkGroup alone = {lk_hog_place(reported, w->scale, w->x, w->y), 1, w->score};
        g_array_append_val(groups, alone);
    }
    lk_group_windows(groups, min_neighbors);
    for (unsigned i = 0; i < groups->len; i++) {
        const LkGroup *group = &g_array_index(groups, LkGroup, i);
        add_box(detector, group->rect, group->score, boxes);
    }
}

static void add_peaks(const LkHogDetector *detector, LkRect reported, GArray *boxes)
{
    g_autoptr(GArray) peaks = g_array_new(FALSE, FALSE, sizeof(LkPeak));
    for (unsigned i = 0; i < detector->windows->len; i++) {
        const LkHogWindow *w = &g_array_index(detector->windows, LkHogWindow, i);
        const LkPeak peak = {lk_hog_place(detector->model->body, w->scale, w->x, w->y), w->score,
                             w->x * w->scale, w->y * w->scale, w->scale};
        g_array_append_val(peaks, peak);
    }
    lk_suppress_and_vote(peaks, &voting);
    for (unsigned i = 0; i < peaks->len; i++) {
        const LkPeak *p = &g_array_index(peaks, LkPeak, i);
        const LkRect rect = {
            (int)lrint(p->x + reported.x * p->scale), (int)lrint(p->y + reported.y * p->scale),
            (int)lrint(reported.width * p->scale), (int)lrint(reported.height * p->scale)};
        add_box(detector, rect, p->score, boxes);
    }
}

bool lk_hog_detect(LkHogDetector *detector, const LkImage *image, const LkSearch *search,
                   const LkHogOptions *options, GArray *boxes, GError **error)
{
    if (!lk_hog_find_windows(detector, image, search, options, detector->windows, error))
        return false;
    const LkRect reported = reported_part(detector->model, options);
    if (options->grouping == LK_HOG_GROUP_NMS)
        add_peaks(detector, reported, boxes);
    else
        add_groups(detector, reported,
                   options->grouping == LK_HOG_GROUP_OPENCV ? OPENCV_NEIGHBORS : 0, boxes);
    return true;
}
