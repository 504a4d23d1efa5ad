/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The whole-picture kernels behind this folder's functions. Pictures are in the backend's memory,
 * and the rows of a result are aligned and padded to LK_ALIGN. CUDA only queues the work. */
#pragma once

#include "image/gray.h"
#include "image/narrow.h"

G_BEGIN_DECLS

typedef struct {
    bool on_device;
    /* Returns @size bytes of @storage, or NULL. */
    void *(*reserve)(const LkBackend *backend, LkImageStorage *storage, size_t size,
                     GError **error);
    /* Brings the first @n_channels of @image to the backend's memory, unless they are there. */
    bool (*upload)(const LkBackend *backend, const LkImage *image, int n_channels,
                   LkImageStorage *storage, LkImage *result, GError **error);
    bool (*wait)(const LkBackend *backend, GError **error);

    void (*luma)(const LkBackend *backend, const LkImage *image, LkOrientation orientation,
                 const LkImage *result);
    void (*narrow)(const LkBackend *backend, const LkNarrowing *narrowing, const LkImage *result);
    void (*look_up)(const LkBackend *backend, const LkImage *gray, const LkLookupTable *table,
                    const LkImage *result);
    void (*warp)(const LkBackend *backend, const LkImage *gray, const LkWarp *warp,
                 const LkImage *result);
    /* Waits. @histogram is in host memory. */
    bool (*histogram)(const LkBackend *backend, const LkImage *gray, LkImageStorage *scratch,
                      LkGrayHistogram *histogram, GError **error);
    /* Fills in LkGate.counts. */
    void (*count_gate)(const LkBackend *backend, const LkImage *mask, uint32_t *counts, int stride);
} LkImageOps;

void lk_image_ops_init(LkImageOps *ops, const LkBackend *backend);
void lk_image_ops_init_cuda(LkImageOps *ops);

/* The entries that have files of their own. */
void lk_luma_cpu(const LkBackend *backend, const LkImage *image, LkOrientation orientation,
                 const LkImage *result);
void lk_narrow_cpu(const LkBackend *backend, const LkNarrowing *narrowing, const LkImage *result);
void lk_gate_count_cpu(const LkBackend *backend, const LkImage *mask, uint32_t *counts, int stride);
void lk_gate_count_cuda(const LkBackend *backend, const LkImage *mask, uint32_t *counts,
                        int stride);

G_END_DECLS
