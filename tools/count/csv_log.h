/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A CSV file that only grows. It is opened for each batch of rows, so it may be moved away between
 * them. Not thread safe. */
#pragma once

#include "core/error.h"

/* Rows that cannot be written are kept, up to this many bytes. */
#define CSV_LOG_MAX_PENDING (8 << 20)

typedef struct {
    const char *path; /* NULL: rows are thrown away */
    const char *header;
    GString *pending; /* the rows to append next */
    int64_t offset;   /* where they will start */
    bool streaming;   /* it is a pipe or a terminal, and has had its header */
} CsvLog;

void csv_log_init(CsvLog *log, const char *path, const char *header);
void csv_log_clear(CsvLog *log);

/* Makes the file if it is absent. Fails if it cannot be written, or has other columns. */
bool csv_log_open(CsvLog *log, GError **error);
/* Sets the offset. */
void csv_log_measure(CsvLog *log);
/* Appends all the pending rows, or none. */
bool csv_log_append(CsvLog *log, GError **error);
/* Given the pending rows and the offset of a process that was killed, writes what it had not. Fails
 * if the file has been changed since, so that this cannot be told. */
bool csv_log_recover(CsvLog *log, GError **error);
