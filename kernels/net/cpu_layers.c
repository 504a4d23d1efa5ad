/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Each step's kernel, with its weights in the order that the kernel reads them. */
#include <string.h>

#include "core/error.h"
#include "net/amx.h"
#include "net/arena.h"
#include "net/cpu_program.h"

typedef enum {
    PACK_DENSE,
    PACK_STEM,
    PACK_DEPTHWISE,
} PackKind;

/* All that packed weights depend on. It has no padding, since its bytes are a key. */
typedef struct {
    const float *weights, *bias;
    int kind, narrow, lanes, max_block;
    int n_outputs, n_inputs, groups, n_rows, n_columns;
    int n_vectors, n_taps, n_words;
    int on_amx;
    LkAmxSlices slices;
} Packing;

static uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof(bits));
    return bits;
}

/* What rounding loses goes to *@carry and is added to the next weight. A filter so keeps its sum,
 * and gives the right result for inputs that are alike. */
static uint32_t to_bfloat16(float value, float *carry)
{
    if (value == 0)
        return 0;
    uint32_t bits = bits_of(value + *carry);
    bits = (bits + 0x7fff + (bits >> 16 & 1)) & 0xffff0000;
    float rounded;
    memcpy(&rounded, &bits, sizeof(rounded));
    *carry += value - rounded;
    return bits >> 16;
}

/* A grouped convolution is a dense one whose weights are 0 between the groups. */
static float weight_of(const Packing *packing, int output, int input, int row, int column)
{
    const int depth = packing->n_inputs / packing->groups;
    if (packing->groups > 1)
        input -= output / (packing->n_outputs / packing->groups) * depth;
    if (input < 0 || input >= depth || column >= packing->n_columns)
        return 0;
    const size_t kernel = (size_t)output * depth + input;
    return packing->weights[(kernel * packing->n_rows + row) * packing->n_columns + column];
}

static uint32_t pack_pair(float first, float second, float *carry)
{
    const uint32_t low = to_bfloat16(first, carry);
    return low | to_bfloat16(second, carry) << 16;
}

/* A word of bfloat16 pairs two channels, or in a stem two columns. */
static void pack_channel(const Packing *packing, int output, uint32_t *to, size_t step)
{
    const bool stem = packing->kind == PACK_STEM;
    const int per_word = packing->narrow ? 2 : 1;
    const int per_row = stem ? lk_div_up(packing->n_columns, per_word) : packing->n_columns;
    float carry = 0;
    *to = packing->bias ? bits_of(packing->bias[output]) : 0;
    for (int tap = 0; tap < packing->n_taps; tap++) {
        const int row = stem ? tap / per_row / 3 : tap / per_row;
        const int column = tap % per_row * (stem ? per_word : 1);
        for (int word = 0; word < packing->n_words; word++) {
            const int input = stem                              ? tap / per_row % 3
                              : packing->kind == PACK_DEPTHWISE ? output
                                                                : word * per_word;
            to += step;
            const float first = weight_of(packing, output, input, row, column);
            *to = packing->narrow
                      ? pack_pair(first,
                                  weight_of(packing, output, input + !stem, row, column + stem),
                                  &carry)
                      : bits_of(first);
        }
    }
}

static void pack(void *memory, const void *key)
{
    const Packing *packing = key;
    uint32_t *to = memory;
    for (int done = 0, block; done < packing->n_vectors; done += block) {
        block = lk_net_block_size(packing->n_vectors - done, packing->max_block);
        const int first = done * packing->lanes, count = block * packing->lanes;
        for (int i = 0; i < MIN(count, packing->n_outputs - first); i++)
            pack_channel(packing, first + i, to + i, count);
        to += count * (1 + (size_t)packing->n_taps * packing->n_words);
    }
}

/* Value @index of line @line of the kernel, as lk_amx_slices() counts them. */
static float weight_for_amx(const Packing *packing, int output, int line, int index)
{
    if (packing->kind != PACK_STEM)
        return weight_of(packing, output, index % packing->n_inputs, line,
                         index / packing->n_inputs);
    const LkAmxStemTap tap = lk_amx_stem_tap(packing->n_rows, packing->n_columns, index);
    return tap.row < 3 * packing->n_rows
               ? weight_of(packing, output, tap.row % 3, tap.row / 3, tap.column)
               : 0;
}

/* For each block, its biases and then its slices: [word][output], or in a stem [output][word]. */
static void pack_for_amx(void *memory, const void *key)
{
    const Packing *packing = key;
    const LkAmxSlices slices = packing->slices;
    const bool stem = packing->kind == PACK_STEM;
    const int most = packing->max_block * packing->lanes;
    for (int output = 0; output < packing->n_outputs; output++) {
        const int lane = output % most, first = output - lane;
        const int count = MIN(most, packing->n_vectors * packing->lanes - first);
        uint32_t *to = (uint32_t *)memory + first * (1 + (size_t)packing->n_taps * slices.depth);
        float carry = 0;
        to[lane] = packing->bias ? bits_of(packing->bias[output]) : 0;
        to += count;
        for (int tap = 0; tap < packing->n_taps; tap++, to += count * slices.depth) {
            const int line = tap / slices.count, slice = tap % slices.count;
            const int start = lk_amx_slice_start(slices, slice);
            for (int i = slice * slices.depth - start; i < slices.depth; i++)
                to[stem ? lane * slices.depth + i : i * count + lane] =
                    pack_pair(weight_for_amx(packing, output, line, 2 * (start + i)),
                              weight_for_amx(packing, output, line, 2 * (start + i) + 1), &carry);
        }
    }
}

static bool make_convolution(const LkNetProgram *program, LkNetLayer *layer, double *packed_size,
                             GError **error)
{
    const LkNetStep *step = layer->step;
    const LkNetRowOps *ops = program->ops;
    const bool stem = lk_net_is_stem(step), depthwise = lk_net_is_depthwise(program->plan, step);
    const bool narrow = !depthwise && program->narrow[step->source.tensor];
    const int per_word = narrow ? 2 : 1;
    layer->compute = stem ? ops->stem : depthwise ? ops->depthwise : ops->dense;
    const int n_rows = layer->pooled ? 3 : step->rows.size,
              n_columns = layer->pooled ? 3 : step->columns.size;
    layer->n_taps = n_rows * (stem ? 3 * lk_div_up(n_columns, per_word) : n_columns);
    layer->n_words = stem || depthwise ? 1 : step->source.count / per_word;
    layer->on_amx = program->amx && narrow && lk_amx_takes(step);
    const LkAmxSlices slices = layer->on_amx ? lk_amx_slices(step) : (LkAmxSlices){0};
    if (layer->on_amx) {
        layer->compute = stem ? ops->amx_stem : ops->amx_dense;
        layer->n_taps = (stem ? 1 : n_rows) * slices.count;
        layer->n_words = slices.depth;
    }
    const Packing packing = {
        .weights = step->weights,
        .bias = step->bias,
        .kind = stem        ? PACK_STEM
                : depthwise ? PACK_DEPTHWISE
                            : PACK_DENSE,
        .narrow = narrow,
        .lanes = ops->lanes,
        .max_block = depthwise        ? 1
                     : !layer->on_amx ? ops->max_block
                     : stem           ? 1
                                      : LK_AMX_BLOCK,
        .n_outputs = program->plan->tensors[step->output].channels,
        .n_inputs = step->source.count,
        .groups = step->groups,
        .n_rows = n_rows,
        .n_columns = n_columns,
        .n_vectors = layer->n_vectors,
        .n_taps = layer->n_taps,
        .n_words = layer->n_words,
        .on_amx = layer->on_amx,
        .slices = slices,
    };
    const double size = lk_net_layer_weights_size(layer, ops->lanes);
    if (!lk_net_check_memory(program->plan, *packed_size += size, error))
        return false;
    layer->weights = lk_net_model_derive(program->plan->model, &packing, sizeof(packing),
                                         (size_t)size, layer->on_amx ? pack_for_amx : pack, error);
    return layer->weights;
}

/* Appends the moves that fill one vector, of which @count lanes are in use. */
static void add_moves(GArray *moves, const LkNetChannel *channels, int count, int lanes)
{
    bool whole = true;
    for (int i = 1; i < count; i++)
        whole &=
            channels[i].tensor == channels->tensor && channels[i].channel == channels->channel + i;
    for (unsigned left = (1u << count) - 1; left;) {
        const LkNetChannel *next = &channels[__builtin_ctz(left)];
        LkNetMove move = {next->tensor, whole ? next->channel : next->channel / lanes * lanes,
                          .whole = whole};
        for (int i = 0; i < lanes; i++) {
            const int lane = i < count ? channels[i].channel - move.channel : -1;
            const bool taken = lane >= 0 && lane < lanes && channels[i].tensor == move.tensor;
            move.lanes[i] = taken ? lane : -1;
            left &= ~((unsigned)taken << i);
        }
        move.last = !left;
        g_array_append_val(moves, move);
    }
}

static LkNetMove *make_moves(const LkNetStep *step, int channels, int lanes)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(LkNetMove));
    for (int first = 0; first < channels; first += lanes)
        add_moves(moves, step->channels + first, MIN(lanes, channels - first), lanes);
    return (void *)g_array_free(moves, FALSE);
}

static bool make_layer(const LkNetProgram *program, LkNetLayer *layer, double *packed_size,
                       GError **error)
{
    const LkNetRowOps *ops = program->ops;
    const LkNetStep *step = layer->step;
    const LkNetTensor *output = &program->plan->tensors[step->output];
    layer->n_vectors = output->pitch / ops->lanes;
    layer->n_activated = output->channels - step->n_linear;
    layer->zeros = program->zeros;
    if (step->kind == LK_NET_CONV)
        return make_convolution(program, layer, packed_size, error);
    if (step->kind == LK_NET_SHUFFLE)
        layer->moves = make_moves(step, output->channels, ops->lanes);
    layer->compute = step->kind == LK_NET_MAX_POOL       ? ops->max_pool
                     : step->kind == LK_NET_AVERAGE_POOL ? ops->average_pool
                     : step->kind == LK_NET_UPSAMPLE     ? ops->upsample
                     : step->kind == LK_NET_ADD          ? ops->add
                                                         : ops->shuffle;
    return true;
}

/* A tensor is narrow if a dense convolution reads it, and all that do can take it in pairs; or if
 * it has several readers, since it is then likely to leave the cache. */
static void choose_narrow(const LkNetProgram *program)
{
    const LkNetPlan *plan = program->plan;
    g_autofree bool *must_be_wide = lk_net_table_new(bool, plan->n_tensors);
    for (int t = LK_NET_FRAME + 1; t < plan->n_tensors; t++)
        program->narrow[t] = plan->tensors[t].n_readers > 1 && !plan->tensors[t].viewed;
    for (const LkNetStep *step = plan->steps; step < plan->steps + plan->n_steps; step++) {
        const int tensor = step->source.tensor;
        if (step->kind != LK_NET_CONV || lk_net_is_depthwise(plan, step))
            continue;
        must_be_wide[tensor] |= lk_net_is_stem(step)
                                    ? step->columns.stride != 2
                                    : plan->tensors[tensor].viewed || step->source.count % 2;
        program->narrow[tensor] = !must_be_wide[tensor];
    }
}

/* The longest row that a convolution reads. */
static size_t zeros_size(const LkNetPlan *plan)
{
    size_t floats = 0;
    for (const LkNetStep *step = plan->steps; step < plan->steps + plan->n_steps; step++) {
        const LkNetTensor *source = &plan->tensors[step->source.tensor];
        if (step->kind == LK_NET_CONV)
            floats = MAX(floats, (size_t)source->width * source->pitch);
    }
    return (floats + LK_NET_FRAME_SLACK) * sizeof(float);
}

bool lk_net_program_make_layers(LkNetProgram *program, bool reduced, GError **error)
{
    const LkNetPlan *plan = program->plan;
    double size = (double)zeros_size(plan);
    if (!lk_net_check_memory(plan, size, error))
        return false;
    program->zeros = g_try_malloc0((size_t)size);
    if (!program->zeros)
        return lk_fail(error, LK_ERROR_MEMORY, "out of memory: %.0f bytes were needed", size);
    if (reduced)
        choose_narrow(program);
    for (int i = 0; i < plan->n_steps; i++) {
        LkNetLayer *layer = &program->steps[i].layer;
        layer->step = &plan->steps[i];
        if (!lk_net_step_uses_views(layer->step) && !make_layer(program, layer, &size, error))
            return false;
    }
    return true;
}
