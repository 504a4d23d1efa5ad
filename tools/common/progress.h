/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the programs tell the user while they work, on standard error. Thread safe. */
#pragma once

#include "core/common.h"

/* Leaves only warnings. */
void progress_set_quiet(bool quiet);

/* A line that stays. Only rank 0 prints it. */
void progress_say(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same, from any rank, and even when quiet. */
void progress_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* What is going on now; cheap enough to call often. On a terminal each replaces the last; in a log
 * there is one every half minute. @seconds_left is negative when it is not known. */
void progress_status(double seconds_left, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes it off the terminal, before something is printed another way. */
void progress_end_status(void);

/* A monotonic clock, in seconds. */
double progress_now(void);

typedef struct {
    char text[32];
} ProgressText;

/* "4.2 s", "12 min", "3.5 h" */
ProgressText progress_duration(double seconds);
