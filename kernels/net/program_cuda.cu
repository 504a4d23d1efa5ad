/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Runs a plan on the GPU. The kernels that read the frame are launched as usual, since frames come
 * at changing addresses. All the others are replayed as one graph. */
#include <memory>
#include <utility>

#include "net/arena.h"
#include "net/launch_cuda.cuh"
#include "net/ops.h"

using namespace lk_net;

namespace
{

constexpr const char *RUNNING = "running a network";

struct Context {
    LkCuda *cuda;
    bool reduced;
    Uploads weights;
    LkCudaBuffer arena = {}, frame = {};

    Context(LkCuda *device, bool use_halves) : cuda(device), reduced(use_halves), weights(device)
    {
    }

    ~Context()
    {
        lk_cuda_release(cuda, &arena);
        lk_cuda_release(cuda, &frame);
    }
};

/* A schedule's launches, for one address of the arena. */
struct Bound {
    void *arena;
    Uploads constants;
    std::vector<Launch> on_frame, rest;
    std::vector<const float *> outputs;
    cudaGraphExec_t graph = nullptr;
    bool has_run = false;

    explicit Bound(const Context &context) : arena(context.arena.data), constants(context.cuda)
    {
    }

    ~Bound()
    {
        if (graph)
            cudaGraphExecDestroy(graph);
    }
};

struct Program {
    const LkNetPlan *plan;
    Schedule schedule;
    std::unique_ptr<Bound> bound;
};

Launch bind_operation(Binder &binder, const Operation &operation)
{
    /* In the order of Kernel. */
    static Launch (*const functions[])(Binder &, const Operation &) = {
        bind_frame,  bind_stem, bind_conv,    bind_separable,
        bind_window, bind_add,  bind_shuffle, bind_view,
    };
    return functions[(int)operation.kernel](binder, operation);
}

bool bind_program(Context &context, Program &program, GError **error)
{
    if (!lk_cuda_reserve(context.cuda, &context.arena, program.schedule.arena_size, error))
        return false;
    if (program.bound && program.bound->arena == context.arena.data)
        return true;

    GError *failure = nullptr;
    auto bound = std::make_unique<Bound>(context);
    Binder binder = {program.schedule,
                     (char *)context.arena.data,
                     context.weights,
                     bound->constants,
                     lk_cuda_multiprocessors(context.cuda),
                     &failure};
    const std::vector<Operation> &operations = program.schedule.operations;
    for (size_t i = 0; i < operations.size(); i += 1 + operations[i].followers)
        (operations[i].reads_frame() ? bound->on_frame : bound->rest)
            .push_back(bind_operation(binder, operations[i]));
    for (int i = 0; i < program.plan->n_outputs; i++)
        bound->outputs.push_back(binder.floats(program.plan->outputs[i]));
    if (failure) {
        g_propagate_error(error, failure);
        return false;
    }
    program.bound = std::move(bound);
    return true;
}

bool launch_all(std::vector<Launch> &launches, cudaStream_t stream, GError **error)
{
    for (Launch &launch : launches) {
        void *params = launch.params.data();
        if (!lk_cuda_check(cudaLaunchKernel(launch.kernel, launch.grid, launch.block, &params,
                                            launch.shared_bytes, stream),
                           RUNNING, error))
            return false;
    }
    return true;
}

/* Lets @next start early if its code has await_previous_kernel(). */
cudaError_t add_edge(cudaGraph_t graph, cudaGraphNode_t previous, cudaGraphNode_t next,
                     const void *kernel)
{
#if CUDART_VERSION >= 13000
    cudaFuncAttributes attributes;
    cudaGraphEdgeData edge = {};
    if (const cudaError_t status = cudaFuncGetAttributes(&attributes, kernel))
        return status;
    if (attributes.ptxVersion >= 90) {
        edge.from_port = cudaGraphKernelNodePortProgrammatic;
        edge.type = cudaGraphDependencyTypeProgrammatic;
    }
    return cudaGraphAddDependencies(graph, &previous, &next, &edge, 1);
#else
    return cudaGraphAddDependencies(graph, &previous, &next, 1);
#endif
}

cudaError_t add_nodes(cudaGraph_t graph, std::vector<Launch> &launches)
{
    cudaGraphNode_t previous = nullptr, node;
    for (Launch &launch : launches) {
        void *params = launch.params.data();
        const cudaKernelNodeParams kernel = {
            launch.kernel, launch.grid, launch.block, (unsigned)launch.shared_bytes, &params,
        };
        cudaError_t status = cudaGraphAddKernelNode(&node, graph, nullptr, 0, &kernel);
        if (status == cudaSuccess && previous)
            status = add_edge(graph, previous, node, launch.kernel);
        if (status != cudaSuccess)
            return status;
        previous = node;
    }
    return cudaSuccess;
}

/* Not by capturing the stream: that fails if another thread waits for the context meanwhile. */
bool make_graph(Bound &bound, GError **error)
{
    const char *doing = "making the graph of a network";
    cudaGraph_t graph;
    if (!lk_cuda_check(cudaGraphCreate(&graph, 0), doing, error))
        return false;
    const bool made =
        lk_cuda_check(add_nodes(graph, bound.rest), doing, error) &&
        lk_cuda_check(cudaGraphInstantiateWithFlags(&bound.graph, graph, 0), doing, error);
    cudaGraphDestroy(graph);
    return made;
}

/* A size that comes only once, as crops do, is not worth a graph. */
bool launch_rest(Bound &bound, cudaStream_t stream, GError **error)
{
    if (!std::exchange(bound.has_run, true) || bound.rest.empty())
        return launch_all(bound.rest, stream, error);
    return (bound.graph || make_graph(bound, error)) &&
           lk_cuda_check(cudaGraphLaunch(bound.graph, stream), RUNNING, error);
}

bool upload_frame(Context &context, const LkNetInput *input, Frame *frame, GError **error)
{
    const int n_channels = lk_image_channels(&input->image);
    LkImage &image = frame->input.image;
    *frame = {*input, lk_net_input_colors(input)};
    if (!lk_cuda_upload(context.cuda, &input->image, n_channels, &context.frame, &image, error))
        return false;
    /* The stem always reads three channels. */
    for (int c = n_channels; c < 3; c++) {
        image.channel[c] = image.channel[0];
        for (float *weights : frame->colors.weight)
            weights[c] = 0;
    }
    return true;
}

void *context_new(const LkBackend *backend, LkNetPrecision precision, GError **error)
{
    return new Context(backend->cuda, precision != LK_NET_PRECISION_FULL);
}

void context_free(void *context)
{
    delete (Context *)context;
}

void *program_new(void *context, LkNetPlan *plan, GError **error)
{
    if (!lk_net_plan_merge_heads(plan, OCTET, error))
        return nullptr;
    Schedule schedule = make_schedule(plan, ((Context *)context)->reduced);
    if (!lk_net_check_memory(plan, schedule.arena_size, error))
        return nullptr;
    return new Program{plan, std::move(schedule), nullptr};
}

void program_free(void *context, void *program)
{
    LkCudaScope scope(((Context *)context)->cuda);
    delete (Program *)program;
}

bool run(void *context_data, void *program_data, const LkNetInput *input, LkNetOutput *outputs,
         GError **error)
{
    Context &context = *(Context *)context_data;
    Program &program = *(Program *)program_data;
    LkCudaScope scope(context.cuda);
    Frame frame;
    if (!bind_program(context, program, error) || !upload_frame(context, input, &frame, error))
        return false;

    Bound &bound = *program.bound;
    for (size_t i = 0; i < bound.outputs.size(); i++)
        outputs[i].data = bound.outputs[i];
    for (Launch &launch : bound.on_frame)
        memcpy(launch.params.data(), &frame, sizeof(frame));
    cudaStream_t stream = lk_cuda_stream(context.cuda);
    return launch_all(bound.on_frame, stream, error) && launch_rest(bound, stream, error);
}

bool download(void *context, const float *from, size_t count, float *to, GError **error)
{
    LkCuda *cuda = ((Context *)context)->cuda;
    return lk_cuda_copy(cuda, to, 0, from, 0, count * sizeof(float), 1, error) &&
           lk_cuda_wait(cuda, error);
}

} // namespace

void lk_net_ops_init_cuda(LkNetOps *ops)
{
    *ops = {OCTET, context_new, context_free, program_new, program_free, run, download};
}
