/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The skin mask of a colour picture. Not thread safe. */
#pragma once

#include "mask/maker.h"
#include "skin/survey.h"

G_BEGIN_DECLS

typedef struct {
    LkSkinMethod method;
    bool cleanup;    /* remove specks and fill pinholes */
    double min_area; /* of a listed blob, as a share of the picture */
} LkSkinParams;

typedef struct LkSkin LkSkin;

LkSkin *lk_skin_new(const LkBackend *backend);
void lk_skin_free(LkSkin *skin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkSkin, lk_skin_free)

/* The mask is blind if @image is colourless. Unless @blobs is NULL, sets it to the mask's parts. */
LkMask *lk_skin_segment(LkSkin *skin, const LkSkinParams *params, const LkImage *image,
                        GArray *blobs, GError **error);

/* The rest is for the backends. */

typedef struct {
    /* Writes the bits of row @y. */
    void (*row)(uint64_t *out, const LkSkinRule *rule, const LkImage *image, int y);
} LkSkinDsp;

void lk_skin_dsp_init(LkSkinDsp *dsp, LkIsa isa);
LK_SIMD_DECLARE(lk_skin_dsp_init, LkSkinDsp);

/* Queues the work. @image and @bits are on the device, and @patches is pinned. */
void lk_skin_classify_cuda(LkCuda *cuda, const LkSkinRule *rule, const LkImage *image,
                           const LkBits *bits, LkSkinPatch *patches);

G_END_DECLS
