/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds where a decoder has concealed a lost slice, and where a key frame has since repaired it.
 *
 * Concealment interpolates from the rows around, so a band of blocks loses its detail at once and,
 * unlike a plain object, has no outline. Decoders do not flag such frames. Not thread safe. */
#pragma once

#include "mask/blobs.h"
#include "motion/macroblock.h"

G_BEGIN_DECLS

typedef struct LkDamage LkDamage;

LkDamage *lk_damage_new(void);
void lk_damage_free(LkDamage *damage);
void lk_damage_reset(LkDamage *damage);

/* Notes the objects of a frame, as LkBlob. What changes under them in the next is their doing. */
void lk_damage_note_objects(LkDamage *damage, const GArray *blobs);
/* Notes the concealed bands of a first frame, which has nothing to be compared with. */
void lk_damage_start(LkDamage *damage, const LkThumbnails *thumbnails, double time);
/* Returns the LkRect, in the frame's pixels, where the background should be replaced by the frame.
 * They may reach past the frame, and last until the next call. */
const GArray *lk_damage_find(LkDamage *damage, const LkThumbnails *thumbnails, int threshold,
                             double time);
bool lk_damage_is_recent(const LkDamage *damage, double time);
/* Whether the middle of @rect is in a concealed band that has not been repaired. */
bool lk_damage_contains(const LkDamage *damage, LkRect rect, double time);

G_END_DECLS
