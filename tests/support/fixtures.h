/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Seeded pictures and backends for the C tests. `--seed` repeats a run that failed. */
#pragma once

#include "core/backend.h"

/* The memory layouts that the elements accept. Analysers see only the first TEST_LAYOUTS, because
 * lk_narrow() converts the others. */
typedef enum {
    TEST_GRAY8,
    TEST_I420,
    TEST_NV12,
    TEST_NV21,
    TEST_Y42B,
    TEST_Y444,
    TEST_YUY2,
    TEST_UYVY,
    TEST_P010,
    TEST_RGB,
    TEST_BGR,
    TEST_BGRX,
    TEST_XRGB,
    TEST_LAYOUTS,
    TEST_Y41B = TEST_LAYOUTS,
    TEST_NV16,
    TEST_NV24,
    TEST_I420_10,
    TEST_I422_12,
    TEST_Y444_10,
    TEST_GBR,
    TEST_GBR_12,
    TEST_GRAY16_LE,
    TEST_GRAY16_BE,
    TEST_ALL_LAYOUTS,
} TestLayout;

/* Random samples, padding, range and matrix. Each plane ends with its last sample, so that
 * AddressSanitizer catches a read past it. */
LkImage *test_image_new(TestLayout layout, int width, int height);
void test_image_free(LkImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkImage, test_image_free)

/* Paints smooth blobs and hard edges over the noise, as cascades and gradients need. */
void test_image_paint(LkImage *image);

typedef void (*TestBackendFunc)(const LkBackend *backend);

/* Adds `@path/<instruction set>` for each fast path of this architecture. One that the processor
 * lacks is skipped. */
void test_add_simd(const char *path, TestBackendFunc func);
/* Adds `@path/cuda`, skipped where there is no GPU. */
void test_add_cuda(const char *path, TestBackendFunc func);
/* Adds `@path/c`. */
void test_add_c(const char *path, TestBackendFunc func);
/* All three. */
void test_add_backends(const char *path, TestBackendFunc func);

#define TEST_REFERENCE ((LkBackend){.isa = LK_ISA_C, .n_threads = 1})
