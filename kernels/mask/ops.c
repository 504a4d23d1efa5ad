/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/ops.h"

void lk_mask_ops_init(LkMaskOps *ops, const LkBackend *backend)
{
    *ops = (LkMaskOps){lk_morph_c, lk_label_c, lk_black_out_c};
    if (lk_backend_is_cuda(backend))
        lk_mask_ops_init_cuda(ops);
}
