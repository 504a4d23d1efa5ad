/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/amx.h"

#include "core/cpu.h"

#if defined(__x86_64__) && defined(__linux__)
#include <cpuid.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Older headers have no names for these. */
#define CPUID_AMX_BF16 (1u << 22)
#define ARCH_REQ_XCOMP_PERM 0x1023
#define XFEATURE_XTILEDATA 18

bool lk_amx_enable(void)
{
    const char *cap = g_getenv("LOOKOUT_CPU");
    unsigned eax, ebx, ecx, edx;
    if (cap && !g_ascii_strcasecmp(cap, lk_isa_name(LK_ISA_AVX512)))
        return false;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && edx & CPUID_AMX_BF16 &&
           !syscall(SYS_arch_prctl, ARCH_REQ_XCOMP_PERM, XFEATURE_XTILEDATA);
}
#else
bool lk_amx_enable(void)
{
    return false;
}
#endif
