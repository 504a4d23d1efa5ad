/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Finds objects in a picture with a neural network. Not thread safe. */
#pragma once

#include "net/decoder.h"

G_BEGIN_DECLS

typedef enum {
    LK_NET_ENGINE_AUTO, /* native, unless it lacks an operator */
    LK_NET_ENGINE_NATIVE,
    LK_NET_ENGINE_ONNXRUNTIME,
} LkNetEngine;

typedef struct {
    LkDecoderKind decoder;
    LkNetEngine engine;
    LkNetPrecision precision;
} LkNetConfig;

typedef struct {
    LkViewOptions views;
    double min_confidence;
    double overlap;       /* a box is dropped if its IoU with a better one of its class is above */
    const GArray *labels; /* a GQuark for each class; 0 for one that is not reported */
} LkNetOptions;

#define LK_NET_OPTIONS_DEFAULT                                                                     \
    ((LkNetOptions){.views = {.tile_columns = 1, .tile_rows = 1, .max_crops = 4}, .overlap = 0.45})

typedef struct LkNetDetector LkNetDetector;

/* @model was read from @path, which ONNX Runtime opens for itself. That engine runs on the CPU,
 * whatever the @backend. */
LkNetDetector *lk_net_detector_new(const LkBackend *backend, LkNetModel *model, const char *path,
                                   const LkNetConfig *config, GError **error);
void lk_net_detector_free(LkNetDetector *detector);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkNetDetector, lk_net_detector_free)

const LkDecoder *lk_net_detector_decoder(const LkNetDetector *detector);
LkNetEngine lk_net_detector_engine(const LkNetDetector *detector);
/* Why LK_NET_ENGINE_AUTO took ONNX Runtime, or NULL. */
const char *lk_net_detector_fallback_reason(const LkNetDetector *detector);

/* Appends to @boxes an LkBox for each object, inside the picture, with its label, confidence and
 * keypoints. The regions, gate and size limits of @search apply to the boxes. */
bool lk_net_detect(LkNetDetector *detector, const LkImage *image, const LkSearch *search,
                   const LkNetOptions *options, GArray *boxes, GError **error);

G_END_DECLS
