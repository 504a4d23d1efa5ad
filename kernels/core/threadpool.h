/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The one thread pool of the process. Thread safe: any number of threads may run jobs at once. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* @worker is below lk_threadpool_workers() and no two tasks of a job run under the same one at
 * once, so it can index scratch memory. Tasks start in rising order. */
typedef void (*LkTaskFunc)(void *data, int task, int worker);

/* The threads that the process may use: by affinity, cgroup quota and OMP_NUM_THREADS. */
int lk_threadpool_size(void);

/* The most threads that a job asking for @n_threads gets; 0 asks for all. */
int lk_threadpool_workers(int n_threads);

/* Runs tasks 0 to @n_tasks - 1 and returns when all are done. The caller works too, so a job moves
 * on however busy the pool is. Its threads sleep between jobs. */
void lk_threadpool_run(int n_threads, int n_tasks, LkTaskFunc func, void *data);

G_END_DECLS
