/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A counter's state file, which is JSON. Thread safe. */
#pragma once

#include "core/error.h"
#include "count/state.h"

G_BEGIN_DECLS

#define LK_COUNT_STATE_VERSION 1
#define LK_COUNT_STATE_MAX_BYTES (64 << 20)

void lk_count_state_write(const LkCountState *state, GString *out);
/* Fills an empty @state. The error is LK_ERROR_LIMIT for a later version, else LK_ERROR_INVALID. */
bool lk_count_state_parse(LkCountState *state, const char *name, const char *text, size_t size,
                          GError **error);

typedef enum {
    LK_STATE_LOADED,
    LK_STATE_ABSENT,
    LK_STATE_SET_ASIDE, /* it was damaged; @error says how, and where it is now */
    LK_STATE_FAILED,    /* it is left as it was, and must not be overwritten */
} LkStateOutcome;

LkStateOutcome lk_count_state_load(LkCountState *state, const char *path, GError **error);
bool lk_count_state_save(const LkCountState *state, const char *path, GError **error);

/* Whenever the program or the machine stops, @path is either the old file or the new one. */
bool lk_file_replace(const char *path, const char *data, size_t size, GError **error);
/* Renames @path to a new name that ends in `.damaged`, with a number if need be, and returns it. */
char *lk_file_set_aside(const char *path, GError **error);

G_END_DECLS
