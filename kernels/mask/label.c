/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Connected-component labelling in one pass: union-find over the runs of ones in each row. */
#include "mask/ops.h"

typedef struct {
    LkBlob blob; /* complete only at a root */
    unsigned parent;
} Component;

typedef struct {
    int start, end;
    unsigned component;
} Run;

#define NO_COMPONENT G_MAXUINT

static unsigned find_root(Component *components, unsigned index)
{
    while (components[index].parent != index)
        index = components[index].parent = components[components[index].parent].parent;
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

/* Unites the components of the runs that touch @run, from @above on, and returns their root. */
static unsigned join_above(Component *components, const Run *above, const Run *run)
{
    unsigned root = NO_COMPONENT;
    for (; above->start <= run->end; above++) {
        const unsigned other = find_root(components, above->component);
        if (root == NO_COMPONENT) {
            root = other;
        } else if (other != root) {
            lk_blob_merge(&components[root].blob, &components[other].blob);
            components[other].parent = root;
        }
    }
    return root;
}

static void label_row(GArray *components, Run *runs, const Run *above, int y)
{
    for (Run *run = runs; run->start != G_MAXINT; run++) {
        while (above->end < run->start)
            above++;
        const Component own = {lk_blob_of_run(run->start, run->end, y), components->len};
        run->component = join_above((Component *)components->data, above, run);
        if (run->component != NO_COMPONENT) {
            lk_blob_merge(&g_array_index(components, Component, run->component).blob, &own.blob);
        } else {
            run->component = own.parent;
            g_array_append_val(components, own);
        }
    }
}

bool lk_label_c(const LkBackend *backend, LkLabeller *labeller, const LkBits *bits,
                unsigned min_pixels, GArray *blobs, GError **error)
{
    const int max_runs = bits->width / 2 + 2;
    if (!lk_buffer_reserve(&labeller->runs, 2 * sizeof(Run) * max_runs, error))
        return false;
    if (!labeller->components)
        labeller->components = g_array_new(FALSE, FALSE, sizeof(Component));
    GArray *components = g_array_set_size(labeller->components, 0);
    Run *const runs[2] = {labeller->runs.data, (Run *)labeller->runs.data + max_runs};

    find_runs(runs[1], NULL, 0);
    for (int y = 0; y < bits->height; y++) {
        find_runs(runs[y & 1], lk_bits_row(bits, y), bits->width);
        label_row(components, runs[y & 1], runs[~y & 1], y);
    }
    for (unsigned i = 0; i < components->len; i++) {
        const Component *component = &g_array_index(components, Component, i);
        if (component->parent == i && component->blob.area >= min_pixels)
            g_array_append_val(blobs, component->blob);
    }
    return true;
}
