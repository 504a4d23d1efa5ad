/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The books as the server gives them out. Each function appends to @out. */
#pragma once

#include "count/ledger.h"

/* JSON for the page. */
void status_write_json(GString *out, const Settings *settings, Ledger *ledger);
/* Prometheus's text format. */
void status_write_metrics(GString *out, const Settings *settings, Ledger *ledger);
/* A CSV of today's hours, which needs no file. */
void status_write_today(GString *out, const Settings *settings, Ledger *ledger);
