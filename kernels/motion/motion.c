/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/motion.h"

#include <math.h>

#include "motion/private.h"
#include "motion/roi.h"
#include "results/clock.h"

/* A blob that fills this share of its box loses no confidence. */
#define GOOD_FILL 0.4

LkMotion *lk_motion_new(const LkBackend *backend)
{
    LkMotion *motion = g_new0(LkMotion, 1);
    motion->model.backend = backend;
    motion->cuda = backend->cuda;
    lk_motion_ops_init(&motion->ops, backend);
    motion->morphology = lk_morphology_new(backend);
    motion->blobs = lk_blobs_new();
    motion->damage = lk_damage_new();
    return motion;
}

static void release(LkMotion *motion, LkMotionStorage *storage)
{
    lk_buffer_clear(&storage->host);
    lk_cuda_release(motion->cuda, &storage->device);
}

void lk_motion_free(LkMotion *motion)
{
    lk_motion_wait(motion, NULL); /* the last update may still be running */
    lk_motion_reset(motion);
    lk_motion_set_ignored(motion, NULL);
    release(motion, &motion->planes);
    release(motion, &motion->roi_mask);
    release(motion, &motion->readback_storage);
    lk_cuda_release(motion->cuda, &motion->upload);
    lk_morphology_free(motion->morphology);
    lk_damage_free(motion->damage);
    g_array_unref(motion->blobs);
    g_free(motion);
}

void lk_motion_reset(LkMotion *motion)
{
    g_clear_pointer(&motion->previous, lk_mask_unref);
    g_clear_pointer(&motion->earlier, lk_mask_unref);
    motion->disturbance = (LkDisturbance){0};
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

/* Returns the backend's memory; with @pinned the host can read it too. */
static void *reserve(LkMotion *motion, LkMotionStorage *storage, size_t size, bool pinned,
                     GError **error)
{
    if (!motion->cuda)
        return lk_buffer_reserve(&storage->host, size, error) ? storage->host.data : NULL;
    return (pinned ? lk_cuda_reserve_pinned : lk_cuda_reserve)(motion->cuda, &storage->device, size,
                                                               error)
               ? storage->device.data
               : NULL;
}

static bool allocate_planes(LkMotion *motion, int width, int height, bool color, GError **error)
{
    const bool has_model = motion->method == LK_MOTION_BACKGROUND;
    const LkBits bits = lk_bits_layout(width, height);
    LkMotionPlanes planes = {
        .width = width,
        .height = height,
        .stride = (int)lk_round_up(width, LK_ALIGN),
        .color = color,
        .foreground = bits,
        .shadow = bits,
        .roi_mask = bits,
    };
    const size_t picture = lk_motion_picture_size(&planes), plane = (size_t)planes.stride * height;
    const size_t size = 2 * picture + (has_model ? 2 * plane + 2 * lk_bits_size(&bits) : 0);
    if (!(planes.frame = reserve(motion, &motion->planes, size, false, error)))
        return false;
    planes.background = planes.frame + picture;
    if (has_model) {
        planes.noise = planes.background + picture;
        planes.age = planes.noise + plane;
        planes.foreground.words = (uint64_t *)(planes.age + plane);
        planes.shadow.words = lk_bits_row(&planes.foreground, height);
    }
    motion->model.planes = planes;
    return true;
}

static bool allocate_readback(LkMotion *motion, GError **error)
{
    const int width = motion->model.planes.width / (2 * LK_THUMBNAIL_SCALE) * 2;
    const int height = motion->model.planes.height / LK_THUMBNAIL_SCALE;
    const size_t size = (size_t)width * height;
    motion->readback = reserve(motion, &motion->readback_storage,
                               sizeof(LkMotionReadback) + 2 * size, true, error);
    if (!motion->readback)
        return false;
    uint8_t *pixels = motion->readback->thumbnails;
    motion->thumbnails = (LkThumbnails){pixels, pixels + size, width, height};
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

static bool extract(LkMotion *motion, const LkImage *image, GError **error)
{
    LkImage view = *image;
    const int channels = motion->model.planes.color ? 3 : lk_luma_channels(image);
    if (motion->cuda &&
        !lk_cuda_upload(motion->cuda, image, channels, &motion->upload, &view, error))
        return false;
    motion->ops.extract(&motion->model, &view);
    lk_motion_end_step(motion, "extract");
    return true;
}

/* The planes have their new size and hold the frame. */
static bool rescale_model(LkMotion *motion, const LkRescaleSource *source, GError **error)
{
    LkBits raw;
    if (!lk_motion_begin_mask(motion, &raw, error))
        return false;
    motion->ops.rescale(&motion->model, source, &raw);
    LkMask *mask = lk_morphology_finish(motion->morphology, &(LkMorphologyParams){0}, NULL, error);
    if (!mask)
        return false;
    lk_mask_unref(motion->previous);
    lk_mask_unref(motion->earlier);
    motion->previous = mask;
    motion->earlier = lk_mask_ref(mask);
    return true;
}

/* Brings the planes to the size of @image, and copies it into them. */
static bool load_frame(LkMotion *motion, const LkMotionSettings *settings, const LkImage *image,
                       GError **error)
{
    const LkMotionPlanes old = motion->model.planes;
    const bool has_model = settings->method == LK_MOTION_BACKGROUND;
    const bool color = has_model && image->model != LK_COLOR_GRAY;
    const bool resized = image->width != old.width || image->height != old.height;
    if (settings->method != motion->method || color != old.color || (resized && !has_model))
        lk_motion_reset(motion);
    if (motion->previous && !resized)
        return extract(motion, image, error);

    LkMotionStorage old_storage = motion->planes;
    motion->planes = (LkMotionStorage){0};
    motion->method = settings->method;
    lk_damage_reset(motion->damage);
    bool done = allocate_planes(motion, image->width, image->height, color, error) &&
                allocate_readback(motion, error) && extract(motion, image, error);
    if (done && motion->previous) {
        const LkRescaleSource source = {old, *lk_mask_bits(motion->previous), settings->threshold};
        done = rescale_model(motion, &source, error);
    }
    release(motion, &old_storage);
    return done;
}

static LkMask *run_difference(LkMotion *motion, const LkMotionSettings *settings, GError **error)
{
    LkMotionPlanes *planes = &motion->model.planes;
    LkBits raw;
    if (!lk_motion_begin_mask(motion, &raw, error))
        return NULL;
    motion->ops.subtract(&motion->model, settings->threshold, &raw);
    uint8_t *oldest = planes->background;
    planes->background = planes->frame;
    planes->frame = oldest;
    lk_motion_end_step(motion, "compare");
    const LkMorphologyParams cleanup = {.open = settings->cleanup != 0};
    LkMask *mask = lk_morphology_finish(motion->morphology, &cleanup, motion->blobs, error);
    lk_motion_end_step(motion, "clean and label");
    return mask;
}

static void box_blobs(LkMotion *motion, const LkMotionSettings *settings, GArray *boxes)
{
    lk_blobs_merge(motion->blobs,
                   (int)lround(settings->merge_distance * motion->model.planes.width));
    for (unsigned i = 0; i < motion->blobs->len; i++) {
        LkBox box = lk_blob_to_box(lk_blob_at(motion->blobs, i), 0);
        const double share = box.area / lk_motion_frame_area(motion);
        box.confidence =
            sqrt(MIN(box.confidence / GOOD_FILL, 1)) * share / (share + LK_HALF_CONFIDENCE_AREA);
        if (share >= settings->min_area && share <= settings->max_area)
            g_array_append_val(boxes, box);
    }
    lk_motion_end_step(motion, "merge");
}

LkMask *lk_motion_run(LkMotion *motion, const LkMotionSettings *settings, const LkImage *image,
                      double time, GArray *boxes, GError **error)
{
    LkMask *mask = NULL;
    if (load_frame(motion, settings, image, error) && draw_roi(motion, error))
        mask = !motion->previous ? lk_background_start(motion, time, error)
               : settings->method == LK_MOTION_DIFFERENCE
                   ? run_difference(motion, settings, error)
                   : lk_background_run(motion, settings, time, error);
    if (!mask) {
        lk_motion_reset(motion);
        return NULL;
    }
    g_clear_pointer(&motion->earlier, lk_mask_unref);
    motion->earlier = motion->previous ? motion->previous : lk_mask_ref(mask);
    motion->previous = lk_mask_ref(mask);
    lk_damage_note_objects(motion->damage, motion->blobs);
    box_blobs(motion, settings, boxes);
    return mask;
}

bool lk_motion_activity_update(LkMotionActivity *activity, bool has_boxes, double gap, double time)
{
    const bool was_moving = activity->moving;
    activity->last_box = has_boxes ? time : activity->last_box;
    activity->moving =
        has_boxes || (was_moving && time - activity->last_box < gap - LK_TIME_EPSILON);
    return activity->moving != was_moving;
}
