/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The trainers' lists: paths, OpenCV's annotations and labels.csv. */
#include "formats/lists.h"
#include "fuzz.h"

static void use(const LkListEntry *entry)
{
    g_assert_true(g_utf8_validate(entry->path, -1, NULL));
    for (unsigned i = 0; entry->labels && i < entry->labels->len; i++) {
        const LkLabel *label = &g_array_index(entry->labels, LkLabel, i);
        g_assert_true(label->ignore || !lk_rect_is_empty(label->rect));
        lk_rect_clip(label->rect, LK_MAX_SIDE, LK_MAX_SIDE);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (LkListKind kind = LK_LIST_PATHS; kind <= LK_LIST_CSV; kind++) {
        GError *error = NULL;
        g_autoptr(LkText) text = lk_text_new("list", data, size, LK_LIST_LIMITS, &error);
        if (!fuzz_outcome(text, &error))
            break;
        g_assert_cmpint(lk_list_kind_of_labels(text), !=, LK_LIST_PATHS);
        g_autoptr(GPtrArray) entries = lk_list_parse(text, kind, &error);
        if (fuzz_outcome(entries, &error))
            for (unsigned i = 0; i < entries->len; i++)
                use(entries->pdata[i]);
    }
    return 0;
}
