/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/samples.h"

#include <errno.h>
#include <stdio.h>

#include "common/picture.h"
#include "core/error.h"
#include "core/threadpool.h"

typedef struct {
    Samples *samples;
    const Positives *positives;
    LkHogModel *model;
    int n_shares;
    GError **errors; /* one for each share */
} Job;

bool samples_init(Samples *samples, int length, int capacity, GError **error)
{
    *samples = (Samples){
        .length = length,
        .values = g_try_malloc_n(capacity, length * sizeof(int16_t)),
        .groups = g_try_new(int, capacity),
    };
    return (samples->values && samples->groups) ||
           lk_fail(error, LK_ERROR_MEMORY, "out of memory for %d samples", capacity);
}

void samples_clear(Samples *samples)
{
    g_free(samples->values);
    g_free(samples->groups);
}

static void describe_share(void *data, int share, int worker)
{
    const Job *job = data;
    const LkBackend backend = {.isa = lk_isa_best(), .n_threads = 1};
    const LkHogSize size = job->model->feature.params.window;
    GError **error = &job->errors[share];
    g_autoptr(LkImage) crop = picture_new(size.width, size.height, LK_COLOR_GRAY, error);
    g_autoptr(LkHogDetector) detector =
        crop ? lk_hog_detector_new(&backend, job->model, NULL, error) : NULL;
    for (int i = share; !*error && i < job->samples->count; i += job->n_shares) {
        positives_render(job->positives, i, crop);
        lk_hog_describe(detector, crop, &(LkHogWindow){.scale = 1}, 1, samples_row(job->samples, i),
                        error);
        job->samples->groups[i] = i % positives_count(job->positives);
    }
}

bool samples_describe_positives(Samples *samples, const Positives *positives, int count,
                                LkHogModel *model, int n_threads, GError **error)
{
    const int n_shares = lk_threadpool_workers(n_threads);
    g_autofree GError **errors = g_new0(GError *, n_shares);
    samples->n_positives = samples->count = count;
    lk_threadpool_run(n_threads, n_shares, describe_share,
                      &(Job){samples, positives, model, n_shares, errors});
    return take_first_error(errors, n_shares, error);
}

bool take_first_error(GError **errors, int count, GError **error)
{
    bool ok = true;
    for (int i = 0; i < count; i++) {
        if (errors[i] && ok)
            ok = lk_fail(error, errors[i]->code, "%s", errors[i]->message);
        g_clear_error(&errors[i]);
    }
    return ok;
}

double samples_score(const Samples *samples, int index, const LkHogModel *model)
{
    const int16_t *row = samples_row(samples, index);
    double sum = 0;
    for (int i = 0; i < samples->length; i++)
        sum += (double)model->weights[i] * row[i];
    return sum / LK_HOG_ONE + model->bias;
}

/* There are few values and indices, so each is formatted once. */
static void write_rows(const Samples *samples, FILE *file)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) indices = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) line = g_string_new(NULL);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    for (int value = 0; value <= LK_HOG_ONE; value++)
        g_ptr_array_add(values, g_strdup(g_ascii_formatd(digits, sizeof(digits), "%.4g",
                                                         (double)value / LK_HOG_ONE)));
    for (int k = 0; k < samples->length; k++)
        g_ptr_array_add(indices, g_strdup_printf(" %d:", k + 1));
    for (int i = 0; i < samples->count && !ferror(file); i++) {
        const int16_t *row = samples_row(samples, i);
        g_string_assign(line, i < samples->n_positives ? "+1" : "-1");
        for (int k = 0; k < samples->length; k++) {
            if (!row[k])
                continue;
            g_string_append(line, indices->pdata[k]);
            g_string_append(line, values->pdata[row[k]]);
        }
        fprintf(file, "%s\n", line->str);
    }
}

bool samples_export(const Samples *samples, const char *path, GError **error)
{
    FILE *file = fopen(path, "we");
    bool ok = file != NULL;
    if (file) {
        write_rows(samples, file);
        ok = !ferror(file);
        ok = fclose(file) == 0 && ok;
    }
    return ok || lk_fail(error, LK_ERROR_IO, "cannot write %s: %s", path, g_strerror(errno));
}
