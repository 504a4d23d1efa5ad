/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The state file: every camera's book, and the rows that are about to be appended to the CSVs. */
#pragma once

#include "count/book.h"
#include "count/csv_log.h"
#include "formats/json_writer.h"

#define STATE_VERSION 1

typedef struct {
    GPtrArray *books; /* Book */
    CsvLog events, totals;
} State;

void state_init(State *state, const char *events_path, const char *totals_path);
void state_clear(State *state);

/* Fills an empty @state, which stays empty on failure. The error is LK_ERROR_LIMIT for a later
 * version, and LK_ERROR_INVALID for damage. */
bool state_read(State *state, const char *name, const char *text, size_t size, GError **error);

/* Writing takes two calls, so that the books need not be locked while the CSVs are measured. */
void state_write_books(const State *state, LkJsonWriter *json);
void state_write_rows(const State *state, LkJsonWriter *json);

/* Parts that the page gets too. */
void state_write_hours(LkJsonWriter *json, const char *key, const double hours[HOURS]);
void state_write_today(LkJsonWriter *json, const Tally *tally);
