/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Streams share their models through a short list of those opened last. */
#include <pthread.h>
#include <string.h>

#include "formats/builtin.h"
#include "formats/cascade_file.h"

#define REMEMBERED 8

typedef struct {
    GBytes *file;
    LkCascade *cascade;
} Entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Entry recent[REMEMBERED]; /* the latest first */

static LkCascade *find_or_parse(GBytes *file, GError **error)
{
    int at = 0;
    while (at < REMEMBERED - 1 && recent[at].file && !g_bytes_equal(recent[at].file, file))
        at++;
    Entry entry = recent[at];
    if (!entry.file || !g_bytes_equal(entry.file, file)) {
        LkCascade *cascade =
            lk_cascade_parse(g_bytes_get_data(file, NULL), g_bytes_get_size(file), error);
        if (!cascade)
            return NULL;
        g_clear_pointer(&entry.file, g_bytes_unref);
        g_clear_pointer(&entry.cascade, lk_cascade_unref);
        entry = (Entry){g_bytes_ref(file), cascade};
    }
    memmove(recent + 1, recent, at * sizeof(Entry));
    recent[0] = entry;
    return lk_cascade_ref(entry.cascade);
}

LkCascade *lk_cascade_open(const char *name, GError **error)
{
    g_autoptr(GBytes) file = lk_model_read(name, LK_CASCADE_MAX_FILE_SIZE, error);
    if (!file)
        return NULL;
    pthread_mutex_lock(&lock);
    LkCascade *cascade = find_or_parse(file, error);
    pthread_mutex_unlock(&lock);
    if (!cascade)
        g_prefix_error(error, "%s: ", name);
    return cascade;
}
