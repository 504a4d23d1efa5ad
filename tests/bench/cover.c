/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* bench-cover [OPTIONS] pixelate|blur: covers a row of four squares, each a third of the height.
 */
#include "redact/cover.h"
#include "bench/bench.h"

#define SQUARES 4

typedef struct {
    LkCover cover;
    LkCuda *cuda;
    LkCoverStyle style;
} State;

static bool cover(void *data, const LkImage *frame, GError **error)
{
    State *state = data;
    const int side = frame->height / 3;
    LkRect rects[SQUARES];
    for (int i = 0; i < SQUARES; i++)
        rects[i] = (LkRect){i * frame->width / SQUARES, side, side, side};
    return lk_cover_rects(&state->cover, state->cuda, frame, (LkCoverParams){.style = state->style},
                          rects, SQUARES, error);
}

int main(int argc, char **argv)
{
    Bench *bench = bench_new(argc, argv);
    const bool blur = bench->words && g_str_equal(bench->words[0], "blur");
    State state = {.cuda = bench->backend.cuda, .style = blur ? LK_COVER_BLUR : LK_COVER_PIXELATE};
    g_print("{\"ms\": %f}\n", bench_time(bench, cover, &state));
    lk_cover_clear(&state.cover);
    return 0;
}
