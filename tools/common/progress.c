/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "common/ranks.h"

#define TERMINAL_PERIOD 0.2
#define LOG_PERIOD 30
#define ERASE_LINE "\r\033[K"

static GMutex lock;
static bool is_quiet, status_shown;
static double last_shown;

static void print_line(const char *prefix, const char *format, va_list args, bool stays)
{
    g_autofree char *text = g_strdup_vprintf(format, args);
    fprintf(stderr, "%s%s%s%s", status_shown ? ERASE_LINE : "", prefix, text, stays ? "\n" : "");
    status_shown = !stays;
    last_shown = progress_now();
}

void progress_set_quiet(bool quiet)
{
    is_quiet = quiet;
}

void progress_say(const char *format, ...)
{
    if (is_quiet || ranks_self())
        return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    va_list args;
    va_start(args, format);
    print_line("", format, args, true);
    va_end(args);
}

void progress_warn(const char *format, ...)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_autofree char *prefix = g_strconcat(g_get_prgname(), ": ", NULL);
    va_list args;
    va_start(args, format);
    print_line(prefix, format, args, true);
    va_end(args);
}

/* Open MPI gives its ranks a terminal whatever its own output is. */
void progress_status(double seconds_left, const char *format, ...)
{
    if (is_quiet || ranks_self())
        return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    const bool terminal = ranks_count() == 1 && isatty(STDERR_FILENO);
    if (last_shown == 0)
        last_shown = progress_now();
    if (progress_now() - last_shown < (terminal ? TERMINAL_PERIOD : LOG_PERIOD))
        return;
    g_autofree char *left =
        seconds_left < 0
            ? g_strdup("")
            : g_strdup_printf("[about %s left] ", progress_duration(seconds_left).text);
    va_list args;
    va_start(args, format);
    print_line(left, format, args, !terminal);
    va_end(args);
}

void progress_end_status(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    fputs(status_shown ? ERASE_LINE : "", stderr);
    status_shown = false;
}

double progress_now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

ProgressText progress_duration(double seconds)
{
    ProgressText duration;
    if (seconds < 100)
        g_snprintf(duration.text, sizeof(duration.text), "%.*f s", seconds < 10, seconds);
    else if (seconds < 6000)
        g_snprintf(duration.text, sizeof(duration.text), "%.0f min", seconds / 60);
    else
        g_snprintf(duration.text, sizeof(duration.text), "%.1f h", seconds / 3600);
    return duration;
}
