/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Sparse linear assignment: the matching of rows to columns with the greatest total gain, where
 * each row has a few columns to choose from and may also stay alone. Not thread safe. */
#pragma once

#include "core/common.h"

#define LK_ASSIGN_CHOICES 8

/* Zero-initialise it. */
typedef struct {
    int count;
    int column[LK_ASSIGN_CHOICES];
    float gain[LK_ASSIGN_CHOICES];
    int chosen; /* the result: a column, or -1 */
} LkAssignRow;

typedef struct LkAssigner LkAssigner;

LkAssigner *lk_assigner_new(void);
void lk_assigner_free(LkAssigner *assigner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkAssigner, lk_assigner_free)

/* A row keeps its best candidates of positive gain. */
void lk_assign_add_candidate(LkAssignRow *row, int column, float gain);

/* Optimal, up to a budget of work that only thousands of rows in one heap use up. The rows that
 * are left then take the best free column. */
void lk_assign(LkAssigner *assigner, LkAssignRow *rows, int n_rows, int n_columns);
