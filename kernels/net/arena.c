/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/arena.h"

#include "core/error.h"
#include "core/memory.h"

/* With more tensors than this alive, gaps between them are no longer searched for. */
#define MAX_SEARCHED 256

typedef struct {
    size_t start, end;
    int last_use;
} Block;

typedef struct {
    int *last_use;
    int now;
} Uses;

static void note_use(int tensor, void *data)
{
    const Uses *uses = data;
    uses->last_use[tensor] = uses->now;
}

GArray *lk_net_arena_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Block));
}

/* @live is sorted by start. */
size_t lk_net_arena_take(GArray *live, size_t size, int now, int last_use)
{
    unsigned at = live->len > MAX_SEARCHED ? live->len - 1 : 0;
    size_t start = at ? g_array_index(live, Block, at++).end : 0;
    while (at < live->len) {
        const Block *block = &g_array_index(live, Block, at);
        if (block->last_use < now) {
            g_array_remove_index(live, at);
        } else if (block->start - start < size) {
            start = block->end;
            at++;
        } else {
            break;
        }
    }
    const Block block = {start, start + size, last_use};
    g_array_insert_val(live, at, block);
    return start;
}

bool lk_net_check_memory(const LkNetPlan *plan, double bytes, GError **error)
{
    return bytes <= (double)LK_NET_MAX_MEMORY ||
           lk_fail(error, LK_ERROR_LIMIT,
                   "%s: a picture of %dx%d would take %.0f MiB of memory, and the limit is %d",
                   lk_net_model_name(plan->model), plan->tensors[LK_NET_FRAME].width,
                   plan->tensors[LK_NET_FRAME].height, bytes / (1 << 20),
                   (int)(LK_NET_MAX_MEMORY >> 20));
}

bool lk_net_arena_place(const LkNetPlan *plan, const size_t *sizes, const int *times,
                        size_t *offsets, size_t *total, GError **error)
{
    g_autofree int *last_use = lk_net_table_new(int, plan->n_tensors);
    g_autofree bool *placed = lk_net_table_new(bool, plan->n_tensors);
    g_autoptr(GArray) live = lk_net_arena_new();
    for (int s = 0; s < plan->n_steps; s++)
        lk_net_step_for_sources(plan, &plan->steps[s], note_use,
                                &(Uses){last_use, times ? times[s] : s});
    for (int i = 0; i < plan->n_outputs; i++)
        last_use[plan->outputs[i].tensor] = G_MAXINT;

    *total = 0;
    for (int s = 0; s < plan->n_steps; s++) {
        const int tensor = plan->steps[s].output;
        const size_t size = lk_round_up(sizes[tensor], LK_ALIGN);
        if (placed[tensor] || !size)
            continue;
        placed[tensor] = true;
        offsets[tensor] = lk_net_arena_take(live, size, times ? times[s] : s, last_use[tensor]);
        *total = MAX(*total, offsets[tensor] + size);
    }
    return lk_net_check_memory(plan, (double)*total, error);
}
