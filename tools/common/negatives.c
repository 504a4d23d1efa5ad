/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/negatives.h"

#include <stdatomic.h>
#include <string.h>

#include "common/files.h"
#include "common/picture.h"
#include "common/progress.h"
#include "common/ranks.h"
#include "core/threadpool.h"

/* What all ranks know of a picture. Those that do not own it add zeros. */
typedef struct {
    int64_t width, height, hash, too_small;
} PictureInfo;

struct Negatives {
    const Training *training;
    LkColorModel model;
    GPtrArray *entries;
    PictureInfo *info;
    LkImage **kept;
    _Atomic int64_t cache_left;
    char *digest;
};

static int64_t hash_of(const LkImage *picture)
{
    const uint8_t *pixels = picture->channel[0].data;
    const uint32_t size = (uint32_t)picture_bytes(picture);
    uint32_t sum = 0;
    for (uint32_t i = 0; i < size; i++)
        sum += (uint16_t)(pixels[i] * (uint16_t)(2 * i + 1));
    return sum;
}

static const char *source_of(const Training *training)
{
    return training->dataset.path ? training->dataset.path : training->negatives;
}

/* With its mean, which adds the least of an edge. */
static void paint_over(const LkImage *picture, LkRect box)
{
    const LkRect rect = lk_rect_clip(box, picture->width, picture->height);
    const size_t size = picture->channel[0].stride / picture->width * rect.width;
    int64_t sum = 0;
    if (!size || rect.height <= 0)
        return;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (size_t i = 0; i < size; i++)
            sum += lk_channel_at(&picture->channel[0], rect.x, y)[i];
    for (int y = rect.y; y < rect.y + rect.height; y++)
        memset(lk_channel_at(&picture->channel[0], rect.x, y), (int)(sum / size / rect.height),
               size);
}

static LkImage *load_picture(const Negatives *negatives, int index, GError **error)
{
    const LkListEntry *entry = negatives->entries->pdata[index];
    LkImage *picture = picture_load(entry->path, negatives->model, error);
    for (unsigned i = 0; picture && entry->labels && i < entry->labels->len; i++)
        paint_over(picture, g_array_index(entry->labels, LkLabel, i).rect);
    return picture;
}

static void read_picture(void *data, int index, int worker)
{
    Negatives *negatives = data;
    if (!negatives_is_mine(index))
        return;
    progress_status(-1, "reading negatives: %d of %u", index, negatives->entries->len);
    g_autoptr(GError) error = NULL;
    g_autoptr(LkImage) picture = load_picture(negatives, index, &error);
    if (!picture) {
        progress_warn("skipped: %s", error->message);
    } else if (picture->width < negatives->training->width ||
               picture->height < negatives->training->height) {
        negatives->info[index].too_small = 1;
    } else {
        negatives->info[index] =
            (PictureInfo){picture->width, picture->height, hash_of(picture), 0};
        const int64_t size = (int64_t)picture_bytes(picture);
        if (atomic_fetch_sub(&negatives->cache_left, size) >= size)
            negatives->kept[index] = g_steal_pointer(&picture);
    }
}

static GPtrArray *list_sources(const Training *training, GError **error)
{
    g_autoptr(GPtrArray) entries =
        training->negatives ? files_list_pictures(training->negatives, error)
                            : g_ptr_array_new_with_free_func((GDestroyNotify)lk_list_entry_free);
    if (!entries || !training_check_inputs(training, entries, error))
        return NULL;
    for (unsigned i = 0; training->pictures && i < training->pictures->len; i++) {
        const LkListEntry *picture = training->pictures->pdata[i];
        LkListEntry *entry = lk_list_entry_new(picture->path, 0);
        entry->labels = g_array_ref(picture->labels);
        g_ptr_array_add(entries, entry);
    }
    return g_steal_pointer(&entries);
}

static bool list_pictures(Negatives *negatives, GError **error)
{
    const char *source = source_of(negatives->training);
    negatives->entries = list_sources(negatives->training, error);
    const unsigned n = negatives->entries ? negatives->entries->len : 0;
    return ranks_agree(n > 0, error) &&
           ranks_agree(ranks_min(n) == n || lk_fail(error, LK_ERROR_INVALID,
                                                    "%s differs from machine to machine", source),
                       error);
}

static bool check_usable(const Negatives *negatives, GError **error)
{
    const Training *training = negatives->training;
    int usable = 0, too_small = 0;
    for (int i = 0; i < negatives_count(negatives); i++) {
        usable += negatives->info[i].width > 0;
        too_small += (int)negatives->info[i].too_small;
    }
    if (too_small && ranks_self() == 0)
        progress_warn("%s: skipped %d smaller than the window", source_of(training), too_small);
    return usable || lk_fail(error, LK_ERROR_INVALID,
                             "there is no readable negative image of at least %dx%d in %s",
                             training->width, training->height, source_of(training));
}

static void read_pictures(Negatives *negatives)
{
    const int n = negatives_count(negatives);
    lk_random_shuffle(&(LkRandom){negatives->training->seed}, negatives->entries);
    negatives->info = g_new0(PictureInfo, n);
    negatives->kept = g_new0(LkImage *, n);
    lk_threadpool_run(negatives->training->backend.n_threads, n, read_picture, negatives);
    ranks_sum((int64_t *)negatives->info, n * (int)(sizeof(PictureInfo) / sizeof(int64_t)));
    negatives->digest = g_compute_checksum_for_data(
        G_CHECKSUM_MD5, (const uint8_t *)negatives->info, n * sizeof(PictureInfo));
}

Negatives *negatives_load(const Training *training, LkColorModel model, size_t cache_bytes,
                          GError **error)
{
    Negatives *negatives = g_new(Negatives, 1);
    *negatives =
        (Negatives){.training = training, .model = model, .cache_left = (int64_t)cache_bytes};
    if (list_pictures(negatives, error)) {
        read_pictures(negatives);
        if (ranks_agree(check_usable(negatives, error), error))
            return negatives;
    }
    negatives_free(negatives);
    return NULL;
}

void negatives_free(Negatives *negatives)
{
    for (int i = 0; negatives->kept && i < negatives_count(negatives); i++)
        picture_free(negatives->kept[i]);
    g_clear_pointer(&negatives->entries, g_ptr_array_unref);
    g_free(negatives->kept);
    g_free(negatives->info);
    g_free(negatives->digest);
    g_free(negatives);
}

int negatives_count(const Negatives *negatives)
{
    return (int)negatives->entries->len;
}

LkRect negatives_rect(const Negatives *negatives, int index)
{
    return (LkRect){0, 0, (int)negatives->info[index].width, (int)negatives->info[index].height};
}

bool negatives_is_mine(int index)
{
    return index % ranks_count() == ranks_self();
}

const char *negatives_digest(const Negatives *negatives)
{
    return negatives->digest;
}

const LkImage *negatives_get(const Negatives *negatives, int index, LkImage **loaded,
                             GError **error)
{
    if (negatives->kept[index])
        return negatives->kept[index];
    const LkListEntry *entry = negatives->entries->pdata[index];
    const PictureInfo *info = &negatives->info[index];
    *loaded = load_picture(negatives, index, error);
    if (*loaded && ((*loaded)->width != info->width || (*loaded)->height != info->height)) {
        lk_set_error(error, LK_ERROR_IO, "%s has changed since training began", entry->path);
        return NULL;
    }
    return *loaded;
}
