/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Whether a frame's boxes can be relied on to be all that there is, and why not. Not thread safe.
 */
#pragma once

#include "results/frame.h"

G_BEGIN_DECLS

typedef enum {
    LK_TRUSTED,
    LK_DISTRUST_LOST,       /* boxes were dropped or misplaced, or may have been */
    LK_DISTRUST_UNSEARCHED, /* no detector has looked lately */
} LkTrustState;

typedef struct {
    const GArray *labels; /* those that matter; empty stands for all */
    double hold;          /* seconds for which a search vouches, and for which a doubt lasts */
    bool foreign;         /* the detector leaves no trace on a frame in which it finds nothing */
} LkTrustParams;

/* The searches and doubts of the last `hold` seconds of a stream. */
typedef struct LkTrust LkTrust;

LkTrust *lk_trust_new(void);
void lk_trust_free(LkTrust *trust);
void lk_trust_reset(LkTrust *trust);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkTrust, lk_trust_free)

/* Takes each frame in turn, at a @time that rises. Unless the frame is trusted, @why is set to a
 * sentence for users, which lasts until the next call. */
LkTrustState lk_trust_check(LkTrust *trust, const LkTrustParams *params,
                            const LkFrameResults *results, double time, const char **why);

G_END_DECLS
