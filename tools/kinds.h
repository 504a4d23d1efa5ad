/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What each kind of model gives lookout-train and lookout-eval. */
#pragma once

#include "core/backend.h"
#include "results/box.h"

/* `lookout-train KIND ...`, on every rank; @argv[0] is KIND. The caller prints the error. */
bool train_cascade(char **argv, GError **error);
bool train_hog(char **argv, GError **error);

/* Each is 0, or -1 for min_neighbors, where the user leaves it to the kind. */
typedef struct {
    double scale_factor, upscale;
    int min_width, min_height;
    int min_neighbors;
    /* For networks; NULL or 0 where they are not given. */
    const char *class_name;
    char *names, *decoder, *engine, *precision, *tiles;
    int max_side;
} EvalSettings;

typedef struct {
    LkColorModel color; /* of the pictures that it wants: grey or RGB */
    double overlap;     /* the intersection over union that makes a hit, unless the user says */
    /* Whether @model, a path or a built-in name, looks like one of this kind. */
    bool (*claims)(const char *model);
    /* @backend outlives the detector. */
    void *(*open)(const char *model, const LkBackend *backend, const EvalSettings *settings,
                  GError **error);
    /* Appends to @boxes, an empty array of LkBox, what the element would report. */
    bool (*detect)(void *detector, const LkImage *picture, GArray *boxes, GError **error);
    void (*close)(void *detector);
} EvalKind;

/* Cascades take what no other kind claims. */
extern const EvalKind eval_cascade, eval_hog, eval_net;
