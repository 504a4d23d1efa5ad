/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* LookoutMaskMeta: the masks on a buffer, by label. It is an untagged custom meta with
 *
 *   version  guint
 *   masks    a GstValueArray of structures `mask`: label (string); width, height, stride (guint);
 *            blind (boolean); buffer (a GstBuffer of GRAY8, 0 or 255)
 *
 * The buffer's bytes are made, and leave the GPU, only when it is mapped. A mask keeps its size
 * when the frame is scaled, and is not copied to encoded packets. */
#pragma once

#include <gst/gst.h>

#include "mask/mask.h"

G_BEGIN_DECLS

#define GST_LOOKOUT_MASK_META_VERSION 1

/* Thread safe; the calls below make it themselves. */
void gst_lookout_mask_meta_register(void);

/* Takes a reference, and replaces any mask of the same label. @buffer is writable. */
void gst_lookout_mask_meta_add(GstBuffer *buffer, GQuark label, LkMask *mask);

/* Takes every mask off @buffer, which is writable. */
void gst_lookout_mask_meta_remove(GstBuffer *buffer);

/* These lend the mask for as long as @buffer has it, or return NULL. */
LkMask *gst_lookout_mask_meta_find(GstBuffer *buffer, GQuark label);
LkMask *gst_lookout_mask_meta_nth(GstBuffer *buffer, guint index, GQuark *label);

/* The mask as a read-only GRAY8 frame with the default stride. */
GstBuffer *gst_lookout_mask_buffer_new(LkMask *mask);

G_END_DECLS
