/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Numbers in text files, whatever the locale. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

#define LK_DECIMAL_SIZE 32

/* Rounds to at most @places (1 to 6), and keeps one so that it is read back as a double: "2.0".
 * NaN gives 0, and magnitudes stop at 1e12. Returns @text. */
const char *lk_format_decimal(char text[LK_DECIMAL_SIZE], double value, int places);

G_END_DECLS
