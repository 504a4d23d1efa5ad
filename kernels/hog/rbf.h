/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The kernel SVM, laid out for scoring. Distances are integers, the exponential comes from tables
 * and the terms are rounded to integers, so that its sums are the same on every backend. */
#pragma once

#include "core/memory.h"
#include "hog/block.h"

G_BEGIN_DECLS

/* A distance is cut into three parts of this many bits, and each has a table. */
#define LK_HOG_RBF_BITS 11
#define LK_HOG_RBF_TABLE (1 << LK_HOG_RBF_BITS)

typedef struct {
    int n_vectors, pitch; /* both rounded up for the distance kernel, with zeros */
    LkBuffer vectors;
    double *factors; /* the three tables, then a coefficient for each vector */
    size_t n_factors;
    double unit, bias; /* a score is its sum times @unit, plus @bias */
} LkHogRbfTables;

bool lk_hog_rbf_init(LkHogRbfTables *tables, const LkHogModel *model, GError **error);
void lk_hog_rbf_clear(LkHogRbfTables *tables);

/* Adds the scores of LK_HOG_VECTOR_ROWS descriptors, as rows of bytes, to @sums. */
void lk_hog_rbf_add(const LkHogRbfTables *tables, const LkHogBlockOps *ops, const uint8_t *rows,
                    int first_vector, int n_vectors, int64_t *sums);

LK_SHARED uint8_t lk_hog_to_byte(int16_t value)
{
    return (uint8_t)MIN((value + LK_HOG_SUPPORT_STEP / 2) / LK_HOG_SUPPORT_STEP, 255);
}

/* The squared distance between descriptors of normalised values, for each one between bytes. */
#define LK_HOG_DISTANCE_UNIT                                                                       \
    ((double)LK_HOG_SUPPORT_STEP * LK_HOG_SUPPORT_STEP / LK_HOG_ONE / LK_HOG_ONE)

LK_SHARED int64_t lk_hog_rbf_term(const double *factors, int vector, uint32_t distance)
{
    double term = factors[3 * LK_HOG_RBF_TABLE + vector];
    for (int part = 0; part < 3; part++, distance >>= LK_HOG_RBF_BITS)
        term *= factors[part * LK_HOG_RBF_TABLE + distance % LK_HOG_RBF_TABLE];
    return (int64_t)term;
}

G_END_DECLS
