/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Places a plan's tensors in one block of memory, where those that are not needed at the same time
 * share room. */
#pragma once

#include "net/plan.h"

G_BEGIN_DECLS

/* The blocks in use. */
GArray *lk_net_arena_new(void);
/* The lowest offset at which @size bytes are free from time @now, which never falls, to @last_use.
 */
size_t lk_net_arena_take(GArray *live, size_t size, int now, int last_use);

/* Tensor t takes @sizes[t] bytes, which may be 0, and gets @offsets[t], a multiple of LK_ALIGN.
 * Step s runs at time @times[s], which never falls; NULL gives each step a time of its own. Fails
 * past LK_NET_MAX_MEMORY. */
bool lk_net_arena_place(const LkNetPlan *plan, const size_t *sizes, const int *times,
                        size_t *offsets, size_t *total, GError **error);

bool lk_net_check_memory(const LkNetPlan *plan, double bytes, GError **error);

G_END_DECLS
