/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/box_writer.h"

#include <math.h>
#include <string.h>

#define CONFIDENCE_PLACES 6
#define MEASURE_PLACES 3
#define LARGEST_MEASURE 1e12

static void write_integer(GString *out, const char *before, uint64_t value)
{
    char digits[20], *const end = digits + sizeof(digits), *first = end;
    do {
        *--first = (char)('0' + value % 10);
    } while (value /= 10);
    g_string_append_len(g_string_append(out, before), first, end - first);
}

/* Keeps one place at least, so that the number is read back as a double. */
static void write_decimal(GString *out, const char *before, double value, int places)
{
    uint64_t unit = 1;
    for (int i = 0; i < places; i++)
        unit *= 10;
    uint64_t rest = isnan(value) ? 0 : llround(MIN(fabs(value), LARGEST_MEASURE) * (double)unit);
    write_integer(g_string_append(out, before), value < 0 && rest ? "-" : "", rest / unit);
    g_string_append_c(out, '.');
    rest %= unit;
    do {
        g_string_append_c(out, (char)('0' + rest * 10 / unit));
    } while ((rest = rest * 10 % unit));
}

void lk_json_write_double(GString *out, double value)
{
    write_decimal(out, "", value, MEASURE_PLACES);
}

void lk_json_write_string(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append_c(out, '"');
    for (const char *c = valid; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_c(out, '\\');
        if (g_ascii_iscntrl(*c))
            g_string_append_printf(out, "\\u%04x", *c);
        else
            g_string_append_c(out, *c);
    }
    g_string_append_c(out, '"');
}

static void write_json_text(GString *out, const char *before, const char *text)
{
    if (text)
        lk_json_write_string(g_string_append(out, before), text);
}

static void write_json_labels(GString *out, const char *before, const GQuark *labels, unsigned n)
{
    g_string_append(out, before);
    for (unsigned i = 0; i < n; i++)
        write_json_text(out, i ? "," : "", g_quark_to_string(labels[i]));
    g_string_append_c(out, ']');
}

static void write_json_box(GString *out, const LkBox *box)
{
    write_integer(out, "{\"id\":", box->id);
    write_json_text(out, ",\"label\":", g_quark_to_string(box->label));
    write_integer(out, ",\"x\":", box->rect.x);
    write_integer(out, ",\"y\":", box->rect.y);
    write_integer(out, ",\"width\":", box->rect.width);
    write_integer(out, ",\"height\":", box->rect.height);
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        write_decimal(out, ",\"confidence\":", box->confidence, CONFIDENCE_PLACES);
    if (box->parent)
        write_integer(out, ",\"parent\":", box->parent);
    if (box->track)
        write_integer(out, ",\"track\":", box->track);
    if (box->flags & LK_BOX_HAS_MOTION) {
        /* Rounding must not reach 360. */
        write_decimal(out, ",\"direction\":", MIN(box->direction, 359.999), MEASURE_PLACES);
        write_decimal(out, ",\"speed\":", box->speed, MEASURE_PLACES);
    }
    if (box->flags & LK_BOX_PREDICTED)
        g_string_append(out, ",\"predicted\":true");
    if (box->flags & LK_BOX_GUESS)
        g_string_append(out, ",\"guess\":true");
    if (box->flags & LK_BOX_HAS_BLOB) {
        write_integer(out, ",\"area\":", box->area);
        write_decimal(out, ",\"centroid\":[", box->centroid[0], MEASURE_PLACES);
        write_decimal(out, ",", box->centroid[1], MEASURE_PLACES);
        g_string_append_c(out, ']');
    }
    g_string_append_c(out, '}');
}

static void write_jsonl(GString *out, const LkBoxRecord *record)
{
    write_integer(out, "{\"version\":", LK_BOXFILE_VERSION);
    write_json_text(out, ",\"source\":", record->source);
    write_integer(out, ",\"frame\":", record->frame);
    if (record->pts == LK_BOXFILE_NO_PTS)
        g_string_append(out, ",\"pts\":null");
    else
        write_integer(out, ",\"pts\":", record->pts);
    write_json_text(out, ",\"time\":", record->time);
    write_integer(out, ",\"width\":", record->width);
    write_integer(out, ",\"height\":", record->height);
    write_json_labels(out, ",\"analysed\":[", record->analysed, record->n_analysed);
    if (record->n_lost)
        write_json_labels(out, ",\"lost\":[", record->lost, record->n_lost);
    if (record->tracked)
        g_string_append(out, ",\"tracked\":true");
    g_string_append(out, ",\"boxes\":[");
    for (unsigned i = 0; i < record->n_boxes; i++)
        write_json_box(g_string_append(out, i ? "," : ""), &record->boxes[i]);
    g_string_append_c(out, ']');
    if (record->counts)
        g_string_append_printf(out, ",\"counts\":%s", record->counts);
    if (record->events)
        g_string_append_printf(out, ",\"events\":%s", record->events);
    g_string_append(out, "}\n");
}

/* Control characters become spaces, so that a row is always one line. */
static void write_cell(GString *out, const char *text)
{
    g_autofree char *cell = g_utf8_make_valid(text, -1);
    for (char *c = cell; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    const bool quoted = strpbrk(cell, ",;\" ") != NULL;
    g_string_append(out, quoted ? ",\"" : ",");
    if (lk_csv_is_formula(cell))
        g_string_append_c(out, '\'');
    for (const char *c = cell; *c; c++)
        g_string_append_c(g_string_append(out, *c == '"' ? "\"" : ""), *c);
    if (quoted)
        g_string_append_c(out, '"');
}

static void write_rect(GString *out, LkRect rect, int origin)
{
    write_integer(out, ",", rect.x + origin);
    write_integer(out, ",", rect.y + origin);
    write_integer(out, ",", rect.width);
    write_integer(out, ",", rect.height);
}

static void write_csv_row(GString *out, const LkBoxRecord *record, const LkBox *box)
{
    write_integer(out, "", record->frame);
    g_string_append_c(out, ',');
    if (record->pts != LK_BOXFILE_NO_PTS)
        write_integer(out, "", record->pts);
    write_cell(out, g_quark_to_string(box->label));
    write_rect(out, box->rect, 0);
    g_string_append_c(out, ',');
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        write_decimal(out, "", box->confidence, CONFIDENCE_PLACES);
    g_string_append_c(out, ',');
    if (box->track)
        write_integer(out, "", box->track);
    if (record->source)
        write_cell(out, record->source);
    if (record->time)
        write_cell(out, record->time);
    g_string_append_c(out, '\n');
}

static void write_mot_row(GString *out, const LkBoxRecord *record, const LkBox *box)
{
    if ((record->tracked && !box->track) || box->flags & LK_BOX_GUESS)
        return;
    write_integer(out, "", record->frame + 1);
    if (box->track)
        write_integer(out, ",", box->track);
    else
        g_string_append(out, ",-1");
    write_rect(out, box->rect, 1);
    if (box->flags & LK_BOX_HAS_CONFIDENCE)
        write_decimal(out, ",", box->confidence, CONFIDENCE_PLACES);
    else
        g_string_append(out, ",-1");
    g_string_append(out, ",-1,-1,-1\n");
}

void lk_boxfile_write_header(GString *out, LkBoxFormat format, const LkBoxRecord *record)
{
    if (format == LK_BOXFILE_CSV)
        g_string_append_printf(out, LK_BOXFILE_CSV_HEADER "%s%s\n", record->source ? ",source" : "",
                               record->time ? ",time" : "");
}

void lk_boxfile_write(GString *out, LkBoxFormat format, const LkBoxRecord *record)
{
    if (format == LK_BOXFILE_JSONL) {
        write_jsonl(out, record);
        return;
    }
    for (unsigned i = 0; i < record->n_boxes; i++)
        (format == LK_BOXFILE_CSV ? write_csv_row : write_mot_row)(out, record, &record->boxes[i]);
}
