/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Words as stencils, each rendered once. Not thread safe. */
#pragma once

#include "draw/drawing.h"

G_BEGIN_DECLS

typedef struct LkTextCache LkTextCache;

LkTextCache *lk_text_cache_new(void);
void lk_text_cache_free(LkTextCache *cache);

/* Sets the size of the font in pixels. Stencils last until the next call of this. */
void lk_text_cache_begin(LkTextCache *cache, int size);

/* The height of every stencil. */
static inline int lk_text_height(int size)
{
    return size + (size + 2) / 4;
}

/* @text is plain, not markup, and set on one line; the end of a very long one is left off. */
const LkStencil *lk_text_cache_get(LkTextCache *cache, const char *text);

G_END_DECLS
