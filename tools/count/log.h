/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Messages on standard error, without the passwords. Thread safe once the secrets are added. */
#pragma once

#include "core/common.h"

/* From now on @secret is starred out wherever it appears. */
void log_add_secret(const char *secret);
/* A copy of @text without the secrets. */
char *log_hide_secrets(const char *text);

void log_say(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* A line that the next one replaces, on a terminal. */
void log_progress(const char *format, ...) G_GNUC_PRINTF(1, 2);
void log_end_progress(void);
