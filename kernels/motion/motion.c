/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/motion.h"

#include <math.h>

#include "mask/morphology.h"
#include "motion/ops.h"
#include "motion/roi.h"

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

/* A blob of this share of the frame, that fills its box well, has a confidence of one half. */
#define HALF_CONFIDENCE_AREA 0.0003
#define GOOD_FILL 0.4

/* What the host reads back from the backend. */
typedef struct {
    LkMotionSample samples[LK_SAMPLES];
    LkBlobStats stats[LK_MAX_BLOBS];
} Readback;

typedef struct {
    LkBuffer host;
    LkCudaBuffer device;
} Storage;

struct LkMotion {
    LkMotionModel model;
    LkMotionOps ops;
    LkCuda *cuda;
    LkMorphology *morphology;
    GArray *blobs;
    Storage planes, roi_mask, readback_storage;
    LkCudaBuffer upload;
    Readback *readback;
    GPtrArray *ignored;
    LkMotionStepFunc on_step;
    void *on_step_data;

    LkMotionMethod method;
    LkMask *previous;        /* NULL: the next frame starts a scene */
    LkMask *earlier;         /* the one before that */
    double last_update_time; /* a whole number of periods after the start */
    double age_remainder;
    uint64_t update_count, updated_frames;
};

LkMotion *lk_motion_new(const LkBackend *backend)
{
    LkMotion *motion = g_new0(LkMotion, 1);
    motion->model.backend = backend;
    motion->cuda = backend->cuda;
    lk_motion_ops_init(&motion->ops, backend);
    motion->morphology = lk_morphology_new(backend);
    motion->blobs = lk_blobs_new();
    return motion;
}

static void release(LkMotion *motion, Storage *storage)
{
    lk_buffer_clear(&storage->host);
    lk_cuda_release(motion->cuda, &storage->device);
}

static bool wait(LkMotion *motion, GError **error)
{
    return !motion->cuda || lk_cuda_wait(motion->cuda, error);
}

void lk_motion_free(LkMotion *motion)
{
    wait(motion, NULL); /* the last update may still be running */
    lk_motion_reset(motion);
    lk_motion_set_ignored(motion, NULL);
    release(motion, &motion->planes);
    release(motion, &motion->roi_mask);
    release(motion, &motion->readback_storage);
    lk_cuda_release(motion->cuda, &motion->upload);
    lk_morphology_free(motion->morphology);
    g_array_unref(motion->blobs);
    g_free(motion);
}

void lk_motion_reset(LkMotion *motion)
{
    g_clear_pointer(&motion->previous, lk_mask_unref);
    g_clear_pointer(&motion->earlier, lk_mask_unref);
}

void lk_motion_set_ignored(LkMotion *motion, GPtrArray *polygons)
{
    g_clear_pointer(&motion->ignored, g_ptr_array_unref);
    motion->ignored = polygons && polygons->len ? g_ptr_array_ref(polygons) : NULL;
    motion->model.planes.roi_mask.words = NULL;
}

void lk_motion_watch_steps(LkMotion *motion, LkMotionStepFunc func, void *data)
{
    motion->on_step = func;
    motion->on_step_data = data;
}

static void end_step(const LkMotion *motion, const char *step)
{
    if (motion->on_step)
        motion->on_step(motion->on_step_data, step);
}

/* Returns the backend's memory; with @pinned the host can read it too. */
static void *reserve(LkMotion *motion, Storage *storage, size_t size, bool pinned, GError **error)
{
    if (!motion->cuda)
        return lk_buffer_reserve(&storage->host, size, error) ? storage->host.data : NULL;
    return (pinned ? lk_cuda_reserve_pinned : lk_cuda_reserve)(motion->cuda, &storage->device, size,
                                                               error)
               ? storage->device.data
               : NULL;
}

static bool allocate_planes(LkMotion *motion, LkMotionMethod method, const LkImage *image,
                            GError **error)
{
    const bool has_model = method == LK_MOTION_BACKGROUND;
    const LkBits bits = lk_bits_layout(image->width, image->height);
    LkMotionPlanes planes = {
        .width = image->width,
        .height = image->height,
        .stride = (int)lk_round_up(image->width, LK_ALIGN),
        .color = has_model && image->model != LK_COLOR_GRAY,
        .foreground = bits,
        .shadow = bits,
        .roi_mask = bits,
    };
    const LkMotionPlanes *old = &motion->model.planes;
    if (motion->previous && method == motion->method && planes.width == old->width &&
        planes.height == old->height && planes.color == old->color)
        return true;

    lk_motion_reset(motion);
    const size_t picture = lk_motion_picture_size(&planes);
    const size_t plane = (size_t)planes.stride * planes.height;
    const size_t size = 2 * picture + (has_model ? 2 * plane + 2 * lk_bits_size(&bits) : 0);
    if (!(planes.frame = reserve(motion, &motion->planes, size, false, error)) ||
        !(motion->readback =
              reserve(motion, &motion->readback_storage, sizeof(Readback), true, error)))
        return false;
    planes.background = planes.frame + picture;
    if (has_model) {
        planes.noise = planes.background + picture;
        planes.age = planes.noise + plane;
        planes.foreground.words = (uint64_t *)(planes.age + plane);
        planes.shadow.words = lk_bits_row(&planes.foreground, planes.height);
    }
    motion->model.planes = planes;
    motion->method = method;
    return true;
}

static bool draw_roi(LkMotion *motion, GError **error)
{
    LkMotionPlanes *planes = &motion->model.planes;
    if (!motion->ignored || planes->roi_mask.words)
        return true;
    LkBits bits = planes->roi_mask;
    const size_t size = lk_bits_size(&bits);
    if (!lk_buffer_reserve(&motion->roi_mask.host, size, error))
        return false;
    bits.words = motion->roi_mask.host.data;
    lk_bits_outside(&bits, motion->ignored);
    uint64_t *words = reserve(motion, &motion->roi_mask, size, false, error);
    if (!words ||
        (motion->cuda && !lk_cuda_copy(motion->cuda, words, 0, bits.words, 0, size, 1, error)))
        return false;
    planes->roi_mask.words = words;
    return true;
}

static bool take_frame(LkMotion *motion, const LkImage *image, GError **error)
{
    LkImage view = *image;
    const int channels = motion->model.planes.color ? 3 : lk_luma_channels(image);
    if (motion->cuda &&
        !lk_cuda_upload(motion->cuda, image, channels, &motion->upload, &view, error))
        return false;
    motion->ops.extract(&motion->model, &view);
    end_step(motion, "extract");
    return true;
}

static double frame_area(const LkMotion *motion)
{
    return (double)motion->model.planes.width * motion->model.planes.height;
}

static int pixels_of(const LkMotion *motion, double length)
{
    return MAX((int)lround(length * sqrt(frame_area(motion))), 1);
}

static LkMask *start_scene(LkMotion *motion, const LkBits *raw, double time, GError **error)
{
    motion->ops.init_model(&motion->model);
    motion->ops.subtract(&motion->model, 0, raw);
    motion->last_update_time = time;
    motion->age_remainder = 0;
    motion->update_count = motion->updated_frames = 0;
    LkMask *mask =
        lk_morphology_finish(motion->morphology, &(LkMorphologyParams){0}, motion->blobs, error);
    if (mask)
        lk_mask_set_blind(mask, true);
    return mask;
}

static LkMask *find_blobs(LkMotion *motion, const LkMorphologyParams *params, GError **error)
{
    end_step(motion, "compare");
    LkMask *mask = lk_morphology_finish(motion->morphology, params, motion->blobs, error);
    end_step(motion, "clean and label");
    return mask;
}

static LkMask *run_difference(LkMotion *motion, const LkMotionSettings *settings, const LkBits *raw,
                              GError **error)
{
    LkMotionPlanes *planes = &motion->model.planes;
    motion->ops.subtract(&motion->model, settings->threshold, raw);
    uint8_t *oldest = planes->background;
    planes->background = planes->frame;
    planes->frame = oldest;
    return find_blobs(motion, &(LkMorphologyParams){.open = settings->cleanup != 0}, error);
}

/* Keeps the blobs that are objects, and replaces the background under ghosts. */
static bool filter_blobs(LkMotion *motion, const LkBits *mask, int threshold, GError **error)
{
    GArray *blobs = motion->blobs;
    if (!blobs->len)
        return true;
    LkBlobStats *stats = motion->readback->stats;
    for (unsigned i = 0; i < blobs->len; i++)
        stats[i].rect = lk_blob_at(blobs, i)->rect;
    const LkBlobContext context = {*mask, *lk_mask_bits(motion->previous),
                                   *lk_mask_bits(motion->earlier), threshold,
                                   MAX(pixels_of(motion, STREAK_RADIUS), MIN_STREAK_RADIUS)};
    motion->ops.measure_blobs(&motion->model, &context, stats, (int)blobs->len);
    if (!wait(motion, error))
        return false;

    const int margin = pixels_of(motion, GHOST_MARGIN);
    double budget = frame_area(motion); /* boxes can overlap, so this bounds the time */
    unsigned kept = 0;
    for (unsigned i = 0; i < blobs->len; i++) {
        const LkBlob blob = *lk_blob_at(blobs, i);
        const LkBlobClass blob_class = lk_blob_classify(&blob, &stats[i], &context);
        if (blob_class == LK_BLOB_OBJECT)
            *lk_blob_at(blobs, kept++) = blob;
        if (blob_class != LK_BLOB_GHOST || budget <= 0)
            continue;
        const LkRect r = blob.rect;
        const LkRect around = {r.x - margin, r.y - margin, r.width + 2 * margin,
                               r.height + 2 * margin};
        motion->ops.erase_ghost(&motion->model, lk_rect_clip(around, mask->width, mask->height),
                                mask);
        budget -= (double)lk_rect_area(around);
    }
    g_array_set_size(blobs, kept);
    return true;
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
    const double settled_seconds =
        MAX(settings->absorb - LK_AGE_SETTLED * UPDATE_PERIOD, UPDATE_PERIOD);
    motion->age_remainder =
        MIN(motion->age_remainder + seconds / settled_seconds * (255 - LK_AGE_SETTLED), 255);
    const LkUpdateStep update = {
        .background =
            is_new ? 2 : (uint8_t)((motion->update_count + count) / 2 - motion->update_count / 2),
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
    LkMorphologyParams params = {
        .min_pixels =
            (unsigned)(MIN(settings->min_area, HALF_CONFIDENCE_AREA) * frame_area(motion) / 4)};
    if (settings->cleanup) {
        params.open = pixels_of(motion, OPEN_RADIUS);
        params.close_x = pixels_of(motion, CLOSE_RADIUS_X);
        params.close_y = pixels_of(motion, CLOSE_RADIUS_Y);
    }
    return params;
}

static LkMask *run_background(LkMotion *motion, const LkMotionSettings *settings, const LkBits *raw,
                              double time, GError **error)
{
    const LkBits *previous = lk_mask_bits(motion->previous);
    motion->ops.sample(&motion->model, previous, motion->readback->samples);
    if (!wait(motion, error))
        return NULL;
    const LkIllumination estimate = lk_illumination_estimate(motion->readback->samples);
    if (estimate.change == LK_SCENE_NEW)
        return start_scene(motion, raw, time, error);
    if (estimate.change == LK_SCENE_RELIT)
        motion->ops.relight(&motion->model, estimate.light, previous);
    end_step(motion, "illumination");

    const LkClassifyParams params = {MAX(settings->threshold, estimate.noise),
                                     settings->drop_shadows, estimate.colorless};
    const LkMorphologyParams cleanup = background_morphology(motion, settings);
    motion->ops.classify(&motion->model, params);
    motion->ops.fill_shadows(&motion->model, pixels_of(motion, SHADOW_REACH), raw);
    g_autoptr(LkMask) mask = find_blobs(motion, &cleanup, error);
    if (!mask || !filter_blobs(motion, lk_mask_bits(mask), params.threshold, error))
        return NULL;
    end_step(motion, "filter blobs");
    update_model(motion, settings, lk_mask_bits(mask), time);
    end_step(motion, "update");
    return g_steal_pointer(&mask);
}

static void box_blobs(LkMotion *motion, const LkMotionSettings *settings, GArray *boxes)
{
    lk_blobs_merge(motion->blobs,
                   (int)lround(settings->merge_distance * motion->model.planes.width));
    for (unsigned i = 0; i < motion->blobs->len; i++) {
        LkBox box = lk_blob_to_box(lk_blob_at(motion->blobs, i), 0);
        const double share = box.area / frame_area(motion);
        box.confidence =
            sqrt(MIN(box.confidence / GOOD_FILL, 1)) * share / (share + HALF_CONFIDENCE_AREA);
        if (share >= settings->min_area && share <= settings->max_area)
            g_array_append_val(boxes, box);
    }
    end_step(motion, "merge");
}

LkMask *lk_motion_run(LkMotion *motion, const LkMotionSettings *settings, const LkImage *image,
                      double time, GArray *boxes, GError **error)
{
    LkBits raw;
    LkMask *mask = NULL;
    if (allocate_planes(motion, settings->method, image, error) && draw_roi(motion, error) &&
        lk_morphology_begin(motion->morphology, image->width, image->height, &raw, error) &&
        take_frame(motion, image, error))
        mask = !motion->previous ? start_scene(motion, &raw, time, error)
               : settings->method == LK_MOTION_DIFFERENCE
                   ? run_difference(motion, settings, &raw, error)
                   : run_background(motion, settings, &raw, time, error);
    if (!mask) {
        lk_motion_reset(motion);
        return NULL;
    }
    g_clear_pointer(&motion->earlier, lk_mask_unref);
    motion->earlier = motion->previous ? motion->previous : lk_mask_ref(mask);
    motion->previous = lk_mask_ref(mask);
    box_blobs(motion, settings, boxes);
    return mask;
}
