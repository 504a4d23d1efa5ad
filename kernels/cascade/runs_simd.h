/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the Haar and LBP scans share. Both take a stage at a time over a list of runs: neighbouring
 * windows of a row, one in each lane, whose integral entries are a plain load. */
#pragma once

#include "cascade/tile.h"
#include "core/simd.h"

/* The most vectors that a stage is given at once. */
#define MAX_VECTORS 4

#define LANES_16 (2 * LK_LANES)

/* The most windows whose bits one load of LkTile.wanted gives to a run. */
#define LONG_RUN MIN(32, LK_VEC_BYTES)

/* A window of the tile as one number. No run reaches from one row into the next. */
#define PLACES_IN_ROW 256
G_STATIC_ASSERT(PLACES_IN_ROW >= LK_TILE_COLUMNS + 64);
#define COLUMN_OF(place) ((int)((place) % PLACES_IN_ROW))
#define ROW_OF(place) ((int)((place) / PLACES_IN_ROW))

typedef struct {
    uint32_t place; /* of the first window */
    uint32_t live;  /* the windows that have passed so far */
} Run;

LK_ALWAYS_INLINE int window_index(uint32_t place)
{
    return ROW_OF(place) * LK_TILE_COLUMNS + COLUMN_OF(place);
}

/* Bit i is set where lane i is negative. */
LK_ALWAYS_INLINE uint32_t sign_bits(vi16 v)
{
#if LK_VEC_BYTES == 64
    return _mm512_movepi16_mask((__m512i)v);
#elif LK_VEC_BYTES == 32
    return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128((__m256i)v),
                                             _mm256_extracti128_si256((__m256i)v, 1)));
#else
    return vaddvq_u16((uint16x8_t)((v < 0) & (vi16){1, 2, 4, 8, 16, 32, 64, 128}));
#endif
}

/* The first half of the lanes of @v, or the second. */
LK_ALWAYS_INLINE vi32 widen(vi16 v, bool second)
{
#if LK_VEC_BYTES == 64
    return (vi32)_mm512_cvtepi16_epi32(second ? _mm512_extracti64x4_epi64((__m512i)v, 1)
                                              : _mm512_castsi512_si256((__m512i)v));
#elif LK_VEC_BYTES == 32
    return (vi32)_mm256_cvtepi16_epi32(second ? _mm256_extracti128_si256((__m256i)v, 1)
                                              : _mm256_castsi256_si128((__m256i)v));
#else
    return (vi32)(second ? vmovl_high_s16((int16x8_t)v) : vmovl_s16(vget_low_s16((int16x8_t)v)));
#endif
}

/* The inverse. Every lane fits 16 bits. */
LK_ALWAYS_INLINE vi16 join(vi32 first, vi32 second)
{
#if LK_VEC_BYTES == 64
    return (vi16)_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7),
                                          _mm512_packs_epi32((__m512i)first, (__m512i)second));
#elif LK_VEC_BYTES == 32
    return (vi16)_mm256_permute4x64_epi64(_mm256_packs_epi32((__m256i)first, (__m256i)second),
                                          0xd8);
#else
    return (vi16)vuzp1q_s16((int16x8_t)first, (int16x8_t)second);
#endif
}

/* Lists the runs of @length windows that hold a wanted one. */
static inline int list_runs(const LkTile *tile, int length, Run *runs)
{
    const int columns = tile->windows.width, rows = tile->windows.height;
    const uint8_t *wanted = tile->wanted;
    int n = 0;
    for (int row = 0; row < rows; row++, wanted += LK_TILE_MASK_STRIDE)
        for (int column = 0; column < columns; column += length) {
            const uint32_t live = lk_bits8((vi8)lk_load(wanted + column)) & ((1ull << length) - 1);
            if (live)
                runs[n++] = (Run){row * PLACES_IN_ROW + column, live};
        }
    return n;
}

/* Where the run's entries start in the tile's integrals. */
LK_ALWAYS_INLINE int run_offset(const LkTile *tile, const LkProgram *program, Run run)
{
    return ROW_OF(run.place) * (tile->step * program->layout.integral.stride) +
           COLUMN_OF(run.place);
}

/* The runs that a stage leaves, in the order of the list, which they replace. */
typedef struct {
    Run *next;
    Run open; /* it may yet take windows of the runs that follow */
} Survivors;

LK_ALWAYS_INLINE Survivors start_survivors(Run *runs)
{
    return (Survivors){runs, {-PLACES_IN_ROW, 0}};
}

/* Starts each run at a live window, so that fewer runs hold them all. */
LK_ALWAYS_INLINE void add_survivors(Survivors *survivors, Run run, int length)
{
    Run *open = &survivors->open;
    const uint32_t apart = MIN(run.place - open->place, (uint32_t)length);
    const uint64_t joined = (uint64_t)run.live << apart, rest = joined >> length;
    open->live |= joined & ((1ull << length) - 1);
    *survivors->next = *open;

    /* Masks, since a branch here would often be mispredicted. */
    const uint32_t closed = -(rest != 0), first = __builtin_ctzll(rest | 1ull << 32);
    survivors->next += (open->live & closed) != 0;
    open->place = (open->place & ~closed) | ((run.place + length - apart + first) & closed);
    open->live = (open->live & ~closed) | rest >> first;
}

/* The same for a @run of LONG_RUN windows. */
LK_ALWAYS_INLINE void add_long_run(Survivors *survivors, Run run, int length)
{
#pragma GCC unroll 4
    for (int i = 0; i < LONG_RUN; i += length)
        add_survivors(survivors, (Run){run.place + i, run.live >> i & ((1ull << length) - 1)},
                      length);
}

/* Returns how many runs there are. */
LK_ALWAYS_INLINE int end_survivors(Survivors *survivors, const Run *runs)
{
    *survivors->next = survivors->open;
    return (int)(survivors->next - runs) + (survivors->open.live != 0);
}

/* Returns what is left of @run after the first stage. Runs come in the order of the list. */
LK_ALWAYS_INLINE uint32_t survive_first_stage(const LkTile *tile, Run run, uint32_t failed,
                                              int length)
{
    const int column = tile->windows.x + COLUMN_OF(run.place);
    const int end = MIN(length, tile->windows.width - COLUMN_OF(run.place));
    int *next = &tile->skipped[ROW_OF(run.place)];
    const uint64_t skipped = lk_skipped_windows(run.live & failed, *next == column);
    *next = (column + end) | ((int)(skipped >> end & 1) - 1);
    return run.live & ~failed & ~skipped;
}

static inline void report_run(const LkTile *tile, Run run, const vi32 *votes)
{
    for (uint32_t live = run.live; live; live &= live - 1) {
        const int lane = __builtin_ctz(live);
        lk_tile_report(tile, COLUMN_OF(run.place) + lane, ROW_OF(run.place),
                       votes[lane / LK_LANES][lane % LK_LANES]);
    }
}

/* Sets the lanes of @left, @n vectors, whose windows go to the node's side 0. */
typedef void (*NodeTest)(const LkNodeCode *node, const void *windows, int n, vi32 *left);

/* Visits every node of a tree, each with the lanes that reach it. */
LK_ALWAYS_INLINE void add_tree_votes(const LkNodeCode *nodes, const LkNodeCode *node, NodeTest test,
                                     const void *windows, int n, vi32 *votes)
{
    vi32 left[MAX_VECTORS], reach[MAX_VECTORS];
    vi32 waiting[LK_CASCADE_MAX_TREE_NODES / 2][MAX_VECTORS];
    int waiting_node[LK_CASCADE_MAX_TREE_NODES / 2], n_waiting = 0;
    for (int i = 0; i < n; i++)
        reach[i] = (vi32){0} - 1;
    for (;;) {
        test(node, windows, n, left);
        for (int i = 0; i < n; i++)
            votes[i] += reach[i] & ((left[i] & (node->votes[0] - node->votes[1])) + node->votes[1]);
        if (node->next[0] && node->next[1]) {
            for (int i = 0; i < n; i++)
                waiting[n_waiting][i] = reach[i] & ~left[i];
            waiting_node[n_waiting++] = node->next[1];
        }
        if (node->next[0] || node->next[1]) {
            for (int i = 0; i < n; i++)
                reach[i] &= node->next[0] ? left[i] : ~left[i];
            node = &nodes[node->next[0] ? node->next[0] : node->next[1]];
        } else if (n_waiting) {
            node = &nodes[waiting_node[--n_waiting]];
            for (int i = 0; i < n; i++)
                reach[i] = waiting[n_waiting][i];
        } else {
            return;
        }
    }
}
