/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/log.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static GSList *secrets; /* the longest first, since one may hold another */
static int progress_shown;

static int by_falling_length(const void *a, const void *b)
{
    return (strlen(a) < strlen(b)) - (strlen(a) > strlen(b));
}

void log_add_secret(const char *secret)
{
    if (secret && *secret)
        secrets = g_slist_insert_sorted(secrets, g_strdup(secret), by_falling_length);
}

char *log_hide_secrets(const char *text)
{
    GString *shown = g_string_new(text);
    for (const GSList *secret = secrets; secret; secret = secret->next)
        g_string_replace(shown, secret->data, "***", 0);
    return g_string_free(shown, FALSE);
}

void log_end_progress(void)
{
    if (g_atomic_int_compare_and_exchange(&progress_shown, true, false))
        fputs(CLEAR_LINE, stderr);
}

void log_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *shown = log_hide_secrets(text);
    log_end_progress();
    fprintf(stderr, "lookout-count: %s\n", shown);
}

void log_progress(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const bool terminal = isatty(STDERR_FILENO);
    fprintf(stderr, terminal ? CLEAR_LINE "%s" : "%s\n", text);
    g_atomic_int_set(&progress_shown, terminal);
}
