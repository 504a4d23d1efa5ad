/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/positives.h"

#include <math.h>

#include "common/files.h"
#include "common/picture.h"
#include "common/progress.h"
#include "common/ranks.h"
#include "core/threadpool.h"
#include "formats/folder.h"
#include "formats/vec.h"

#define MAX_DETAIL 2 /* pixels kept for each pixel of the window, along a side */
#define CONTEXT 0.25 /* kept on each side, for augmentation to turn and shift into */
#define FILES_AT_ONCE 256

typedef struct {
    LkImage *picture;
    LkView view;
} Example;

struct Positives {
    const Training *training;
    LkColorModel model;
    GPtrArray *examples;
    char *digest;
};

/* What one file gave. */
typedef struct {
    GPtrArray *examples;
    GError *unreadable, *error;
} FileResult;

typedef struct {
    const Positives *positives;
    LkListEntry **entries;
    FileResult results[FILES_AT_ONCE];
} Job;

static const char *source_of(const Training *training)
{
    return training->positives ? training->positives : training->dataset.path;
}

static void example_free(void *data)
{
    Example *example = data;
    picture_free(example->picture);
    g_free(example);
}

/* Keeps the part of @picture that samples can show, at no more detail than they can use. */
static bool add_example(GPtrArray *examples, const Training *training, const LkImage *picture,
                        LkView view, GError **error)
{
    view.width *= 1 + 2 * training->margin;
    view.height *= 1 + 2 * training->margin;
    const LkRect reach = {(int)floor(view.centre_x - view.width / 2),
                          (int)floor(view.centre_y - view.height / 2), (int)view.width + 2,
                          (int)view.height + 2};
    const LkRect part = lk_rect_clip(lk_rect_grow(reach, CONTEXT), picture->width, picture->height);
    const int width = (int)ceil(part.width * MIN(MAX_DETAIL * training->width / view.width, 1));
    const int height = (int)ceil(part.height * MIN(MAX_DETAIL * training->height / view.height, 1));
    LkImage *kept = picture_new(width, height, picture->model, error);
    if (!kept)
        return false;
    LkView whole = lk_view_of(part);
    whole.smooth = true;
    lk_view_render(&whole, picture, kept);

    const double across = (double)width / part.width, down = (double)height / part.height;
    const Example example = {kept,
                             {.centre_x = (view.centre_x - part.x) * across,
                              .centre_y = (view.centre_y - part.y) * down,
                              .width = view.width * across,
                              .height = view.height * down}};
    g_ptr_array_add(examples, g_memdup2(&example, sizeof(example)));
    return true;
}

static bool add_whole(GPtrArray *examples, const Training *training, const LkImage *picture,
                      GError **error)
{
    return add_example(examples, training, picture,
                       lk_view_of((LkRect){0, 0, picture->width, picture->height}), error);
}

static bool add_box(GPtrArray *examples, const Training *training, const LkImage *picture,
                    const LkLabel *label, GError **error)
{
    LkView view = lk_view_of(label->rect);
    const LkRect inside = lk_rect_clip(label->rect, picture->width, picture->height);
    if (lk_rect_area(inside) * 2 < lk_rect_area(label->rect) ||
        !(view.centre_x >= 0 && view.centre_x < picture->width && view.centre_y >= 0 &&
          view.centre_y < picture->height))
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s, line %u: most of the box lies outside the picture, which is %dx%d",
                       source_of(training), label->line, picture->width, picture->height);
    view.width = view.height * training->width / training->height;
    return add_example(examples, training, picture, view, error);
}

static void read_file(void *data, int task, int worker)
{
    Job *job = data;
    const Training *training = job->positives->training;
    const LkListEntry *entry = job->entries[task];
    FileResult *result = &job->results[task];
    *result = (FileResult){.examples = g_ptr_array_new()};
    if (entry->labels && !entry->labels->len)
        return;
    g_autoptr(LkImage) picture =
        picture_load(entry->path, job->positives->model, &result->unreadable);
    if (picture && !entry->labels)
        add_whole(result->examples, training, picture, &result->error);
    for (unsigned i = 0; picture && entry->labels && i < entry->labels->len; i++) {
        const LkLabel *label = &g_array_index(entry->labels, LkLabel, i);
        if (!label->ignore && !add_box(result->examples, training, picture, label, &result->error))
            return;
    }
}

static bool check_memory(const Positives *positives, GError **error)
{
    return training_memory_left(positives->training) > 0 ||
           lk_fail(error, LK_ERROR_MEMORY,
                   "the positives do not fit in memory: raise --max-memory");
}

static bool load_pictures(Positives *positives, GError **error)
{
    const Training *training = positives->training;
    g_autoptr(GPtrArray) entries = training->pictures
                                       ? g_ptr_array_ref(training->pictures)
                                       : files_list_objects(training->positives, error);
    bool ok = entries && training_check_inputs(training, entries, error);
    for (unsigned first = 0; ok && first < entries->len; first += FILES_AT_ONCE) {
        Job job = {.positives = positives, .entries = (LkListEntry **)entries->pdata + first};
        const int n = MIN(FILES_AT_ONCE, entries->len - first);
        progress_status(-1, "reading positives: %u of %u files", first, entries->len);
        lk_threadpool_run(training->backend.n_threads, n, read_file, &job);
        for (FileResult *result = job.results; result < job.results + n; result++) {
            g_ptr_array_extend_and_steal(positives->examples, result->examples);
            if (result->unreadable && ranks_self() == 0)
                progress_warn("skipped: %s", result->unreadable->message);
            if (result->error && ok)
                ok = lk_fail(error, result->error->code, "%s", result->error->message);
            g_clear_error(&result->unreadable);
            g_clear_error(&result->error);
        }
        ok = ok && check_memory(positives, error);
    }
    return ok;
}

static GBytes *read_vec(const Training *training, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(training->positives, FALSE, error);
    if (!file)
        return NULL;
    unsigned stated;
    GBytes *samples = lk_vec_parse(g_mapped_file_get_contents(file), g_mapped_file_get_length(file),
                                   training->width, training->height, &stated, error);
    if (!samples) {
        g_prefix_error(error, "%s: ", training->positives);
        return NULL;
    }
    const size_t count = g_bytes_get_size(samples) / training->width / training->height;
    if (count != stated && ranks_self() == 0)
        progress_warn("warning: %s holds %zu samples, though its header says %u",
                      training->positives, count, stated);
    return samples;
}

static bool load_vec(Positives *positives, GError **error)
{
    const Training *training = positives->training;
    g_autoptr(GBytes) samples = read_vec(training, error);
    if (!samples)
        return false;
    size_t size;
    uint8_t *pixels = (uint8_t *)g_bytes_get_data(samples, &size);
    for (size_t at = 0; at < size; at += training->width * training->height) {
        LkImage sample =
            lk_image_gray(pixels + at, training->width, training->height, training->width);
        sample.model = positives->model;
        sample.channel[1] = sample.channel[2] = sample.channel[0];
        if (!add_whole(positives->examples, training, &sample, error))
            return false;
    }
    return check_memory(positives, error);
}

static char *digest_of(const GPtrArray *examples)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (unsigned i = 0; i < examples->len; i++) {
        const LkImage *picture = ((const Example *)examples->pdata[i])->picture;
        g_checksum_update(sum, picture->channel[0].data, (gssize)picture_bytes(picture));
    }
    return g_strdup(g_checksum_get_string(sum));
}

static bool load(Positives *positives, GError **error)
{
    const char *source = source_of(positives->training);
    if (!(lk_path_has_extension(source, "vec") ? load_vec : load_pictures)(positives, error))
        return false;
    return positives->examples->len ||
           lk_fail(error, LK_ERROR_INVALID, "there are no usable positives in %s", source);
}

Positives *positives_load(const Training *training, LkColorModel model, GError **error)
{
    Positives *positives = g_new(Positives, 1);
    *positives = (Positives){training, model, g_ptr_array_new_with_free_func(example_free), NULL};
    if (!load(positives, error)) {
        positives_free(positives);
        return NULL;
    }
    positives->digest = digest_of(positives->examples);
    lk_random_shuffle(&(LkRandom){training->seed}, positives->examples);
    return positives;
}

void positives_free(Positives *positives)
{
    g_ptr_array_unref(positives->examples);
    g_free(positives->digest);
    g_free(positives);
}

int positives_count(const Positives *positives)
{
    return (int)positives->examples->len;
}

const char *positives_digest(const Positives *positives)
{
    return positives->digest;
}

void positives_render(const Positives *positives, int64_t index, const LkImage *out)
{
    const Training *training = positives->training;
    const int64_t which = index % positives->examples->len;
    const Example *example = positives->examples->pdata[which];
    const LkView view = lk_view_vary(example->view, &training->augment,
                                     lk_random_fork((LkRandom){training->seed}, which),
                                     index / positives->examples->len);
    lk_view_render(&view, example->picture, out);
}
