/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <math.h>

#include "results/clock.h"

#define INTERVAL 0.04

static LkClock start(double interval)
{
    LkClock clock;
    lk_clock_init(&clock);
    lk_clock_set_interval(&clock, interval);
    lk_clock_advance(&clock, 0, false);
    g_assert_cmpfloat(clock.time, ==, 0);
    return clock;
}

static double step(LkClock *clock, double stamp)
{
    const double before = clock->time;
    lk_clock_advance(clock, stamp, false);
    return clock->time - before;
}

#define assert_step(clock, stamp, expected)                                                        \
    G_STMT_START                                                                                   \
    {                                                                                              \
        const double taken = step(clock, stamp);                                                   \
        g_assert_cmpfloat_with_epsilon(taken, expected, 0.002);                                    \
    }                                                                                              \
    G_STMT_END

static void test_follows_a_variable_rate(void)
{
    LkClock clock = start(0);
    double stamp = 0;
    for (int i = 0; i < 200; i++) {
        const double interval = g_test_rand_double_range(0.005, 0.9);
        assert_step(&clock, stamp += interval, interval);
    }
}

static void test_spreads_bursts(void)
{
    LkClock declared = start(INTERVAL), undeclared = start(0);
    for (int i = 1; i < 100; i++) {
        const int burst = i / 5;
        const double late = i % 5 * 0.0002;
        assert_step(&declared, burst * 5 * INTERVAL + late, INTERVAL);
        const double taken = step(&undeclared, burst * 0.5 + late);
        if (i > 5)
            g_assert_cmpfloat_with_epsilon(taken, 0.1, 0.002);
    }
}

static void test_ignores_a_stray_stamp(void)
{
    const double strays[] = {3600, 2, -0.3, -3600};
    for (size_t s = 0; s < G_N_ELEMENTS(strays); s++) {
        LkClock clock = start(INTERVAL);
        for (int i = 1; i < 40; i++)
            assert_step(&clock, i * INTERVAL + (i % 10 ? 0 : strays[s]), INTERVAL);
    }
}

static void test_bridges_missing_and_repeated_stamps(void)
{
    LkClock missing = start(INTERVAL), repeated = start(INTERVAL);
    for (int i = 1; i < 40; i++) {
        assert_step(&missing, i % 4 ? NAN : i * INTERVAL, INTERVAL);
        assert_step(&repeated, (i & ~1) * INTERVAL, INTERVAL);
    }
}

static void test_believes_a_gap(void)
{
    LkClock clock = start(INTERVAL);
    assert_step(&clock, 60, INTERVAL);
    assert_step(&clock, 60 + INTERVAL, 60);
    assert_step(&clock, 60 + 2 * INTERVAL, INTERVAL);
    assert_step(&clock, 90, INTERVAL);
    assert_step(&clock, 60 + 4 * INTERVAL, INTERVAL);

    lk_clock_advance(&clock, 100, true);
    g_assert_cmpfloat_with_epsilon(clock.time, 100, 0.002);
    assert_step(&clock, 200, INTERVAL);
}

static void test_follows_a_time_lapse(void)
{
    LkClock clock = start(0);
    step(&clock, 10);
    step(&clock, 20);
    for (int i = 3; i < 10; i++)
        assert_step(&clock, 10 * i, 10);
    g_assert_cmpfloat_with_epsilon(clock.time, 90, 0.002);
}

static void test_goes_on_when_the_clock_is_set_back(void)
{
    LkClock clock = start(INTERVAL);
    for (int i = 1; i < 40; i++)
        assert_step(&clock, i * INTERVAL - (i < 20 ? 0 : 500), INTERVAL);
}

static void test_always_rises(void)
{
    LkClock clock = start(0);
    for (int i = 0; i < 10000; i++) {
        const double stamp = i % 7 ? g_test_rand_int_range(0, 5) * pow(10, i % 9 - 5) : NAN;
        const double taken = step(&clock, stamp);
        g_assert_cmpfloat(taken, >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clock/follows-a-variable-rate", test_follows_a_variable_rate);
    g_test_add_func("/clock/spreads-bursts", test_spreads_bursts);
    g_test_add_func("/clock/ignores-a-stray-stamp", test_ignores_a_stray_stamp);
    g_test_add_func("/clock/bridges-missing-and-repeated-stamps",
                    test_bridges_missing_and_repeated_stamps);
    g_test_add_func("/clock/believes-a-gap", test_believes_a_gap);
    g_test_add_func("/clock/follows-a-time-lapse", test_follows_a_time_lapse);
    g_test_add_func("/clock/goes-on-when-the-clock-is-set-back",
                    test_goes_on_when_the_clock_is_set_back);
    g_test_add_func("/clock/always-rises", test_always_rises);
    return g_test_run();
}
