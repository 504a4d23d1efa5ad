/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Shortest augmenting paths with column prices, after Jonker and Volgenant. Row r staying alone is
 * a column of its own, n_columns + r, so every search ends. */
#include "track/assign.h"

/* Columns compared in one call. */
#define WORK_BUDGET (1 << 22)

typedef struct {
    double price, distance;
    float gain, gain_via; /* for its row, and for the row that the search came from */
    int row, via;
    int search; /* the last that reached it, from 1 */
    bool settled;
} Column;

struct LkAssigner {
    GArray *column_storage, *reached_storage;

    LkAssignRow *rows;
    Column *columns;
    int *reached; /* the settled columns, then the frontier */
    int n_columns, n_reached, n_settled, search;
    int64_t work;
};

LkAssigner *lk_assigner_new(void)
{
    LkAssigner *self = g_new0(LkAssigner, 1);
    self->column_storage = g_array_new(FALSE, FALSE, sizeof(Column));
    self->reached_storage = g_array_new(FALSE, FALSE, sizeof(int));
    return self;
}

void lk_assigner_free(LkAssigner *self)
{
    g_array_unref(self->column_storage);
    g_array_unref(self->reached_storage);
    g_free(self);
}

void lk_assign_add_candidate(LkAssignRow *row, int column, float gain)
{
    if (!(gain > 0))
        return;
    int slot = row->count;
    if (slot == LK_ASSIGN_CHOICES) {
        slot = 0;
        for (int i = 1; i < LK_ASSIGN_CHOICES; i++)
            slot = row->gain[i] < row->gain[slot] ? i : slot;
        if (gain <= row->gain[slot])
            return;
    } else {
        row->count++;
    }
    row->column[slot] = column;
    row->gain[slot] = gain;
}

static void reach(LkAssigner *self, int index, int row, float gain, double base)
{
    Column *column = &self->columns[index];
    const double distance = base - gain + column->price;
    if (column->search != self->search) {
        column->search = self->search;
        column->settled = false;
        self->reached[self->n_reached++] = index;
    } else if (column->settled || distance >= column->distance) {
        return;
    }
    column->distance = distance;
    column->via = row;
    column->gain_via = gain;
}

static void expand(LkAssigner *self, int row, double base)
{
    const LkAssignRow *choices = &self->rows[row];
    for (int i = 0; i < choices->count; i++)
        reach(self, choices->column[i], row, choices->gain[i], base);
    reach(self, self->n_columns + row, row, 0, base);
}

static int settle_nearest(LkAssigner *self)
{
    const bool free_only = self->work > WORK_BUDGET;
    int nearest = self->n_settled;
    double least = G_MAXDOUBLE;
    for (int i = self->n_settled; i < self->n_reached; i++) {
        const Column *column = &self->columns[self->reached[i]];
        if (column->distance < least && !(free_only && column->row >= 0)) {
            least = column->distance;
            nearest = i;
        }
    }
    self->work += self->n_reached - self->n_settled;

    const int index = self->reached[nearest];
    self->reached[nearest] = self->reached[self->n_settled];
    self->reached[self->n_settled++] = index;
    self->columns[index].settled = true;
    return index;
}

static void add_row(LkAssigner *self, int row)
{
    self->search = row + 1;
    self->n_reached = self->n_settled = 0;
    expand(self, row, 0);
    int end;
    while (self->columns[end = settle_nearest(self)].row >= 0) {
        const Column *taken = &self->columns[end];
        expand(self, taken->row, taken->distance + taken->gain - taken->price);
    }

    for (int i = 0; i < self->n_settled; i++) {
        Column *column = &self->columns[self->reached[i]];
        column->price += self->columns[end].distance - column->distance;
    }
    while (end >= 0) {
        Column *column = &self->columns[end];
        const int given_up = self->rows[column->via].chosen;
        column->row = column->via;
        column->gain = column->gain_via;
        self->rows[column->via].chosen = end;
        end = given_up;
    }
}

void lk_assign(LkAssigner *self, LkAssignRow *rows, int n_rows, int n_columns)
{
    const int total = n_columns + n_rows;
    self->rows = rows;
    self->columns = (Column *)g_array_set_size(self->column_storage, total)->data;
    self->reached = (int *)g_array_set_size(self->reached_storage, total)->data;
    self->n_columns = n_columns;
    self->work = 0;
    for (int i = 0; i < total; i++)
        self->columns[i] = (Column){.row = -1};

    for (int row = 0; row < n_rows; row++) {
        rows[row].chosen = -1;
        if (rows[row].count)
            add_row(self, row);
    }
    for (int row = 0; row < n_rows; row++)
        if (rows[row].chosen >= n_columns)
            rows[row].chosen = -1;
}
