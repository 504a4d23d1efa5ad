/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The plain C backend, which defines what each step computes. It runs one whole step after another,
 * in 32 bits whatever the precision. */
#pragma once

#include "net/ops.h"

void lk_net_ops_init_reference(LkNetOps *ops);

/* Writes rows @first to @end - 1 of the three planes of @input. */
void lk_net_reference_input(const LkNetInput *input, int first, int end, float *planes);
