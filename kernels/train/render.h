/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The inner loop of lk_view_render(). */
#pragma once

#include "core/cpu.h"
#include "core/image.h"

G_BEGIN_DECLS

#define LK_RENDER_ONE 65536 /* positions have 16 bits of fraction; pixel 0 is centred on 0 */

typedef struct {
    int64_t x, y;
} LkPosition;

typedef struct {
    /* Interpolates @n points of a channel of @picture, from @at on and @step apart. */
    void (*line)(uint8_t *out, int n, const LkImage *picture, int channel, LkPosition at,
                 LkPosition step);
} LkRenderOps;

void lk_render_line_c(uint8_t *out, int n, const LkImage *picture, int channel, LkPosition at,
                      LkPosition step);

void lk_render_ops_init(LkRenderOps *ops, LkIsa isa);
LK_SIMD_DECLARE(lk_render_ops_init, LkRenderOps);

G_END_DECLS
