/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Groups the steps of a plan into kernels. */
#include "net/schedule_cuda.cuh"

#include <algorithm>

namespace lk_net
{
namespace
{

bool halves(const LkNetWindow &window, int size, int result_size)
{
    return window.size == 2 && window.stride == 2 && window.dilation == 1 && window.pad == 0 &&
           result_size == size / 2;
}

class Scheduler
{
  public:
    Scheduler(const LkNetPlan *plan, bool use_halves) : reduced(use_halves)
    {
        for (int i = 0; i < plan->n_tensors; i++)
            add_tensor(plan->tensors[i]);
        for (int i = 0; i < plan->n_steps; i++)
            add_step(plan->steps[i]);
    }

    Schedule finish()
    {
        Schedule schedule = {tensors, {}, 0};
        for (size_t i = 0; i < operations.size(); i++)
            if (!dropped[i])
                schedule.operations.push_back(operations[i]);
        return schedule;
    }

  private:
    const bool reduced;
    std::vector<Tensor> tensors;
    std::vector<int> writers; /* for each tensor: the operation that writes all of it, or -1 */
    std::vector<Operation> operations;
    std::vector<bool> dropped; /* for each operation */
    int frame_copy = 0;

    int add_tensor(const LkNetTensor &tensor)
    {
        tensors.push_back({tensor, reduced && !tensor.viewed && !tensor.constant, 0, 0, 0});
        writers.push_back(-1);
        return tensors.size() - 1;
    }

    void append(const Operation &operation)
    {
        if (!lk_net_step_uses_views(&operation.step))
            writers[operation.step.output] = operations.size();
        operations.push_back(operation);
        dropped.push_back(false);
    }

    /* The operation that makes @slice, if it is of that @kernel and nothing else needs it. */
    const Operation *sole_producer(LkNetSlice slice, Kernel kernel) const
    {
        const Tensor &tensor = tensors[slice.tensor];
        const int writer = writers[slice.tensor];
        const bool alone = tensor.n_readers == 1 && slice.count == tensor.channels;
        return alone && writer >= 0 && operations[writer].kernel == kernel ? &operations[writer]
                                                                           : nullptr;
    }

    /* Takes @producer out of the list, to be appended again with @step as its last. */
    Operation extend(const Operation *producer, const LkNetStep &step)
    {
        dropped[producer - operations.data()] = true;
        Operation fused = *producer;
        fused.step.output = step.output;
        return fused;
    }

    /* @slice, or a copy of it, as whole octets of finite numbers. */
    LkNetSlice aligned(LkNetSlice slice)
    {
        if (slice.first % OCTET == 0 && (slice.count % OCTET == 0 || writers[slice.tensor] >= 0))
            return slice;
        const Tensor from = tensors[slice.tensor];
        Operation copy = {Kernel::SHUFFLE};
        copy.step.kind = LK_NET_SHUFFLE;
        copy.step.output = add_tensor({from.height, from.width, slice.count,
                                       (int)lk_round_up(slice.count, OCTET), nullptr, 1, false});
        tensors[copy.step.output].half = from.half;
        for (int c = 0; c < slice.count; c++)
            copy.channels.push_back({slice.tensor, slice.first + c});
        append(copy);
        return {copy.step.output, 0, slice.count};
    }

    Operation start(Kernel kernel, const LkNetStep &step)
    {
        Operation operation = {kernel, step};
        operation.step.source = aligned(step.source);
        operation.step.addend = {};
        return operation;
    }

    Operation convolve_frame(const LkNetStep &conv)
    {
        Operation operation = {Kernel::STEM, conv};
        operation.step.addend = {};
        if (reduced && fits_stem(conv))
            return operation;
        if (!frame_copy) {
            const Tensor frame = tensors[LK_NET_FRAME];
            Operation copy = {Kernel::FRAME};
            copy.step.output = frame_copy =
                add_tensor({frame.height, frame.width, 3, 4, nullptr, 1, true});
            append(copy);
        }
        operation.kernel = Kernel::CONV;
        operation.step.source.tensor = frame_copy;
        return operation;
    }

    Operation convolve(const LkNetStep &conv)
    {
        if (conv.source.tensor == LK_NET_FRAME)
            return convolve_frame(conv);
        if (conv.groups != conv.source.count || conv.groups != tensors[conv.output].channels)
            return start(Kernel::CONV, conv);
        const Operation *before = sole_producer(conv.source, Kernel::CONV);
        if (!before || before->step.addend.count || !tensors[before->step.source.tensor].half ||
            !same_size(before->step.source.tensor, conv.output) ||
            !same_size(conv.source.tensor, conv.output) || !fits_separable(before->step, conv))
            return start(Kernel::WINDOW, conv);
        Operation fused = extend(before, conv);
        fused.kernel = Kernel::SEPARABLE;
        fused.depthwise = &conv;
        return fused;
    }

    bool same_size(int a, int b) const
    {
        return tensors[a].width == tensors[b].width && tensors[a].height == tensors[b].height;
    }

    Operation max_pool(const LkNetStep &pool)
    {
        const Tensor &from = tensors[pool.source.tensor], &to = tensors[pool.output];
        const Operation *before = sole_producer(pool.source, Kernel::SEPARABLE);
        if (!before || before->pool || !halves(pool.rows, from.height, to.height) ||
            !halves(pool.columns, from.width, to.width))
            return start(Kernel::WINDOW, pool);
        Operation fused = extend(before, pool);
        fused.pool = true;
        return fused;
    }

    /* A sum joins the convolution or the upsampling that makes one of its terms. */
    Operation add(const LkNetStep &sum)
    {
        const LkNetSlice terms[] = {aligned(sum.source), aligned(sum.addend)};
        Operation operation = {Kernel::ADD, sum};
        operation.step.source = terms[0];
        operation.step.addend = terms[1];
        for (int i = 0; i < 2; i++) {
            const Operation *before = sole_producer(terms[i], Kernel::CONV);
            before = before ? before : sole_producer(terms[i], Kernel::ADD);
            if (before && !before->step.addend.count && terms[0].tensor != terms[1].tensor) {
                operation = extend(before, sum);
                operation.step.addend = terms[1 - i];
                break;
            }
        }
        operation.after_sum = sum.activation;
        return operation;
    }

    /* Whether @channels hold the whole of a tensor from @first on, which could live in @result. */
    bool can_embed(const std::vector<LkNetChannel> &channels, size_t first, const Tensor &result)
    {
        const int index = channels[first].tensor;
        const Tensor &part = tensors[index];
        if (writers[index] < 0 || part.viewed || part.parent || part.channels % OCTET ||
            first + part.channels > channels.size())
            return false;
        if (part.half != result.half &&
            (part.n_readers > 1 || operations[writers[index]].kernel == Kernel::SHUFFLE))
            return false;
        for (int c = 0; c < part.channels; c++)
            if (channels[first + c].tensor != index || channels[first + c].channel != c)
                return false;
        return true;
    }

    /* The parts of a concatenation are written in place where they can be. */
    void add_shuffle(const LkNetStep &step)
    {
        const Tensor &result = tensors[step.output];
        Operation operation = {Kernel::SHUFFLE, step};
        std::vector<LkNetChannel> &channels = operation.channels;
        channels.assign(step.channels, step.channels + result.channels);
        int in_place = 0;
        for (size_t first = 0; first < channels.size(); first += OCTET) {
            if (!can_embed(channels, first, result))
                continue;
            Tensor &part = tensors[channels[first].tensor];
            part.parent = step.output;
            part.first = first;
            std::fill_n(&channels[first], part.channels, LkNetChannel{LK_NET_FRAME, 0});
            in_place += part.channels;
        }
        append(operation);
        dropped.back() = in_place == result.channels;
    }

    void add_step(const LkNetStep &step)
    {
        switch (step.kind) {
        case LK_NET_CONV:
            return append(convolve(step));
        case LK_NET_MAX_POOL:
            return append(max_pool(step));
        case LK_NET_AVERAGE_POOL:
            return append(start(Kernel::WINDOW, step));
        case LK_NET_UPSAMPLE:
            return append(start(Kernel::ADD, step));
        case LK_NET_ADD:
            return append(add(step));
        case LK_NET_SHUFFLE:
            return add_shuffle(step);
        default:
            Operation operation = {step.kind == LK_NET_INPUT ? Kernel::FRAME : Kernel::VIEW, step};
            operation.step.output = step.to.tensor;
            return append(operation);
        }
    }
};

} // namespace

Schedule make_schedule(const LkNetPlan *plan, bool reduced)
{
    Schedule schedule = Scheduler(plan, reduced).finish();
    order_operations(schedule);
    place_tensors(plan, schedule);
    return schedule;
}

} // namespace lk_net
