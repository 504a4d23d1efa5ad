/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Runs a model on ONNX Runtime's CPU provider, for one stream. Not thread safe. */
#pragma once

#include "net/session.h"

G_BEGIN_DECLS

typedef struct LkOrtSession LkOrtSession;

/* @model was read from @path. It and @backend, which is the CPU, outlive the session. */
LkOrtSession *lk_ort_session_new(const LkNetModel *model, const char *path,
                                 const LkBackend *backend, GError **error);
void lk_ort_session_free(LkOrtSession *session);

/* Gives the model's outputs, valid until the next run. One that is not of floats has a rank of 0.
 */
const LkNetOutput *lk_ort_session_run(LkOrtSession *session, const LkNetInput *input,
                                      GError **error);

G_END_DECLS
