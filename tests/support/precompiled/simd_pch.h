/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "glib_pch.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif
