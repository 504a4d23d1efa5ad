/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The state file of lookout-count: whatever is read must be written so that it reads again. */
#include "fuzz.h"

/* They belong to the program, and are in no library. */
#include "count/book.c"
#include "count/csv_log.c"
#include "count/ledger_file.c"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    State state, again;
    state_init(&state, "events", "totals");
    state_init(&again, NULL, NULL);
    if (fuzz_outcome(state_read(&state, "state", (const char *)data, size, &error), &error)) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(LkJsonWriter) json = lk_json_writer_new(text);
        state_write_books(&state, json);
        state_write_rows(&state, json);
        g_assert_true(state_read(&again, "again", text->str, text->len, NULL));
        g_assert_cmpuint(again.books->len, ==, state.books->len);
        for (unsigned i = 0; i < state.books->len; i++)
            book_interrupt(state.books->pdata[i], NULL, 0);
    }
    state_clear(&state);
    state_clear(&again);
    return 0;
}
