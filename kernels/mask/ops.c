/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/ops.h"

static const LkBits *morph_chain(const LkBackend *backend, const LkMorphChain *chain,
                                 const LkBits *bits, const LkBits *spare)
{
    const LkBits *const both[2] = {bits, spare};
    for (int i = 0; i < chain->count; i++)
        lk_morph_c(backend, chain->at[i], both[1 - i % 2], both[i % 2]);
    return both[chain->count % 2];
}

void lk_mask_ops_init(LkMaskOps *ops, const LkBackend *backend)
{
    *ops = (LkMaskOps){morph_chain, NULL, lk_label_c, lk_black_out_c};
    if (lk_backend_is_cuda(backend))
        lk_mask_ops_init_cuda(ops);
}
