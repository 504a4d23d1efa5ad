/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/session.h"

#include <string.h>

#include "core/error.h"
#include "core/memory.h"
#include "net/cpu_program.h"
#include "net/reference.h"
#include "net/view.h"

#define KEPT_PLANS 16

typedef struct {
    LkNetPlan *plan;
    void *program;
} Prepared;

struct LkNetSession {
    LkNetModel *model;
    LkNetOps ops;
    void *context;
    Prepared prepared[KEPT_PLANS]; /* the latest first */
    int n_prepared;
    LkNetOutput *outputs;
};

void lk_net_ops_init(LkNetOps *ops, const LkBackend *backend)
{
    lk_net_ops_init_reference(ops);
    if (lk_backend_is_cuda(backend))
        lk_net_ops_init_cuda(ops);
    else
        lk_net_ops_init_cpu(ops, backend->isa);
}

LkNetSession *lk_net_session_new(LkNetModel *model, const LkBackend *backend,
                                 LkNetPrecision precision, GError **error)
{
    int n_outputs;
    lk_net_model_outputs(model, &n_outputs);
    g_autoptr(LkNetSession) session = g_new0(LkNetSession, 1);
    session->model = lk_net_model_ref(model);
    session->outputs = g_new0(LkNetOutput, n_outputs);
    lk_net_ops_init(&session->ops, backend);
    session->context = session->ops.context_new(backend, precision, error);
    return session->context ? g_steal_pointer(&session) : NULL;
}

static void forget_oldest(LkNetSession *session)
{
    const Prepared *oldest = &session->prepared[--session->n_prepared];
    session->ops.program_free(session->context, oldest->program);
    lk_net_plan_free(oldest->plan);
}

void lk_net_session_free(LkNetSession *session)
{
    while (session->n_prepared)
        forget_oldest(session);
    if (session->context)
        session->ops.context_free(session->context);
    lk_net_model_unref(session->model);
    g_free(session->outputs);
    g_free(session);
}

static int find_prepared(const LkNetSession *session, int width, int height)
{
    for (int i = 0; i < session->n_prepared; i++) {
        const LkNetTensor *frame = &session->prepared[i].plan->tensors[LK_NET_FRAME];
        if (frame->width == width && frame->height == height)
            return i;
    }
    return -1;
}

static int add_prepared(LkNetSession *session, int width, int height, GError **error)
{
    g_autoptr(LkNetPlan) plan =
        lk_net_plan_new(session->model, width, height, session->ops.channel_align, error);
    void *program = plan ? session->ops.program_new(session->context, plan, error) : NULL;
    if (!program)
        return -1;
    if (session->n_prepared == KEPT_PLANS)
        forget_oldest(session);
    session->prepared[session->n_prepared] = (Prepared){g_steal_pointer(&plan), program};
    return session->n_prepared++;
}

bool lk_net_session_prepare(LkNetSession *session, int width, int height, GError **error)
{
    int index = find_prepared(session, width, height);
    if (index < 0 && (index = add_prepared(session, width, height, error)) < 0)
        return false;
    const Prepared latest = session->prepared[index];
    memmove(session->prepared + 1, session->prepared, index * sizeof(Prepared));
    session->prepared[0] = latest;

    for (int i = 0; i < latest.plan->n_outputs; i++) {
        const LkNetView *view = &latest.plan->outputs[i];
        session->outputs[i] = (LkNetOutput){.shape = view->shape};
        memcpy(session->outputs[i].strides, view->strides, sizeof(view->strides));
    }
    return true;
}

bool lk_net_session_run(LkNetSession *session, const LkNetInput *input, GError **error)
{
    return lk_net_session_prepare(session, input->width, input->height, error) &&
           session->ops.run(session->context, session->prepared[0].program, input, session->outputs,
                            error);
}

const LkNetOutput *lk_net_session_outputs(const LkNetSession *session)
{
    return session->outputs;
}

bool lk_net_session_read(LkNetSession *session, int index, float *values, GError **error)
{
    LkNetView view = session->prepared[0].plan->outputs[index];
    view.offset = 0;
    const int64_t size = lk_net_shape_size(&view.shape);
    const size_t span = lk_net_view_offset(&view, size - 1) + 1;
    g_auto(LkBuffer) copy = {0};
    if (!lk_buffer_reserve(&copy, span * sizeof(float), error) ||
        !session->ops.download(session->context, session->outputs[index].data, span, copy.data,
                               error))
        return false;
    for (int64_t i = 0; i < size; i++)
        values[i] = ((const float *)copy.data)[lk_net_view_offset(&view, i)];
    return true;
}
