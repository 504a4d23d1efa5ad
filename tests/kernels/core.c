/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The thread team, uploads, and the grouping of windows. */
#include <stdatomic.h>

#include "core/error.h"
#include "core/threadpool.h"
#include "image/crop.h"
#include "results/suppress.h"
#include "support/fixtures.h"

#define TASKS 97

typedef struct {
    int n_threads;
    atomic_int done[TASKS], *busy;
} Job;

static void count_task(void *data, int task, int worker)
{
    Job *job = data;
    g_assert_cmpint(worker, <, lk_threadpool_workers(job->n_threads));
    g_assert_cmpint(job->busy[worker]++, ==, 0);
    job->done[task]++;
    g_thread_yield();
    job->busy[worker]--;
}

static void *run_jobs(void *n_threads)
{
    for (int round = 0; round < 20; round++) {
        g_autofree atomic_int *busy = g_new0(atomic_int, lk_threadpool_size());
        Job job = {.n_threads = GPOINTER_TO_INT(n_threads), .busy = busy};
        lk_threadpool_run(job.n_threads, TASKS - round, count_task, &job);
        for (int task = 0; task < TASKS; task++)
            g_assert_cmpint(job.done[task], ==, task < TASKS - round);
    }
    return NULL;
}

static void test_team_does_each_task_once(void)
{
    GThread *callers[5];
    for (int i = 0; i < 5; i++)
        callers[i] = g_thread_new("caller", run_jobs, GINT_TO_POINTER(i));
    for (int i = 0; i < 5; i++)
        g_thread_join(callers[i]);
}

static void check_device_copy(LkCuda *cuda, const LkImage *image, const LkCudaBuffer *storage,
                              const LkImage *view)
{
    g_autofree uint8_t *copy = g_malloc(storage->size);
    g_assert_true(lk_cuda_copy(cuda, copy, 0, storage->data, 0, storage->size, 1, NULL));
    g_assert_true(lk_cuda_wait(cuda, NULL));
    for (int c = 0; c < lk_image_channels(image); c++)
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                g_assert_cmpint(
                    copy[lk_channel_at(&view->channel[c], x, y) - (uint8_t *)storage->data], ==,
                    *lk_channel_at(&image->channel[c], x, y));
}

static void test_uploads(const LkBackend *backend)
{
    for (int layout = 0; layout < TEST_LAYOUTS; layout++) {
        g_autoptr(LkImage) image =
            test_image_new(layout, g_test_rand_int_range(2, 1200), g_test_rand_int_range(2, 600));
        const LkImage part = lk_image_crop(image, (LkRect){0, 0, image->width / 2, image->height});
        LkCudaBuffer storage[2] = {{0}};
        LkImage views[2];
        const int channels = lk_image_channels(image);
        g_assert_true(lk_cuda_upload(backend->cuda, image, channels, &storage[0], &views[0], NULL));
        g_assert_true(lk_cuda_upload(backend->cuda, &part, channels, &storage[1], &views[1], NULL));
        for (int i = 0; i < 2; i++) {
            check_device_copy(backend->cuda, i ? &part : image, &storage[i], &views[i]);
            lk_cuda_release(backend->cuda, &storage[i]);
        }
    }
}

static void test_out_of_device_memory(const LkBackend *backend)
{
    g_autoptr(GError) error = NULL;
    LkCudaBuffer buffer = {0};
    g_assert_false(lk_cuda_reserve(backend->cuda, &buffer, SIZE_MAX >> 20, &error));
    g_assert_error(error, LK_ERROR, LK_ERROR_MEMORY);
    g_assert_true(g_str_has_prefix(error->message, "out of device memory"));
    g_assert_true(lk_cuda_reserve(backend->cuda, &buffer, 100, NULL));
    g_assert_true(lk_cuda_wait(backend->cuda, NULL));
    lk_cuda_release(backend->cuda, &buffer);
}

static void test_grouping(void)
{
    const LkGroup windows[] = {
        {{100, 100, 50, 50}, 1, 0.1}, {{300, 20, 40, 40}, 1, 9},    {{110, 100, 50, 50}, 1, 0.7},
        {{120, 100, 50, 50}, 1, 0.2}, {{106, 96, 60, 60}, 1, 0.3},  {{131, 100, 50, 50}, 1, 5},
        {{120, 110, 20, 20}, 1, 0.4}, {{121, 110, 20, 20}, 1, 0.5},
    };
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(LkGroup));
    g_array_append_vals(groups, windows, G_N_ELEMENTS(windows));
    lk_group_windows(groups, 1);

    /* Four join in a chain; two are alone, one of them by a pixel; a pair lies inside the four. */
    const LkGroup *group = (const LkGroup *)groups->data;
    g_assert_cmpuint(groups->len, ==, 1);
    g_assert_cmpint(group->count, ==, 4);
    g_assert_cmpfloat(group->score, ==, 0.7);
    g_assert_cmpint(lk_rect_compare(&group->rect, &(LkRect){109, 99, 52, 52}), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/core/team-does-each-task-once", test_team_does_each_task_once);
    g_test_add_func("/core/grouping", test_grouping);
    test_add_cuda("/core/uploads", test_uploads);
    test_add_cuda("/core/out-of-device-memory", test_out_of_device_memory);
    return g_test_run();
}
