/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads a whole box file, in whichever format it is. The result is immutable. */
#pragma once

#include "formats/box_record.h"

G_BEGIN_DECLS

#define LK_BOXFILE_MAX_BYTES ((size_t)1 << 30)
#define LK_BOXFILE_MAX_LINE (1 << 25)
#define LK_BOXFILE_MAX_BOXES 20000000
#define LK_BOXFILE_MAX_FRAME_BOXES 100000
#define LK_BOXFILE_MAX_LABELS 4096
#define LK_BOXFILE_MAX_LABEL_BYTES 1024

typedef struct LkBoxFile LkBoxFile;

/* Errors name the file and the line. */
LkBoxFile *lk_boxfile_load(const char *path, GError **error);
LkBoxFile *lk_boxfile_parse(const char *name, const void *bytes, size_t size, GError **error);
void lk_boxfile_free(LkBoxFile *file);

/* The number of a last line that was cut short and left out, or 0. */
unsigned lk_boxfile_cut_line(const LkBoxFile *file);

/* What @file says of @frame; it points into @file, and has no pts, source or time. A label of 0
 * stands for the one that the file does not give. Boxes may lie outside the picture. Their ids are
 * unique, or all 0. */
LkBoxRecord lk_boxfile_get(const LkBoxFile *file, uint64_t frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkBoxFile, lk_boxfile_free)

G_END_DECLS
