/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/count_state.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <math.h>

#include "formats/json_writer.h"

#define FORMAT "lookout-boxcount"
#define PLACES 6
/* Microseconds; a double holds these exactly. */
#define MAX_TIME 9e15
/* A date this late is damage; the margin keeps the rows that follow it readable. */
#define MAX_SAVED 8e15
#define MAX_SECONDS 1e12

static void write_names(LkJsonWriter *json, GQuark name, GQuark label)
{
    lk_json_add_string(json, "name", g_quark_to_string(name));
    if (label)
        lk_json_add_string(json, "label", g_quark_to_string(label));
}

static void write_totals(LkJsonWriter *json, const char *key, const GArray *totals, bool timed)
{
    lk_json_begin_array(json, key);
    for (unsigned i = 0; i < totals->len; i++) {
        const LkTotal *total = &g_array_index(totals, LkTotal, i);
        lk_json_begin_object(json, NULL);
        write_names(json, total->name, total->label);
        lk_json_add_bool(json, "zone", total->is_zone);
        lk_json_add_int(json, "in", (unsigned)total->in);
        lk_json_add_int(json, "out", (unsigned)total->out);
        lk_json_add_decimal(json, "dwell-sum", total->dwell_sum, PLACES);
        if (timed) {
            lk_json_add_int(json, "max-occupancy", total->max_occupancy);
            lk_json_add_bool(json, "dated", total->dated);
            lk_json_add_int(json, "start", total->start);
            lk_json_add_int(json, "end", total->end);
        }
        lk_json_end_object(json);
    }
    lk_json_end_array(json);
}

static void write_visit(LkJsonWriter *json, const LkOpenVisit *visit)
{
    const LkPointF points[] = {visit->point.anchor, visit->point.centre, visit->point.size};
    lk_json_begin_object(json, NULL);
    write_names(json, visit->name, visit->label);
    lk_json_add_int(json, "track", visit->track);
    lk_json_add_decimal(json, "dwell", visit->dwell, PLACES);
    lk_json_begin_array(json, "place");
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
        lk_json_add_decimal(json, NULL, points[i].x, PLACES);
        lk_json_add_decimal(json, NULL, points[i].y, PLACES);
    }
    lk_json_end_array(json);
    lk_json_end_object(json);
}

void lk_count_state_write(const LkCountState *state, GString *out)
{
    g_autoptr(LkJsonWriter) json = lk_json_writer_new(out);
    lk_json_begin_object(json, NULL);
    lk_json_add_string(json, "format", FORMAT);
    lk_json_add_int(json, "version", LK_COUNT_STATE_VERSION);
    lk_json_add_int(json, "saved", state->saved);
    write_totals(json, "counts", state->counts, false);
    write_totals(json, "period", state->rows, true);
    lk_json_begin_array(json, "visits");
    for (unsigned i = 0; i < state->visits->len; i++)
        write_visit(json, &g_array_index(state->visits, LkOpenVisit, i));
    lk_json_end_array(json);
    lk_json_end_object(json);
    g_string_append_c(out, '\n');
}

/* A member that is missing or wrong gives 0 or NULL, and the first is remembered. */
typedef struct {
    const char *bad_key;
} Reader;

static void check(Reader *reader, bool is_good, const char *key)
{
    if (!is_good && !reader->bad_key)
        reader->bad_key = key;
}

static const LkJson *require(Reader *reader, const LkJson *object, const char *key, LkJsonType type)
{
    const LkJson *member = lk_json_get(object, key, type);
    check(reader, member != NULL, key);
    return member;
}

static double read_number(Reader *reader, const LkJson *object, const char *key, double most)
{
    const double value = lk_json_get_number(object, key, NAN);
    const bool in_range = value >= 0 && value <= most;
    check(reader, in_range, key);
    return in_range ? value : 0;
}

static bool read_bool(Reader *reader, const LkJson *object, const char *key)
{
    const LkJson *member = require(reader, object, key, LK_JSON_BOOLEAN);
    return member && member->number != 0;
}

static GQuark read_name(Reader *reader, const LkJson *object)
{
    const LkJson *member = require(reader, object, "name", LK_JSON_STRING);
    return member ? g_quark_from_string(member->text) : 0;
}

static LkTotal read_total(Reader *reader, const LkJson *object, bool timed)
{
    LkTotal total = {.name = read_name(reader, object)};
    total.label = g_quark_from_string(lk_json_get_string(object, "label"));
    total.is_zone = read_bool(reader, object, "zone");
    total.in = (uint64_t)read_number(reader, object, "in", G_MAXUINT);
    total.out = (uint64_t)read_number(reader, object, "out", G_MAXUINT);
    total.dwell_sum = read_number(reader, object, "dwell-sum", MAX_SECONDS);
    if (timed) {
        total.max_occupancy = (unsigned)read_number(reader, object, "max-occupancy", G_MAXUINT);
        total.dated = read_bool(reader, object, "dated");
        total.end = (int64_t)read_number(reader, object, "end", MAX_TIME);
        total.start = (int64_t)read_number(reader, object, "start", (double)total.end);
    }
    return total;
}

static LkOpenVisit read_visit(Reader *reader, const LkJson *object)
{
    LkOpenVisit visit = {.name = read_name(reader, object)};
    visit.label = g_quark_from_string(lk_json_get_string(object, "label"));
    visit.track = (unsigned)read_number(reader, object, "track", G_MAXUINT);
    visit.dwell = read_number(reader, object, "dwell", MAX_SECONDS);
    double place[6] = {0};
    check(reader, lk_json_to_numbers(lk_json_member(object, "place"), place, 6), "place");
    for (int i = 0; i < 6; i++)
        check(reader, place[i] >= 0 && place[i] <= 1, "place");
    visit.point =
        (LkPathPoint){{place[0], place[1]}, {place[2], place[3]}, {place[4], place[5]}, 0};
    return visit;
}

static void read_totals(Reader *reader, const LkJson *root, const char *key, bool timed,
                        GArray *out)
{
    LK_JSON_FOREACH (item, require(reader, root, key, LK_JSON_ARRAY)) {
        const LkTotal total = read_total(reader, item, timed);
        g_array_append_val(out, total);
    }
}

bool lk_count_state_parse(LkCountState *state, const char *name, const char *text, size_t size,
                          GError **error)
{
    g_autoptr(GError) syntax = NULL;
    g_autoptr(LkJson) root = lk_json_parse(name, text, size, &syntax);
    if (!root)
        return lk_fail(error, LK_ERROR_INVALID, "%s", syntax->message);
    const double version = lk_json_get_number(root, "version", 0);
    if (g_strcmp0(lk_json_get_string(root, "format"), FORMAT) != 0 || version < 1)
        return lk_fail(error, LK_ERROR_INVALID, "%s: it is not a state file of boxcount", name);
    if (version > LK_COUNT_STATE_VERSION)
        return lk_fail(error, LK_ERROR_LIMIT,
                       "%s: it has version %g, and this release reads up to %d", name, version,
                       LK_COUNT_STATE_VERSION);

    Reader reader = {0};
    state->saved = (int64_t)read_number(&reader, root, "saved", MAX_SAVED);
    read_totals(&reader, root, "counts", false, state->counts);
    read_totals(&reader, root, "period", true, state->rows);
    LK_JSON_FOREACH (item, require(&reader, root, "visits", LK_JSON_ARRAY)) {
        const LkOpenVisit visit = read_visit(&reader, item);
        g_array_append_val(state->visits, visit);
    }
    return !reader.bad_key ||
           lk_fail(error, LK_ERROR_INVALID, "%s: '%s' is missing or wrong", name, reader.bad_key);
}

static bool fail_with_errno(const char *doing, const char *path, GError **error)
{
    const char *cause = g_strerror(errno);
    return lk_fail(error, LK_ERROR_IO, "cannot %s %s: %s", doing, path, cause);
}

static LkStateOutcome set_aside(const char *path, const GError *damage, GError **error)
{
    g_autofree char *aside = lk_file_set_aside(path, error);
    if (!aside)
        return LK_STATE_FAILED;
    lk_set_error(error, LK_ERROR_INVALID, "%s. It is kept as %s", damage->message, aside);
    return LK_STATE_SET_ASIDE;
}

LkStateOutcome lk_count_state_load(LkCountState *state, const char *path, GError **error)
{
    GStatBuf info;
    if (g_stat(path, &info) != 0) {
        if (errno == ENOENT)
            return LK_STATE_ABSENT;
        fail_with_errno("read", path, error);
        return LK_STATE_FAILED;
    }
    if (!S_ISREG(info.st_mode) || info.st_size > LK_COUNT_STATE_MAX_BYTES) {
        lk_set_error(error, LK_ERROR_LIMIT, "%s is not a regular file of at most %d MiB", path,
                     LK_COUNT_STATE_MAX_BYTES >> 20);
        return LK_STATE_FAILED;
    }
    g_autofree char *text = NULL;
    g_autoptr(GError) damage = NULL;
    gsize size;
    if (!g_file_get_contents(path, &text, &size, error))
        return LK_STATE_FAILED;
    if (lk_count_state_parse(state, path, text, size, &damage))
        return LK_STATE_LOADED;
    if (damage->code != LK_ERROR_LIMIT)
        return set_aside(path, damage, error);
    g_propagate_error(error, g_steal_pointer(&damage));
    return LK_STATE_FAILED;
}

bool lk_count_state_save(const LkCountState *state, const char *path, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    lk_count_state_write(state, text);
    return lk_file_replace(path, text->str, text->len, error);
}

bool lk_file_replace(const char *path, const char *data, size_t size, GError **error)
{
    return g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
                                    error);
}

char *lk_file_set_aside(const char *path, GError **error)
{
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    GStatBuf info;
    for (unsigned number = 2; g_lstat(aside, &info) == 0; number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.%u.damaged", path, number);
    }
    if (g_rename(path, aside) == 0)
        return g_steal_pointer(&aside);
    fail_with_errno("set aside", path, error);
    return NULL;
}
