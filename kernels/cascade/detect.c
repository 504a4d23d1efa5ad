/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/detect.h"

#include <math.h>

#include "cascade/pose.h"
#include "results/suppress.h"

/* Boxes of two poses are one thing when they share this much of the smaller. */
#define SAME_THING 0.5

/* Confidence is one half with this many windows that only just pass. The best window's margin, in
 * standard deviations of the last stage, counts as a factor of e for each 1 / MARGIN_WEIGHT. */
#define EVEN_ODDS_WINDOWS 10
#define MARGIN_WEIGHT 0.5

struct LkCascadeDetector {
    const LkBackend *backend;
    LkCascadeScanner *scanner;
    double last_stage_spread;
    LkGrayStorage gray, histogram, equalized, view, gate, gate_view;
    GArray *hits, *groups, *regions;
};

/* The standard deviation of the last stage's sum if its leaves were drawn at random. */
static double spread_of_last_stage(const LkCascade *cascade)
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
        .last_stage_spread = spread_of_last_stage(cascade),
        .hits = g_array_new(FALSE, FALSE, sizeof(LkCascadeHit)),
        .groups = g_array_new(FALSE, FALSE, sizeof(LkGroup)),
        .regions = g_array_sized_new(FALSE, FALSE, sizeof(LkRect), 1),
    };
    return detector;
}

void lk_cascade_detector_free(LkCascadeDetector *detector)
{
    LkGrayStorage *storages[] = {&detector->gray, &detector->histogram, &detector->equalized,
                                 &detector->view, &detector->gate,      &detector->gate_view};
    for (size_t i = 0; i < G_N_ELEMENTS(storages); i++)
        lk_gray_storage_clear(detector->backend, storages[i]);
    lk_cascade_scanner_free(detector->scanner);
    g_array_unref(detector->hits);
    g_array_unref(detector->groups);
    g_array_unref(detector->regions);
    g_free(detector);
}

LkCascadeScanner *lk_cascade_detector_scanner(LkCascadeDetector *detector)
{
    return detector->scanner;
}

/* A thing that is really there passes in many neighbouring windows, and passes clearly. Finer
 * pyramids give more windows, so they are counted as if the scale factor were 1.2. */
static double confidence_of(const LkGroup *group, double scale_factor)
{
    const double windows = group->count * sqrt(log(scale_factor) / log(1.2));
    const double evidence = windows * exp(fmin(MARGIN_WEIGHT * group->score, 20));
    return evidence / (evidence + EVEN_ODDS_WINDOWS);
}

static bool find_groups(LkCascadeDetector *detector, const LkImage *image, const LkSearch *search,
                        const LkCascadeParams *params, GError **error)
{
    if (!lk_cascade_scan(detector->scanner, image, search, params->interpolation, detector->hits,
                         error))
        return false;
    g_array_set_size(detector->groups, detector->hits->len);
    for (unsigned i = 0; i < detector->hits->len; i++) {
        const LkCascadeHit *hit = &g_array_index(detector->hits, LkCascadeHit, i);
        g_array_index(detector->groups, LkGroup, i) =
            (LkGroup){hit->rect, 1, hit->margin / detector->last_stage_spread};
    }
    lk_group_windows(detector->groups, params->min_neighbors);
    return true;
}

static bool find_groups_in_pose(LkCascadeDetector *detector, const LkImage *gray,
                                const LkPose *pose, LkSearch search, const LkCascadeParams *params,
                                GError **error)
{
    const LkBackend *backend = detector->backend;
    LkWarp warp = lk_pose_warp(pose, gray->width, gray->height);
    LkImage view, gate, gate_view;
    if (!lk_gray_warp(backend, gray, &warp, &detector->view, &view, error))
        return false;
    if (search.gate) {
        warp = lk_pose_warp(pose, search.gate->width, search.gate->height);
        if (!lk_gray_from_image(backend, search.gate, &detector->gate, &gate, error) ||
            !lk_gray_warp(backend, &gate, &warp, &detector->gate_view, &gate_view, error))
            return false;
        search.gate = &gate_view;
    }
    if (search.regions) {
        g_array_set_size(detector->regions, search.n_regions);
        for (int i = 0; i < search.n_regions; i++)
            g_array_index(detector->regions, LkRect, i) =
                lk_pose_bounds_in_view(pose, search.regions[i]);
        search.regions = (const LkRect *)detector->regions->data;
    }
    return find_groups(detector, &view, &search, params, error);
}

static void add_boxes(const LkCascadeDetector *detector, const LkPose *pose, double scale_factor,
                      GArray *boxes)
{
    for (unsigned i = 0; i < detector->groups->len; i++) {
        const LkGroup *group = &g_array_index(detector->groups, LkGroup, i);
        LkBox box = {.rect = group->rect,
                     .flags = LK_BOX_HAS_CONFIDENCE,
                     .confidence = confidence_of(group, scale_factor)};
        if (!lk_pose_move_to_picture(pose, &box.rect))
            continue;
        box.rect = lk_rect_clip(box.rect, pose->picture_width, pose->picture_height);
        g_array_append_val(boxes, box);
    }
}

static bool is_same_thing(LkRect a, LkRect b)
{
    return (double)lk_rect_area(lk_rect_intersect(a, b)) >=
           SAME_THING * (double)MIN(lk_rect_area(a), lk_rect_area(b));
}

/* Boxes from @first_new on are a further pose's. Where one of them and earlier ones from @first on
 * are the same thing, the most confident stays. */
static void merge_pose(GArray *boxes, unsigned first, unsigned first_new)
{
    for (unsigned i = first_new; i < boxes->len; i++) {
        LkBox *box = lk_box_at(boxes, i);
        for (unsigned j = first; j < first_new; j++)
            if (lk_box_at(boxes, j)->confidence >= box->confidence &&
                is_same_thing(box->rect, lk_box_at(boxes, j)->rect))
                box->confidence = -1;
        for (unsigned j = first; box->confidence >= 0 && j < first_new; j++)
            if (is_same_thing(box->rect, lk_box_at(boxes, j)->rect))
                lk_box_at(boxes, j)->confidence = -1;
    }
    unsigned kept = first;
    for (unsigned i = first; i < boxes->len; i++)
        if (lk_box_at(boxes, i)->confidence >= 0)
            *lk_box_at(boxes, kept++) = *lk_box_at(boxes, i);
    g_array_set_size(boxes, kept);
}

static bool search_poses(LkCascadeDetector *detector, const LkImage *gray, const LkSearch *search,
                         const LkCascadeParams *params, GArray *boxes, GError **error)
{
    const unsigned first = boxes->len;
    for (int turn = 0; turn <= params->n_rotations; turn++)
        for (int mirrored = 0; mirrored <= params->mirror; mirrored++) {
            const LkPose pose = lk_pose_make(gray->width, gray->height,
                                             turn ? params->rotations[turn - 1] : 0, mirrored);
            if (turn || mirrored
                    ? !find_groups_in_pose(detector, gray, &pose, *search, params, error)
                    : !find_groups(detector, gray, search, params, error))
                return false;
            const unsigned first_new = boxes->len;
            add_boxes(detector, &pose, search->scale_factor, boxes);
            if (params->min_neighbors > 0)
                merge_pose(boxes, first, first_new);
        }
    return true;
}

bool lk_cascade_detect(LkCascadeDetector *detector, const LkImage *image, const LkSearch *search,
                       const LkCascadeParams *params, GArray *boxes, GError **error)
{
    const LkBackend *backend = detector->backend;
    if (search->regions && !search->n_regions)
        return true;

    LkImage gray, equalized;
    LkHistogram histogram;
    if (!lk_gray_from_image(backend, image, &detector->gray, &gray, error))
        return false;
    if ((params->equalize || params->min_deviation) &&
        !lk_gray_histogram(backend, &gray, &detector->histogram, &histogram, error))
        return false;
    if (params->min_deviation && lk_histogram_deviation(&histogram) < params->min_deviation)
        return true;
    if (params->equalize) {
        const LkLookupTable table = lk_histogram_equalizer(&histogram);
        if (!lk_gray_look_up(backend, &gray, &table, &detector->equalized, &equalized, error))
            return false;
    }
    /* A picture too small to scan has still been queued for upload. */
    return search_poses(detector, params->equalize ? &equalized : &gray, search, params, boxes,
                        error) &&
           (!backend->cuda || lk_cuda_wait(backend->cuda, error));
}
