/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How boxes, trails, lines, zones, counts and masks look. Each call adds to a drawing, on top of
 * what is there. Boxes and trails are in the upright picture, masks and shapes in the stored one.
 * Not thread safe. */
#pragma once

#include "draw/text.h"
#include "draw/trails.h"
#include "results/shape.h"

G_BEGIN_DECLS

#define LK_MAX_TEXT_SIZE 512
#define LK_PLATES_AVOIDED 64

typedef enum {
    LK_CAPTION_LABEL = 1 << 0,
    LK_CAPTION_TRACK = 1 << 1,
    LK_CAPTION_CONFIDENCE = 1 << 2,
} LkCaptionParts;

typedef struct {
    LkDrawing drawing;

    /*< private >*/
    LkTextCache *text_cache;
    int width, height;              /* of the upright picture */
    int text_size, thickness, halo; /* pixels */
    int n_counts, n_plates;
    LkRect plates[LK_PLATES_AVOIDED]; /* the latest that have text on them */
} LkAnnotator;

void lk_annotator_init(LkAnnotator *annotator);
void lk_annotator_clear(LkAnnotator *annotator);

/* Starts a frame. Lines are as thick as suits @text_size; 0 picks one that suits the frame. */
void lk_annotate_begin(LkAnnotator *annotator, const LkGeometry *geometry, int text_size);

void lk_annotate_mask(LkAnnotator *annotator, LkMask *mask, GQuark label);
/* A line, with an arrow that points `in`, or a zone; and its name. */
void lk_annotate_shape(LkAnnotator *annotator, const LkShape *shape, LkShapeKind kind);
void lk_annotate_trail(LkAnnotator *annotator, const LkBox *box, const LkTrail *trail);
void lk_annotate_box(LkAnnotator *annotator, const LkBox *box);
void lk_annotate_caption(LkAnnotator *annotator, const LkBox *box, LkCaptionParts parts);
/* The next row of a list in the top left corner. These come last. */
void lk_annotate_count(LkAnnotator *annotator, const char *name, const char *text);

G_END_DECLS
