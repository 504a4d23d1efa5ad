/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The pool is one OpenMP parallel region that is never left, because libgomp spins between regions
 * and gives each calling thread a team of its own. Its threads wait for jobs on a condition
 * variable, and hold nothing while they wait, so the process can exit around them.
 *
 * With OMP_PROC_BIND set, libgomp pins the thread that loads it to one core, and every thread that
 * this one starts. So it is not linked, but opened by a thread of the pool's own.
 *
 * The locks are pthread's because ThreadSanitizer cannot see GLib's. */
#include "core/threadpool.h"

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

#define OPENMP_LIBRARY "libgomp.so.1"

typedef struct {
    GList link; /* in pool.open while workers may join */
    LkTaskFunc func;
    void *data;
    int n_tasks, max_workers;
    atomic_int next_task;
    int joined; /* workers so far, the caller included */
    int inside; /* workers that are working on it */
    pthread_cond_t left;
} Job;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t posted;
    GQueue open;
    int size;
    /* What `#pragma omp parallel num_threads(n_threads)` compiles to. */
    void (*parallel)(void (*body)(void *), void *data, unsigned n_threads, unsigned flags);
} pool = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, G_QUEUE_INIT, 1, NULL};

static void work(Job *job, int worker)
{
    int task;
    while ((task = atomic_fetch_add(&job->next_task, 1)) < job->n_tasks)
        job->func(job->data, task, worker);
}

static void close_job(Job *job)
{
    if (job->link.data)
        g_queue_unlink(&pool.open, &job->link);
    job->link.data = NULL;
}

static void serve(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        while (!pool.open.head)
            pthread_cond_wait(&pool.posted, &pool.lock);
        /* The job goes to the back, so that workers spread evenly over the streams. */
        Job *job = pool.open.head->data;
        g_queue_push_tail_link(&pool.open, g_queue_pop_head_link(&pool.open));
        const int worker = job->joined++;
        if (job->joined == job->max_workers)
            close_job(job);
        job->inside++;
        pthread_mutex_unlock(&pool.lock);

        work(job, worker);

        pthread_mutex_lock(&pool.lock);
        close_job(job);
        if (--job->inside == 0)
            pthread_cond_signal(&job->left);
    }
}

static void *run_region(void *unused)
{
    pool.parallel(serve, NULL, pool.size - 1, 0);
    return NULL;
}

/* The cores' worth of time that a container is allowed. */
static int cgroup_quota(void)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents("/sys/fs/cgroup/cpu.max", &text, NULL, NULL))
        return G_MAXINT;
    char *rest;
    const int64_t quota = g_ascii_strtoll(text, &rest, 10);
    const int64_t period = g_ascii_strtoll(rest, NULL, 10);
    return quota > 0 && period > 0 ? (int)((quota + period - 1) / period) : G_MAXINT;
}

static void *open_openmp(void *unused)
{
    void *library = dlopen(OPENMP_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return NULL;
    int (*max_threads)(void) = dlsym(library, "omp_get_max_threads");
    pool.parallel = dlsym(library, "GOMP_parallel");
    if (max_threads && pool.parallel)
        pool.size = MIN(max_threads(), cgroup_quota());
    return NULL;
}

/* The thread takes none of the application's signals. */
static bool start_thread(pthread_t *thread, void *(*func)(void *))
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(thread, NULL, func, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static void measure_pool(void)
{
    pthread_t thread;
    if (LK_HAVE_OPENMP && start_thread(&thread, open_openmp))
        pthread_join(thread, NULL);
}

/* If the thread cannot be made, callers do all their own tasks. */
static void start_pool(void)
{
    pthread_t thread;
    if (start_thread(&thread, run_region))
        pthread_detach(thread);
}

int lk_threadpool_size(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, measure_pool);
    return pool.size;
}

int lk_threadpool_workers(int n_threads)
{
    const int size = lk_threadpool_size();
    return n_threads > 0 ? MIN(n_threads, size) : size;
}

void lk_threadpool_run(int n_threads, int n_tasks, LkTaskFunc func, void *data)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    const int workers = lk_threadpool_workers(n_threads);
    Job job = {
        .func = func,
        .data = data,
        .n_tasks = n_tasks,
        .max_workers = MIN(workers, n_tasks),
        .joined = 1,
        .left = PTHREAD_COND_INITIALIZER,
    };
    if (job.max_workers <= 1) {
        work(&job, 0);
        return;
    }

    pthread_once(&once, start_pool);
    job.link.data = &job;
    pthread_mutex_lock(&pool.lock);
    g_queue_push_tail_link(&pool.open, &job.link);
    pthread_mutex_unlock(&pool.lock);
    if (job.max_workers == pool.size)
        pthread_cond_broadcast(&pool.posted);
    else
        for (int i = 1; i < job.max_workers; i++)
            pthread_cond_signal(&pool.posted);

    work(&job, 0);

    pthread_mutex_lock(&pool.lock);
    close_job(&job);
    while (job.inside)
        pthread_cond_wait(&job.left, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_destroy(&job.left);
}
