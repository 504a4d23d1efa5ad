/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* boxcount's state file. A counter goes on from what is accepted, and can read what it then saves.
 */
#include "formats/count_state.h"

#include "count/report.h"
#include "fuzz.h"

static void go_on_from(LkCountState *state)
{
    LkCounter *counter = lk_counter_new();
    LkCountReport *report = lk_count_report_new();
    g_autoptr(GPtrArray) zones = lk_shapes_parse("queue:0,0,1,0,1,1", LK_SHAPE_ZONE, NULL);
    g_autoptr(LkFrameResults) results = lk_results_new();
    g_autoptr(GArray) labels = lk_labels_new();
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(LkCountEvent));
    g_autoptr(GArray) closed = g_array_new(FALSE, FALSE, sizeof(LkTotal));
    lk_counter_set_shapes(counter, zones);
    lk_count_report_restore(report, counter, state);
    lk_results_reset(results, &(LkGeometry){64, 48, 1, LK_ORIENTATION_UPRIGHT});
    lk_counter_run(counter, &(LkCountSettings){labels, LK_ANCHOR_FEET, 1}, results, 0, events);
    lk_count_report_frame(report, &(LkReportSettings){"owner", labels, TRUE, 60}, counter, events,
                          (LkReportTime){{1, state->saved}, 0, 0.1}, results, closed);

    g_auto(LkCountState) saved, again;
    lk_count_state_init(&saved);
    lk_count_state_init(&again);
    g_autoptr(GString) text = g_string_new(NULL);
    lk_count_report_save(report, counter, &saved);
    lk_count_state_write(&saved, text);
    g_assert_true(lk_count_state_parse(&again, "saved", text->str, text->len, NULL));
    lk_count_report_free(report);
    lk_counter_free(counter);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_auto(LkCountState) state;
    lk_count_state_init(&state);
    if (fuzz_outcome(lk_count_state_parse(&state, "state", (const char *)data, size, &error),
                     &error))
        go_on_from(&state);
    return 0;
}
