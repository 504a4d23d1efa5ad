/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a counter keeps across a restart. formats/count_state.h stores it. */
#pragma once

#include "count/paths.h"
#include "count/totals.h"

G_BEGIN_DECLS

/* A stay in a zone that had not ended. */
typedef struct {
    GQuark name, label;
    unsigned track;
    double dwell; /* seconds so far */
    LkPathPoint point;
} LkOpenVisit;

typedef struct {
    int64_t saved;  /* microseconds since 1970 */
    GArray *counts; /* LkTotal, with no times: the running counts, of all labels and of each */
    GArray *rows;   /* LkTotal: the open period */
    GArray *visits; /* LkOpenVisit */
} LkCountState;

static inline void lk_count_state_init(LkCountState *state)
{
    *state = (LkCountState){.counts = g_array_new(FALSE, FALSE, sizeof(LkTotal)),
                            .rows = g_array_new(FALSE, FALSE, sizeof(LkTotal)),
                            .visits = g_array_new(FALSE, FALSE, sizeof(LkOpenVisit))};
}

static inline void lk_count_state_clear(LkCountState *state)
{
    g_array_unref(state->counts);
    g_array_unref(state->rows);
    g_array_unref(state->visits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LkCountState, lk_count_state_clear)

G_END_DECLS
