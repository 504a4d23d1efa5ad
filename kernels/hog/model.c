/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/model.h"

#define PERSON_HEIGHT 0.75 /* of the window */
#define PERSON_ASPECT 0.41

static void clear_model(void *data)
{
    LkHogModel *model = data;
    g_free(model->weights);
    g_free(model->rbf.coefficients);
    g_free(model->rbf.vectors);
}

LkHogModel *lk_hog_model_ref(LkHogModel *model)
{
    return g_atomic_rc_box_acquire(model);
}

void lk_hog_model_unref(LkHogModel *model)
{
    g_atomic_rc_box_release_full(model, clear_model);
}

LkHogModel *lk_hog_model_new(const LkHogParams *params, GError **error)
{
    g_autoptr(LkHogModel) model = g_atomic_rc_box_new0(LkHogModel);
    if (!lk_hog_feature_init(&model->feature, params, error))
        return NULL;
    model->weights = g_new0(float, model->feature.length);
    model->body = (LkRect){0, 0, params->window.width, params->window.height};
    return g_steal_pointer(&model);
}

LkRect lk_hog_person_body(LkHogSize window)
{
    const int top = (int)lround(window.height * (1 - PERSON_HEIGHT) / 2);
    const int height = window.height - 2 * top;
    const int left = CLAMP((int)((window.width - height * PERSON_ASPECT) / 2), 0, window.width / 2);
    return (LkRect){left, top, window.width - 2 * left, height};
}
