/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The skin mask of a colour picture. Not thread safe. */
#pragma once

#include "mask/morphology.h"
#include "skin/rules.h"

G_BEGIN_DECLS

typedef struct {
    LkSkinMethod method;
    bool cleanup;    /* remove specks and fill pinholes */
    double min_area; /* of a listed blob, as a share of the picture */
    /* For LK_SKIN_ADAPTIVE: an LkRect for each face in this picture, or NULL. With none, the
     * colours of the last faces hold, and a fixed model before there have been any. */
    const GArray *faces;
} LkSkinParams;

typedef struct LkSkin LkSkin;

LkSkin *lk_skin_new(const LkBackend *backend);
void lk_skin_free(LkSkin *skin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkSkin, lk_skin_free)

/* The mask is blind if @image is colourless. Unless @blobs is NULL, sets it to the mask's parts. */
LkMask *lk_skin_segment(LkSkin *skin, const LkSkinParams *params, const LkImage *image,
                        GArray *blobs, GError **error);

/* Forgets the colours that were learned from faces. */
void lk_skin_reset(LkSkin *skin);

G_END_DECLS
