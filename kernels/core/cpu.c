/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/cpu.h"

const char *lk_isa_name(LkIsa isa)
{
    static const char *const names[LK_ISA_COUNT] = {"c", "neon", "avx2", "avx512"};
    return names[isa];
}

bool lk_isa_supported(LkIsa isa)
{
    switch (isa) {
#if LK_HAVE_SIMD && defined(__x86_64__)
    case LK_ISA_AVX2:
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
               __builtin_cpu_supports("bmi2");
    case LK_ISA_AVX512:
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
               __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vnni");
#elif LK_HAVE_SIMD && defined(__aarch64__)
    case LK_ISA_NEON:
        return true;
#endif
    default:
        return isa == LK_ISA_C;
    }
}

static LkIsa read_cap(void)
{
    const char *name = g_getenv("LOOKOUT_CPU");
    if (!name || !*name)
        return LK_ISA_COUNT - 1;
    for (LkIsa isa = LK_ISA_C; isa < LK_ISA_COUNT; isa++)
        if (!g_ascii_strcasecmp(name, lk_isa_name(isa)))
            return isa;
    g_message("LOOKOUT_CPU=%s is ignored: it is not one of c, avx2, avx512, neon", name);
    return LK_ISA_COUNT - 1;
}

LkIsa lk_isa_best(void)
{
    LkIsa isa = read_cap();
    while (!lk_isa_supported(isa))
        isa--;
    return isa;
}
