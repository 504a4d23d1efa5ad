/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A frame as boxexport's jsonl has it. */
#pragma once

#include "formats/box_store.h"
#include "formats/json.h"

G_BEGIN_DECLS

/* Whether @object is meant as one, and not as another program's. */
bool lk_jsonl_is_frame(const LkJson *object);
/* A key that is null counts as left out, and unknown keys are ignored. */
bool lk_jsonl_read_frame(LkBoxFile *file, const LkJson *object, GError **error);

G_END_DECLS
