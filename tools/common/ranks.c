/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/ranks.h"

#include <string.h>
#if LK_HAVE_MPI
#include <mpi.h>
#endif

#include "core/error.h"

static struct {
    int self, count, local_self, local_count;
    bool failed_together;
    uint64_t sent;
} ranks = {.count = 1, .local_count = 1};

/* MPI is left alone otherwise: starting it takes a good part of a second, and a daemon. */
static bool was_launched(void)
{
    const char *size = g_getenv("OMPI_COMM_WORLD_SIZE") ?: g_getenv("PMI_SIZE");
    return size ? strcmp(size, "1") != 0 : LK_HAVE_MPI && g_getenv("PMIX_RANK");
}

#if LK_HAVE_MPI

static bool started;

bool ranks_start(GError **error)
{
    if (!was_launched())
        return true;
    int provided;
    if (MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided) != MPI_SUCCESS)
        return lk_fail(error, LK_ERROR_IO, "MPI could not be started");
    started = true;
    MPI_Comm_rank(MPI_COMM_WORLD, &ranks.self);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks.count);
    MPI_Comm machine;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_rank(machine, &ranks.local_self);
    MPI_Comm_size(machine, &ranks.local_count);
    MPI_Comm_free(&machine);
    return true;
}

void ranks_finish(bool failed)
{
    if (started && failed && !ranks.failed_together)
        MPI_Abort(MPI_COMM_WORLD, 1);
    if (started)
        MPI_Finalize();
}

static void reduce(int64_t *values, int n, bool sum)
{
    MPI_Allreduce(MPI_IN_PLACE, values, n, MPI_INT64_T, sum ? MPI_SUM : MPI_MIN, MPI_COMM_WORLD);
}

static void broadcast(uint8_t *bytes, size_t size, int from)
{
    for (size_t done = 0; done < size; done += G_MAXINT)
        MPI_Bcast(bytes + done, (int)MIN(size - done, G_MAXINT), MPI_BYTE, from, MPI_COMM_WORLD);
}

#else

bool ranks_start(GError **error)
{
    return !was_launched() || lk_fail(error, LK_ERROR_INVALID,
                                      "this build was made without MPI: run it without mpirun");
}

void ranks_finish(bool failed)
{
}

/* A rank that is alone never calls these. */
#define reduce(values, n, sum) g_assert_not_reached()
#define broadcast(bytes, size, from) g_assert_not_reached()

#endif

int ranks_self(void)
{
    return ranks.self;
}

int ranks_count(void)
{
    return ranks.count;
}

int ranks_local_count(void)
{
    return ranks.local_count;
}

int ranks_local_self(void)
{
    return ranks.local_self;
}

bool ranks_agree(bool ok, GError **error)
{
    const uint64_t first = ranks_min(ok ? ranks.count : ranks.self);
    if (first == (uint64_t)ranks.count)
        return true;
    ranks.failed_together = true;
    const char *mine = first == (uint64_t)ranks.self ? (*error)->message : "";
    g_autoptr(GByteArray) message = ranks_gather(mine, strlen(mine), NULL);
    if (first != (uint64_t)ranks.self) {
        g_clear_error(error);
        lk_set_error(error, LK_ERROR_IO, "rank %d: %.*s", (int)first, (int)message->len,
                     (const char *)message->data);
    }
    return false;
}

bool ranks_failed_together(void)
{
    return ranks.failed_together;
}

/* Some MPI libraries compare unsigned numbers as signed ones, so they are given signed ones. */
uint64_t ranks_min(uint64_t value)
{
    if (ranks.count == 1)
        return value;
    int64_t shifted = (int64_t)(value ^ 1ull << 63);
    reduce(&shifted, 1, false);
    ranks.sent += sizeof(value);
    return (uint64_t)shifted ^ 1ull << 63;
}

void ranks_sum(int64_t *values, int n)
{
    if (ranks.count == 1)
        return;
    reduce(values, n, true);
    ranks.sent += n * sizeof(*values);
}

GByteArray *ranks_gather(const void *bytes, size_t size, size_t *offsets)
{
    int64_t *sizes = g_new0(int64_t, ranks.count);
    sizes[ranks.self] = (int64_t)size;
    ranks_sum(sizes, ranks.count);

    GByteArray *all = g_byte_array_new();
    for (int rank = 0; rank < ranks.count; rank++) {
        const size_t start = all->len;
        if (offsets)
            offsets[rank] = start;
        if (!sizes[rank])
            continue;
        g_byte_array_set_size(all, start + sizes[rank]);
        if (rank == ranks.self)
            memcpy(all->data + start, bytes, size);
        if (ranks.count > 1)
            broadcast(all->data + start, sizes[rank], rank);
    }
    if (offsets)
        offsets[ranks.count] = all->len;
    ranks.sent += ranks.count > 1 ? size : 0;
    g_free(sizes);
    return all;
}

uint64_t ranks_bytes_sent(void)
{
    return ranks.sent;
}
