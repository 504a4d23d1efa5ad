/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/motion.h"

#include <math.h>

#include "mask/maker.h"
#include "motion/ignore.h"
#include "motion/steps.h"

/* The model learns this often whatever the frame rate, and from every frame of a new scene. */
#define LESSON_SECONDS 0.1
#define FIRST_LESSONS 10
#define MOST_LESSONS_AT_ONCE 8
#define SITTINGS_PER_NOISE_DROP 3

/* Lengths, as shares of the side of a square of the frame's area. */
#define OPEN_RADIUS 0.0012
#define SHADE_REACH 0.04
#define CLOSE_RADIUS_X 0.0015
#define CLOSE_RADIUS_Y 0.009
#define STREAK_RADIUS 0.008
#define GHOST_MARGIN 0.004
/* In pixels: blur keeps a streak a few of them wide however small the frame. */
#define LEAST_STREAK_RADIUS 4

/* A blob of this share of the frame, that fills its box well, has a confidence of one half. */
#define DOUBTFUL_AREA 0.0003
#define GOOD_FILL 0.4

/* What the steps hand to the host. */
typedef struct {
    LkMotionSample samples[LK_SAMPLES];
    LkEvidence evidence[LK_MAX_BLOBS];
} Exchange;

typedef struct {
    LkBuffer host;
    LkCudaBuffer device;
} Storage;

struct LkMotion {
    LkMotionWork work;
    const LkMotionSteps *steps;
    LkCuda *cuda;
    LkMaskMaker *maker;
    GArray *blobs;
    Storage planes, watch, exchange_storage;
    LkCudaBuffer upload;
    Exchange *exchange;
    GPtrArray *ignored;
    LkMotionStepFunc on_step;
    void *on_step_data;

    LkMotionMethod method;
    LkMask *previous; /* NULL: the next frame starts a scene */
    LkMask *earlier;  /* the one before that */
    double taught;    /* the time up to which the model has learnt */
    double age_owed;
    uint64_t lessons, sittings; /* a sitting is the lessons of one frame */
};

LkMotion *lk_motion_new(const LkBackend *backend)
{
    LkMotion *motion = g_new0(LkMotion, 1);
    motion->work.backend = backend;
    motion->cuda = backend->cuda;
    motion->steps = lk_backend_is_cuda(backend) ? lk_motion_steps_cuda() : lk_motion_steps_cpu();
    motion->maker = lk_mask_maker_new(backend);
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
    wait(motion, NULL); /* the last lesson may still be running */
    lk_motion_reset(motion);
    lk_motion_set_ignored(motion, NULL);
    release(motion, &motion->planes);
    release(motion, &motion->watch);
    release(motion, &motion->exchange_storage);
    lk_cuda_release(motion->cuda, &motion->upload);
    lk_mask_maker_free(motion->maker);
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
    motion->work.planes.watch.words = NULL;
}

void lk_motion_watch_steps(LkMotion *motion, LkMotionStepFunc func, void *data)
{
    motion->on_step = func;
    motion->on_step_data = data;
}

static void did(const LkMotion *motion, const char *step)
{
    if (motion->on_step)
        motion->on_step(motion->on_step_data, step);
}

/* Returns memory on the backend's side, or with @pinned on both sides. */
static void *reserve(LkMotion *motion, Storage *storage, size_t size, bool pinned, GError **error)
{
    if (!motion->cuda)
        return lk_buffer_reserve(&storage->host, size, error) ? storage->host.data : NULL;
    return (pinned ? lk_cuda_reserve_pinned : lk_cuda_reserve)(motion->cuda, &storage->device, size,
                                                               error)
               ? storage->device.data
               : NULL;
}

static bool lay_out(LkMotion *motion, LkMotionMethod method, const LkImage *image, GError **error)
{
    const bool model = method == LK_MOTION_BACKGROUND;
    const LkBits bits = lk_bits_layout(image->width, image->height);
    LkMotionPlanes planes = {
        .width = image->width,
        .height = image->height,
        .stride = (int)lk_round_up(image->width, LK_ALIGN),
        .color = model && image->model != LK_COLOR_GRAY,
        .sure = bits,
        .shade = bits,
        .watch = bits,
    };
    const LkMotionPlanes *old = &motion->work.planes;
    if (motion->previous && method == motion->method && planes.width == old->width &&
        planes.height == old->height && planes.color == old->color)
        return true;

    lk_motion_reset(motion);
    const size_t picture = lk_motion_picture_size(&planes);
    const size_t plane = (size_t)planes.stride * planes.height;
    const size_t size = 2 * picture + (model ? 2 * plane + 2 * lk_bits_size(&bits) : 0);
    if (!(planes.frame = reserve(motion, &motion->planes, size, false, error)) ||
        !(motion->exchange =
              reserve(motion, &motion->exchange_storage, sizeof(Exchange), true, error)))
        return false;
    planes.background = planes.frame + picture;
    if (model) {
        planes.noise = planes.background + picture;
        planes.age = planes.noise + plane;
        planes.sure.words = (uint64_t *)(planes.age + plane);
        planes.shade.words = lk_bits_row(&planes.sure, planes.height);
    }
    motion->work.planes = planes;
    motion->method = method;
    return true;
}

static bool draw_ignored(LkMotion *motion, GError **error)
{
    LkMotionPlanes *planes = &motion->work.planes;
    if (!motion->ignored || planes->watch.words)
        return true;
    LkBits bits = planes->watch;
    const size_t size = lk_bits_size(&bits);
    if (!lk_buffer_reserve(&motion->watch.host, size, error))
        return false;
    bits.words = motion->watch.host.data;
    lk_bits_outside(&bits, motion->ignored);
    uint64_t *words = reserve(motion, &motion->watch, size, false, error);
    if (!words ||
        (motion->cuda && !lk_cuda_copy(motion->cuda, words, 0, bits.words, 0, size, 1, error)))
        return false;
    planes->watch.words = words;
    return true;
}

static bool take_frame(LkMotion *motion, const LkImage *image, GError **error)
{
    LkImage view = *image;
    const int channels = motion->work.planes.color ? 3 : lk_luma_channels(image);
    if (motion->cuda &&
        !lk_cuda_upload(motion->cuda, image, channels, &motion->upload, &view, error))
        return false;
    motion->steps->extract(&motion->work, &view);
    did(motion, "extract");
    return true;
}

static double frame_area(const LkMotion *motion)
{
    return (double)motion->work.planes.width * motion->work.planes.height;
}

static int pixels_of(const LkMotion *motion, double length)
{
    return MAX((int)lround(length * sqrt(frame_area(motion))), 1);
}

static LkMask *start_scene(LkMotion *motion, const LkBits *raw, double time, GError **error)
{
    motion->steps->seed(&motion->work);
    motion->steps->subtract(&motion->work, 0, raw);
    motion->taught = time;
    motion->age_owed = 0;
    motion->lessons = motion->sittings = 0;
    LkMask *mask = lk_mask_maker_finish(motion->maker, &(LkMaskRecipe){0}, motion->blobs, error);
    if (mask)
        lk_mask_set_blind(mask, true);
    return mask;
}

static LkMask *find_blobs(LkMotion *motion, const LkMaskRecipe *recipe, GError **error)
{
    did(motion, "compare");
    LkMask *mask = lk_mask_maker_finish(motion->maker, recipe, motion->blobs, error);
    did(motion, "clean and label");
    return mask;
}

static LkMask *run_difference(LkMotion *motion, const LkMotionSettings *settings, const LkBits *raw,
                              GError **error)
{
    LkMotionPlanes *planes = &motion->work.planes;
    motion->steps->subtract(&motion->work, settings->threshold, raw);
    uint8_t *oldest = planes->background;
    planes->background = planes->frame;
    planes->frame = oldest;
    return find_blobs(motion, &(LkMaskRecipe){.open = settings->cleanup != 0}, error);
}

/* Keeps the blobs that are objects, and mends the background under those that are stale. */
static bool sift_blobs(LkMotion *motion, const LkBits *mask, int threshold, GError **error)
{
    GArray *blobs = motion->blobs;
    if (!blobs->len)
        return true;
    LkEvidence *evidence = motion->exchange->evidence;
    for (unsigned i = 0; i < blobs->len; i++)
        evidence[i].rect = lk_blob_at(blobs, i)->rect;
    const LkProbe probe = {*mask, *lk_mask_bits(motion->previous), *lk_mask_bits(motion->earlier),
                           threshold, MAX(pixels_of(motion, STREAK_RADIUS), LEAST_STREAK_RADIUS)};
    motion->steps->probe(&motion->work, &probe, evidence, (int)blobs->len);
    if (!wait(motion, error))
        return false;

    const int margin = pixels_of(motion, GHOST_MARGIN);
    double to_heal = frame_area(motion); /* boxes can overlap, so this bounds the time */
    unsigned kept = 0;
    for (unsigned i = 0; i < blobs->len; i++) {
        const LkBlob blob = *lk_blob_at(blobs, i);
        const LkVerdict verdict = lk_motion_judge(&blob, &evidence[i], &probe);
        if (verdict == LK_VERDICT_OBJECT)
            *lk_blob_at(blobs, kept++) = blob;
        if (verdict != LK_VERDICT_STALE || to_heal <= 0)
            continue;
        const LkRect r = blob.rect;
        const LkRect around = {r.x - margin, r.y - margin, r.width + 2 * margin,
                               r.height + 2 * margin};
        motion->steps->heal(&motion->work, lk_rect_clip(around, mask->width, mask->height), mask);
        to_heal -= (double)lk_rect_area(around);
    }
    g_array_set_size(blobs, kept);
    return true;
}

static void learn(LkMotion *motion, const LkMotionSettings *settings, const LkBits *mask,
                  double time)
{
    const bool is_new = motion->lessons < FIRST_LESSONS;
    const double periods = floor((time - motion->taught) / LESSON_SECONDS + 0.01);
    if (periods < 1 && !is_new)
        return;
    const int count = (int)CLAMP(periods, 1, MOST_LESSONS_AT_ONCE);
    const double seconds = MAX(periods, 0) * LESSON_SECONDS;
    const double settled_seconds =
        MAX(settings->absorb - LK_AGE_SETTLED * LESSON_SECONDS, LESSON_SECONDS);
    motion->age_owed =
        MIN(motion->age_owed + seconds / settled_seconds * (255 - LK_AGE_SETTLED), 255);
    const LkMotionLesson lesson = {
        .background = is_new ? 2 : (uint8_t)((motion->lessons + count) / 2 - motion->lessons / 2),
        .noise_up = is_new ? 2 : 1,
        .noise_down = ++motion->sittings % SITTINGS_PER_NOISE_DROP == 0,
        .young = count,
        .settled = (uint8_t)motion->age_owed,
    };
    motion->steps->learn(&motion->work, lesson, mask);
    motion->age_owed -= lesson.settled;
    motion->taught += seconds;
    motion->lessons += count;
}

static LkMaskRecipe background_recipe(const LkMotion *motion, const LkMotionSettings *settings)
{
    /* Smaller pieces than a blob may be can still add up to one. */
    LkMaskRecipe recipe = {
        .min_pixels = (unsigned)(MIN(settings->min_area, DOUBTFUL_AREA) * frame_area(motion) / 4)};
    if (settings->cleanup) {
        recipe.open = pixels_of(motion, OPEN_RADIUS);
        recipe.close_x = pixels_of(motion, CLOSE_RADIUS_X);
        recipe.close_y = pixels_of(motion, CLOSE_RADIUS_Y);
    }
    return recipe;
}

static LkMask *run_background(LkMotion *motion, const LkMotionSettings *settings, const LkBits *raw,
                              double time, GError **error)
{
    const LkBits *previous = lk_mask_bits(motion->previous);
    motion->steps->sample(&motion->work, previous, motion->exchange->samples);
    if (!wait(motion, error))
        return NULL;
    const LkMotionSurvey survey = lk_motion_survey(motion->exchange->samples);
    if (survey.change == LK_SCENE_NEW)
        return start_scene(motion, raw, time, error);
    if (survey.change == LK_SCENE_RELIT)
        motion->steps->relight(&motion->work, survey.light, previous);
    did(motion, "follow the light");

    const LkMotionRule rule = {MAX(settings->threshold, survey.noise), settings->drop_shadows,
                               survey.colorless};
    const LkMaskRecipe recipe = background_recipe(motion, settings);
    motion->steps->classify(&motion->work, rule);
    motion->steps->bridge(&motion->work, pixels_of(motion, SHADE_REACH), raw);
    g_autoptr(LkMask) mask = find_blobs(motion, &recipe, error);
    if (!mask || !sift_blobs(motion, lk_mask_bits(mask), rule.threshold, error))
        return NULL;
    did(motion, "sift blobs");
    learn(motion, settings, lk_mask_bits(mask), time);
    did(motion, "learn");
    return g_steal_pointer(&mask);
}

static void box_blobs(LkMotion *motion, const LkMotionSettings *settings, GArray *boxes)
{
    lk_blobs_merge(motion->blobs,
                   (int)lround(settings->merge_distance * motion->work.planes.width));
    for (unsigned i = 0; i < motion->blobs->len; i++) {
        LkBox box = lk_blob_to_box(lk_blob_at(motion->blobs, i), 0);
        const double share = box.area / frame_area(motion);
        box.confidence = sqrt(MIN(box.confidence / GOOD_FILL, 1)) * share / (share + DOUBTFUL_AREA);
        if (share >= settings->min_area && share <= settings->max_area)
            g_array_append_val(boxes, box);
    }
    did(motion, "merge");
}

LkMask *lk_motion_run(LkMotion *motion, const LkMotionSettings *settings, const LkImage *image,
                      double time, GArray *boxes, GError **error)
{
    LkBits raw;
    LkMask *mask = NULL;
    if (lay_out(motion, settings->method, image, error) && draw_ignored(motion, error) &&
        lk_mask_maker_begin(motion->maker, image->width, image->height, &raw, error) &&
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
