/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a backend does for the skin mask. */
#pragma once

#include "core/backend.h"
#include "mask/bits.h"
#include "skin/adaptive.h"
#include "skin/chroma.h"

G_BEGIN_DECLS

/* What both the host and the kernels read and write. */
typedef struct {
    LkChromaPatch patches[LK_CHROMA_PATCHES];
    LkSkinSample samples[LK_SKIN_MAX_SAMPLES];
} LkSkinStatistics;

typedef struct LkSkinOps LkSkinOps;

typedef struct {
    const LkBackend *backend;
    const LkSkinOps *ops;
    LkSkinRule rule;
    LkBits bits;
    LkImage image;                /* where the backend can read it */
    LkSkinStatistics *statistics; /* pinned under CUDA */
    LkCudaBuffer picture, pinned;
} LkSkinContext;

struct LkSkinOps {
    /* Sets the context's image and statistics. */
    bool (*load)(LkSkinContext *context, const LkImage *image, GError **error);
    /* Fills in the colours of the first @count samples, and waits for that. */
    bool (*sample)(LkSkinContext *context, int count, GError **error);
    /* Writes the bits and the patches. Under CUDA the work is only queued. */
    void (*classify)(LkSkinContext *context);
    void (*release)(LkSkinContext *context);

    /* For classify() on the CPU: writes the bits of row @y. */
    void (*row)(uint64_t *out, const LkSkinRule *rule, const LkImage *image, int y);
};

void lk_skin_ops_init(LkSkinOps *ops, const LkBackend *backend);
LK_SIMD_DECLARE(lk_skin_ops_init, LkSkinOps);
void lk_skin_ops_init_cuda(LkSkinOps *ops);

G_END_DECLS
