/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The curves of a finished score: recall by false alarms, and precision by recall. */
#pragma once

#include "eval/score.h"

GString *plot_svg(const Score *score, const char *title);
