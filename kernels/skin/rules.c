/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "skin/rules.h"

#include <math.h>

#include "core/color.h"
#include "core/error.h"

bool lk_skin_check_method(LkSkinMethod method, GError **error)
{
    if (method == LK_SKIN_LEARNED && !LK_HAVE_SKIN_MODEL)
        return lk_fail(error, LK_ERROR_INVALID,
                       "the learned skin model is not in this build, which was configured with "
                       "-Dtrained_models=disabled");
    return true;
}

static int16_t fixed(double value, int bits)
{
    return (int16_t)lround(ldexp(value, bits));
}

/* Grey is grey in every matrix, so BT.601's chroma is a mix of the stream's chroma alone. */
static void set_conversion(LkSkinRule *rule, const LkImage *image)
{
    const double kr = lk_luma_shares(image->matrix).r, kb = lk_luma_shares(image->matrix).b;
    const double range = image->limited_range ? 255.0 / 224 : 1;
    const double r_v = 2 * (1 - kr) * range, b_u = 2 * (1 - kb) * range;
    const double g_u = -b_u * kb / (1 - kr - kb), g_v = -r_v * kr / (1 - kr - kb);

    const double to_r = lk_luma_shares(LK_MATRIX_BT601).r, to_b = lk_luma_shares(LK_MATRIX_BT601).b;
    const double y_u = to_b * b_u + (1 - to_r - to_b) * g_u;
    const double y_v = to_r * r_v + (1 - to_r - to_b) * g_v;

    rule->black = image->limited_range ? 16 : 0;
    rule->gain = fixed(image->limited_range ? 255.0 / 219 : 1, 13);
    rule->r_v = fixed(r_v, 12);
    rule->g_u = fixed(g_u, 12);
    rule->g_v = fixed(g_v, 12);
    rule->b_u = fixed(b_u, 12);
    rule->y_u = fixed(y_u, 12);
    rule->y_v = fixed(y_v, 12);
    rule->cb_u = fixed((b_u - y_u) / (2 * (1 - to_b)), 12);
    rule->cb_v = fixed(-y_v / (2 * (1 - to_b)), 12);
    rule->cr_u = fixed(-y_u / (2 * (1 - to_r)), 12);
    rule->cr_v = fixed((r_v - y_v) / (2 * (1 - to_r)), 12);
}

LkSkinRule lk_skin_rule(LkSkinMethod method, const LkImage *image)
{
    LkSkinRule rule = {
        .method = method,
        .yuv = image->model == LK_COLOR_YUV,
#if LK_HAVE_SKIN_MODEL
        .planes =
            {
#include "cascades/skin/planes.inc"
            },
#endif
    };
    if (rule.yuv)
        set_conversion(&rule, image);
    return rule;
}
