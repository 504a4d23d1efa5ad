/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/csv_cell.h"

#include <csv.h>
#include <string.h>

/* Apostrophes are skipped so that text which starts with its own is read back whole. */
static bool is_formula(const char *text)
{
    text += strspn(text, "' ");
    return *text && strchr("=+-@", *text);
}

void lk_csv_append_text(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    for (char *c = valid; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    g_autofree char *cell = g_strconcat(is_formula(valid) ? "'" : "", valid, NULL);
    if (!strpbrk(cell, ",;\" ")) {
        g_string_append(out, cell);
        return;
    }
    const size_t start = out->len, length = strlen(cell), size = csv_write(NULL, 0, cell, length);
    csv_write(g_string_set_size(out, start + size)->str + start, size, cell, length);
}

const char *lk_csv_cell_text(const char *cell)
{
    return cell + (*cell == '\'' && is_formula(cell));
}
