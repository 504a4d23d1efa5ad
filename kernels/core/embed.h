/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

/* Makes the file at @path part of the program, from `symbol_start` to a zero byte at `symbol_end`.
 * Both are global, since link-time optimisation may move their users to another object. */
#define LK_EMBED(symbol, path)                                                                     \
    __asm__(".pushsection .rodata\n"                                                               \
            ".globl " #symbol "_start, " #symbol "_end\n"                                          \
            ".hidden " #symbol "_start, " #symbol "_end\n" #symbol "_start: .incbin \"" path       \
            "\"\n" #symbol "_end: .byte 0\n.popsection");                                          \
    extern const char symbol##_start[] __attribute__((visibility("hidden")));                      \
    extern const char symbol##_end[] __attribute__((visibility("hidden")))
