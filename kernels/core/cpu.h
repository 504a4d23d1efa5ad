/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Instruction sets, and how a kernel table picks its entries. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

typedef enum {
    LK_ISA_C,
    LK_ISA_NEON,
    LK_ISA_AVX2,   /* with FMA and BMI2: Haswell, Zen */
    LK_ISA_AVX512, /* with VBMI2 and VNNI: Ice Lake, Zen 4 */
    LK_ISA_COUNT,
} LkIsa;

const char *lk_isa_name(LkIsa isa);
bool lk_isa_supported(LkIsa isa);
/* The best that this processor has, capped by the environment variable LOOKOUT_CPU. */
LkIsa lk_isa_best(void);

/* A kernel family is a table of function pointers. Its init function fills in the C reference and
 * then calls LK_SIMD_INIT, which lets the family's SIMD source override entries. */
#define LK_SIMD_DECLARE(init, Table)                                                               \
    void init##_neon(__typeof__(Table) *table);                                                    \
    void init##_avx2(__typeof__(Table) *table);                                                    \
    void init##_avx512(__typeof__(Table) *table)

#if LK_HAVE_SIMD && defined(__x86_64__)
#define LK_SIMD_INIT(init, table, isa)                                                             \
    ((isa) == LK_ISA_AVX512 ? init##_avx512(table)                                                 \
     : (isa) == LK_ISA_AVX2 ? init##_avx2(table)                                                   \
                            : (void)0)
#elif LK_HAVE_SIMD && defined(__aarch64__)
#define LK_SIMD_INIT(init, table, isa) ((isa) == LK_ISA_NEON ? init##_neon(table) : (void)0)
#else
#define LK_SIMD_INIT(init, table, isa) ((void)(isa))
#endif

G_END_DECLS
