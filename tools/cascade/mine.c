/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/mine.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

#include "cascade/scanner.h"
#include "common/picture.h"
#include "common/progress.h"
#include "common/ranks.h"
#include "core/error.h"
#include "core/memory.h"
#include "core/threadpool.h"

#define SCALE_FACTOR 1.1
#define FIRST_TILE 2 /* windows a side */
#define FEWEST_TILES 256
#define MOST_TILES 65536
#define WINDOWS_A_TILE 12     /* that are wanted */
#define CHECK_INTERVAL 1024   /* the fewest views between checks on whether to give up */
#define MOST_VIEWS 512        /* for each thread, between exchanges of what was found */
#define SCAN_BYTES_A_PIXEL 12 /* decoding, the view and the scanner's pyramid */
#define SCAN_BYTES (4 << 20)

typedef struct {
    LkBackend backend;
    LkCascadeScanner *scanner;
    GArray *hits;
    LkBuffer pixels;
    GError *error;
} Worker;

typedef struct {
    LkRandom random;
    int64_t n_views;
    int first_picture;
    double tile; /* windows a side; 0 for whole pictures */
    int quota;   /* of windows from one view */
} Round;

typedef struct {
    const MineParams *params;
    LkCascade *cascade;
    size_t window_bytes;
    Worker *workers;
    int64_t all_threads; /* of all ranks */
    GByteArray *windows;
    MineReport report;

    Round round;
    int64_t first_view; /* of the batch that is being scanned */
    GByteArray **finds; /* for each of its views; NULL where there are none */
    atomic_int found_here;
} Miner;

static int count_passes(const MineParams *params)
{
    return MIN(params->max_passes, lk_augment_variety(&params->augment));
}

static double total_pixels(const Negatives *negatives)
{
    double pixels = 0;
    for (int i = 0; i < negatives_count(negatives); i++)
        pixels += (double)lk_rect_area(negatives_rect(negatives, i));
    return pixels;
}

double mine_most_megapixels(const MineParams *params)
{
    return total_pixels(params->negatives) * count_passes(params) / 1e6;
}

size_t mine_bytes(const MineParams *params)
{
    const Training *training = params->training;
    size_t largest = 0;
    for (int i = 0; i < negatives_count(params->negatives); i++)
        largest = MAX(largest, (size_t)lk_rect_area(negatives_rect(params->negatives, i)));
    return training->backend.n_threads * (largest * SCAN_BYTES_A_PIXEL + SCAN_BYTES) +
           (size_t)4 * params->wanted * training->width * training->height;
}

static int picture_of(const Miner *m, int64_t view)
{
    return (int)((m->round.first_picture + view) % negatives_count(m->params->negatives));
}

static LkRect size_of(const Miner *m, int64_t view)
{
    const LkRect whole = negatives_rect(m->params->negatives, picture_of(m, view));
    const LkRect tile = {0, 0, (int)(m->round.tile * m->cascade->width),
                         (int)(m->round.tile * m->cascade->height)};
    return m->round.tile > 0 ? lk_rect_intersect(tile, whole) : whole;
}

/* Each scale is as likely as its share of a pyramid's windows. */
static LkView place_tile(LkRect size, const LkImage *picture, LkRandom *random)
{
    const double least =
        MAX((double)size.width / picture->width, (double)size.height / picture->height);
    const double scale = 1 / sqrt(lk_random_between(random, least * least, 1));
    LkView view = {.width = size.width * scale, .height = size.height * scale};
    view.centre_x = lk_random_between(random, view.width / 2, picture->width - view.width / 2);
    view.centre_y = lk_random_between(random, view.height / 2, picture->height - view.height / 2);
    return view;
}

/* The first pass over whole pictures takes them as they are. */
static bool draw_view(const Miner *m, Worker *worker, int64_t index, const LkImage *picture,
                      LkImage *drawn)
{
    const LkAugment *augment = &m->params->augment;
    const LkRect size = size_of(m, index);
    const int64_t pass = index / negatives_count(m->params->negatives);
    *drawn = *picture;
    if (m->round.tile == 0 && pass == 0 && lk_augment_variety(augment) == G_MAXINT)
        return true;
    if (!lk_buffer_reserve(&worker->pixels, lk_rect_area(size), &worker->error))
        return false;
    LkRandom random =
        lk_random_fork(m->round.random, m->round.tile > 0 ? index : picture_of(m, index));
    LkView view = m->round.tile > 0 ? place_tile(size, picture, &random) : lk_view_of(size);
    view = lk_view_vary(view, augment, random, pass);
    *drawn = lk_image_gray(worker->pixels.data, size.width, size.height, size.width);
    lk_view_render(&view, picture, drawn);
    return true;
}

static GByteArray *take_hits(const Miner *m, int64_t view, const LkImage *image, GArray *hits)
{
    const unsigned n = MIN(hits->len, (unsigned)m->round.quota);
    LkRandom random = lk_random_fork(m->round.random, ~view);
    LkCascadeHit *all = (LkCascadeHit *)hits->data;
    GByteArray *finds = g_byte_array_set_size(g_byte_array_new(), n * m->window_bytes);
    for (unsigned i = 0; i < n; i++) {
        LkCascadeHit *hit = &all[i + lk_random_below(&random, hits->len - i)];
        lk_cascade_hit_pixels(m->cascade, image, hit, finds->data + i * m->window_bytes);
        *hit = all[i];
    }
    return finds;
}

/* Views start in order, so one is not needed if those that are done hold enough. */
static void scan_view(void *data, int task, int worker_index)
{
    Miner *m = data;
    Worker *worker = &m->workers[worker_index];
    const int64_t view = m->first_view + task;
    if (!negatives_is_mine(picture_of(m, view)) || lk_rect_is_empty(size_of(m, view)) ||
        worker->error || m->report.found + atomic_load(&m->found_here) >= m->params->wanted)
        return;

    g_autoptr(LkImage) loaded = NULL;
    const LkImage *picture =
        negatives_get(m->params->negatives, picture_of(m, view), &loaded, &worker->error);
    const LkSearch search = {.scale_factor = SCALE_FACTOR, .upscale = 1};
    LkImage image;
    if (!picture || !draw_view(m, worker, view, picture, &image) ||
        !lk_cascade_scan(worker->scanner, &image, &search, LK_INTERPOLATION_LINEAR, worker->hits,
                         &worker->error) ||
        !worker->hits->len)
        return;
    m->finds[task] = take_hits(m, view, &image, worker->hits);
    atomic_fetch_add(&m->found_here, (int)(m->finds[task]->len / m->window_bytes));
}

/* Each view with finds travels as its number in the batch, their size and their pixels. */
static void exchange_finds(Miner *m, int n_views)
{
    g_autoptr(GByteArray) mine = g_byte_array_new();
    for (int i = 0; i < n_views; i++) {
        if (m->finds[i]) {
            const uint32_t head[2] = {i, m->finds[i]->len};
            g_byte_array_append(mine, (const uint8_t *)head, sizeof(head));
            g_byte_array_append(mine, m->finds[i]->data, m->finds[i]->len);
        }
    }
    g_autoptr(GByteArray) all = ranks_gather(mine->data, mine->len, NULL);
    uint32_t head[2];
    for (size_t at = 0; at < all->len; at += sizeof(head) + head[1]) {
        memcpy(head, all->data + at, sizeof(head));
        if (!m->finds[head[0]])
            m->finds[head[0]] =
                g_byte_array_append(g_byte_array_new(), all->data + at + sizeof(head), head[1]);
    }
}

static void collect_finds(Miner *m, int n_views)
{
    for (int i = 0; i < n_views; i++) {
        const int missing = m->params->wanted - m->report.found;
        if (missing)
            m->report.megapixels += (double)lk_rect_area(size_of(m, m->first_view + i)) / 1e6;
        if (m->finds[i]) {
            const int n = MIN((int)(m->finds[i]->len / m->window_bytes), missing);
            g_byte_array_append(m->windows, m->finds[i]->data, n * m->window_bytes);
            m->report.found += n;
            g_clear_pointer(&m->finds[i], g_byte_array_unref);
        }
    }
}

static bool scan_batch(Miner *m, int n_views, GError **error)
{
    const int n_threads = m->params->training->backend.n_threads;
    GError *failure = NULL;
    atomic_store(&m->found_here, 0);
    lk_threadpool_run(n_threads, n_views, scan_view, m);
    for (int i = 0; i < n_threads; i++)
        failure = failure ?: m->workers[i].error;
    if (!failure && ranks_count() > 1)
        exchange_finds(m, n_views);
    collect_finds(m, n_views);
    return !failure || lk_fail(error, failure->code, "%s", failure->message);
}

/* Whether the passes so far show that the rest will not bring enough. */
static bool should_give_up(const Miner *m, int found_before)
{
    const double optimistic = 2 * (m->report.found - found_before + 3.0) *
                              (double)m->round.n_views / (double)m->first_view;
    return found_before + optimistic < m->params->fewest;
}

/* Batches aim at what is missing. They end with a pass, so that whether to give up does not depend
 * on their size. */
static bool run_round(Miner *m, GError **error)
{
    const int before = m->report.found, n_pictures = negatives_count(m->params->negatives);
    const int64_t period =
        m->round.tile > 0 ? m->round.n_views : (int64_t)lk_round_up(CHECK_INTERVAL, n_pictures);
    const double start = progress_now();
    for (m->first_view = 0; m->first_view < m->round.n_views;) {
        const double done = (double)m->first_view, missing = m->params->wanted - m->report.found;
        if (missing == 0 || (done > 0 && m->first_view % period == 0 && should_give_up(m, before)))
            break;
        const double ahead =
            MIN(missing * done / (m->report.found - before + 1), m->round.n_views - done);
        progress_status(done > 0 ? (progress_now() - start) * ahead / done : -1,
                        "mining for stage %u: %d of %d negatives", m->cascade->stages->len + 1,
                        m->report.found, m->params->wanted);
        const int64_t each = CLAMP((int64_t)MIN(ahead, 8 * done) / m->all_threads, 4, MOST_VIEWS);
        const int n_views = (int)MIN(each * m->all_threads, MIN(period - m->first_view % period,
                                                                m->round.n_views - m->first_view));
        if (!scan_batch(m, n_views, error))
            return false;
        m->first_view += n_views;
    }
    return true;
}

static void plan_round(Miner *m, LkRandom random, int number, double tile)
{
    const int n_pictures = negatives_count(m->params->negatives);
    const int n_tiles = CLAMP(m->params->wanted / WINDOWS_A_TILE, FEWEST_TILES, MOST_TILES);
    const int missing = m->params->wanted - m->report.found;
    const double pixels = n_tiles * tile * tile * (double)m->window_bytes;
    const int first = (int)lk_random_below(&random, n_pictures);
    if (pixels < total_pixels(m->params->negatives) / 2)
        m->round =
            (Round){random, n_tiles, first, tile, lk_div_up(missing * (number ? 16 : 2), n_tiles)};
    else
        m->round =
            (Round){random, (int64_t)n_pictures * count_passes(m->params), first, 0, missing};
}

static bool run_rounds(Miner *m, LkRandom random, GError **error)
{
    double tile = FIRST_TILE;
    for (int number = 0; m->report.found < m->params->wanted; number++) {
        const int before = m->report.found;
        plan_round(m, lk_random_fork(random, number), number, tile);
        if (!run_round(m, error))
            return false;
        if (m->round.tile == 0)
            break;
        /* A tile's windows go with the square of its side less one window. */
        const double more =
            (m->params->wanted - m->report.found) / (m->report.found - before + 1.0);
        tile = 1 + (tile - 1) * MAX(sqrt(more), 1.5);
    }
    return true;
}

/* Each thread scans views of its own; on CUDA, in a stream of its own. */
static bool start_worker(Worker *worker, const LkBackend *backend, LkCascade *cascade,
                         GError **error)
{
    worker->backend = (LkBackend){.isa = backend->isa, .n_threads = 1};
    worker->hits = g_array_new(FALSE, FALSE, sizeof(LkCascadeHit));
    if (backend->cuda &&
        !(worker->backend.cuda = lk_cuda_new_in(lk_cuda_context(backend->cuda), NULL, NULL, error)))
        return false;
    worker->scanner = lk_cascade_scanner_new(&worker->backend, cascade, error);
    return worker->scanner != NULL;
}

static void clear_worker(Worker *worker)
{
    g_clear_pointer(&worker->scanner, lk_cascade_scanner_free);
    g_clear_pointer(&worker->backend.cuda, lk_cuda_unref);
    g_clear_pointer(&worker->hits, g_array_unref);
    g_clear_error(&worker->error);
    lk_buffer_clear(&worker->pixels);
}

static void shuffle_windows(uint8_t *windows, int n, size_t bytes, LkRandom random)
{
    uint8_t *spare = g_malloc(bytes);
    for (; n > 1; n--) {
        uint8_t *last = windows + (n - 1) * bytes,
                *other = windows + lk_random_below(&random, n) * bytes;
        memcpy(spare, last, bytes);
        memmove(last, other, bytes);
        memcpy(other, spare, bytes);
    }
    g_free(spare);
}

bool mine_negatives(const MineParams *params, LkCascade *cascade, GByteArray *windows,
                    MineReport *report, GError **error)
{
    const LkBackend *backend = &params->training->backend;
    const LkRandom random =
        lk_random_fork((LkRandom){~params->training->seed}, cascade->stages->len);
    const size_t start = windows->len;
    Miner m = {params, cascade, (size_t)cascade->width * cascade->height,
               .all_threads = backend->n_threads, .windows = windows};
    ranks_sum(&m.all_threads, 1);
    m.workers = g_new0(Worker, backend->n_threads);
    m.finds = g_new0(GByteArray *, m.all_threads * MOST_VIEWS);

    bool ok = true;
    for (int i = 0; ok && i < backend->n_threads; i++)
        ok = start_worker(&m.workers[i], backend, cascade, error);
    ok = ok && run_rounds(&m, random, error);
    shuffle_windows(windows->data + start, m.report.found, m.window_bytes, random);
    *report = m.report;

    for (int i = 0; i < backend->n_threads; i++)
        clear_worker(&m.workers[i]);
    g_free(m.workers);
    g_free(m.finds);
    return ok;
}
