/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"

bool lk_buffer_reserve(LkBuffer *buffer, size_t size, GError **error)
{
    if (buffer->data && size <= buffer->size)
        return true;
    lk_buffer_clear(buffer);
    const size_t padded = lk_round_up(size, LK_ALIGN) + LK_ALIGN;
    buffer->data = padded > size ? aligned_alloc(LK_ALIGN, padded) : NULL;
    if (!buffer->data)
        return lk_fail(error, LK_ERROR_MEMORY, "out of memory: %zu bytes were needed", size);
    memset(buffer->data, 0, padded);
    buffer->size = size;
    return true;
}

void lk_buffer_clear(LkBuffer *buffer)
{
    free(buffer->data);
    *buffer = (LkBuffer){0};
}
