/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* bench-skin [OPTIONS] [learned|adaptive] [bytes]: `bytes` also makes the GRAY8 mask, as a peer
 * does. `adaptive` learns from one face in every frame. */
#include "skin/skin.h"

#include "bench/bench.h"

typedef struct {
    LkSkin *skin;
    LkSkinParams params;
    LkCuda *cuda;
    bool bytes;
} State;

static bool segment(void *data, const LkImage *frame, GError **error)
{
    State *state = data;
    LkImage view;
    g_autoptr(LkMask) mask = lk_skin_segment(state->skin, &state->params, frame, NULL, error);
    return mask && (!state->bytes || lk_mask_view(mask, state->cuda, &view, error));
}

static bool has_word(const Bench *bench, const char *word)
{
    return bench->words && g_strv_contains((const char *const *)bench->words, word);
}

int main(int argc, char **argv)
{
    Bench *bench = bench_new(argc, argv);
    g_autoptr(LkSkin) skin = lk_skin_new(&bench->backend);
    State state = {
        .skin = skin,
        .params.method = has_word(bench, "learned") ? LK_SKIN_LEARNED : LK_SKIN_RGB_OR_YCBCR,
        .cuda = bench->backend.cuda,
        .bytes = has_word(bench, "bytes"),
    };
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(LkRect));
    if (has_word(bench, "adaptive")) {
        const LkRect face = {100, 100, 200, 200};
        state.params.method = LK_SKIN_ADAPTIVE;
        state.params.faces = g_array_append_val(faces, face);
    }
    g_print("{\"ms\": %f}\n", bench_time(bench, segment, &state));
    return 0;
}
