/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/detect.h"

#include <math.h>

#include "results/suppress.h"

/* Boxes of two poses are one object when they share this much of the smaller. */
#define POSE_OVERLAP 0.5

/* Confidence is one half with this many windows that only just pass. The best window's margin, in
 * standard deviations of the last stage, counts as a factor of e for each 1 / MARGIN_WEIGHT. */
#define EVEN_ODDS_WINDOWS 10
#define MARGIN_WEIGHT 0.5

struct LkCascadeDetector {
    const LkBackend *backend;
    LkCascadeScanner *scanner;
    double last_stage_deviation;
    LkSearchView view, posed;
    LkImageStorage histogram, equalized;
    GArray *hits, *groups, *boxes;
};

/* The standard deviation of the last stage's sum if its leaves were drawn at random. */
static double deviation_of_last_stage(const LkCascade *cascade)
{
    if (!cascade->stages->len)
        return 1;
    const LkStage *stage = &g_array_index(cascade->stages, LkStage, cascade->stages->len - 1);
    double variance = 0;
    for (int i = 0; i < stage->n_trees; i++) {
        const LkTree *tree = &g_array_index(cascade->trees, LkTree, stage->first_tree + i);
        const float *leaves = &g_array_index(cascade->leaves, float, tree->first_leaf);
        float low = leaves[0], high = leaves[0];
        for (int leaf = 1; leaf <= tree->n_nodes; leaf++) {
            low = fminf(low, leaves[leaf]);
            high = fmaxf(high, leaves[leaf]);
        }
        variance += (double)(high - low) * (high - low) / 4;
    }
    return variance > 0 ? sqrt(variance) : 1;
}

LkCascadeDetector *lk_cascade_detector_new(const LkBackend *backend, LkCascade *cascade,
                                           GError **error)
{
    LkCascadeScanner *scanner = lk_cascade_scanner_new(backend, cascade, error);
    if (!scanner)
        return NULL;
    LkCascadeDetector *detector = g_new(LkCascadeDetector, 1);
    *detector = (LkCascadeDetector){
        .backend = backend,
        .scanner = scanner,
        .last_stage_deviation = deviation_of_last_stage(cascade),
        .hits = g_array_new(FALSE, FALSE, sizeof(LkCascadeHit)),
        .groups = g_array_new(FALSE, FALSE, sizeof(LkGroup)),
        .boxes = lk_boxes_new(),
    };
    return detector;
}

void lk_cascade_detector_free(LkCascadeDetector *detector)
{
    lk_search_view_clear(detector->backend, &detector->view);
    lk_search_view_clear(detector->backend, &detector->posed);
    lk_image_storage_clear(detector->backend, &detector->histogram);
    lk_image_storage_clear(detector->backend, &detector->equalized);
    lk_cascade_scanner_free(detector->scanner);
    g_array_unref(detector->hits);
    g_array_unref(detector->groups);
    g_array_unref(detector->boxes);
    g_free(detector);
}

LkCascadeScanner *lk_cascade_detector_scanner(LkCascadeDetector *detector)
{
    return detector->scanner;
}

/* A real object passes in many neighbouring windows, and by a wide margin. Finer
 * pyramids give more windows, so they are counted as if the scale factor were 1.2. */
static double confidence_of(const LkGroup *group, double scale_factor)
{
    const double windows = group->count * sqrt(log(scale_factor) / log(1.2));
    const double evidence = windows * exp(fmin(MARGIN_WEIGHT * group->score, 20));
    return evidence / (evidence + EVEN_ODDS_WINDOWS);
}

static bool find_groups(LkCascadeDetector *detector, const LkSearchView *view, int pose,
                        const LkCascadeParams *params, GError **error)
{
    if (!lk_cascade_scan_view(detector->scanner, view, pose, params->interpolation, detector->hits,
                              error))
        return false;
    g_array_set_size(detector->groups, detector->hits->len);
    for (unsigned i = 0; i < detector->hits->len; i++) {
        const LkCascadeHit *hit = &g_array_index(detector->hits, LkCascadeHit, i);
        g_array_index(detector->groups, LkGroup, i) =
            (LkGroup){hit->rect, 1, hit->margin / detector->last_stage_deviation};
    }
    lk_group_windows(detector->groups, params->min_neighbors);
    return true;
}

static void add_boxes(const LkCascadeDetector *detector, const LkPose *pose)
{
    for (unsigned i = 0; i < detector->groups->len; i++) {
        const LkGroup *group = &g_array_index(detector->groups, LkGroup, i);
        LkBox box = {.rect = group->rect,
                     .flags = LK_BOX_HAS_CONFIDENCE,
                     .confidence = confidence_of(group, detector->view.search.scale_factor)};
        if (!lk_pose_move_to_picture(pose, &box.rect))
            continue;
        box.rect = lk_rect_clip(box.rect, pose->picture_width, pose->picture_height);
        g_array_append_val(detector->boxes, box);
    }
}

/* Leaves detector->boxes in the pixels of the view. */
static bool search_poses(LkCascadeDetector *detector, const LkCascadeParams *params, GError **error)
{
    const LkSearchView *view = &detector->view;
    g_array_set_size(detector->boxes, 0);
    for (int turn = 0, index = 0; turn <= params->n_rotations; turn++)
        for (int mirrored = 0; mirrored <= params->mirror; mirrored++, index++) {
            const LkPose pose = lk_pose_make(view->width, view->height,
                                             turn ? params->rotations[turn - 1] : 0, mirrored);
            if ((index &&
                 !lk_pose_make_view(&pose, detector->backend, view, &detector->posed, error)) ||
                !find_groups(detector, index ? &detector->posed : view, index, params, error))
                return false;
            const unsigned first_new = detector->boxes->len;
            add_boxes(detector, &pose);
            if (params->min_neighbors > 0)
                lk_merge_searches(detector->boxes, first_new, POSE_OVERLAP);
        }
    return true;
}

bool lk_cascade_detect(LkCascadeDetector *detector, const LkImage *image, const LkSearch *search,
                       const LkCascadeParams *params, GArray *boxes, GError **error)
{
    const LkBackend *backend = detector->backend;
    LkSearchView *view = &detector->view;
    if (search->regions && !search->n_regions)
        return true;
    lk_search_view_plan(view, image, search);
    if (!lk_search_view_load(backend, view, image, 1, error))
        return false;

    const LkImage gray = view->planes[0];
    LkGrayHistogram histogram;
    if ((params->equalize || params->min_deviation) &&
        !lk_gray_histogram(backend, &gray, &detector->histogram, &histogram, error))
        return false;
    if (params->min_deviation && lk_gray_deviation(&histogram) < params->min_deviation)
        return true;
    if (params->equalize) {
        const LkLookupTable table = lk_gray_equalizer(&histogram);
        if (!lk_gray_look_up(backend, &gray, &table, &detector->equalized, view->planes, error))
            return false;
    }
    if (!search_poses(detector, params, error))
        return false;
    for (unsigned i = 0; i < detector->boxes->len; i++) {
        LkBox box = *lk_box_at(detector->boxes, i);
        box.rect = lk_search_view_to_stored(view, box.rect);
        g_array_append_val(boxes, box);
    }
    return true;
}
