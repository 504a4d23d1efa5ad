/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/vec.h"

#include <math.h>

/* After the header, each sample is a zero byte and then its pixels, of 16 bits each. */
#define HEADER_SIZE 12

static uint32_t read_le32(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool fail_for_window(uint64_t area, int width, int height, GError **error)
{
    const long side = lround(sqrt((double)area));
    g_autofree char *guess = g_strdup_printf(", perhaps %ldx%ld", side, side);
    return lk_fail(error, LK_ERROR_INVALID,
                   "its samples have %u pixels, and a window of %dx%d has %d: give the --window "
                   "that it was made with%s",
                   (unsigned)area, width, height, width * height,
                   (uint64_t)side * side == area ? guess : "");
}

static bool count_samples(const uint8_t *bytes, size_t size, int width, int height,
                          bool may_be_fewer, size_t *count, GError **error)
{
    if (size < HEADER_SIZE)
        return lk_fail(error, LK_ERROR_INVALID, "it is too short to be a .vec file");
    const uint64_t stated = read_le32(bytes), area = read_le32(bytes + 4);
    const uint64_t whole = (size - HEADER_SIZE) / (1 + 2 * area);
    const bool ends_in_sample = (size - HEADER_SIZE) % (1 + 2 * area);
    if (!area || !whole)
        return lk_fail(error, LK_ERROR_INVALID, "it holds no samples, or is not a .vec file");
    if (area != (uint64_t)width * height)
        return fail_for_window(area, width, height, error);
    if (whole < stated && (ends_in_sample || !may_be_fewer))
        return lk_fail(error, LK_ERROR_INVALID, "it is cut short, after %u of its %u samples",
                       (unsigned)whole, (unsigned)stated);
    *count = stated ? MIN(stated, whole) : whole;
    return true;
}

GBytes *lk_vec_parse(const void *bytes, size_t size, int width, int height, unsigned *n_stated,
                     GError **error)
{
    size_t count;
    if (!count_samples(bytes, size, width, height, n_stated != NULL, &count, error))
        return NULL;
    if (n_stated)
        *n_stated = read_le32(bytes);
    const size_t area = (size_t)width * height;
    const uint8_t *in = (const uint8_t *)bytes + HEADER_SIZE;
    uint8_t *pixels = g_malloc(count * area);
    for (size_t sample = 0; sample < count; sample++) {
        in++;
        for (size_t i = 0; i < area; i++, in += 2)
            pixels[sample * area + i] = CLAMP((int16_t)(in[0] | in[1] << 8), 0, 255);
    }
    return g_bytes_new_take(pixels, count * area);
}
