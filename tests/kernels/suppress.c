/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/suppress.h"

#include <math.h>

static GArray *random_boxes(unsigned count, int side)
{
    GArray *boxes = lk_boxes_new();
    for (unsigned i = 0; i < count; i++) {
        const int size = g_test_rand_int_range(0, 20) ? 30 : side;
        const LkBox box = {
            .rect = {g_test_rand_int_range(-20, side), g_test_rand_int_range(-20, side),
                     g_test_rand_int_range(0, size), g_test_rand_int_range(0, size)},
            .label = g_test_rand_int_range(0, 3),
            .id = i,
            .confidence = floor((count - i) / 2.0) / count,
        };
        g_array_append_val(boxes, box);
    }
    return boxes;
}

/* By the definition; @boxes are in order already. */
static GArray *suppress_plainly(const GArray *boxes, double max_iou, unsigned max_kept)
{
    GArray *kept = lk_boxes_new();
    for (unsigned i = 0; i < boxes->len && kept->len < max_kept; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        bool suppressed = false;
        for (unsigned j = 0; j < kept->len; j++)
            suppressed |= lk_box_at(kept, j)->label == box->label &&
                          lk_rect_iou(lk_box_at(kept, j)->rect, box->rect) > max_iou;
        if (!suppressed)
            g_array_append_vals(kept, box, 1);
    }
    return kept;
}

static void test_matches_the_definition(void)
{
    for (int round = 0; round < 30; round++) {
        const double max_iou = round % 5 / 4.0;
        const unsigned max_kept = round % 3 ? G_MAXUINT : 70;
        g_autoptr(GArray) boxes = random_boxes(round * 20, g_test_rand_int_range(40, 600));
        g_autoptr(GArray) expected = suppress_plainly(boxes, max_iou, max_kept);
        lk_suppress_boxes(boxes, max_iou, max_kept);
        g_assert_cmpuint(boxes->len, ==, expected->len);
        for (unsigned i = 0; i < boxes->len; i++)
            g_assert_cmpuint(lk_box_at(boxes, i)->id, ==, lk_box_at(expected, i)->id);
    }
}

static void test_only_close_windows_vote(void)
{
    const LkPeak windows[] = {
        {{10, 0, 40, 100}, 1 - G_LN2, 10, 0, 4}, /* votes, at half the weight */
        {{0, 0, 40, 100}, 1, 1, 0, 1},
        {{5, 60, 20, 40}, 0.9, 5, 60, 0.5}, /* inside the peak, but too unlike it to vote */
        {{200, 0, 40, 100}, 0.1, 200, 0, 1},
    };
    g_autoptr(GArray) peaks = g_array_new(FALSE, FALSE, sizeof(LkPeak));
    g_array_append_vals(peaks, windows, G_N_ELEMENTS(windows));
    lk_suppress_and_vote(peaks, &(LkVoting){.overlap = 0.6, .iou = 0.5, .slope = 1});
    g_assert_cmpuint(peaks->len, ==, 2);
    g_assert_cmpfloat_with_epsilon(g_array_index(peaks, LkPeak, 0).x, 4, 1e-9);
    g_assert_cmpfloat_with_epsilon(g_array_index(peaks, LkPeak, 0).scale, 2, 1e-9);
    g_assert_cmpfloat(g_array_index(peaks, LkPeak, 1).x, ==, 200);
}

static void test_merging_compares_only_across_searches(void)
{
    const LkBox both[] = {
        {{0, 0, 20, 20}, .id = 1, .confidence = 0.9},
        {{2, 2, 20, 20}, .id = 2, .confidence = 0.8},
        {{50, 0, 20, 20}, .id = 3, .confidence = 0.5},
        {{1, 1, 20, 20}, .id = 4, .confidence = 0.85},
        {{52, 0, 20, 20}, .id = 5, .confidence = 0.6},
    };
    g_autoptr(GArray) boxes = lk_boxes_new();
    g_array_append_vals(boxes, both, G_N_ELEMENTS(both));
    lk_merge_searches(boxes, 3, 0.5);
    g_assert_cmpuint(boxes->len, ==, 3);
    g_assert_cmpuint(lk_box_at(boxes, 1)->id, ==, 2);
    g_assert_cmpuint(lk_box_at(boxes, 2)->id, ==, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/suppress/matches-the-definition", test_matches_the_definition);
    g_test_add_func("/suppress/only-close-windows-vote", test_only_close_windows_vote);
    g_test_add_func("/suppress/merging-compares-only-across-searches",
                    test_merging_compares_only_across_searches);
    return g_test_run();
}
