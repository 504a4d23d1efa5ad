/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The steps of a frame through the background model. */
#include <math.h>
#include <stdlib.h>

#include "motion/private.h"

/* The model is updated this often, in seconds, whatever the frame rate. A new one is updated from
 * every frame. */
#define UPDATE_PERIOD 0.1
#define INITIAL_UPDATES 10
#define MAX_UPDATES_PER_FRAME 8
#define NOISE_DECAY_INTERVAL 3

/* Lengths, as shares of the side of a square of the frame's area. */
#define OPEN_RADIUS 0.0012
#define SHADOW_REACH 0.04
#define CLOSE_RADIUS_X 0.0015
#define CLOSE_RADIUS_Y 0.009
#define STREAK_RADIUS 0.008
#define GHOST_MARGIN 0.004
/* In pixels: blur keeps a streak a few of them wide however small the frame. */
#define MIN_STREAK_RADIUS 4

/* While the model recovers from a disturbance: the seconds after which what stays is absorbed, and
 * the grey levels by which the background moves in an update. */
#define RECOVERY_ABSORB 1.2
#define RECOVERY_STEP 12

/* In a concealed band, a blob below this share of the frame is taken for the decoder's drift. */
#define DRIFT_AREA 0.002
#define FAINT_DRIFT_AREA 0.02
/* The share of a blob that was not on the previous mask, if it is mostly new and if it is sudden.
 */
#define MOSTLY_NEW 0.5
#define SUDDEN 0.8
/* A frame is searched for damage only if this share of its mask is in blobs that are mostly new. */
#define MIN_NEW_AREA 0.15
/* In pixels: decoders conceal in blocks of this side. */
#define CONCEALED_SIDE 8

static int pixels_of(const LkMotion *motion, double length)
{
    return MAX((int)lround(length * sqrt(lk_motion_frame_area(motion))), 1);
}

LkMask *lk_background_start(LkMotion *motion, double time, GError **error)
{
    const LkMotionPlanes *planes = &motion->model.planes;
    LkBits raw;
    if (!lk_motion_begin_mask(motion, &raw, error))
        return NULL;
    motion->ops.init_model(&motion->model, (LkRect){0, 0, planes->width, planes->height});
    motion->ops.subtract(&motion->model, 0, &raw);
    const bool is_first = !motion->previous && planes->noise;
    if (is_first)
        motion->ops.shrink(&motion->model, &motion->thumbnails);
    motion->last_update_time = time;
    motion->age_remainder = 0;
    motion->update_count = motion->updated_frames = 0;
    motion->noise = 0;
    motion->is_steady = false;
    LkMask *mask =
        lk_morphology_finish(motion->morphology, &(LkMorphologyParams){0}, motion->blobs, error);
    if (!mask)
        return NULL;
    if (is_first)
        lk_damage_start(motion->damage, &motion->thumbnails, time);
    lk_mask_set_blind(mask, true);
    return mask;
}

static void update_model(LkMotion *motion, const LkMotionSettings *settings, const LkBits *mask,
                         double time)
{
    const bool is_new = motion->update_count < INITIAL_UPDATES;
    const double periods = floor((time - motion->last_update_time) / UPDATE_PERIOD + 0.01);
    if (periods < 1 && !is_new)
        return;
    const int count = (int)CLAMP(periods, 1, MAX_UPDATES_PER_FRAME);
    const double seconds = MAX(periods, 0) * UPDATE_PERIOD;
    const bool recovering = lk_disturbance_is_recovering(&motion->disturbance, time);
    const double absorb = recovering ? MIN(settings->absorb, RECOVERY_ABSORB) : settings->absorb;
    const int usual_step =
        is_new ? 2 : (int)((motion->update_count + count) / 2 - motion->update_count / 2);
    const double settled_seconds = MAX(absorb - LK_AGE_SETTLED * UPDATE_PERIOD, UPDATE_PERIOD);
    motion->age_remainder =
        MIN(motion->age_remainder + seconds / settled_seconds * (255 - LK_AGE_SETTLED), 255);
    const LkUpdateStep update = {
        .background = recovering ? RECOVERY_STEP * count : usual_step,
        .noise_up = is_new ? 2 : 1,
        .noise_down = ++motion->updated_frames % NOISE_DECAY_INTERVAL == 0,
        .young = count,
        .settled = (uint8_t)motion->age_remainder,
    };
    motion->ops.update_model(&motion->model, update, mask);
    motion->age_remainder -= update.settled;
    motion->last_update_time += seconds;
    motion->update_count += count;
}

static LkMorphologyParams background_morphology(const LkMotion *motion,
                                                const LkMotionSettings *settings)
{
    /* Smaller pieces than a blob may be can still add up to one. */
    LkMorphologyParams params = {.min_pixels =
                                     (unsigned)(MIN(settings->min_area, LK_HALF_CONFIDENCE_AREA) *
                                                lk_motion_frame_area(motion) / 4)};
    if (settings->cleanup) {
        params.open = pixels_of(motion, OPEN_RADIUS);
        params.close_x = pixels_of(motion, CLOSE_RADIUS_X);
        params.close_y = pixels_of(motion, CLOSE_RADIUS_Y);
    }
    return params;
}

/* One frame on its way. */
typedef struct {
    LkMotion *motion;
    const LkMotionSettings *settings;
    double time;
    LkIllumination estimate;
    LkBlobContext context;
    LkQueuedMask queued;
    bool is_queued; /* @queued is the mask that the model and the estimate now give */
    bool damage_checked, damage_found;
} Pass;

static LkClassifyParams classify_params(const Pass *pass, int noise, bool colorless)
{
    return (LkClassifyParams){MAX(pass->settings->threshold, noise), pass->settings->drop_shadows,
                              colorless};
}

/* Whether the estimate classifies pixels as that of the previous frame did. */
static bool is_steady(const Pass *pass)
{
    const LkClassifyParams now =
        classify_params(pass, pass->estimate.noise, pass->estimate.colorless);
    const LkClassifyParams before =
        classify_params(pass, pass->motion->noise, pass->motion->colorless);
    return pass->estimate.change == LK_SCENE_SAME && now.threshold == before.threshold &&
           now.colorless == before.colorless;
}

/* Leaves the model as it is. */
static bool queue_mask(Pass *pass, LkClassifyParams params, GError **error)
{
    LkMotion *motion = pass->motion;
    const LkMorphologyParams cleanup = background_morphology(motion, pass->settings);
    LkBits raw;
    if (!lk_motion_begin_mask(motion, &raw, error))
        return false;
    motion->ops.classify(&motion->model, params);
    motion->ops.fill_shadows(&motion->model, pixels_of(motion, SHADOW_REACH), &raw);
    lk_motion_end_step(motion, "compare");
    if (!lk_morphology_queue(motion->morphology, &cleanup, &pass->queued, error))
        return false;
    pass->context = (LkBlobContext){
        .mask = pass->queued.bits,
        .previous = *lk_mask_bits(motion->previous),
        .earlier = *lk_mask_bits(motion->earlier),
        .threshold = params.threshold,
        .streak_radius = MAX(pixels_of(motion, STREAK_RADIUS), MIN_STREAK_RADIUS),
        .displacement = 1 + pixels_of(motion, OPEN_RADIUS),
    };
    if (pass->queued.list)
        motion->ops.measure_list(&motion->model, &pass->context, pass->queued.list,
                                 motion->readback->listed);
    return true;
}

/* With @ahead the GPU makes the mask meanwhile, on the guess that the scene is steady. */
static bool estimate_illumination(Pass *pass, bool ahead, GError **error)
{
    LkMotion *motion = pass->motion;
    motion->ops.sample(&motion->model, lk_mask_bits(motion->previous), motion->readback->samples);
    const LkClassifyParams guess = classify_params(pass, motion->noise, motion->colorless);
    const bool sampled = ahead ? lk_cuda_mark(motion->cuda, error) &&
                                     queue_mask(pass, guess, error) &&
                                     lk_cuda_wait_for_mark(motion->cuda, error)
                               : lk_motion_wait(motion, error);
    if (!sampled)
        return false;
    pass->estimate = lk_illumination_estimate(motion->readback->samples);
    pass->is_queued = ahead && is_steady(pass);
    return true;
}

/* Makes the frame the background in @rect, and in up to 7 pixels to each side. */
static void replace_background(LkMotion *motion, LkRect rect)
{
    const LkMotionPlanes *planes = &motion->model.planes;
    rect.width += rect.x % 8;
    rect.x -= rect.x % 8;
    motion->ops.init_model(&motion->model, lk_rect_clip(rect, planes->width, planes->height));
}

/* Takes decoding damage, and its repair, into the background. */
static bool absorb_damage(Pass *pass, GError **error)
{
    LkMotion *motion = pass->motion;
    pass->damage_checked = true;
    motion->ops.shrink(&motion->model, &motion->thumbnails);
    if (!lk_motion_wait(motion, error))
        return false;
    const int threshold = MAX(pass->settings->threshold, motion->noise);
    const GArray *rects =
        lk_damage_find(motion->damage, &motion->thumbnails, threshold, pass->time);
    for (unsigned i = 0; i < rects->len; i++)
        replace_background(motion, g_array_index(rects, LkRect, i));
    pass->damage_found = rects->len > 0;
    return !pass->damage_found || pass->estimate.change == LK_SCENE_NEW ||
           estimate_illumination(pass, false, error);
}

static int compare_stats(const void *a, const void *b)
{
    return lk_rect_compare(&((const LkBlobStats *)a)->rect, &((const LkBlobStats *)b)->rect);
}

/* Sets the statistics of the blobs, which depend on their boxes alone. */
static bool measure_blobs(const Pass *pass, GError **error)
{
    LkMotion *motion = pass->motion;
    LkBlobStats *stats = motion->readback->stats, *listed = motion->readback->listed;
    const unsigned count = motion->blobs->len;
    for (unsigned i = 0; i < count; i++)
        stats[i].rect = lk_blob_at(motion->blobs, i)->rect;
    if (count && !pass->queued.list) {
        motion->ops.measure_blobs(&motion->model, &pass->context, stats, (int)count);
        return lk_motion_wait(motion, error);
    }
    qsort(listed, count, sizeof(*listed), compare_stats);
    for (unsigned i = 0; i < count; i++)
        stats[i] =
            *(LkBlobStats *)bsearch(&stats[i], listed, count, sizeof(*listed), compare_stats);
    return true;
}

/* Returns the mask, with its blobs in motion->blobs and their statistics in the readback. */
static LkMask *segment(Pass *pass, GError **error)
{
    LkMotion *motion = pass->motion;
    const LkClassifyParams params =
        classify_params(pass, pass->estimate.noise, pass->estimate.colorless);
    if (!pass->is_queued && !queue_mask(pass, params, error))
        return NULL;
    pass->is_queued = false;
    g_autoptr(LkMask) mask =
        lk_morphology_collect(motion->morphology, &pass->queued, motion->blobs, error);
    lk_motion_end_step(motion, "clean and label");
    pass->context.lossy = lk_damage_is_recent(motion->damage, pass->time);
    return mask && measure_blobs(pass, error) ? g_steal_pointer(&mask) : NULL;
}

/* Damage comes and goes at once and runs along rows, whole or in pieces. Other frames are not
 * searched for it. */
static bool may_show_damage(const Pass *pass)
{
    const LkMotion *motion = pass->motion;
    const int width = motion->model.planes.width, min_width = MAX(LK_MACROBLOCK_SIDE, width / 32);
    double area = 0, new_area = 0;
    int sudden_widths = 0;
    bool suspect = false;
    for (unsigned i = 0; i < motion->blobs->len; i++) {
        const LkBlob *blob = lk_blob_at(motion->blobs, i);
        const double new_share = lk_blob_new_share(&motion->readback->stats[i]);
        area += blob->area;
        if (new_share <= MOSTLY_NEW)
            continue;
        new_area += blob->area;
        sudden_widths += new_share > SUDDEN ? blob->rect.width : 0;
        suspect |= blob->rect.width >= MIN(MAX(2 * blob->rect.height, min_width), width / 6) ||
                   lk_damage_contains(motion->damage, blob->rect, pass->time);
    }
    return new_area >= MIN_NEW_AREA * area && (suspect || sudden_widths >= 2 * min_width);
}

/* A frame with one damaged or repaired slice often has others that are less clear. And in a
 * concealed band, the decoder's mistakes keep to its blocks. */
static bool is_stray_damage(const Pass *pass, LkRect rect, const LkBlobStats *stats)
{
    const bool in_blocks = rect.y % CONCEALED_SIDE == 0 && rect.height % CONCEALED_SIDE == 0 &&
                           lk_damage_contains(pass->motion->damage, rect, pass->time);
    return (pass->damage_found || in_blocks) && lk_blob_new_share(stats) > SUDDEN;
}

static bool is_drift(const Pass *pass, const LkBlob *blob, const LkBlobStats *stats)
{
    const bool faint =
        stats->sum[LK_SUM_CONTRAST] < 3 * pass->context.threshold * stats->sum[LK_SUM_SAMPLES];
    return blob->area <
               (faint ? FAINT_DRIFT_AREA : DRIFT_AREA) * lk_motion_frame_area(pass->motion) &&
           lk_damage_contains(pass->motion->damage, blob->rect, pass->time);
}

static LkBlobClass classify_blob(const Pass *pass, const LkBlob *blob, const LkBlobStats *stats)
{
    if (is_stray_damage(pass, blob->rect, stats))
        return LK_BLOB_DAMAGE;
    return is_drift(pass, blob, stats) ? LK_BLOB_GHOST
                                       : lk_blob_classify(blob, stats, &pass->context);
}

/* Keeps the blobs that are objects, and replaces the background under ghosts and damage. */
static void filter_blobs(const Pass *pass, const LkBits *mask)
{
    LkMotion *motion = pass->motion;
    const int margin = pixels_of(motion, GHOST_MARGIN);
    double budget = lk_motion_frame_area(motion); /* boxes can overlap, so this bounds the time */
    unsigned kept = 0;
    LkRect ghosts[LK_MAX_BLOBS];
    int n_ghosts = 0;
    for (unsigned i = 0; i < motion->blobs->len; i++) {
        const LkBlob blob = *lk_blob_at(motion->blobs, i);
        const LkBlobClass blob_class = classify_blob(pass, &blob, &motion->readback->stats[i]);
        if (blob_class == LK_BLOB_OBJECT)
            *lk_blob_at(motion->blobs, kept++) = blob;
        if (blob_class == LK_BLOB_OBJECT || blob_class == LK_BLOB_TRANSIENT || budget <= 0)
            continue;
        const LkRect r = blob.rect;
        const LkRect around = lk_rect_clip(
            (LkRect){r.x - margin, r.y - margin, r.width + 2 * margin, r.height + 2 * margin},
            mask->width, mask->height);
        if (blob_class == LK_BLOB_GHOST)
            ghosts[n_ghosts++] = around;
        else
            replace_background(motion, around);
        budget -= (double)lk_rect_area(around);
    }
    motion->ops.erase_ghosts(&motion->model, ghosts, n_ghosts, mask);
    g_array_set_size(motion->blobs, kept);
}

static LkMask *find_objects(Pass *pass, GError **error)
{
    g_autoptr(LkMask) mask = segment(pass, error);
    if (mask && !pass->damage_checked && may_show_damage(pass)) {
        if (!absorb_damage(pass, error))
            return NULL;
        if (pass->damage_found) {
            lk_mask_unref(mask);
            mask = segment(pass, error);
        }
    }
    if (mask)
        filter_blobs(pass, lk_mask_bits(mask));
    lk_motion_end_step(pass->motion, "filter blobs");
    return g_steal_pointer(&mask);
}

LkMask *lk_background_run(LkMotion *motion, const LkMotionSettings *settings, double time,
                          GError **error)
{
    Pass pass = {.motion = motion, .settings = settings, .time = time};
    if (!estimate_illumination(&pass, motion->cuda && motion->is_steady, error))
        return NULL;
    const bool noise_jumped = pass.estimate.noise > MAX(settings->threshold, 2 * motion->noise);
    /* In a run of cuts, as in a fast pan, there is no background for damage to be told from. */
    pass.damage_checked =
        pass.estimate.change == LK_SCENE_NEW && lk_mask_is_blind(motion->previous);
    if (!pass.damage_checked && (pass.estimate.change != LK_SCENE_SAME || noise_jumped) &&
        !absorb_damage(&pass, error))
        return NULL;
    lk_disturbance_update(&motion->disturbance, motion->readback->samples, pass.estimate.change,
                          settings->threshold, time);
    if (pass.estimate.change == LK_SCENE_NEW)
        return lk_background_start(motion, time, error);
    if (pass.estimate.change == LK_SCENE_RELIT)
        motion->ops.relight(&motion->model, pass.estimate.light, lk_mask_bits(motion->previous));
    lk_motion_end_step(motion, "illumination");

    LkMask *mask = find_objects(&pass, error);
    if (!mask)
        return NULL;
    motion->is_steady = is_steady(&pass);
    motion->noise = pass.estimate.noise;
    motion->colorless = pass.estimate.colorless;
    update_model(motion, settings, lk_mask_bits(mask), time);
    lk_motion_end_step(motion, "update");
    return mask;
}
