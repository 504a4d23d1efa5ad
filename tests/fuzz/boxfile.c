/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Box files of every format: the first frames of what is accepted are written and read again. */
#include "formats/box_reader.h"
#include "formats/box_writer.h"
#include "fuzz.h"

#define FRAMES 4

static void check_round_trip(LkBoxRecord record, LkBoxFormat format)
{
    /* As on a buffer, where every box has an id and a label and is inside the frame. */
    g_autofree LkBox *boxes = g_memdup2(record.boxes, record.n_boxes * sizeof(LkBox));
    for (unsigned i = 0; i < record.n_boxes; i++) {
        boxes[i].rect.x = MAX(boxes[i].rect.x, 0);
        boxes[i].rect.y = MAX(boxes[i].rect.y, 0);
        boxes[i].rect = lk_rect_clip(boxes[i].rect, LK_MAX_SIDE, LK_MAX_SIDE);
        boxes[i].id = boxes[i].id ?: i + 1;
        boxes[i].label = boxes[i].label ?: g_quark_from_static_string("object");
    }
    record.boxes = boxes;
    record.n_analysed = record.n_lost = 0;
    record.width = record.height = LK_MAX_SIDE;

    g_autoptr(GString) text = g_string_new(NULL);
    lk_boxfile_write_header(text, format, &record);
    lk_boxfile_write(text, format, &record);
    g_autoptr(GError) error = NULL;
    g_autoptr(LkBoxFile) file = lk_boxfile_parse("again", text->str, text->len, &error);
    g_assert_no_error(error);
    const LkBoxRecord again = lk_boxfile_get(file, record.frame);
    g_assert_cmpuint(again.n_boxes, ==, record.n_boxes);
    for (unsigned i = 0; i < record.n_boxes; i++)
        g_assert_cmpint(lk_rect_compare(&again.boxes[i].rect, &boxes[i].rect), ==, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autoptr(LkBoxFile) file = lk_boxfile_parse("boxes", data, size, &error);
    if (!fuzz_outcome(file, &error))
        return 0;
    for (uint64_t frame = 0; frame < FRAMES; frame++) {
        const LkBoxRecord record = lk_boxfile_get(file, frame);
        if (record.n_boxes) {
            check_round_trip(record, LK_BOXFILE_JSONL);
            check_round_trip(record, LK_BOXFILE_CSV);
        }
    }
    return 0;
}
