/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Orders operations in time, and places tensors in the arena. The less of it they cover, the more
 * stays in the L2 cache. */
#include <algorithm>
#include <tuple>

#include "net/arena.h"
#include "net/schedule_cuda.cuh"

namespace lk_net
{
namespace
{

constexpr size_t ALIGNMENT = 256;

/* The first and the last launch that need a tensor. */
struct Life {
    int tensor, first, last;
};

/* For each operation, the longest chain of others that wait for it. */
std::vector<int> find_heights(const Schedule &schedule)
{
    const std::vector<Tensor> &tensors = schedule.tensors;
    std::vector<int> heights(schedule.operations.size()), needed(tensors.size());
    for (size_t i = heights.size(); i--;) {
        const Operation &operation = schedule.operations[i];
        /* Those that read a concatenation also wait for its parts. */
        for (int tensor = operation.step.output; tensor; tensor = tensors[tensor].parent)
            heights[i] = std::max(heights[i], needed[tensor]);
        operation.for_each_source(
            [&](int tensor) { needed[tensor] = std::max(needed[tensor], heights[i] + 1); });
    }
    return heights;
}

/* Of the tensors that need memory of their own, in the order that they begin. */
std::vector<Life> find_lives(const LkNetPlan *plan, const Schedule &schedule)
{
    std::vector<Life> lives;
    std::vector<int> life_of(schedule.tensors.size(), -1);
    int now = 0;
    const auto touch = [&](int tensor) {
        while (schedule.tensors[tensor].parent)
            tensor = schedule.tensors[tensor].parent;
        if (tensor == LK_NET_FRAME || schedule.tensors[tensor].constant)
            return;
        if (life_of[tensor] < 0) {
            life_of[tensor] = lives.size();
            lives.push_back({tensor, now, now});
        }
        lives[life_of[tensor]].last = now;
    };
    for (const Operation &operation : schedule.operations) {
        touch(operation.step.output);
        operation.for_each_source(touch);
        now += !operation.followers;
    }
    for (int i = 0; i < plan->n_outputs; i++)
        touch(plan->outputs[i].tensor);
    return lives;
}

} // namespace

/* Each runs as late as it can, which brings together the heads of a detector. */
void order_operations(Schedule &schedule)
{
    const std::vector<int> heights = find_heights(schedule);
    std::vector<std::tuple<int, int, size_t>> order; /* time, variant and index */
    for (size_t i = 0; i < heights.size(); i++) {
        const Operation &operation = schedule.operations[i];
        order.emplace_back(operation.reads_frame() ? INT_MIN : -heights[i],
                           operation.kernel == Kernel::SEPARABLE ? separable_variant(operation) : 0,
                           i);
    }
    std::sort(order.begin(), order.end());

    std::vector<Operation> sorted(order.size());
    for (size_t i = order.size(); i--;) {
        const auto [time, variant, index] = order[i];
        sorted[i] = std::move(schedule.operations[index]);
        if (variant && i + 1 < order.size() && std::get<0>(order[i + 1]) == time &&
            std::get<1>(order[i + 1]) == variant)
            sorted[i].followers = (sorted[i + 1].followers + 1) % MAX_BATCH;
    }
    schedule.operations = std::move(sorted);
}

void place_tensors(const LkNetPlan *plan, Schedule &schedule)
{
    g_autoptr(GArray) arena = lk_net_arena_new();
    for (const Life &life : find_lives(plan, schedule)) {
        Tensor &tensor = schedule.tensors[life.tensor];
        const size_t bytes = lk_net_tensor_size(&tensor) * (tensor.half ? 2 : 4);
        const size_t size = lk_round_up(MAX(bytes, 1), ALIGNMENT);
        tensor.offset = lk_net_arena_take(arena, size, life.first, life.last);
        schedule.arena_size = std::max(schedule.arena_size, tensor.offset + size);
    }
}

} // namespace lk_net
