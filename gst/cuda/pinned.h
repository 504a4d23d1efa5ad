/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Buffers in pinned host memory, which a GPU reads four times as fast as the ordinary kind. */
#pragma once

#include <gst/gst.h>

#include "core/cuda.h"

G_BEGIN_DECLS

/* Offers a pool of them in an allocation @query, unless it has a pool or an allocator already. */
void gst_lookout_offer_pinned_pool(GstQuery *query, LkCuda *cuda);

G_END_DECLS
