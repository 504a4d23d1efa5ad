/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Every feature of a window, by number. There are too many to store, so each is made when it is
 * wanted. Read only, from any thread. */
#pragma once

#include "cascade/model.h"

G_BEGIN_DECLS

#define LK_POOL_MAX_FEATURES 100000000

typedef enum {
    LK_POOL_HAAR,     /* Viola and Jones's five upright kinds */
    LK_POOL_HAAR_ALL, /* and Lienhart and Maydt's lines, centre and tilted ones */
    LK_POOL_LBP,
} LkPoolKind;

/* One shape at one size, at every place where it fits, counted along rows. */
typedef struct {
    LkFeature top_left;
    int first, across;
} LkPoolGroup;

typedef struct {
    LkPoolKind kind;
    int width, height;
    int n_features, n_groups;
    LkPoolGroup *groups;
} LkPool;

LkPool *lk_pool_new(LkPoolKind kind, int width, int height, GError **error);
void lk_pool_free(LkPool *pool);

LK_SHARED LkFeature lk_pool_feature(const LkPool *pool, int index)
{
    int low = 0;
    for (int high = pool->n_groups; high - low > 1;) {
        const int middle = (low + high) / 2;
        if (pool->groups[middle].first <= index)
            low = middle;
        else
            high = middle;
    }
    const LkPoolGroup *group = &pool->groups[low];
    LkFeature feature = group->top_left;
    for (int i = 0; i < 3; i++) {
        if (feature.rect[i].width) {
            feature.rect[i].x += (index - group->first) % group->across;
            feature.rect[i].y += (index - group->first) / group->across;
        }
    }
    return feature;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkPool, lk_pool_free)

G_END_DECLS
