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
typedef bool (*ViewFunc)(Job *job, LkHogDetector *detector, const LkImage *image,
                         NegativeWindow where, GError **error);

struct Job {
    const Miner *miner;
    const GArray *windows;
    ViewFunc func;
    bool only_listed; /* views that have none are skipped */
    Worker *workers;
    GError **errors; /* by worker */
    GMutex lock;

    int quota;        /* to search: of a view */
    GArray *found;    /* ... under the lock */
    Samples *samples; /* to describe */
};

static NegativeWindow *window_at(const GArray *windows, unsigned index)
{
    return &g_array_index(windows, NegativeWindow, index);
}

static int by_position(const void *first, const void *second)
{
    const NegativeWindow *a = first, *b = second;
    return a->picture - b->picture ?: a->view - b->view ?: a->level - b->level ?: a->y - b->y ?: a->x - b->x;
}

static int hardest_first(const void *first, const void *second)
{
    const NegativeWindow *a = first, *b = second;
    return (a->score < b->score) - (a->score > b->score) ?: by_position(a, b);
}

void mining_sort_hardest_first(GArray *windows)
{
    g_array_sort(windows, hardest_first);
}

/* The index of the first of @windows, which are in order, that is not before @window. */
static unsigned lower_bound(const GArray *windows, NegativeWindow window)
{
    unsigned low = 0, high = windows->len;
    while (low < high) {
        const unsigned middle = (low + high) / 2;
        if (by_position(window_at(windows, middle), &window) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* @where is the first window that a view can have. */
static unsigned count_in_view(const GArray *windows, NegativeWindow where)
{
    NegativeWindow next = where;
    next.view++;
    return lower_bound(windows, next) - lower_bound(windows, where);
}

static double scale_of(int level)
{
    return pow(SCALE_FACTOR, level);
}

/* The last place of a window on a level; below 0 where none fits. */
static LkHogSize room_in(const Miner *miner, int picture, int level)
{
    const LkRect whole = negatives_rect(miner->negatives, picture);
    const LkHogSize size = miner->model->feature.params.window;
    return (LkHogSize){(int)lrint(whole.width / scale_of(level)) - size.width,
                       (int)lrint(whole.height / scale_of(level)) - size.height};
}

/* One view is enlarged, which costs as much as the four at their own size. */
static int first_level(const Miner *miner, const NegativeWindow *window)
{
    const LkRect whole = negatives_rect(miner->negatives, window->picture);
    const bool fits = lk_image_check_size(2 * whole.width, 2 * whole.height, NULL);
    return window->view == 0 && fits ? MIN_LEVEL : 0;
}

bool mining_is_valid(const Miner *miner, const NegativeWindow *window)
{
    if (window->picture < 0 || window->picture >= negatives_count(miner->negatives) ||
        window->view < 0 || window->view >= MINING_VIEWS ||
        window->level < first_level(miner, window) || window->level > MAX_LEVEL)
        return false;
    const LkHogSize room = room_in(miner, window->picture, window->level);
    return window->x >= 0 && window->x <= room.width && window->y >= 0 && window->y <= room.height;
}

GArray *mining_draw(const Miner *miner, LkRandom random, int count)
{
    GArray *windows = g_array_new(FALSE, FALSE, sizeof(NegativeWindow));
    const int n_pictures = negatives_count(miner->negatives);
    for (int i = 0; i < count || (!windows->len && i < n_pictures); i++) {
        NegativeWindow window = {.picture = i % n_pictures, .view = i / n_pictures % MINING_VIEWS};
        int levels = 0;
        while (
            mining_is_valid(miner, &(NegativeWindow){.picture = window.picture, .level = levels}))
            levels++;
        if (!levels)
            continue;
        window.level = (int)lk_random_below(&random, levels);
        const LkHogSize room = room_in(miner, window.picture, window.level);
        window.x = (int)lk_random_below(&random, room.width + 1);
        window.y = (int)lk_random_below(&random, room.height + 1);
        g_array_append_val(windows, window);
    }
    return windows;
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

static bool start_worker(Worker *worker, const Miner *miner, GError **error)
{
    worker->backend = (LkBackend){.isa = miner->backend->isa, .n_threads = 1};
    if (lk_backend_is_cuda(miner->backend) &&
        !(worker->backend.cuda =
              lk_cuda_new_in(lk_cuda_context(miner->backend->cuda), NULL, NULL, error)))
        return false;
    worker->detector = lk_hog_detector_new(&worker->backend, miner->model, NULL, error);
    return worker->detector != NULL;
}

static void visit_picture(void *data, int index, int worker)
{
    Job *job = data;
    const Negatives *negatives = job->miner->negatives;
    const LkRect whole = negatives_rect(negatives, index);
    GError **error = &job->errors[worker];
    if (*error || !negatives_is_mine(index) || lk_rect_is_empty(whole))
        return;
    progress_status(-1, "%s negatives: picture %d of %d",
                    job->only_listed ? "describing" : "mining", index + 1,
                    negatives_count(negatives));
    if (!job->workers[worker].detector && !start_worker(&job->workers[worker], job->miner, error))
        return;
    g_autoptr(LkImage) turned = picture_new(whole.width, whole.height, LK_COLOR_GRAY, error);
    g_autoptr(LkImage) loaded = NULL;
    const LkImage *picture = NULL;
    for (NegativeWindow where = {.picture = index, .level = MIN_LEVEL};
         !*error && where.view < MINING_VIEWS; where.view++) {
        if (job->only_listed && !count_in_view(job->windows, where))
            continue;
        if (!picture && !(picture = negatives_get(negatives, index, &loaded, error)))
            return;
        turn(picture, where.view, turned);
        job->func(job, job->workers[worker].detector, turned, where, error);
    }
}

static bool visit_pictures(Job *job, GError **error)
{
    const LkBackend *backend = job->miner->backend;
    const int n_workers =
        MIN(lk_threadpool_workers(backend->n_threads), backend->cuda ? MAX_STREAMS : G_MAXINT);
    job->workers = g_new0(Worker, n_workers);
    job->errors = g_new0(GError *, n_workers);
    g_mutex_init(&job->lock);
    lk_threadpool_run(n_workers, negatives_count(job->miner->negatives), visit_picture, job);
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

static LkRect place_of(const Job *job, const NegativeWindow *window)
{
    const LkHogSize size = job->miner->model->feature.params.window;
    return lk_hog_place((LkRect){0, 0, size.width, size.height}, scale_of(window->level), window->x,
                        window->y);
}

static bool is_known(const GArray *windows, const NegativeWindow *window)
{
    const unsigned index = lower_bound(windows, *window);
    return index < windows->len && by_position(window_at(windows, index), window) == 0;
}

/* Leaves in @windows the hardest new one of each place, up to the quota. */
static void suppress_overlaps(const Job *job, GArray *windows)
{
    LkRect *taken = g_new(LkRect, job->quota);
    int kept = 0;
    mining_sort_hardest_first(windows);
    for (unsigned i = 0; i < windows->len && kept < job->quota; i++) {
        const NegativeWindow window = *window_at(windows, i);
        bool fresh = !is_known(job->windows, &window) && mining_is_valid(job->miner, &window);
        taken[kept] = place_of(job, &window);
        for (int j = 0; fresh && j < kept; j++)
            fresh = lk_rect_iou(taken[j], taken[kept]) < SAME_PLACE_IOU;
        if (fresh)
            *window_at(windows, kept++) = window;
    }
    g_array_set_size(windows, kept);
    g_free(taken);
}

static bool search_view(Job *job, LkHogDetector *detector, const LkImage *image,
                        NegativeWindow where, GError **error)
{
    const LkSearch search = {.scale_factor = SCALE_FACTOR,
                             .upscale = 1 / scale_of(first_level(job->miner, &where))};
    const LkHogOptions options = {.threshold = MARGIN, .stride = STRIDE};
    g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(LkHogWindow));
    g_autoptr(GArray) windows = g_array_new(FALSE, FALSE, sizeof(NegativeWindow));
    if (!lk_hog_find_windows(detector, image, &search, &options, hits, error))
        return false;
    for (unsigned i = 0; i < hits->len; i++) {
        const LkHogWindow *w = &g_array_index(hits, LkHogWindow, i);
        const int level = (int)lrint(log(w->scale) / log(SCALE_FACTOR));
        const NegativeWindow window = {where.picture, where.view, level,
                                       w->x,          w->y,       (float)w->score};
        g_array_append_val(windows, window);
    }
    suppress_overlaps(job, windows);
    g_mutex_lock(&job->lock);
    g_array_append_vals(job->found, windows->data, windows->len);
    g_mutex_unlock(&job->lock);
    return true;
}

static void keep_hardest(GArray *windows, int count)
{
    mining_sort_hardest_first(windows);
    g_array_set_size(windows, MIN(windows->len, (unsigned)count));
}

GArray *mining_search(const Miner *miner, const GArray *known, int count, GError **error)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(NegativeWindow));
    Job job = {.miner = miner, .windows = known, .func = search_view, .found = found};
    job.quota = MAX(count / negatives_count(miner->negatives), LEAST_QUOTA);
    if (!visit_pictures(&job, error))
        return NULL;
    keep_hardest(found, count);
    g_autoptr(GByteArray) all =
        ranks_gather(found->data, found->len * sizeof(NegativeWindow), NULL);
    g_array_set_size(found, 0);
    g_array_append_vals(found, all->data, all->len / sizeof(NegativeWindow));
    keep_hardest(found, count);
    return g_steal_pointer(&found);
}

static bool describe_view(Job *job, LkHogDetector *detector, const LkImage *image,
                          NegativeWindow where, GError **error)
{
    const unsigned first = lower_bound(job->windows, where),
                   count = count_in_view(job->windows, where);
    LkHogWindow *hits = g_new(LkHogWindow, count);
    for (unsigned i = 0; i < count; i++) {
        const NegativeWindow *window = window_at(job->windows, first + i);
        hits[i] = (LkHogWindow){scale_of(window->level), window->x, window->y, 0};
    }
    const bool ok =
        lk_hog_describe(detector, image, hits, (int)count,
                        samples_row(job->samples, job->samples->n_positives + (int)first), error);
    g_free(hits);
    return ok;
}

/* Gives every rank the descriptors that the others made. */
static void exchange(const GArray *windows, const Samples *samples)
{
    const size_t size = samples->length * sizeof(int16_t);
    g_autoptr(GByteArray) own = g_byte_array_new();
    g_autofree size_t *next = g_new(size_t, ranks_count() + 1);
    for (unsigned i = 0; i < windows->len; i++)
        if (negatives_is_mine(window_at(windows, i)->picture))
            g_byte_array_append(own, (uint8_t *)samples_row(samples, samples->n_positives + (int)i),
                                size);
    g_autoptr(GByteArray) all = ranks_gather(own->data, own->len, next);
    for (unsigned i = 0; i < windows->len; i++) {
        size_t *offset = &next[window_at(windows, i)->picture % ranks_count()];
        memcpy(samples_row(samples, samples->n_positives + (int)i), all->data + *offset, size);
        *offset += size;
    }
}

bool mining_describe(const Miner *miner, GArray *windows, Samples *samples, GError **error)
{
    unsigned kept = 0;
    g_array_sort(windows, by_position);
    for (unsigned i = 0; i < windows->len; i++)
        if (!kept || by_position(window_at(windows, kept - 1), window_at(windows, i)))
            *window_at(windows, kept++) = *window_at(windows, i);
    g_array_set_size(windows, kept);
    samples->count = samples->n_positives + (int)kept;
    for (unsigned i = 0; i < kept; i++)
        samples->groups[samples->n_positives + i] = window_at(windows, i)->picture;

    Job job = {.miner = miner,
               .windows = windows,
               .func = describe_view,
               .only_listed = true,
               .samples = samples};
    if (!visit_pictures(&job, error))
        return false;
    if (ranks_count() > 1)
        exchange(windows, samples);
    return true;
}
