/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the timing programs share. tests/bench/run feeds them frames and reads one line of JSON. */
#pragma once

#include "core/backend.h"

typedef struct {
    LkBackend backend;
    GArray *frames; /* LkImage */
    char **words;   /* what follows the options */
} Bench;

/* Reads `--frames FILE --size WxH --format GRAY8|I420|RGB --backend c|avx2|avx512|neon|cpu|cuda
 * --threads N --on-device`, and exits with a message if they are wrong. A backend that this machine
 * lacks exits with status 77. */
Bench *bench_new(int argc, char **argv);

/* For programs whose words are STREAMS DESCRIPTION: returns the first, or exits. */
int bench_streams(const Bench *bench);

typedef bool (*BenchFunc)(void *data, const LkImage *frame, GError **error);

/* Runs @func over the frames, once to warm up and then for at least half a second. Returns the
 * milliseconds a frame of the median pass. */
double bench_time(const Bench *bench, BenchFunc func, void *data);

/* Orders int64_t, for g_array_sort(). */
int bench_compare_times(const void *a, const void *b);

/* Exits with the message if @error is set. */
void bench_check(const GError *error);
