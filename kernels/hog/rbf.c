/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/rbf.h"

#include <string.h>

/* The most that a sum can be. */
#define FULL_SCALE 0x1p60

bool lk_hog_rbf_init(LkHogRbfTables *tables, const LkHogModel *model, GError **error)
{
    const LkHogRbf *rbf = &model->rbf;
    const size_t length = model->feature.length;
    *tables = (LkHogRbfTables){
        .n_vectors = (int)lk_round_up(rbf->n_vectors, LK_HOG_VECTOR_ROWS),
        .pitch = (int)lk_round_up(length, LK_HOG_VECTOR_ALIGN),
        .bias = rbf->bias,
    };
    if (!lk_buffer_reserve(&tables->vectors, (size_t)tables->n_vectors * tables->pitch, error))
        return false;
    double total = 1;
    for (size_t i = 0; i < (size_t)rbf->n_vectors; i++) {
        memcpy((uint8_t *)tables->vectors.data + i * tables->pitch, rbf->vectors + i * length,
               length);
        total += fabs(rbf->coefficients[i]);
    }
    tables->unit = total / FULL_SCALE;

    tables->n_factors = 3 * LK_HOG_RBF_TABLE + tables->n_vectors;
    tables->factors = g_new0(double, tables->n_factors);
    for (int i = 0; i < 3 * LK_HOG_RBF_TABLE; i++) {
        const double distance =
            ldexp(i % LK_HOG_RBF_TABLE, (i >> LK_HOG_RBF_BITS) * LK_HOG_RBF_BITS);
        tables->factors[i] = exp(-rbf->gamma * LK_HOG_DISTANCE_UNIT * distance);
    }
    for (int i = 0; i < rbf->n_vectors; i++)
        tables->factors[3 * LK_HOG_RBF_TABLE + i] = rbf->coefficients[i] / tables->unit;
    return true;
}

void lk_hog_rbf_clear(LkHogRbfTables *tables)
{
    lk_buffer_clear(&tables->vectors);
    g_clear_pointer(&tables->factors, g_free);
}

void lk_hog_rbf_add(const LkHogRbfTables *tables, const LkHogBlockOps *ops, const uint8_t *rows,
                    int first_vector, int n_vectors, int64_t *sums)
{
    const uint8_t *vectors = tables->vectors.data;
    for (int first = first_vector; first < first_vector + n_vectors; first += LK_HOG_VECTOR_ROWS) {
        uint32_t distances[LK_HOG_VECTOR_ROWS][LK_HOG_VECTOR_ROWS];
        ops->distances(distances, rows, vectors + (size_t)first * tables->pitch, tables->pitch);
        for (int i = 0; i < LK_HOG_VECTOR_ROWS; i++)
            for (int j = 0; j < LK_HOG_VECTOR_ROWS; j++)
                sums[i] += lk_hog_rbf_term(tables->factors, first + j, distances[i][j]);
    }
}
