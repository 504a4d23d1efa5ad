/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The operations on whole masks that each backend provides. Private to mask/. */
#pragma once

#include "core/color.h"
#include "core/memory.h"
#include "mask/blobs.h"
#include "mask/mask.h"

G_BEGIN_DECLS

/* Erosion or dilation by a rectangle. Pixels outside the frame have no effect on either. */
typedef struct {
    bool erode;
    int radius_x, radius_y; /* 0 to 63 */
} LkMorph;

/* One after another. Along each axis the radii add up to 128 at most. */
typedef struct {
    LkMorph at[3];
    int count; /* 1 to 3 */
} LkMorphChain;

/* Working memory for connected-component labelling. Zero-initialise it. */
typedef struct {
    LkBuffer runs;
    GArray *components;
    LkCudaBuffer state, part_of, parts, found;
    unsigned capacity;      /* of parts and found */
    const LkBlobList *list; /* as in LkQueuedMask */
} LkLabeller;

/* Bits and images are in the backend's memory. */
typedef struct {
    /* Returns the one of @bits and @spare, which have one size, that holds the result. Bits past
     * the width are ignored in @bits and cleared in the result. CUDA only queues the work. */
    const LkBits *(*morph)(const LkBackend *backend, const LkMorphChain *chain, const LkBits *bits,
                           const LkBits *spare);
    /* Comes before label(), with the same arguments. NULL on the CPU. */
    bool (*queue_label)(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                        unsigned min_pixels, GError **error);
    /* Appends the 8-connected components that have at least @min_pixels to @blobs, in no fixed
     * order. @bits is clear past its width. CUDA waits for the result. */
    bool (*label)(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                  unsigned min_pixels, GArray *blobs, GError **error);
    bool (*black_out)(const LkBackend *backend, LkMask *mask, const LkImage *image, GError **error);
} LkMaskOps;

void lk_mask_ops_init(LkMaskOps *ops, const LkBackend *backend);
void lk_mask_ops_init_cuda(LkMaskOps *ops);

void lk_morph_c(const LkBackend *backend, LkMorph morph, const LkBits *out, const LkBits *in);
bool lk_label_c(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                unsigned min_pixels, GArray *blobs, GError **error);
bool lk_label_queue_cuda(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                         unsigned min_pixels, GError **error);
bool lk_label_cuda(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                   unsigned min_pixels, GArray *blobs, GError **error);
bool lk_black_out_c(const LkBackend *backend, LkMask *mask, const LkImage *image, GError **error);

/* These two use only the context of @cuda, not its stream, so any thread may call them. They wait
 * for the result. The stride of @gray is its width rounded up to 4, and the padding is written. */
bool lk_bits_download(LkCuda *cuda, uint64_t *host, const LkBits *bits, GError **error);
bool lk_bits_unpack_cuda(LkCuda *cuda, const LkImage *gray, const LkBits *bits, GError **error);

/* The same in the stream, with no wait. */
void lk_bits_queue_unpack_cuda(LkCuda *cuda, const LkImage *gray, const LkBits *bits);

/* If a mask of its pool has been viewed on the device since the last call, queues the making of
 * that view of @mask, which saves its user a wait. The stream is waited for before @mask is shared.
 */
bool lk_mask_queue_view(LkMask *mask, GError **error);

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
