/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* libgomp spins between parallel regions and gives each calling thread a team of its own. So there
 * is one region, entered once by a thread of ours and never left, whose members wait for jobs on a
 * condition variable. They hold nothing while they wait, so the process can exit around them.
 * The locks are pthread's because ThreadSanitizer cannot see GLib's. */
#include "core/threadpool.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#if LK_HAVE_OPENMP
#include <omp.h>
#endif

typedef struct {
    GList link; /* in team.open while members may join */
    LkTaskFunc func;
    void *data;
    int n_tasks, max_workers;
    atomic_int next_task;
    int joined; /* workers so far, the caller included */
    int inside; /* members that are working on it */
    pthread_cond_t left;
} Job;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t posted;
    GQueue open;
    int size;
} team = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, G_QUEUE_INIT, 1};

static void work(Job *job, int worker)
{
    int task;
    while ((task = atomic_fetch_add(&job->next_task, 1)) < job->n_tasks)
        job->func(job->data, task, worker);
}

static void close_job(Job *job)
{
    if (job->link.data)
        g_queue_unlink(&team.open, &job->link);
    job->link.data = NULL;
}

#if LK_HAVE_OPENMP
static void serve(void)
{
    pthread_mutex_lock(&team.lock);
    for (;;) {
        while (!team.open.head)
            pthread_cond_wait(&team.posted, &team.lock);
        /* The job goes to the back, so that members spread evenly over the streams. */
        Job *job = team.open.head->data;
        g_queue_push_tail_link(&team.open, g_queue_pop_head_link(&team.open));
        const int worker = job->joined++;
        if (job->joined == job->max_workers)
            close_job(job);
        job->inside++;
        pthread_mutex_unlock(&team.lock);

        work(job, worker);

        pthread_mutex_lock(&team.lock);
        close_job(job);
        if (--job->inside == 0)
            pthread_cond_signal(&job->left);
    }
}

static void *host_team(void *unused)
{
#pragma omp parallel num_threads(team.size - 1)
    serve();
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
#endif

static void measure_team(void)
{
#if LK_HAVE_OPENMP
    team.size = MIN(omp_get_max_threads(), cgroup_quota());
#endif
}

/* If the thread cannot be made, callers do all their own tasks. */
static void start_team(void)
{
#if LK_HAVE_OPENMP
    sigset_t all, before;
    pthread_t host;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&host, NULL, host_team, NULL) == 0)
        pthread_detach(host);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
#endif
}

int lk_threadpool_size(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, measure_team);
    return team.size;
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

    pthread_once(&once, start_team);
    job.link.data = &job;
    pthread_mutex_lock(&team.lock);
    g_queue_push_tail_link(&team.open, &job.link);
    pthread_mutex_unlock(&team.lock);
    if (job.max_workers == team.size)
        pthread_cond_broadcast(&team.posted);
    else
        for (int i = 1; i < job.max_workers; i++)
            pthread_cond_signal(&team.posted);

    work(&job, 0);

    pthread_mutex_lock(&team.lock);
    close_job(&job);
    while (job.inside)
        pthread_cond_wait(&job.left, &team.lock);
    pthread_mutex_unlock(&team.lock);
    pthread_cond_destroy(&job.left);
}
