/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One pass over the runs of each row, joining them to those above in a union-find forest. */
#include "mask/label.h"

typedef struct {
    LkBlob blob; /* whole only at a root */
    unsigned parent;
} Part;

typedef struct {
    int start, end;
    unsigned part;
} Run;

#define NO_PART G_MAXUINT

static unsigned find_root(Part *parts, unsigned index)
{
    while (parts[index].parent != index)
        index = parts[index].parent = parts[parts[index].parent].parent;
    return index;
}

/* Ends the list with a run that starts past every other. */
static void find_runs(Run *runs, const uint64_t *row, int width)
{
    for (int x = 0; (x = lk_bits_find(row, x, width, true)) < width; runs++) {
        runs->start = x;
        runs->end = x = lk_bits_find(row, x, width, false);
    }
    runs->start = runs->end = G_MAXINT;
}

/* Joins the parts of the runs from @above on that touch @run, and returns their root. */
static unsigned join_above(Part *parts, const Run *above, const Run *run)
{
    unsigned root = NO_PART;
    for (; above->start <= run->end; above++) {
        const unsigned other = find_root(parts, above->part);
        if (root == NO_PART) {
            root = other;
        } else if (other != root) {
            lk_blob_absorb(&parts[root].blob, &parts[other].blob);
            parts[other].parent = root;
        }
    }
    return root;
}

static void label_row(GArray *parts, Run *runs, const Run *above, int y)
{
    for (Run *run = runs; run->start != G_MAXINT; run++) {
        while (above->end < run->start)
            above++;
        const Part own = {lk_blob_of_run(run->start, run->end, y), parts->len};
        run->part = join_above((Part *)parts->data, above, run);
        if (run->part != NO_PART) {
            lk_blob_absorb(&g_array_index(parts, Part, run->part).blob, &own.blob);
        } else {
            run->part = own.parent;
            g_array_append_val(parts, own);
        }
    }
}

bool lk_label(LkLabeller *labeller, const LkBackend *backend, const LkBits *bits,
              unsigned min_pixels, GArray *blobs, GError **error)
{
    g_array_set_size(blobs, 0);
    if (lk_backend_is_cuda(backend))
        return lk_label_cuda(labeller, backend->cuda, bits, min_pixels, blobs, error);

    const int most_runs = bits->width / 2 + 2;
    if (!lk_buffer_reserve(&labeller->runs, 2 * sizeof(Run) * most_runs, error))
        return false;
    if (!labeller->parts)
        labeller->parts = g_array_new(FALSE, FALSE, sizeof(Part));
    GArray *parts = g_array_set_size(labeller->parts, 0);
    Run *const runs[2] = {labeller->runs.data, (Run *)labeller->runs.data + most_runs};

    find_runs(runs[1], NULL, 0);
    for (int y = 0; y < bits->height; y++) {
        find_runs(runs[y & 1], lk_bits_row(bits, y), bits->width);
        label_row(parts, runs[y & 1], runs[~y & 1], y);
    }
    for (unsigned i = 0; i < parts->len; i++) {
        const Part *part = &g_array_index(parts, Part, i);
        if (part->parent == i && part->blob.area >= min_pixels)
            g_array_append_val(blobs, part->blob);
    }
    return true;
}

void lk_labeller_clear(LkLabeller *labeller, const LkBackend *backend)
{
    lk_buffer_clear(&labeller->runs);
    g_clear_pointer(&labeller->parts, g_array_unref);
    if (lk_backend_is_cuda(backend)) {
        lk_cuda_release(backend->cuda, &labeller->links);
        lk_cuda_release(backend->cuda, &labeller->sums);
        lk_cuda_release(backend->cuda, &labeller->found);
    }
}
