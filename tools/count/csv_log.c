/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/csv_log.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef int Descriptor;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Descriptor, close, -1)

void csv_log_init(CsvLog *log, const char *path, const char *header)
{
    *log = (CsvLog){.path = path, .header = header, .pending = g_string_new(NULL)};
}

void csv_log_clear(CsvLog *log)
{
    g_string_free(log->pending, TRUE);
}

static bool fail(const CsvLog *log, GError **error)
{
    return lk_fail(error, LK_ERROR_IO, "%s cannot be written: %s", log->path, g_strerror(errno));
}

static bool write_all(int file, const char *text, size_t size)
{
    for (ssize_t written; size; text += written, size -= written)
        if ((written = write(file, text, size)) < 0)
            return false;
    return true;
}

static int open_log(const CsvLog *log, struct stat *status)
{
    const int file = open(log->path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file < 0 || fstat(file, status))
        *status = (struct stat){0};
    return file;
}

/* What must come before a new row: the header, or a line end that an editor left out. */
static const char *lead_in(const CsvLog *log, int file, const struct stat *status)
{
    char last = '\n';
    if (!S_ISREG(status->st_mode) || !status->st_size)
        return log->streaming ? "" : log->header;
    return pread(file, &last, 1, status->st_size - 1) == 1 && last != '\n' ? "\n" : "";
}

static bool append(CsvLog *log, const char *rows, size_t size, GError **error)
{
    struct stat status;
    g_auto(Descriptor) file = open_log(log, &status);
    if (file < 0)
        return fail(log, error);
    const char *lead = lead_in(log, file, &status);
    log->streaming = !S_ISREG(status.st_mode);
    if (write_all(file, lead, strlen(lead)) && write_all(file, rows, size) &&
        (log->streaming || !fdatasync(file)))
        return true;
    const int cause = errno;
    if (log->streaming || !ftruncate(file, status.st_size))
        errno = cause;
    return fail(log, error);
}

static bool has_own_header(const CsvLog *log)
{
    char start[128] = "";
    struct stat status;
    g_auto(Descriptor) file = open_log(log, &status);
    if (file < 0 || pread(file, start, sizeof(start) - 1, 0) <= 0)
        return true;
    const char *header = start + (g_str_has_prefix(start, BYTE_ORDER_MARK) ? 3 : 0);
    return !g_ascii_strncasecmp(header, log->header, strlen(log->header) - 1);
}

bool csv_log_open(CsvLog *log, GError **error)
{
    if (log->path && !has_own_header(log))
        return lk_fail(
            error, LK_ERROR_INVALID,
            "%s cannot be appended to: its first line is not %.*s; move it away, or name "
            "another file",
            log->path, (int)strlen(log->header) - 1, log->header);
    return !log->path || append(log, "", 0, error);
}

void csv_log_measure(CsvLog *log)
{
    struct stat status;
    if (!log->path || !log->pending->len)
        return;
    g_auto(Descriptor) file = open_log(log, &status);
    log->offset = status.st_size + (int64_t)strlen(lead_in(log, file, &status));
}

bool csv_log_append(CsvLog *log, GError **error)
{
    if (log->path && log->pending->len && !append(log, log->pending->str, log->pending->len, error))
        return false;
    g_string_truncate(log->pending, 0);
    return true;
}

bool csv_log_recover(CsvLog *log, GError **error)
{
    struct stat status;
    if (!log->path || !log->pending->len)
        return csv_log_append(log, error);
    g_auto(Descriptor) file = open_log(log, &status);
    g_autofree char *found = g_malloc(log->pending->len);
    const ssize_t size = pread(file, found, log->pending->len, log->offset);
    if (size <= 0)
        return csv_log_append(log, error);

    const bool is_ours = !memcmp(found, log->pending->str, size);
    const bool done =
        is_ours && write_all(file, log->pending->str + size, log->pending->len - size);
    g_string_truncate(log->pending, 0);
    if (!is_ours)
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s has been changed, so it may lack the last rows of the last run",
                       log->path);
    return done || fail(log, error);
}
