/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/mining.h"

#include <stdlib.h>
#include <string.h>

#include "common/picture.h"
#include "common/progress.h"
#include "common/ranks.h"
#include "core/threadpool.h"

#define SCALE_FACTOR 1.1
/* About twice the size. Without enlarged negatives a model learns that what is blurred is the
 * object, since resampling has blurred the positives. */
#define MIN_LEVEL (-7)
#define MAX_LEVEL 100
#define STRIDE 8
#define MARGIN (-1)
#define SAME_PLACE_IOU 0.5
#define LEAST_QUOTA 8
#define MAX_STREAMS 8

typedef struct Job Job;

/* Each has a stream of its own on the GPU, since one small picture cannot fill that. */
typedef struct {
    LkBackend backend;
    LkHogDetector *detector;
} Worker;

/* Does one view of a picture. */
typedef bool (*ViewFunc)(Job *job, LkHogDetector *detector, const LkImage *image, Spot where,
                         GError **error);

struct Job {
    const Mine *mine;
    const GArray *spots;
    ViewFunc func;
    bool only_spots; /* views that have none are skipped */
    Worker *workers;
    GError **errors; /* by worker */
    GMutex lock;

    int quota;        /* to search: of a view */
    GArray *found;    /* ... under the lock */
    Samples *samples; /* to describe */
};

static Spot *spot_at(const GArray *spots, unsigned index)
{
    return &g_array_index(spots, Spot, index);
}

static int by_place(const void *first, const void *second)
{
    const Spot *a = first, *b = second;
    return a->picture - b->picture ?: a->view - b->view ?: a->level - b->level ?: a->y - b->y ?: a->x - b->x;
}

static int worst_first(const void *first, const void *second)
{
    const Spot *a = first, *b = second;
    return (a->score < b->score) - (a->score > b->score) ?: by_place(a, b);
}

void mining_sort_worst_first(GArray *spots)
{
    g_array_sort(spots, worst_first);
}

/* The index of the first of @spots, which are in order, that is not before @spot. */
static unsigned find_place(const GArray *spots, Spot spot)
{
    unsigned low = 0, high = spots->len;
    while (low < high) {
        const unsigned middle = (low + high) / 2;
        if (by_place(spot_at(spots, middle), &spot) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* @where is the first spot that a view can have. */
static unsigned count_in_view(const GArray *spots, Spot where)
{
    Spot next = where;
    next.view++;
    return find_place(spots, next) - find_place(spots, where);
}

static double scale_of(int level)
{
    return pow(SCALE_FACTOR, level);
}

/* The last place of a window on a level; below 0 where none fits. */
static LkHogSize room_in(const Mine *mine, int picture, int level)
{
    const LkRect whole = negatives_rect(mine->negatives, picture);
    const LkHogSize window = mine->model->feature.params.window;
    return (LkHogSize){(int)lrint(whole.width / scale_of(level)) - window.width,
                       (int)lrint(whole.height / scale_of(level)) - window.height};
}

/* One view is enlarged, which costs as much as the four at their own size. */
static int first_level(const Mine *mine, const Spot *spot)
{
    const LkRect whole = negatives_rect(mine->negatives, spot->picture);
    const bool fits = lk_image_check_size(2 * whole.width, 2 * whole.height, NULL);
    return spot->view == 0 && fits ? MIN_LEVEL : 0;
}

bool mining_is_valid(const Mine *mine, const Spot *spot)
{
    if (spot->picture < 0 || spot->picture >= negatives_count(mine->negatives) || spot->view < 0 ||
        spot->view >= MINING_VIEWS || spot->level < first_level(mine, spot) ||
        spot->level > MAX_LEVEL)
        return false;
    const LkHogSize room = room_in(mine, spot->picture, spot->level);
    return spot->x >= 0 && spot->x <= room.width && spot->y >= 0 && spot->y <= room.height;
}

GArray *mining_draw(const Mine *mine, LkRandom random, int count)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    const int n_pictures = negatives_count(mine->negatives);
    for (int i = 0; i < count || (!spots->len && i < n_pictures); i++) {
        Spot spot = {.picture = i % n_pictures, .view = i / n_pictures % MINING_VIEWS};
        int levels = 0;
        while (mining_is_valid(mine, &(Spot){.picture = spot.picture, .level = levels}))
            levels++;
        if (!levels)
            continue;
        spot.level = (int)lk_random_below(&random, levels);
        const LkHogSize room = room_in(mine, spot.picture, spot.level);
        spot.x = (int)lk_random_below(&random, room.width + 1);
        spot.y = (int)lk_random_below(&random, room.height + 1);
        g_array_append_val(spots, spot);
    }
    return spots;
}

static void turn(const LkImage *picture, int view, const LkImage *out)
{
    const int width = picture->width, height = picture->height;
    for (int y = 0; y < height; y++) {
        const uint8_t *from = lk_channel_row(picture->channel, view & 2 ? height - 1 - y : y);
        uint8_t *to = lk_channel_row(out->channel, y);
        if (view & 1)
            for (int x = 0; x < width; x++)
                to[x] = from[width - 1 - x];
        else
            memcpy(to, from, width);
    }
}

static bool start_worker(Worker *worker, const Mine *mine, GError **error)
{
    worker->backend = (LkBackend){.isa = mine->backend->isa, .n_threads = 1};
    if (lk_backend_is_cuda(mine->backend) &&
        !(worker->backend.cuda =
              lk_cuda_new_in(lk_cuda_context(mine->backend->cuda), NULL, NULL, error)))
        return false;
    worker->detector = lk_hog_detector_new(&worker->backend, mine->model, NULL, error);
    return worker->detector != NULL;
}

static void visit_picture(void *data, int index, int worker)
{
    Job *job = data;
    const Negatives *negatives = job->mine->negatives;
    const LkRect whole = negatives_rect(negatives, index);
    GError **error = &job->errors[worker];
    if (*error || !negatives_is_mine(index) || lk_rect_is_empty(whole))
        return;
    progress_status(-1, "%s negatives: picture %d of %d", job->only_spots ? "describing" : "mining",
                    index + 1, negatives_count(negatives));
    if (!job->workers[worker].detector && !start_worker(&job->workers[worker], job->mine, error))
        return;
    g_autoptr(LkImage) turned = picture_new(whole.width, whole.height, LK_COLOR_GRAY, error);
    g_autoptr(LkImage) loaded = NULL;
    const LkImage *picture = NULL;
    for (Spot where = {.picture = index, .level = MIN_LEVEL}; !*error && where.view < MINING_VIEWS;
         where.view++) {
        if (job->only_spots && !count_in_view(job->spots, where))
            continue;
        if (!picture && !(picture = negatives_get(negatives, index, &loaded, error)))
            return;
        turn(picture, where.view, turned);
        job->func(job, job->workers[worker].detector, turned, where, error);
    }
}

static bool visit_pictures(Job *job, GError **error)
{
    const LkBackend *backend = job->mine->backend;
    const int n_workers =
        MIN(lk_threadpool_workers(backend->n_threads), backend->cuda ? MAX_STREAMS : G_MAXINT);
    job->workers = g_new0(Worker, n_workers);
    job->errors = g_new0(GError *, n_workers);
    g_mutex_init(&job->lock);
    lk_threadpool_run(n_workers, negatives_count(job->mine->negatives), visit_picture, job);
    g_mutex_clear(&job->lock);
    const bool ok = take_first_error(job->errors, n_workers, error);
    for (int i = 0; i < n_workers; i++) {
        g_clear_pointer(&job->workers[i].detector, lk_hog_detector_free);
        options_close_backend(&job->workers[i].backend);
    }
    g_free(job->workers);
    g_free(job->errors);
    return ranks_agree(ok, error);
}

static LkRect place_of(const Job *job, const Spot *spot)
{
    const LkHogSize size = job->mine->model->feature.params.window;
    return lk_hog_place((LkRect){0, 0, size.width, size.height}, scale_of(spot->level), spot->x,
                        spot->y);
}

static bool is_known(const GArray *spots, const Spot *spot)
{
    const unsigned index = find_place(spots, *spot);
    return index < spots->len && by_place(spot_at(spots, index), spot) == 0;
}

/* Leaves in @spots the worst new one of each place, up to the quota. */
static void thin_out(const Job *job, GArray *spots)
{
    LkRect *taken = g_new(LkRect, job->quota);
    int kept = 0;
    mining_sort_worst_first(spots);
    for (unsigned i = 0; i < spots->len && kept < job->quota; i++) {
        const Spot spot = *spot_at(spots, i);
        bool fresh = !is_known(job->spots, &spot) && mining_is_valid(job->mine, &spot);
        taken[kept] = place_of(job, &spot);
        for (int j = 0; fresh && j < kept; j++)
            fresh = lk_rect_iou(taken[j], taken[kept]) < SAME_PLACE_IOU;
        if (fresh)
            *spot_at(spots, kept++) = spot;
    }
    g_array_set_size(spots, kept);
    g_free(taken);
}

static bool search_view(Job *job, LkHogDetector *detector, const LkImage *image, Spot where,
                        GError **error)
{
    const LkSearch search = {.scale_factor = SCALE_FACTOR,
                             .upscale = 1 / scale_of(first_level(job->mine, &where))};
    const LkHogOptions options = {.threshold = MARGIN, .stride = STRIDE};
    g_autoptr(GArray) windows = g_array_new(FALSE, FALSE, sizeof(LkHogWindow));
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    if (!lk_hog_find_windows(detector, image, &search, &options, windows, error))
        return false;
    for (unsigned i = 0; i < windows->len; i++) {
        const LkHogWindow *w = &g_array_index(windows, LkHogWindow, i);
        const int level = (int)lrint(log(w->scale) / log(SCALE_FACTOR));
        const Spot spot = {where.picture, where.view, level, w->x, w->y, (float)w->score};
        g_array_append_val(spots, spot);
    }
    thin_out(job, spots);
    g_mutex_lock(&job->lock);
    g_array_append_vals(job->found, spots->data, spots->len);
    g_mutex_unlock(&job->lock);
    return true;
}

static void keep_worst(GArray *spots, int count)
{
    mining_sort_worst_first(spots);
    g_array_set_size(spots, MIN(spots->len, (unsigned)count));
}

GArray *mining_search(const Mine *mine, const GArray *known, int count, GError **error)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Spot));
    Job job = {.mine = mine, .spots = known, .func = search_view, .found = found};
    job.quota = MAX(count / negatives_count(mine->negatives), LEAST_QUOTA);
    if (!visit_pictures(&job, error))
        return NULL;
    keep_worst(found, count);
    g_autoptr(GByteArray) all = ranks_gather(found->data, found->len * sizeof(Spot), NULL);
    g_array_set_size(found, 0);
    g_array_append_vals(found, all->data, all->len / sizeof(Spot));
    keep_worst(found, count);
    return g_steal_pointer(&found);
}

static bool describe_view(Job *job, LkHogDetector *detector, const LkImage *image, Spot where,
                          GError **error)
{
    const unsigned first = find_place(job->spots, where), count = count_in_view(job->spots, where);
    LkHogWindow *windows = g_new(LkHogWindow, count);
    for (unsigned i = 0; i < count; i++) {
        const Spot *spot = spot_at(job->spots, first + i);
        windows[i] = (LkHogWindow){scale_of(spot->level), spot->x, spot->y, 0};
    }
    const bool ok =
        lk_hog_describe(detector, image, windows, (int)count,
                        samples_row(job->samples, job->samples->n_positives + (int)first), error);
    g_free(windows);
    return ok;
}

/* Gives every rank the descriptors that the others made. */
static void exchange(const GArray *spots, const Samples *samples)
{
    const size_t size = samples->length * sizeof(int16_t);
    g_autoptr(GByteArray) own = g_byte_array_new();
    g_autofree size_t *next = g_new(size_t, ranks_count() + 1);
    for (unsigned i = 0; i < spots->len; i++)
        if (negatives_is_mine(spot_at(spots, i)->picture))
            g_byte_array_append(own, (uint8_t *)samples_row(samples, samples->n_positives + (int)i),
                                size);
    g_autoptr(GByteArray) all = ranks_gather(own->data, own->len, next);
    for (unsigned i = 0; i < spots->len; i++) {
        size_t *offset = &next[spot_at(spots, i)->picture % ranks_count()];
        memcpy(samples_row(samples, samples->n_positives + (int)i), all->data + *offset, size);
        *offset += size;
    }
}

bool mining_describe(const Mine *mine, GArray *spots, Samples *samples, GError **error)
{
    unsigned kept = 0;
    g_array_sort(spots, by_place);
    for (unsigned i = 0; i < spots->len; i++)
        if (!kept || by_place(spot_at(spots, kept - 1), spot_at(spots, i)))
            *spot_at(spots, kept++) = *spot_at(spots, i);
    g_array_set_size(spots, kept);
    samples->count = samples->n_positives + (int)kept;
    for (unsigned i = 0; i < kept; i++)
        samples->groups[samples->n_positives + i] = spot_at(spots, i)->picture;

    Job job = {.mine = mine,
               .spots = spots,
               .func = describe_view,
               .only_spots = true,
               .samples = samples};
    if (!visit_pictures(&job, error))
        return false;
    if (ranks_count() > 1)
        exchange(spots, samples);
    return true;
}
