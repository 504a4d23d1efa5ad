/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/augment.h"

#include <string.h>

#include "core/error.h"

static bool parse_item(char *item, LkAugment *augment, GError **error)
{
    const struct {
        const char *name;
        double *amount, usual, most;
    } kinds[] = {
        {"shift", &augment->shift, 0.03, 0.5},
        {"scale", &augment->scale, 0.05, 0.5},
        {"tilt", &augment->tilt, 10, 180},
        {"light", &augment->light, 0.3, 1},
    };
    augment->mirror |= !strcmp(item, "mirror");
    augment->invert |= !strcmp(item, "invert");
    if (g_strv_contains((const char *[]){"mirror", "invert", "none", "", NULL}, item))
        return true;

    char *value = strchr(item, '='), *end = NULL;
    if (value)
        *value++ = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (strcmp(item, kinds[i].name))
            continue;
        const double amount = value ? g_ascii_strtod(value, &end) : kinds[i].usual;
        if (value && (end == value || *end || !(amount >= 0 && amount <= kinds[i].most)))
            return lk_fail(error, LK_ERROR_INVALID, "%s takes an amount from 0 to %g, not '%s'",
                           item, kinds[i].most, value);
        *kinds[i].amount = amount;
        return true;
    }
    return lk_fail(error, LK_ERROR_INVALID,
                   "'%s' is none of mirror, invert, shift[=N], scale[=N], tilt[=N] and light[=N]",
                   item);
}

bool lk_augment_parse(const char *text, LkAugment *augment, GError **error)
{
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    *augment = (LkAugment){0};
    for (char **item = items; *item; item++)
        if (!parse_item(g_strstrip(*item), augment, error))
            return false;
    return true;
}

int lk_augment_variety(const LkAugment *augment)
{
    if (augment->shift > 0 || augment->scale > 0 || augment->tilt > 0 || augment->light > 0)
        return G_MAXINT;
    return 1 << (augment->mirror + augment->invert);
}

LkView lk_view_of(LkRect rect)
{
    return (LkView){
        .centre_x = rect.x + rect.width / 2.0,
        .centre_y = rect.y + rect.height / 2.0,
        .width = rect.width,
        .height = rect.height,
    };
}

static double either_way(LkRandom *random, double most)
{
    return lk_random_between(random, -most, most);
}

LkView lk_view_vary(LkView view, const LkAugment *augment, LkRandom random, unsigned copy)
{
    const unsigned turn = lk_random_below(&random, 4) + copy;
    view.mirror ^= augment->mirror && turn & 1;
    view.invert ^= augment->invert && turn >> augment->mirror & 1;

    random = lk_random_fork(random, copy);
    view.centre_x += view.width * either_way(&random, augment->shift);
    view.centre_y += view.height * either_way(&random, augment->shift);
    const double scale = 1 + either_way(&random, augment->scale);
    view.width *= scale * (1 + either_way(&random, augment->scale / 2));
    view.height *= scale * (1 + either_way(&random, augment->scale / 2));
    view.angle += either_way(&random, augment->tilt) * G_PI / 180;
    view.bend += either_way(&random, augment->light);
    view.slope_x += either_way(&random, augment->light);
    view.slope_y += either_way(&random, augment->light / 2);
    return view;
}
