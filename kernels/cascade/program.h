/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A cascade compiled for one layout of integral images: corners become offsets, and since votes add
 * up in any order, each stage is sorted into runs that one loop without branches can do. */
#pragma once

#include "cascade/feature.h"
#include "cascade/leaves.h"
#include "image/integral.h"

G_BEGIN_DECLS

/* A Haar stump whose value is an integer that a float holds exactly:
 * p0 - p1 - p2 + p3 + factor * (p4 - p5 - p6 + p7). In a short one, p6 and p7 cancel. */
typedef struct {
    uint16_t offset[8];
    int32_t factor;
    float threshold;
    int32_t gain; /* the votes for being below the threshold, less those for not */
    int32_t unused;
} LkStumpCode;

/* A node of any other weak classifier. */
typedef struct {
    int32_t offset[16]; /* Haar: four for each rectangle; LBP: the grid */
    int32_t votes[2];   /* added along the path; a root's second is 0, being in the bias */
    int32_t next[2];    /* index of that node, or 0 for a leaf */
    union {
        struct {
            float weight[3];
            float threshold;
        } haar;
        uint32_t subset[8];
    };
} LkNodeCode;

/* So that a GPU can read them 16 bytes at a time. */
G_STATIC_ASSERT(sizeof(LkStumpCode) % 16 == 0 && sizeof(LkNodeCode) % 16 == 0);

/* A window passes when bias and the votes come to 0 or more. */
typedef struct {
    int first_stump, n_short, n_stumps; /* the short ones are first */
    int first_root, n_roots;
    int32_t bias;
    /* LBP: if @is_rounded, it has only stumps, and passes the same windows with this bias and
     * LkProgram.rounded_votes. */
    int16_t rounded_bias;
    bool is_rounded;
} LkStageCode;

typedef struct {
    LkIntegralLayout integral;
    int tilted_offset; /* from an upright entry to the tilted one */
    int spacing;       /* multiplies every offset */
} LkProgramLayout;

typedef struct {
    LkProgramLayout layout;
    GArray *stages, *stumps, *nodes;
    GArray *rounded_votes; /* int16_t: votes[0] of each node */
} LkProgram;

void lk_program_init(LkProgram *program, const LkCascade *cascade, const LkQuantizedLeaves *leaves,
                     LkProgramLayout layout);
void lk_program_clear(LkProgram *program);

bool lk_cascade_has_tilted(const LkCascade *cascade);
/* From a window's first entry to that of @point, in the upright integral or the @tilted one. */
int lk_program_offset(LkProgramLayout layout, LkPoint point, bool tilted);

/* Whether float arithmetic on @feature never rounds, so that integers give the same value. */
bool lk_haar_is_exact(const LkFeature *feature);
/* Sets the offsets and the factor of @stump. Returns the corners that it needs, 6 or 8, or 0 if
 * @feature does not have that form. */
int lk_fit_stump(LkProgramLayout layout, const LkFeature *feature, LkStumpCode *stump);

G_END_DECLS
