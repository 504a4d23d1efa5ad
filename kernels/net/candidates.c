/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/candidates.h"

#include "results/suppress.h"

typedef struct {
    GArray *candidates; /* LkCandidate */
    GArray *boxes;      /* LkBox: the label is the class, and the id an index of candidates */
} Scratch;

static void *open_c(const LkBackend *backend)
{
    Scratch *scratch = g_new(Scratch, 1);
    *scratch = (Scratch){g_array_new(FALSE, FALSE, sizeof(LkCandidate)), lk_boxes_new()};
    return scratch;
}

static void close_c(void *state)
{
    Scratch *scratch = state;
    g_array_unref(scratch->candidates);
    g_array_unref(scratch->boxes);
    g_free(scratch);
}

static int compare_candidates(const void *a, const void *b)
{
    return lk_candidate_precedes(b, a) - lk_candidate_precedes(a, b);
}

static void keep_best(GArray *candidates)
{
    g_array_sort(candidates, compare_candidates);
    g_array_set_size(candidates, MIN(candidates->len, LK_MAX_CANDIDATES));
}

/* Unlike the search for the best class, this loop is one that compilers vectorise. */
static bool any_reaches(const float *scores, int count, float least)
{
    int any = 0;
    for (int i = 0; i < count; i++)
        any |= scores[i] >= least;
    return any;
}

static void decode_level(const LkDecodeParams *params, const LkDecodeLevel *level, int first_cell,
                         GArray *candidates)
{
    const LkCellValues *classes = &level->classes;
    const bool sieved = params->kind == LK_DECODER_YOLOV8 && classes->value_step == 1;
    for (int cell = 0, class_id; cell < level->n_cells; cell++) {
        if (sieved && !any_reaches(classes->data + cell * classes->cell_step, params->n_classes,
                                   params->min_score))
            continue;
        const float score = lk_decode_score(params, level, cell, &class_id);
        if (!lk_decode_passes(params, score, class_id))
            continue;
        LkCandidate candidate = {.score = score, .cell = first_cell + cell, .class_id = class_id};
        if (lk_decode_box(params, level, cell, &candidate))
            g_array_append_val(candidates, candidate);
        if (candidates->len == 4 * LK_MAX_CANDIDATES)
            keep_best(candidates);
    }
}

static bool select_c(void *state, const LkDecodeParams *params, GArray *kept, GError **error)
{
    GArray *candidates = ((Scratch *)state)->candidates, *boxes = ((Scratch *)state)->boxes;
    g_array_set_size(candidates, 0);
    for (int i = 0, first = 0; i < params->n_levels; first += params->levels[i++].n_cells)
        decode_level(params, &params->levels[i], first, candidates);
    keep_best(candidates);

    g_array_set_size(boxes, candidates->len);
    for (unsigned i = 0; i < candidates->len; i++) {
        const LkCandidate *candidate = &g_array_index(candidates, LkCandidate, i);
        *lk_box_at(boxes, i) = (LkBox){
            .rect = candidate->rect,
            .label = candidate->class_id,
            .id = i,
            .confidence = candidate->score,
        };
    }
    lk_suppress_boxes(boxes, params->max_overlap, LK_MAX_DETECTIONS);

    g_array_set_size(kept, 0);
    for (unsigned i = 0; i < boxes->len; i++)
        g_array_append_val(kept, g_array_index(candidates, LkCandidate, lk_box_at(boxes, i)->id));
    return true;
}

void lk_candidate_ops_init(LkCandidateOps *ops, const LkBackend *backend)
{
    *ops = (LkCandidateOps){open_c, close_c, select_c};
    if (lk_backend_is_cuda(backend))
        lk_candidate_ops_init_cuda(ops);
}
