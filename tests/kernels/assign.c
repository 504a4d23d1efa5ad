/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "track/assign.h"

#define SMALL 7

static double best_by_trying_all(const LkAssignRow *rows, int n_rows, unsigned taken)
{
    if (!n_rows)
        return 0;
    double best = best_by_trying_all(rows + 1, n_rows - 1, taken);
    for (int i = 0; i < rows->count; i++) {
        const unsigned column = 1u << rows->column[i];
        if (taken & column)
            continue;
        const double gain =
            rows->gain[i] + best_by_trying_all(rows + 1, n_rows - 1, taken | column);
        best = MAX(best, gain);
    }
    return best;
}

/* Also checks that each row chose a column on offer, and no two the same. */
static double total_gain(const LkAssignRow *rows, int n_rows, int n_columns)
{
    bool *taken = g_new0(bool, n_columns);
    double total = 0;
    for (const LkAssignRow *row = rows; row < rows + n_rows; row++) {
        if (row->chosen < 0)
            continue;
        int slot = 0;
        while (slot < row->count && row->column[slot] != row->chosen)
            slot++;
        g_assert_cmpint(slot, <, row->count);
        g_assert_false(taken[row->chosen]);
        taken[row->chosen] = true;
        total += row->gain[slot];
    }
    g_free(taken);
    return total;
}

static void test_is_optimal(void)
{
    g_autoptr(LkAssigner) assigner = lk_assigner_new();
    for (int round = 0; round < 2000; round++) {
        const int n_rows = g_test_rand_int_range(0, SMALL + 1);
        const int n_columns = g_test_rand_int_range(1, SMALL + 1);
        g_autofree LkAssignRow *rows = g_new0(LkAssignRow, n_rows);
        for (int row = 0; row < n_rows; row++)
            for (int column = 0; column < n_columns; column++)
                lk_assign_add_candidate(&rows[row], column,
                                        round % 2 ? (float)g_test_rand_int_range(-2, 4)
                                                  : (float)g_test_rand_double_range(-5, 10));
        lk_assign(assigner, rows, n_rows, n_columns);
        g_assert_cmpfloat_with_epsilon(total_gain(rows, n_rows, n_columns),
                                       best_by_trying_all(rows, n_rows, 0), 1e-6);
    }
}

static void test_keeps_the_best_offers(void)
{
    LkAssignRow row = {0};
    for (int column = 0; column < 101; column++)
        lk_assign_add_candidate(&row, column, (float)(column * 37 % 101));
    g_assert_cmpint(row.count, ==, LK_ASSIGN_CHOICES);
    for (int i = 0; i < row.count; i++)
        g_assert_cmpfloat(row.gain[i], >, 100 - LK_ASSIGN_CHOICES);
}

static void test_stays_valid_past_its_budget(void)
{
    const int size = 10000;
    g_autoptr(LkAssigner) assigner = lk_assigner_new();
    g_autofree LkAssignRow *rows = g_new0(LkAssignRow, size);
    for (int row = 0; row < size; row++)
        for (int i = 0; i < LK_ASSIGN_CHOICES; i++)
            lk_assign_add_candidate(&rows[row],
                                    g_test_rand_int_range(0, size / 16) * LK_ASSIGN_CHOICES + i,
                                    (float)g_test_rand_double_range(10, 11));
    lk_assign(assigner, rows, size, size);
    g_assert_cmpfloat(total_gain(rows, size, size), >, 0.95 * 10 * size / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/assign/is-optimal", test_is_optimal);
    g_test_add_func("/assign/keeps-the-best-offers", test_keeps_the_best_offers);
    g_test_add_func("/assign/stays-valid-past-its-budget", test_stays_valid_past_its_budget);
    return g_test_run();
}
