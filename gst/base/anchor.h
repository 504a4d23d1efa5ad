/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The `anchor` property of the elements that test boxes against lines and zones. */
#pragma once

#include "base/properties.h"
#include "results/anchor.h"

G_BEGIN_DECLS

/* The value goes to the LkAnchor at @offset. */
void gst_lookout_class_add_anchor(gpointer klass, LkAnchor default_anchor, gsize offset);

G_END_DECLS
