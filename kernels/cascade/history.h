/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the CPU keeps of one scan for the next, under LkSearch.reuse.
 *
 * The unit is a row of a tile. Its hits depend on its pixels, and on whether the row to its left
 * makes its first window be skipped. It is scanned again only if either has changed. */
#pragma once

#include "cascade/ops.h"
#include "cascade/tile.h"
#include "image/changes.h"

typedef struct LkScanHistory LkScanHistory;

LkScanHistory *lk_scan_history_new(const LkCascade *cascade);
void lk_scan_history_free(void *history);

/* Before a scan: finds what has changed. */
bool lk_scan_history_begin(LkScanHistory *history, const LkBackend *backend, const LkScanJob *job,
                           GError **error);
/* After it: adds the hits of the rows that were left out to @hits, and remembers them all. */
void lk_scan_history_end(LkScanHistory *history, const LkScanJob *job, GArray *hits);

/* These two go round each @tile of a band, from the left; bands may run in parallel. The first adds
 * the rows whose pixels have changed to the @rows to scan, and returns whether there are any. The
 * second sets LkTile.skipped for the others, and replaces @rows with those that the next tile has
 * to scan in any case. */
bool lk_scan_history_mark_rows(const LkScanHistory *history, const LkScanJob *job, int level,
                               LkRect tile, bool *rows);
void lk_scan_history_record(LkScanHistory *history, const LkScanJob *job, int level, LkRect tile,
                            bool *rows, int *skipped);
