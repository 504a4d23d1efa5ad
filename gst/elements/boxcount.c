/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxcount
 * @title: boxcount
 *
 * Counts the tracks that cross lines, and those that are in zones and for how long. There is always
 * a zone `frame`, the whole picture. Counts and events go on each frame's LookoutMeta. The action
 * signal `reset` sets the counts to zero.
 *
 * It posts element messages named `boxcount`, with those of these fields that apply:
 *
 * * `event` (string): `cross`, `enter`, `exit`, `period`, or `total` (for each line and zone, at
 * EOS).
 * * `name` (string): of the line or zone.
 * * `track` (guint): who crossed, entered or left.
 * * `label` (string): with `by-label`, that of the track, or of a period's totals.
 * * `direction` (string): `in` or `out`, of a crossing.
 * * `in`, `out` (guint): the crossings of the line so far, or the entries and exits of the zone.
 * * `occupancy` (guint): how many are in the zone.
 * * `dwell` (double): the seconds of the visit that ended; in a total, their mean.
 * * `start`, `end` (double), `dated` (gboolean), `max-occupancy` (guint): of a period, whose `in`
 *   and `out` are its own. Times are seconds since 1970 if it is dated, else stream positions.
 * * `by-label` (GstStructure): in a total, with `by-label`, the counts of each label.
 * * `timestamp`, `stream-time`, `running-time`, `duration` (guint64): of the frame.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 -m filesrc location=clip.avi ! decodebin ! motionblobs ! boxtrack ! \
 *     boxcount lines="door:0.5,0,0.5,1" ! fakesink
 * ]|
 */
#include "base/anchor.h"
#include "base/element.h"
#include "count/report.h"
#include "formats/count_config.h"
#include "formats/count_state.h"
#include "meta/countfields.h"

#define DEFAULT_LINES ""
#define DEFAULT_ZONES ""
#define DEFAULT_CONFIG NULL
#define DEFAULT_ANCHOR LK_ANCHOR_FEET
#define DEFAULT_MAX_LOST LK_COUNT_DEFAULT_MAX_LOST
#define DEFAULT_BY_LABEL FALSE
#define DEFAULT_PERIOD 0.0
#define DEFAULT_STATE_FILE NULL

/* Microseconds after which the state is saved though no count has changed. */
#define SAVE_INTERVAL G_USEC_PER_SEC

#define FIELD(name) offsetof(GstBoxCount, name)

typedef enum {
    FROM_LINES,
    FROM_ZONES,
    FROM_CONFIG,
    SOURCES,
} Source;

G_DECLARE_FINAL_TYPE(GstBoxCount, gst_box_count, GST, BOX_COUNT, GstLookoutElement)

struct _GstBoxCount {
    GstLookoutElement parent;
    LkCountSettings settings;
    LkReportSettings reporting;
    GPtrArray *shapes[SOURCES];

    LkCounter *counter;
    LkCountReport *report;
    GArray *events, *closed; /* LkCountEvent and LkTotal, until they are posted */
    int zero_asked;          /* atomic */

    char *state_file; /* NULL until it has been read */
    gint64 saved_at;  /* on the monotonic clock */
    gboolean save_failed;
};

G_DEFINE_TYPE(GstBoxCount, gst_box_count, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxcount);
GST_ELEMENT_REGISTER_DEFINE(boxcount, "boxcount", GST_RANK_NONE, gst_box_count_get_type());

static GstStructure *add_tally(GstStructure *fields, const LkGate *gate, const LkTally *tally)
{
    gst_structure_set(fields, "in", G_TYPE_UINT, tally->in, "out", G_TYPE_UINT, tally->out, NULL);
    if (lk_gate_is_zone(gate))
        gst_structure_set(fields, "occupancy", G_TYPE_UINT, tally->occupancy, NULL);
    return fields;
}

static void post_event(GstBoxCount *self, const LkCountEvent *counted)
{
    const LkGate *gate = lk_counter_gate(self->counter, counted->gate);
    const LkEvent event = {.kind = counted->kind,
                           .name = g_quark_from_string(gate->shape->name),
                           .label = self->reporting.by_label ? counted->label : 0,
                           .track = counted->track,
                           .dwell = counted->dwell};
    gst_lookout_element_post(
        &self->parent,
        add_tally(gst_lookout_event_to_fields(&event, "boxcount"), gate, lk_tally_at(gate, 0)));
}

static void post_period(GstBoxCount *self, const LkTotal *row)
{
    GstStructure *fields = gst_structure_new(
        "boxcount", "event", G_TYPE_STRING, "period", "name", G_TYPE_STRING,
        g_quark_to_string(row->name), "start", G_TYPE_DOUBLE, (double)row->start / G_USEC_PER_SEC,
        "end", G_TYPE_DOUBLE, (double)row->end / G_USEC_PER_SEC, "dated", G_TYPE_BOOLEAN,
        row->dated, "in", G_TYPE_UINT, (guint)row->in, "out", G_TYPE_UINT, (guint)row->out, NULL);
    if (row->label)
        gst_structure_set(fields, "label", G_TYPE_STRING, g_quark_to_string(row->label), NULL);
    if (row->is_zone)
        gst_structure_set(fields, "max-occupancy", G_TYPE_UINT, row->max_occupancy, "dwell",
                          G_TYPE_DOUBLE, lk_total_mean_dwell(row), NULL);
    gst_lookout_element_post(&self->parent, fields);
}

static void post_total(GstBoxCount *self, const LkGate *gate)
{
    GstStructure *fields = gst_structure_new("boxcount", "event", G_TYPE_STRING, "total", "name",
                                             G_TYPE_STRING, gate->shape->name, NULL);
    add_tally(fields, gate, lk_tally_at(gate, 0));
    if (lk_gate_is_zone(gate))
        gst_structure_set(fields, "dwell", G_TYPE_DOUBLE, lk_zone_mean_dwell(gate), NULL);
    if (self->reporting.by_label) {
        g_autoptr(GstStructure) by_label = gst_structure_new_empty("counts");
        for (guint i = 1; i < gate->tallies->len; i++) {
            const LkTally *tally = lk_tally_at(gate, i);
            g_autoptr(GstStructure) count =
                add_tally(gst_structure_new_empty("count"), gate, tally);
            gst_structure_set(by_label, g_quark_to_string(tally->label), GST_TYPE_STRUCTURE, count,
                              NULL);
        }
        gst_structure_set(fields, "by-label", GST_TYPE_STRUCTURE, by_label, NULL);
    }
    gst_lookout_element_post(&self->parent, fields);
}

static gboolean write_state(GstBoxCount *self, const char *path, GError **error)
{
    g_auto(LkCountState) state;
    lk_count_state_init(&state);
    lk_count_report_save(self->report, self->counter, &state);
    self->saved_at = g_get_monotonic_time();
    return lk_count_state_save(&state, path, error);
}

/* A full disk must not stop the counting, so it is one warning until a save succeeds again. */
static void save_state(GstBoxCount *self)
{
    g_autoptr(GError) error = NULL;
    if (self->state_file && !write_state(self, self->state_file, &error) && !self->save_failed)
        gst_lookout_element_report(&self->parent, GST_MESSAGE_WARNING, "Cannot save the counts",
                                   error);
    self->save_failed = error != NULL;
}

/* The state is saved before anyone hears of an event, so a restart never repeats one. */
static void publish(GstBoxCount *self, gboolean changed)
{
    if (changed || self->events->len || self->closed->len ||
        g_get_monotonic_time() - self->saved_at >= SAVE_INTERVAL)
        save_state(self);
    for (guint i = 0; self->reporting.period > 0 && i < self->closed->len; i++)
        post_period(self, &g_array_index(self->closed, LkTotal, i));
    for (guint i = 0; i < self->events->len; i++)
        post_event(self, &g_array_index(self->events, LkCountEvent, i));
    g_array_set_size(self->events, 0);
    g_array_set_size(self->closed, 0);
}

static gboolean zero_if_asked(GstBoxCount *self)
{
    const gboolean asked = g_atomic_int_compare_and_exchange(&self->zero_asked, TRUE, FALSE);
    if (asked)
        lk_counter_zero(self->counter);
    return asked;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    const gboolean zeroed = zero_if_asked(self);
    if (!lk_counter_run(self->counter, &self->settings, frame->results, frame->time, self->events))
        GST_ELEMENT_WARNING(self, STREAM, FAILED,
                            ("The boxes have no tracks, so only occupancy is counted; put boxtrack "
                             "before boxcount"),
                            (NULL));
    const LkReportTime time = {gst_lookout_element_moment(element), frame->time,
                               element->timeline.clock.interval};
    self->reporting.owner = GST_OBJECT_NAME(self);
    lk_count_report_frame(self->report, &self->reporting, self->counter, self->events, time,
                          frame->results, self->closed);
    publish(self, zeroed);
    return TRUE;
}

static void reset(GstLookoutElement *element)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    lk_counter_interrupt(self->counter, self->events);
    lk_count_report_break(self->report, &self->reporting, self->counter, self->events,
                          self->closed);
    publish(self, FALSE);
}

static void finish(GstLookoutElement *element)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    lk_counter_finish(self->counter, self->events);
    lk_count_report_break(self->report, &self->reporting, self->counter, self->events,
                          self->closed);
    publish(self, zero_if_asked(self));
    for (guint i = 0; i < lk_counter_size(self->counter); i++)
        post_total(self, lk_counter_gate(self->counter, i));
}

static void stop(GstLookoutElement *element)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    zero_if_asked(self);
    save_state(self);
    g_clear_pointer(&self->state_file, g_free);
    for (int source = 0; source < SOURCES; source++)
        g_ptr_array_set_size(self->shapes[source], 0);
    lk_counter_free(self->counter);
    lk_count_report_free(self->report);
    self->counter = lk_counter_new();
    self->report = lk_count_report_new();
}

static gboolean read_state(GstBoxCount *self, const char *path, GError **error)
{
    g_auto(LkCountState) state;
    lk_count_state_init(&state);
    g_autoptr(GError) trouble = NULL;
    const LkStateOutcome outcome = lk_count_state_load(&state, path, &trouble);
    if (outcome == LK_STATE_FAILED) {
        g_propagate_error(error, g_steal_pointer(&trouble));
        return FALSE;
    }
    if (outcome == LK_STATE_SET_ASIDE)
        gst_lookout_element_report(&self->parent, GST_MESSAGE_WARNING,
                                   "The state file is damaged, so its counts are not used",
                                   trouble);
    if (outcome != LK_STATE_LOADED)
        return write_state(self, path, error);
    /* Saving it again shows at once whether that can be done. */
    if (!lk_count_state_save(&state, path, error))
        return FALSE;
    GST_LOOKOUT_LOG(self, INFO, "going on from the counts in %s", path);
    lk_count_report_restore(self->report, self->counter, &state);
    return TRUE;
}

static gboolean apply_state_file(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    const char *given = g_value_get_string(value), *path = given && *given ? given : NULL;
    if (!g_strcmp0(path, self->state_file))
        return TRUE;
    if (path && !read_state(self, path, error))
        return FALSE;
    g_free(self->state_file);
    self->state_file = g_strdup(path);
    return TRUE;
}

/* @shapes is NULL if they could not be read. */
static gboolean replace_shapes(GstLookoutElement *element, Source replaced, GPtrArray *shapes,
                               GError **error)
{
    GstBoxCount *self = GST_BOX_COUNT(element);
    g_autoptr(GPtrArray) all = lk_shapes_new();
    if (!shapes)
        return FALSE;
    for (Source source = 0; source < SOURCES; source++)
        if (!lk_layout_add(all, source == replaced ? shapes : self->shapes[source], error))
            return FALSE;
    g_ptr_array_unref(self->shapes[replaced]);
    self->shapes[replaced] = g_ptr_array_ref(shapes);
    lk_counter_set_shapes(self->counter, all);
    return TRUE;
}

static gboolean apply_lines(GstLookoutElement *element, const GValue *value, GError **error)
{
    g_autoptr(GPtrArray) lines = lk_shapes_parse(g_value_get_string(value), LK_SHAPE_LINE, error);
    return replace_shapes(element, FROM_LINES, lines, error);
}

static gboolean apply_zones(GstLookoutElement *element, const GValue *value, GError **error)
{
    g_autoptr(GPtrArray) zones = lk_shapes_parse(g_value_get_string(value), LK_SHAPE_ZONE, error);
    return replace_shapes(element, FROM_ZONES, zones, error);
}

static gboolean apply_config(GstLookoutElement *element, const GValue *value, GError **error)
{
    const char *path = g_value_get_string(value);
    g_autoptr(GPtrArray) shapes = lk_shapes_new();
    if (path && *path) {
        g_autoptr(LkText) text = lk_text_load(path, LK_LAYOUT_LIMITS, error);
        if (!text || !lk_layout_read(shapes, text, error))
            return FALSE;
    }
    return replace_shapes(element, FROM_CONFIG, shapes, error);
}

static void ask_for_zero(GstBoxCount *self)
{
    g_atomic_int_set(&self->zero_asked, TRUE);
}

static void finalize(GObject *object)
{
    GstBoxCount *self = GST_BOX_COUNT(object);
    for (int source = 0; source < SOURCES; source++)
        g_ptr_array_unref(self->shapes[source]);
    lk_counter_free(self->counter);
    lk_count_report_free(self->report);
    g_array_unref(self->events);
    g_array_unref(self->closed);
    G_OBJECT_CLASS(gst_box_count_parent_class)->finalize(object);
}

static void gst_box_count_init(GstBoxCount *self)
{
    for (int source = 0; source < SOURCES; source++)
        self->shapes[source] = lk_shapes_new();
    self->settings.labels = self->reporting.labels = self->parent.labels;
    self->counter = lk_counter_new();
    self->report = lk_count_report_new();
    self->events = g_array_new(FALSE, FALSE, sizeof(LkCountEvent));
    self->closed = g_array_new(FALSE, FALSE, sizeof(LkTotal));
}

static void gst_box_count_class_init(GstBoxCountClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    element->writes_results = TRUE;
    element->process = process;
    element->reset = reset;
    element->finish = finish;
    element->stop = stop;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Box counter", "Filter/Analyzer/Video",
        "Counts line crossings, zone occupancy and dwell", GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_BOXES, NULL);
    gst_lookout_class_add_labels(klass, "The labels to count, separated by commas (empty: all)");
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_lines, string, "lines", "Lines",
                                 "Lines in fractions of the frame: name:x1,y1,x2,y2;...",
                                 DEFAULT_LINES);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_zones, string, "zones", "Zones",
                                 "Polygons in fractions of the frame: name:x,y,x,y,x,y;...",
                                 DEFAULT_ZONES);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_config, string, "config", "Config",
                                 "A key file with more of them, under [lines] and [zones]",
                                 DEFAULT_CONFIG);
    gst_lookout_class_add_anchor(klass, DEFAULT_ANCHOR, FIELD(settings.anchor));
    GST_LOOKOUT_PROPERTY(klass, FIELD(settings.max_lost), double, "max-lost", "Maximum lost time",
                         "Seconds for which a visitor who is missed stays in a zone", 0, 3600,
                         DEFAULT_MAX_LOST);
    GST_LOOKOUT_PROPERTY(klass, FIELD(reporting.by_label), boolean, "by-label", "By label",
                         "Give counts and totals for each label", DEFAULT_BY_LABEL);
    GST_LOOKOUT_PROPERTY(klass, FIELD(reporting.period), double, "period", "Period",
                         "Seconds for which totals are given, on the local clock (0: off)", 0,
                         LK_MAX_PERIOD, DEFAULT_PERIOD);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_state_file, string, "state-file", "State file",
                                 "A file that keeps the counts across restarts",
                                 DEFAULT_STATE_FILE);

    /**
     * GstBoxCount::reset:
     *
     * Sets the counts to zero before the next frame. Any thread may emit it.
     */
    g_signal_new_class_handler("reset", G_TYPE_FROM_CLASS(klass),
                               G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK(ask_for_zero), NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
}
