/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Decodes a network's outputs and suppresses the candidates, where the outputs are. Not thread
 * safe. */
#pragma once

#include "core/backend.h"
#include "net/decode.h"

G_BEGIN_DECLS

typedef struct {
    /* Working memory for select(). @backend outlives it. */
    void *(*open)(const LkBackend *backend);
    void (*close)(void *state);
    /* Sets @kept, an array of LkCandidate, to what greedy suppression leaves, best first. Under
     * CUDA the outputs are on the device and may still be queued; it waits for the stream. */
    bool (*select)(void *state, const LkDecodeParams *params, GArray *kept, GError **error);
} LkCandidateOps;

void lk_candidate_ops_init(LkCandidateOps *ops, const LkBackend *backend);
void lk_candidate_ops_init_cuda(LkCandidateOps *ops);

G_END_DECLS
