/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boximport
 * @title: boximport
 *
 * Attaches boxes from a file to the frames that pass, by frame number, as a detector would. It
 * reads every format that boxexport writes. It posts no element messages.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 filesrc location=clip.avi ! decodebin ! boximport location=det.txt ! boxtrack ! \
 *     boxoverlay ! videoconvert ! autovideosink
 * ]|
 */
#include <math.h>

#include "base/element.h"
#include "formats/box_reader.h"
#include "meta/countfields.h"
#include "meta/jsonfields.h"

#define DEFAULT_LOCATION NULL
#define DEFAULT_LABEL "person"

G_DECLARE_FINAL_TYPE(GstBoxImport, gst_box_import, GST, BOX_IMPORT, GstLookoutElement)

struct _GstBoxImport {
    GstLookoutElement parent;
    LkBoxFile *file;
    GQuark label;
};

G_DEFINE_TYPE(GstBoxImport, gst_box_import, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boximport);
GST_ELEMENT_REGISTER_DEFINE(boximport, "boximport", GST_RANK_NONE, gst_box_import_get_type());

static GQuark label_or_default(const GstBoxImport *self, GQuark label)
{
    return label ? label : self->label;
}

/* Takes @box from the picture that @record was written for to that of @scene. */
static void fit_box(LkBox *box, const LkBoxRecord *record, const LkFrameResults *results)
{
    if (record->width && record->height &&
        (record->width != results->geometry.width || record->height != results->geometry.height)) {
        const double x = (double)results->geometry.width / record->width;
        const double y = (double)results->geometry.height / record->height;
        box->rect = lk_rect_clip(box->rect, record->width, record->height);
        if (lk_rect_is_empty(box->rect))
            return;
        lk_box_scale(box, x, y);
    }
    box->rect = lk_rect_clip(box->rect, results->geometry.width, results->geometry.height);
}

/* Keeps the file's order, and its ids if no box is there already. */
static void add_numbered(LkFrameResults *results, const GArray *boxes)
{
    unsigned offset = 0;
    for (guint i = 0; i < results->boxes->len; i++)
        offset = MAX(offset, lk_box_at(results->boxes, i)->id);
    for (guint i = 0; i < boxes->len; i++) {
        LkBox box = *lk_box_at(boxes, i);
        box.id += offset;
        box.parent += box.parent ? offset : 0;
        if (!lk_rect_is_empty(box.rect))
            g_array_append_val(results->boxes, box);
    }
}

static void add_boxes(const GstBoxImport *self, const LkBoxRecord *record, LkFrameResults *results)
{
    g_autoptr(GArray) boxes = lk_boxes_new();
    for (unsigned i = 0; i < record->n_boxes; i++) {
        LkBox box = record->boxes[i];
        box.label = label_or_default(self, box.label);
        fit_box(&box, record, results);
        g_array_append_val(boxes, box);
    }
    if (record->n_boxes && record->boxes[0].id)
        add_numbered(results, boxes);
    else
        lk_results_add_boxes(results, boxes);
}

/* `replayed` tells a boxcount downstream to replace these, not to add to them. */
static void add_counts(const LkBoxRecord *record, LkFrameResults *results)
{
    if ((!record->counts && !record->events) || results->counts->len)
        return;
    g_autoptr(GstStructure) fields = gst_structure_new_empty("fields");
    if (record->counts)
        gst_lookout_field_from_json(fields, "counts", "count", record->counts);
    if (record->events)
        gst_lookout_field_from_json(fields, "events", "event", record->events);
    gst_lookout_counts_from_fields(fields, results);
    results->replayed = TRUE;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    const GstBoxImport *self = GST_BOX_IMPORT(element);
    const LkBoxRecord record = lk_boxfile_get(self->file, frame->number);
    LkFrameResults *results = frame->results;
    add_boxes(self, &record, results);
    for (unsigned i = 0; i < record.n_analysed; i++)
        lk_results_mark_searched(results, label_or_default(self, record.analysed[i]));
    for (unsigned i = 0; i < record.n_lost; i++)
        lk_results_mark_lost(results, label_or_default(self, record.lost[i]), "the file says so");
    results->tracked |= record.tracked;
    add_counts(&record, results);
    return TRUE;
}

static void stop(GstLookoutElement *element)
{
    g_clear_pointer(&GST_BOX_IMPORT(element)->file, lk_boxfile_free);
}

static gboolean apply_location(GstLookoutElement *element, const GValue *value, GError **error)
{
    const char *path = g_value_get_string(value);
    if (!path || !*path)
        return lk_fail(error, LK_ERROR_INVALID, "set it to a jsonl, csv or mot file");
    LkBoxFile *file = lk_boxfile_load(path, error);
    if (!file)
        return FALSE;
    if (lk_boxfile_cut_line(file)) {
        g_autoptr(GError) cut =
            g_error_new(LK_ERROR, LK_ERROR_INVALID, "%s, line %u: it is cut short", path,
                        lk_boxfile_cut_line(file));
        gst_lookout_element_report(element, GST_MESSAGE_WARNING, "Leaving out the last line", cut);
    }
    stop(element);
    GST_BOX_IMPORT(element)->file = file;
    return TRUE;
}

static gboolean apply_label(GstLookoutElement *element, const GValue *value, GError **error)
{
    const char *label = g_value_get_string(value);
    GST_BOX_IMPORT(element)->label = g_quark_from_string(label && *label ? label : DEFAULT_LABEL);
    return TRUE;
}

static void gst_box_import_init(GstBoxImport *self)
{
}

static void gst_box_import_class_init(GstBoxImportClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    element->writes_results = TRUE;
    element->process = process;
    element->stop = stop;

    gst_element_class_set_static_metadata(GST_ELEMENT_CLASS(klass), "Box import", "Filter/Video",
                                          "Attaches boxes from a JSON lines, CSV or MOT file",
                                          GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_BOXES, NULL);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_location, string, "location", "Location",
                                 "The file to read: jsonl, csv or mot", DEFAULT_LOCATION);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_label, string, "label", "Label",
                                 "The label of boxes that have none in the file", DEFAULT_LABEL);
}
