/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Working buffers that are kept from frame to frame. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* The widest vector, and a cache line. */
#define LK_ALIGN 64

/* Zero-initialise it. Not thread safe. */
typedef struct {
    void *data;
    size_t size;
} LkBuffer;

/* Makes @buffer hold at least @size bytes, aligned to LK_ALIGN and followed by LK_ALIGN spare ones.
 * A buffer that has to grow loses its contents and comes back zeroed. */
bool lk_buffer_reserve(LkBuffer *buffer, size_t size, GError **error);
void lk_buffer_clear(LkBuffer *buffer);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LkBuffer, lk_buffer_clear)

G_END_DECLS
