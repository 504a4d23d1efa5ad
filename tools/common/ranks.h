/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The processes that mpirun started, or this one alone. Only the main thread may call these, and
 * every rank must make the calls that communicate, in the same order. */
#pragma once

#include "core/common.h"

bool ranks_start(GError **error);
/* After a failure that the others may not know of, ends them too. */
void ranks_finish(bool failed);

/* These four do not communicate, and are thread safe. */
int ranks_self(void);
int ranks_count(void);
/* On this machine: how many there are, and which of them this is. */
int ranks_local_count(void);
int ranks_local_self(void);

/* True if @ok on every rank. Otherwise @error, set where !@ok, becomes that of the first rank that
 * failed, on all of them, and the program is expected to end. */
bool ranks_agree(bool ok, GError **error);
/* Whether ranks_agree() has returned false. */
bool ranks_failed_together(void);

uint64_t ranks_min(uint64_t value);
/* Adds up @values over the ranks, in place. */
void ranks_sum(int64_t *values, int n);
/* The bytes of all ranks, one after another. @offsets, unless NULL, gets ranks_count() + 1 bounds.
 */
GByteArray *ranks_gather(const void *bytes, size_t size, size_t *offsets);

/* What this rank has given to the calls above so far; 0 when it is alone. */
uint64_t ranks_bytes_sent(void);
