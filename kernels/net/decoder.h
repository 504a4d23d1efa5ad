/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The families of detection networks: how each wants its input, and how its outputs are laid out.
 * Thread safe. */
#pragma once

#include "net/decode.h"
#include "net/session.h"
#include "net/views.h"

G_BEGIN_DECLS

typedef struct {
    const char *name;
    LkFit fit;
    bool bgr;
    float padding, scale;  /* as in LkNetInput */
    double min_confidence; /* suits its scores, where the user gives none */
} LkFamily;

typedef struct {
    LkDecoderKind kind;
    const LkFamily *family;
    int n_classes; /* 0 if the outputs do not tell */
    int n_keypoints, keypoint_step;

    /*< private >*/
    int output[12];   /* indices of the outputs that it reads */
    int cell_axis;    /* of a table of cells and values: 0 or 1, after any batch axis */
    int extra_values; /* of a cell, after its classes */
} LkDecoder;

/* Sets up @decoder for @model, whose @outputs are those for an input of this size. Their data is
 * not read. LK_DECODER_AUTO goes by their shapes and the model's metadata. */
bool lk_decoder_init(LkDecoder *decoder, LkDecoderKind kind, const LkNetModel *model,
                     const LkNetOutput *outputs, int width, int height, GError **error);

/* Points @params at @outputs, leaving its thresholds and wanted classes. False if they do not have
 * the shapes that this size of input calls for. */
bool lk_decoder_bind(const LkDecoder *decoder, const LkNetOutput *outputs, int width, int height,
                     LkDecodeParams *params);

G_END_DECLS
