/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* From a network's outputs to candidate boxes, one cell at a time. A cell is one prediction: a
 * position on a grid, an anchor, or a row of an end-to-end model. */
#pragma once

#include <math.h>

#include "results/box.h"

G_BEGIN_DECLS

#define LK_MAX_CLASSES 4096
#define LK_DECODE_MAX_LEVELS 4
/* Of one run of a network: the best so many are suppressed, until so many are kept. */
#define LK_MAX_CANDIDATES 16384
#define LK_MAX_DETECTIONS 4096
/* A candidate's rectangle is in these parts of a pixel of the network's input. */
#define LK_SUBPIXELS 64

typedef enum {
    LK_DECODER_AUTO,
    LK_DECODER_YUNET,
    LK_DECODER_FASTESTDET,
    LK_DECODER_YOLOV5,
    LK_DECODER_YOLOV8,
    LK_DECODER_YOLOX,
    LK_DECODER_END_TO_END,
} LkDecoderKind;

/* Part of an output. The steps are in floats. */
typedef struct {
    const float *data;
    ptrdiff_t cell_step, value_step;
} LkCellValues;

/* The cells of one grid. Decoders that need no grid have all their cells in one level. */
typedef struct {
    int n_cells, columns;
    float stride_x, stride_y; /* pixels of the input from cell to cell */
    LkCellValues objectness, classes, box, keypoints;
} LkDecodeLevel;

/* Plain data, to pass to a kernel by value. */
typedef struct {
    LkDecoderKind kind;
    int width, height; /* of the input */
    int n_classes;
    int n_keypoints, keypoint_step;
    int n_levels;
    LkDecodeLevel levels[LK_DECODE_MAX_LEVELS];
    float min_score;
    double max_overlap;
    uint32_t wanted[LK_MAX_CLASSES / 32]; /* a bit for each class that is reported */
} LkDecodeParams;

typedef struct {
    LkRect rect;
    float score;
    int cell; /* counted through all the levels */
    int class_id;
    float keypoints[LK_MAX_KEYPOINTS][2]; /* in pixels of the input */
} LkCandidate;

LK_SHARED float lk_cell_value(const LkCellValues *values, int cell, int index)
{
    return values->data[cell * values->cell_step + index * values->value_step];
}

LK_SHARED float lk_best_class(const LkDecodeParams *params, const LkDecodeLevel *level, int cell,
                              int *class_id)
{
    float best = lk_cell_value(&level->classes, cell, 0);
    *class_id = 0;
    for (int i = 1; i < params->n_classes; i++) {
        const float score = lk_cell_value(&level->classes, cell, i);
        if (score > best) {
            best = score;
            *class_id = i;
        }
    }
    return best;
}

/* Reads only objectness and classes. Below params->min_score the result may be any lower score. */
LK_SHARED float lk_decode_score(const LkDecodeParams *params, const LkDecodeLevel *level, int cell,
                                int *class_id)
{
    if (params->kind == LK_DECODER_YOLOV8)
        return lk_best_class(params, level, cell, class_id);

    const float objectness = lk_cell_value(&level->objectness, cell, 0);
    const float least = params->min_score;
    *class_id = 0;
    switch (params->kind) {
    case LK_DECODER_YUNET:
        return sqrtf(objectness * lk_cell_value(&level->classes, cell, 0));
    case LK_DECODER_FASTESTDET:
        if (objectness < least * least)
            return 0;
        return powf(objectness, 0.6f) * powf(lk_best_class(params, level, cell, class_id), 0.4f);
    case LK_DECODER_END_TO_END: {
        const float number = lk_cell_value(&level->classes, cell, 0);
        *class_id = number >= 0 && number < (float)params->n_classes ? (int)number : -1;
        return objectness;
    }
    default:
        return objectness < least ? 0 : objectness * lk_best_class(params, level, cell, class_id);
    }
}

LK_SHARED bool lk_decode_passes(const LkDecodeParams *params, float score, int class_id)
{
    return score >= params->min_score && score > 0 && class_id >= 0 &&
           (params->wanted[class_id / 32] >> class_id % 32 & 1);
}

/* YOLOX is exported with or without its decoding. With it, the last cell of the first row has its
 * centre near the right edge; without, that value is an offset of a cell or two. */
LK_SHARED bool lk_yolox_is_decoded(const LkDecodeParams *params)
{
    const LkDecodeLevel *first = &params->levels[0];
    return lk_cell_value(&first->box, first->columns - 1, 0) > 0.5f * (float)params->width;
}

typedef struct {
    float x, y, width, height;
} LkCenterBox;

LK_SHARED LkCenterBox lk_decode_center_box(const LkDecodeParams *params, const LkDecodeLevel *level,
                                           int cell)
{
    const int row = cell / level->columns, column = cell % level->columns;
    const float a = lk_cell_value(&level->box, cell, 0), b = lk_cell_value(&level->box, cell, 1);
    const float c = lk_cell_value(&level->box, cell, 2), d = lk_cell_value(&level->box, cell, 3);
    LkCenterBox box = {a, b, c, d};
    if (params->kind == LK_DECODER_YUNET ||
        (params->kind == LK_DECODER_YOLOX && !lk_yolox_is_decoded(params))) {
        box.x = ((float)column + a) * level->stride_x;
        box.y = ((float)row + b) * level->stride_y;
        box.width = expf(c) * level->stride_x;
        box.height = expf(d) * level->stride_y;
    } else if (params->kind == LK_DECODER_FASTESTDET) {
        box.x = ((float)column + tanhf(a)) * level->stride_x;
        box.y = ((float)row + tanhf(b)) * level->stride_y;
        box.width = (float)params->width / (1 + expf(-c));
        box.height = (float)params->height / (1 + expf(-d));
    } else if (params->kind == LK_DECODER_END_TO_END) {
        box.x = (a + c) / 2;
        box.y = (b + d) / 2;
        box.width = c - a;
        box.height = d - b;
    }
    return box;
}

/* A model can put out anything: what is not a number comes back as the lower limit. */
LK_SHARED float lk_decode_clamp(float pixels)
{
    return fminf(fmaxf(pixels, -2.0f * 32768), 2.0f * 32768);
}

LK_SHARED int lk_decode_subpixels(float pixels)
{
    return (int)rintf(lk_decode_clamp(pixels) * LK_SUBPIXELS);
}

LK_SHARED void lk_decode_keypoints(const LkDecodeParams *params, const LkDecodeLevel *level,
                                   int cell, LkCandidate *candidate)
{
    const int row = cell / level->columns, column = cell % level->columns;
    for (int i = 0; i < params->n_keypoints; i++) {
        float x = lk_cell_value(&level->keypoints, cell, i * params->keypoint_step);
        float y = lk_cell_value(&level->keypoints, cell, i * params->keypoint_step + 1);
        if (params->kind == LK_DECODER_YUNET) {
            x = ((float)column + x) * level->stride_x;
            y = ((float)row + y) * level->stride_y;
        }
        candidate->keypoints[i][0] = lk_decode_clamp(x);
        candidate->keypoints[i][1] = lk_decode_clamp(y);
    }
}

/* Fills in the rectangle and the keypoints. False if the box has no area. */
LK_SHARED bool lk_decode_box(const LkDecodeParams *params, const LkDecodeLevel *level, int cell,
                             LkCandidate *candidate)
{
    const LkCenterBox box = lk_decode_center_box(params, level, cell);
    candidate->rect.x = lk_decode_subpixels(box.x - box.width / 2);
    candidate->rect.y = lk_decode_subpixels(box.y - box.height / 2);
    candidate->rect.width = lk_decode_subpixels(box.x + box.width / 2) - candidate->rect.x;
    candidate->rect.height = lk_decode_subpixels(box.y + box.height / 2) - candidate->rect.y;
    lk_decode_keypoints(params, level, cell, candidate);
    return !lk_rect_is_empty(candidate->rect);
}

LK_SHARED int lk_decode_n_cells(const LkDecodeParams *params)
{
    int n = 0;
    for (int i = 0; i < params->n_levels; i++)
        n += params->levels[i].n_cells;
    return n;
}

/* Whether @cell, counted through all the levels, is a candidate. */
LK_SHARED bool lk_decode_cell(const LkDecodeParams *params, int cell, LkCandidate *candidate)
{
    const LkDecodeLevel *level = params->levels;
    candidate->cell = cell;
    for (; cell >= level->n_cells; level++)
        cell -= level->n_cells;
    candidate->score = lk_decode_score(params, level, cell, &candidate->class_id);
    return lk_decode_passes(params, candidate->score, candidate->class_id) &&
           lk_decode_box(params, level, cell, candidate);
}

/* The order in which candidates are kept or suppressed. */
LK_SHARED bool lk_candidate_precedes(const LkCandidate *a, const LkCandidate *b)
{
    return a->score > b->score || (a->score == b->score && a->cell < b->cell);
}

/* The test of lk_suppress_boxes(). */
LK_SHARED bool lk_candidate_suppresses(const LkCandidate *kept, const LkCandidate *other,
                                       double max_overlap)
{
    const int64_t both = lk_rect_area(lk_rect_intersect(kept->rect, other->rect));
    const int64_t either = lk_rect_area(kept->rect) + lk_rect_area(other->rect) - both;
    return kept->class_id == other->class_id && both > 0 &&
           (double)both / (double)either > max_overlap;
}

G_END_DECLS
