/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Box files of every format. What is accepted is played onto a few frames, which are written and
 * read again. */
#include "formats/box_player.h"
#include "formats/box_writer.h"
#include "fuzz.h"

#define FRAMES 4
#define INTERVAL 0.04

static void check_round_trip(const LkFrameResults *results, LkBoxFormat format)
{
    const LkBoxRecord record = {
        .width = LK_MAX_SIDE,
        .height = LK_MAX_SIDE,
        .boxes = (const LkBox *)results->boxes->data,
        .n_boxes = results->boxes->len,
        .counts = (const LkCount *)results->counts->data,
        .n_counts = results->counts->len,
        .events = (const LkEvent *)results->events->data,
        .n_events = results->events->len,
    };
    g_autoptr(GString) text = g_string_new(NULL);
    lk_boxfile_write_header(text, format, &record);
    lk_boxfile_write(text, format, &record);
    g_autoptr(GError) error = NULL;
    g_autoptr(LkBoxFile) file = lk_boxfile_parse(
        "again", text->str, text->len, (LkBoxFileOptions){LK_MATCH_FRAME, -1, NULL}, &error);
    g_assert_no_error(error);
    g_autoptr(GArray) again = lk_boxes_new();
    lk_boxfile_get(file, 0, record.width, record.height, again);
    g_assert_cmpuint(again->len, ==, record.n_boxes);
    for (unsigned i = 0; i < record.n_boxes; i++)
        g_assert_cmpint(lk_rect_compare(&lk_box_at(again, i)->rect, &record.boxes[i].rect), ==, 0);
}

static void play(LkBoxPlayer *player, bool interpolate)
{
    g_autoptr(LkFrameResults) results = lk_results_new();
    LkFrameIndex index = {0};
    const LkPlayback playback = {&index, .length = FRAMES * INTERVAL,
                                 .label = g_quark_from_static_string("object"),
                                 .interpolate = interpolate};
    for (int frame = 0; frame < FRAMES; frame++) {
        lk_frame_index_advance(&index, &(LkFrameTiming){.position = frame * INTERVAL,
                                                        .timestamp = frame * INTERVAL,
                                                        .interval = INTERVAL});
        lk_results_reset(results, &(LkGeometry){640, 480, 1, LK_ORIENTATION_ROTATE_90});
        lk_box_player_attach(player, &playback, results);
        if (results->boxes->len) {
            check_round_trip(results, LK_BOXFILE_JSONL);
            check_round_trip(results, LK_BOXFILE_CSV);
        }
    }
    lk_box_player_finish(player);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const columns[] = {NULL, NULL, NULL, "x1=a,y1=b", "frame=1,x=2,y=3,w=4,h=5"};
    const LkBoxFileOptions options = {LK_MATCH_AUTO, -1, columns[size % G_N_ELEMENTS(columns)]};
    GError *error = NULL;
    LkBoxFile *file = lk_boxfile_parse("boxes", data, size, options, &error);
    if (!fuzz_outcome(file, &error))
        return 0;
    LkBoxPlayer *player = lk_box_player_new(file);
    play(player, size % 2);
    lk_box_player_free(player);
    return 0;
}
