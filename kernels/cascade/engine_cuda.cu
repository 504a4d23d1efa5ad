/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The host's side of the GPU scan: memory, the plan, and fetching the result. */
#include "cascade/engine_cuda.cuh"

#include <string.h>

namespace
{

constexpr unsigned FIRST_CAPACITY = 4096;

struct Engine {
    LkEngine parent;
    LkCuda *cuda;
    Scan scan;
    int spill_blocks;
    LkCudaBuffer code[2][3], spill, plan, rejects, counters, candidates, host_counters, host_passed;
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

bool send_program(Engine *engine, const LkCascade *cascade, const LkVotes *votes, int step,
                  GError **error)
{
    LkCudaBuffer *code = engine->code[step - 1];
    LkProgram program;
    lk_program_init(&program, cascade, votes, tile_layout(cascade, step));
    const bool sent = send_array(engine->cuda, &code[0], program.stages, error) &&
                      send_array(engine->cuda, &code[1], program.stumps, error) &&
                      send_array(engine->cuda, &code[2], program.nodes, error) &&
                      lk_cuda_wait(engine->cuda, error);
    engine->scan.programs[step - 1] = {(LkStageCode *)code[0].data, (LkStumpCode *)code[1].data,
                                       (LkNodeCode *)code[2].data, program.layout};
    engine->scan.n_stages = program.stages->len;
    lk_program_clear(&program);
    return sent;
}

/* Returns the words of rejects that the plan needs. */
int list_levels(Engine *engine, const LkScanJob *job)
{
    int tiles = 0, words = 0;
    g_byte_array_set_size(engine->next_plan, 0);
    for (unsigned i = 0; i < job->plan->levels->len; i++) {
        DeviceLevel entry;
        memset(&entry, 0, sizeof(entry)); /* plans are compared as bytes */
        entry.level = g_array_index(job->plan->levels, LkLevel, i);
        entry.x_ratio = lk_resize_ratio(job->gray->width, entry.level.width);
        entry.y_ratio = lk_resize_ratio(job->gray->height, entry.level.height);
        entry.tiles_across = lk_div_up(entry.level.columns, TILE_COLUMNS);
        entry.first_tile = tiles;
        entry.end_tile = tiles += entry.tiles_across * lk_div_up(entry.level.rows, TILE_ROWS);
        entry.first_word = words;
        words += entry.tiles_across * entry.level.rows;
        g_byte_array_append(engine->next_plan, (const guint8 *)&entry, sizeof(entry));
    }
    engine->scan.n_levels = job->plan->levels->len;
    engine->scan.n_tiles = tiles;
    return words;
}

bool send_plan(Engine *engine, const LkScanJob *job, GError **error)
{
    const size_t words = list_levels(engine, job);
    GByteArray *next = engine->next_plan, *sent = engine->sent_plan;
    g_byte_array_append(next, (const guint8 *)job->plan->ranges->data,
                        job->plan->ranges->len * sizeof(LkRect));
    if (next->len != sent->len || memcmp(next->data, sent->data, next->len)) {
        g_byte_array_set_size(sent, 0);
        if (!lk_cuda_reserve(engine->cuda, &engine->plan, lk_round_up(next->len, 1 << 16), error) ||
            !lk_cuda_reserve(engine->cuda, &engine->rejects, words * sizeof(uint32_t), error) ||
            !send(engine->cuda, &engine->plan, next->data, next->len, error))
            return false;
        engine->sent_plan = next;
        engine->next_plan = sent;
    }
    engine->scan.levels = (const DeviceLevel *)engine->plan.data;
    engine->scan.ranges = (const LkRect *)(engine->scan.levels + engine->scan.n_levels);
    engine->scan.rejects = (uint32_t *)engine->rejects.data;
    return true;
}

bool make_room(Engine *engine, unsigned capacity, GError **error)
{
    const size_t size = (size_t)capacity * sizeof(LkPassed);
    engine->scan.capacity = 0;
    if (!lk_cuda_reserve(engine->cuda, &engine->candidates, size, error) ||
        !lk_cuda_reserve_pinned(engine->cuda, &engine->host_passed, size, error))
        return false;
    engine->scan.candidates = (LkPassed *)engine->candidates.data;
    engine->scan.host_passed = (LkPassed *)engine->host_passed.data;
    engine->scan.capacity = capacity;
    return true;
}

bool scan(LkEngine *base, const LkScanJob *job, GArray *passed, GError **error)
{
    Engine *engine = (Engine *)base;
    LkCudaScope scope(engine->cuda);
    Scan &scan = engine->scan;
    scan.gray = job->gray->channel[0].data;
    scan.gray_stride = job->gray->channel[0].stride;
    scan.width = job->gray->width;
    scan.height = job->gray->height;
    scan.interpolation = job->interpolation;
    scan.gate = job->gate;
    scan.profile = job->times;
    if (!send_plan(engine, job, error))
        return false;

    /* More hits than there is room for means a second scan, once. */
    const Counters &counted = *scan.host_counters;
    for (;;) {
        lk_scan_launch(scan, engine->spill_blocks, lk_cuda_stream(engine->cuda));
        if (!lk_cuda_wait(engine->cuda, error))
            return false;
        if (counted.candidates <= scan.capacity)
            break;
        if (!make_room(engine, counted.candidates + counted.candidates / 2, error))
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

void free_engine(LkEngine *base)
{
    Engine *engine = (Engine *)base;
    for (auto &program : engine->code)
        for (LkCudaBuffer &buffer : program)
            lk_cuda_release(engine->cuda, &buffer);
    LkCudaBuffer *others[] = {&engine->spill,      &engine->plan,       &engine->rejects,
                              &engine->counters,   &engine->candidates, &engine->host_counters,
                              &engine->host_passed};
    for (LkCudaBuffer *buffer : others)
        lk_cuda_release(engine->cuda, buffer);
    g_byte_array_unref(engine->next_plan);
    g_byte_array_unref(engine->sent_plan);
    g_free(engine);
}

bool prepare(Engine *engine, const LkCascade *cascade, const LkVotes *votes, GError **error)
{
    static const Counters zero = {};
    Scan &scan = engine->scan;
    if (!send(engine->cuda, &engine->counters, &zero, sizeof(zero), error) ||
        !lk_cuda_reserve_pinned(engine->cuda, &engine->host_counters, sizeof(Counters), error) ||
        !make_room(engine, FIRST_CAPACITY, error) ||
        !send_program(engine, cascade, votes, 1, error) ||
        !send_program(engine, cascade, votes, 2, error))
        return false;
    scan.counters = (Counters *)engine->counters.data;
    scan.host_counters = (Counters *)engine->host_counters.data;
    scan.window_width = cascade->width;
    scan.window_height = cascade->height;
    scan.haar = cascade->kind == LK_CASCADE_HAAR;
    scan.tilted = lk_cascade_has_tilted(cascade);
    scan.block = lk_scan_block_layout(cascade, scan.programs[1].layout);
    if (lk_scan_fits_shared_memory(scan.block.size))
        return true;

    engine->spill_blocks = 2 * lk_cuda_multiprocessors(engine->cuda);
    if (!lk_cuda_reserve(engine->cuda, &engine->spill,
                         (size_t)engine->spill_blocks * scan.block.size, error))
        return false;
    scan.spill = (char *)engine->spill.data;
    return true;
}

} // namespace

LkEngine *lk_engine_new_cuda(LkCuda *cuda, const LkCascade *cascade, const LkVotes *votes,
                             GError **error)
{
    LkCudaScope scope(cuda);
    Engine *engine = g_new0(Engine, 1);
    engine->parent = {scan, free_engine};
    engine->cuda = cuda;
    engine->next_plan = g_byte_array_new();
    engine->sent_plan = g_byte_array_new();
    if (prepare(engine, cascade, votes, error))
        return &engine->parent;
    free_engine(&engine->parent);
    return nullptr;
}
