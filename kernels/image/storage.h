/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Memory for one derived picture, on the host or on the device. */
#pragma once

#include "core/backend.h"
#include "core/memory.h"

G_BEGIN_DECLS

/* Holds a result until it is used for the next. Zero-initialise it. */
typedef struct {
    LkBuffer host;
    LkCudaBuffer uploaded, device;
} LkImageStorage;

void lk_image_storage_clear(const LkBackend *backend, LkImageStorage *storage);

G_END_DECLS
