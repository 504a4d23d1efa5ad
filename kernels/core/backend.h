/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where a core runs. */
#pragma once

#include "core/cpu.h"
#include "core/cuda.h"

/* A core keeps a pointer to its backend, which outlives it. Only n_threads may change, between
 * calls. A core on CUDA takes host and device images alike; one on the CPU takes host images. */
typedef struct {
    LkIsa isa;
    int n_threads; /* 0: the whole pool */
    LkCuda *cuda;  /* NULL: run on the CPU */
} LkBackend;

#define LK_BACKEND_CPU ((LkBackend){.isa = lk_isa_best()})

/* Constant false without CUDA, so a branch on it may call functions that are not built. */
#define lk_backend_is_cuda(backend) (LK_HAVE_CUDA && (backend)->cuda)
