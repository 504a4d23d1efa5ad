/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a backend does for a session. A context holds what the session's plans share, such as
 * working memory; a program is one plan made ready to run. */
#pragma once

#include "net/plan.h"
#include "net/session.h"

G_BEGIN_DECLS

typedef struct {
    int channel_align; /* for lk_net_plan_new() */

    void *(*context_new)(const LkBackend *backend, LkNetPrecision precision, GError **error);
    void (*context_free)(void *context);

    /* @plan outlives the program, which may rewrite it. */
    void *(*program_new)(void *context, LkNetPlan *plan, GError **error);
    void (*program_free)(void *context, void *program);

    /* @input has the plan's size. The session has set the shape and strides of @outputs from the
     * plan's views; this sets their data. */
    bool (*run)(void *context, void *program, const LkNetInput *input, LkNetOutput *outputs,
                GError **error);
    /* Copies @count floats from an output's data to the host, once the run has ended. */
    bool (*download)(void *context, const float *from, size_t count, float *to, GError **error);
} LkNetOps;

void lk_net_ops_init(LkNetOps *ops, const LkBackend *backend);
void lk_net_ops_init_cuda(LkNetOps *ops);

G_END_DECLS
