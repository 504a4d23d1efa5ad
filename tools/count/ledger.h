/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Holds every camera's book, and takes what is new in them to the disk and then to the broker, on a
 * thread of its own. Thread safe.
 *
 * The state file is replaced first. It holds the counts, and the rows that are then appended to the
 * CSVs, so a process that starts after a kill can finish the job: no row is lost or written twice,
 * and the totals always equal the sum of the events. */
#pragma once

#include "count/book.h"
#include "count/settings.h"

typedef struct Ledger Ledger;

Ledger *ledger_open(const Settings *settings, GError **error);
/* Closes the periods and writes everything. Returns false if something could not be written. */
bool ledger_close(Ledger *ledger);
void ledger_free(Ledger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)

/* The book of a camera, by its place in the settings. One lock guards them all. */
Book *ledger_lock(Ledger *ledger, unsigned camera);
void ledger_unlock(Ledger *ledger);

/* That camera's connection to the broker, or NULL. */
LkMqtt *ledger_broker(const Ledger *ledger, unsigned camera);
/* Whether the last attempt to write the files failed. */
bool ledger_is_failing(Ledger *ledger);
