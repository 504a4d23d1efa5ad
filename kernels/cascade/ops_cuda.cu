/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The host's side of the GPU scan: memory, the plan, and fetching the result. */
#include "cascade/scan_cuda.cuh"

#include <algorithm>
#include <string.h>

namespace
{

constexpr unsigned FIRST_CAPACITY = 4096;

struct Gpu {
    LkCuda *cuda;
    Scan scan;
    int spill_blocks;
    int ordered_tiles; /* how many the last scan put in order */
    LkCudaBuffer code[2][4], spill, plan, rejects, order, counters, candidates, host_counters,
        host_passed;
    GByteArray *next_plan, *sent_plan; /* the levels, then the ranges */
};

bool send(LkCuda *cuda, LkCudaBuffer *buffer, const void *data, size_t size, GError **error)
{
    return lk_cuda_reserve(cuda, buffer, size, error) &&
           (!size || lk_cuda_copy(cuda, buffer->data, 0, data, 0, size, 1, error));
}

bool send_array(LkCuda *cuda, LkCudaBuffer *buffer, GArray *array, GError **error)
{
    return send(cuda, buffer, array->data, (size_t)array->len * g_array_get_element_size(array),
                error);
}

/* The stride is odd, so that a warp can walk along 32 rows without bank conflicts. */
LkProgramLayout tile_layout(const LkCascade *cascade, int step)
{
    const int entries = (int)lk_round_up((TILE_COLUMNS - 1) * step + cascade->width, 4) + 1;
    const bool tilted = lk_cascade_has_tilted(cascade);
    return {{(entries << tilted) | 1, step, (entries + 1) / 2}, tilted ? entries : 0, 1};
}

struct Stumps {
    GArray *offsets, *rules;

    void append(uint4 at, StumpRule rule)
    {
        g_array_append_val(offsets, at);
        g_array_append_val(rules, rule);
    }
};

uint32_t pair_of(uint32_t first, uint32_t second)
{
    return first | second << 16;
}

/* Appends @root if it is a whole weak classifier of three rectangles that fits a stump. */
bool add_three_rectangles(const LkCascade *cascade, const LkNodeCode &root, Stumps *stumps)
{
    const int32_t *at = root.offset;
    const float *weight = root.haar.weight;
    const bool is_exact = 5 * 255 * cascade->width * cascade->height < 1 << 24;
    if (cascade->kind != LK_CASCADE_HAAR || !is_exact || root.next[0] || root.next[1] ||
        weight[0] != -1 || weight[1] != 2 || weight[2] != 2 || at[8] == at[9] ||
        *std::max_element(at, at + 12) > UINT16_MAX)
        return false;
    stumps->append({pair_of(at[1], at[0]), pair_of(at[3], at[2]), pair_of(at[4], at[5]),
                    pair_of(at[6], at[7])},
                   {(int32_t)pair_of(at[10], at[11]), root.haar.threshold, root.votes[0],
                    pair_of(at[8], at[9])});
    return true;
}

/* Appends the stumps of @code, and moves the roots that do not become stumps to the front. */
DeviceStage convert_stage(const LkCascade *cascade, LkProgram *program, const LkStageCode &code,
                          Stumps *stumps)
{
    DeviceStage stage = {(int)stumps->rules->len, 0, code.first_root, 0, code.bias};
    for (int i = 0; i < code.n_stumps; i++) {
        const LkStumpCode &stump =
            g_array_index(program->stumps, LkStumpCode, code.first_stump + i);
        uint4 at;
        memcpy(&at, stump.offset, sizeof(at));
        stumps->append(at, {stump.factor, stump.threshold, stump.gain, 0});
    }
    LkNodeCode *roots = &g_array_index(program->nodes, LkNodeCode, code.first_root);
    for (int i = 0; i < code.n_roots; i++)
        if (!add_three_rectangles(cascade, roots[i], stumps))
            roots[stage.n_roots++] = roots[i];
    stage.n_stumps = stumps->rules->len - stage.first_stump;
    return stage;
}

bool send_program(Gpu *gpu, const LkCascade *cascade, const LkQuantizedLeaves *leaves, int step,
                  GError **error)
{
    LkCudaBuffer *code = gpu->code[step - 1];
    LkProgram program;
    lk_program_init(&program, cascade, leaves, tile_layout(cascade, step));
    g_autoptr(GArray) stages = g_array_new(FALSE, FALSE, sizeof(DeviceStage));
    g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(uint4));
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(StumpRule));
    Stumps stumps = {offsets, rules};
    for (unsigned i = 0; i < program.stages->len; i++) {
        const DeviceStage stage = convert_stage(
            cascade, &program, g_array_index(program.stages, LkStageCode, i), &stumps);
        g_array_append_val(stages, stage);
        if (stage.n_roots && gpu->scan.kind == Kind::HAAR_STUMPS)
            gpu->scan.kind = Kind::HAAR_TREES;
    }
    const bool sent = send_array(gpu->cuda, &code[0], stages, error) &&
                      send_array(gpu->cuda, &code[1], offsets, error) &&
                      send_array(gpu->cuda, &code[2], rules, error) &&
                      send_array(gpu->cuda, &code[3], program.nodes, error) &&
                      lk_cuda_wait(gpu->cuda, error);
    gpu->scan.programs[step - 1] = {(DeviceStage *)code[0].data, (uint4 *)code[1].data,
                                    (StumpRule *)code[2].data, (LkNodeCode *)code[3].data,
                                    program.layout};
    gpu->scan.n_stages = program.stages->len;
    lk_program_clear(&program);
    return sent;
}

/* Returns the words of rejects that the plan needs. */
int list_levels(Gpu *gpu, const LkScanJob *job)
{
    int tiles = 0, words = 0;
    g_byte_array_set_size(gpu->next_plan, 0);
    for (unsigned i = 0; i < job->plan->levels->len; i++) {
        DeviceLevel entry;
        memset(&entry, 0, sizeof(entry)); /* plans are compared as bytes */
        entry.level = g_array_index(job->plan->levels, LkLevel, i);
        entry.x_ratio = lk_resize_ratio(job->view->planes->width, entry.level.width);
        entry.y_ratio = lk_resize_ratio(job->view->planes->height, entry.level.height);
        entry.tiles_across = lk_div_up(entry.level.columns, TILE_COLUMNS);
        entry.first_tile = tiles;
        entry.end_tile = tiles += entry.tiles_across * lk_div_up(entry.level.rows, TILE_ROWS);
        entry.first_word = words;
        words += entry.tiles_across * entry.level.rows;
        g_byte_array_append(gpu->next_plan, (const guint8 *)&entry, sizeof(entry));
    }
    gpu->scan.n_levels = job->plan->levels->len;
    gpu->scan.n_tiles = tiles;
    return words;
}

bool send_plan(Gpu *gpu, const LkScanJob *job, GError **error)
{
    const size_t words = list_levels(gpu, job);
    GByteArray *next = gpu->next_plan, *sent = gpu->sent_plan;
    g_byte_array_append(next, (const guint8 *)job->plan->ranges->data,
                        job->plan->ranges->len * sizeof(LkRect));
    if (next->len != sent->len || memcmp(next->data, sent->data, next->len)) {
        g_byte_array_set_size(sent, 0);
        if (!lk_cuda_reserve(gpu->cuda, &gpu->plan, lk_round_up(next->len, 1 << 16), error) ||
            !lk_cuda_reserve(gpu->cuda, &gpu->rejects, words * sizeof(uint32_t), error) ||
            !send(gpu->cuda, &gpu->plan, next->data, next->len, error))
            return false;
        gpu->sent_plan = next;
        gpu->next_plan = sent;
    }
    gpu->scan.levels = (const DeviceLevel *)gpu->plan.data;
    gpu->scan.ranges = (const LkRect *)(gpu->scan.levels + gpu->scan.n_levels);
    gpu->scan.rejects = (uint32_t *)gpu->rejects.data;
    return true;
}

bool make_room(Gpu *gpu, unsigned capacity, GError **error)
{
    const size_t size = (size_t)capacity * sizeof(LkWindowHit);
    gpu->scan.capacity = 0;
    if (!lk_cuda_reserve(gpu->cuda, &gpu->candidates, size, error) ||
        !lk_cuda_reserve_pinned(gpu->cuda, &gpu->host_passed, size, error))
        return false;
    gpu->scan.candidates = (LkWindowHit *)gpu->candidates.data;
    gpu->scan.host_passed = (LkWindowHit *)gpu->host_passed.data;
    gpu->scan.capacity = capacity;
    return true;
}

bool run_scan(Gpu *gpu, GError **error)
{
    Scan &scan = gpu->scan;
    scan.ordered = gpu->ordered_tiles == scan.n_tiles;
    gpu->ordered_tiles = 0;
    if (!lk_cuda_reserve(gpu->cuda, &gpu->order, scan.n_tiles * (sizeof(int) + 1), error))
        return false;
    scan.order = (int *)gpu->order.data;
    scan.ranks = (uint8_t *)(scan.order + scan.n_tiles);
    lk_scan_launch(scan, gpu->spill_blocks, lk_cuda_stream(gpu->cuda));
    if (!lk_cuda_wait(gpu->cuda, error))
        return false;
    gpu->ordered_tiles = scan.n_tiles;
    return true;
}

bool scan(void *state, const LkScanJob *job, GArray *passed, GError **error)
{
    Gpu *gpu = (Gpu *)state;
    LkCudaScope scope(gpu->cuda);
    Scan &scan = gpu->scan;
    scan.gray = job->view->planes->channel[0].data;
    scan.gray_stride = job->view->planes->channel[0].stride;
    scan.width = job->view->planes->width;
    scan.height = job->view->planes->height;
    scan.interpolation = job->interpolation;
    scan.gate = job->view->gate;
    scan.profile = job->times;
    if (!send_plan(gpu, job, error))
        return false;

    /* More hits than there is room for means a second scan, once. */
    const Counters &counted = *scan.host_counters;
    for (;;) {
        if (!run_scan(gpu, error))
            return false;
        if (counted.candidates <= scan.capacity)
            break;
        if (!make_room(gpu, counted.candidates + counted.candidates / 2, error))
            return false;
    }
    g_array_append_vals(passed, scan.host_passed, counted.passed);
    if (job->times) {
        job->times->pyramid += counted.cycles[0];
        job->times->integrals += counted.cycles[1];
        job->times->stages += counted.cycles[2];
    }
    return true;
}

void destroy(void *state)
{
    Gpu *gpu = (Gpu *)state;
    for (auto &program : gpu->code)
        for (LkCudaBuffer &buffer : program)
            lk_cuda_release(gpu->cuda, &buffer);
    LkCudaBuffer *others[] = {&gpu->spill,         &gpu->plan,       &gpu->rejects,
                              &gpu->order,         &gpu->counters,   &gpu->candidates,
                              &gpu->host_counters, &gpu->host_passed};
    for (LkCudaBuffer *buffer : others)
        lk_cuda_release(gpu->cuda, buffer);
    g_byte_array_unref(gpu->next_plan);
    g_byte_array_unref(gpu->sent_plan);
    g_free(gpu);
}

bool prepare(Gpu *gpu, const LkCascade *cascade, const LkQuantizedLeaves *leaves, GError **error)
{
    static const Counters zero = {};
    Scan &scan = gpu->scan;
    scan.kind = cascade->kind == LK_CASCADE_HAAR ? Kind::HAAR_STUMPS : Kind::LBP;
    if (!send(gpu->cuda, &gpu->counters, &zero, sizeof(zero), error) ||
        !lk_cuda_reserve_pinned(gpu->cuda, &gpu->host_counters, sizeof(Counters), error) ||
        !make_room(gpu, FIRST_CAPACITY, error) || !send_program(gpu, cascade, leaves, 1, error) ||
        !send_program(gpu, cascade, leaves, 2, error))
        return false;
    scan.counters = (Counters *)gpu->counters.data;
    scan.host_counters = (Counters *)gpu->host_counters.data;
    scan.window_width = cascade->width;
    scan.window_height = cascade->height;
    scan.tilted = lk_cascade_has_tilted(cascade);
    scan.block = lk_scan_block_layout(cascade, scan.programs[1].layout);
    if (lk_scan_fits_shared_memory(scan))
        return true;

    gpu->spill_blocks = 2 * lk_cuda_multiprocessors(gpu->cuda);
    if (!lk_cuda_reserve(gpu->cuda, &gpu->spill, (size_t)gpu->spill_blocks * scan.block.size,
                         error))
        return false;
    scan.spill = (char *)gpu->spill.data;
    return true;
}

void *create(const LkBackend *backend, const LkCascade *cascade, const LkQuantizedLeaves *leaves,
             GError **error)
{
    LkCudaScope scope(backend->cuda);
    Gpu *gpu = g_new0(Gpu, 1);
    gpu->cuda = backend->cuda;
    gpu->next_plan = g_byte_array_new();
    gpu->sent_plan = g_byte_array_new();
    if (prepare(gpu, cascade, leaves, error))
        return gpu;
    destroy(gpu);
    return nullptr;
}

} // namespace

void lk_cascade_ops_init_cuda(LkCascadeOps *ops)
{
    *ops = {create, scan, destroy};
}
