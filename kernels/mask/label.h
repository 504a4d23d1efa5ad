/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The 8-connected parts of a mask, with their boxes and sums. Not thread safe. */
#pragma once

#include "core/memory.h"
#include "mask/bits.h"
#include "mask/blobs.h"

G_BEGIN_DECLS

/* Zero-initialise it, and use it with one backend. */
typedef struct {
    LkBuffer runs;
    GArray *parts;
    LkCudaBuffer links, sums, found;
    unsigned capacity; /* of sums and found, in blobs */
} LkLabeller;

void lk_labeller_clear(LkLabeller *labeller, const LkBackend *backend);

/* Sets @blobs to the parts that have at least @min_pixels, in no fixed order. @bits is on the
 * backend's side and clear past its width. On CUDA this waits. */
bool lk_label(LkLabeller *labeller, const LkBackend *backend, const LkBits *bits,
              unsigned min_pixels, GArray *blobs, GError **error);

bool lk_label_cuda(LkLabeller *labeller, LkCuda *cuda, const LkBits *bits, unsigned min_pixels,
                   GArray *blobs, GError **error);

/* The blob of pixels @start to @end - 1 of row @y. */
LK_SHARED LkBlob lk_blob_of_run(int start, int end, int y)
{
    const unsigned length = end - start;
    const LkBlob blob = {{start, y, end - start, 1},
                         length,
                         (uint64_t)length * (start + end - 1) / 2,
                         (uint64_t)length * y};
    return blob;
}

G_END_DECLS
