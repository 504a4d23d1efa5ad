/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Writes a cascade as OpenCV's XML. */
#pragma once

#include "cascade/model.h"

G_BEGIN_DECLS

/* lk_cascade_parse() gives back every number exactly. */
GString *lk_cascade_to_xml(const LkCascade *cascade);

G_END_DECLS
