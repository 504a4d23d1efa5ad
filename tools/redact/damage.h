/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Notices frames that a decoder has patched up. Its libav decoders say so only in GStreamer's log.
 */
#pragma once

#include "core/common.h"

/* Call it once, after GStreamer has started. */
void damage_watch(void);
/* Whether there has been any damage since the last call. Thread safe. */
bool damage_take(void);
