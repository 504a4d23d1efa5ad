/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* CVAT's XML, for video or for images. A shape that has an area gives the box that encloses it. */
#include <math.h>
#include <string.h>

#include "formats/box_store.h"
#include "formats/xml.h"

typedef struct {
    LkBoxFile *file;
    unsigned detail;   /* with the video's size */
    double last_frame; /* that was labelled, or NAN */
    double task;       /* of the shapes so far, or NAN */
    unsigned n_skipped;
} Reader;

/* NAN if it is missing or no number. */
static double to_number(const char *text)
{
    char *end = NULL;
    const double number = text ? g_ascii_strtod(text, &end) : NAN;
    return end && end != text && !*end && isfinite(number) ? number : NAN;
}

static double attribute(const LkElement *element, const char *name)
{
    return to_number(lk_element_attribute(element, name));
}

static void enclose_points(const char *points, double place[4])
{
    double least[2] = {INFINITY, INFINITY}, most[2] = {-INFINITY, -INFINITY};
    char *end;
    for (int axis = 0; points && *points; axis = !axis, points = end + (*end != '\0')) {
        const double value = g_ascii_strtod(points, &end);
        least[axis] = fmin(least[axis], value);
        most[axis] = fmax(most[axis], value);
    }
    memcpy(place, (double[]){least[0], least[1], most[0] - least[0], most[1] - least[1]},
           4 * sizeof(double));
}

static void enclose_turned(double degrees, double place[4])
{
    const double c = fabs(cos(degrees * G_PI / 180)), s = fabs(sin(degrees * G_PI / 180));
    const double size[2] = {place[2] * c + place[3] * s, place[2] * s + place[3] * c};
    for (int i = 0; i < 2; i++) {
        place[i] += (place[2 + i] - size[i]) / 2;
        place[2 + i] = size[i];
    }
}

/* False for a shape with no area. */
static bool read_place(const LkElement *shape, double place[4])
{
    static const char *const keys[][5] = {{"box", "xtl", "ytl", "xbr", "ybr"},
                                          {"ellipse", "cx", "cy", "rx", "ry"},
                                          {"mask", "left", "top", "width", "height"}};
    if (g_str_equal(shape->name, "polygon")) {
        enclose_points(lk_element_attribute(shape, "points"), place);
        return true;
    }
    size_t kind = 0;
    while (!g_str_equal(shape->name, keys[kind][0]))
        if (++kind == G_N_ELEMENTS(keys))
            return false;
    for (int i = 0; i < 4; i++)
        place[i] = attribute(shape, keys[kind][1 + i]);
    for (int i = 0; i < 2; i++) {
        if (g_str_equal(shape->name, "box")) {
            place[2 + i] -= place[i];
        } else if (g_str_equal(shape->name, "ellipse")) {
            place[i] -= place[2 + i];
            place[2 + i] *= 2;
        }
    }
    const double degrees = attribute(shape, "rotation");
    if (fabs(degrees) > 0)
        enclose_turned(degrees, place);
    return true;
}

static bool add_frame(Reader *reader, const LkElement *element, const char *key, unsigned detail,
                      GError **error)
{
    const double frame = attribute(element, key);
    if (isnan(frame))
        return lk_store_fail(reader->file, error, LK_ERROR_INVALID, "<%s> has no number for %s",
                             element->name, key);
    return lk_store_add_entry(reader->file, frame, NAN, detail, error);
}

static bool add_image(Reader *reader, const LkElement *image, GError **error)
{
    return add_frame(
        reader, image, "id",
        lk_store_add_size(reader->file, attribute(image, "width"), attribute(image, "height")),
        error);
}

static bool add_shape(Reader *reader, const LkElement *shape, bool in_track, GError **error)
{
    LkBoxFile *file = reader->file;
    LkStoredBox box = {.confidence = NAN, .outside = attribute(shape, "outside") == 1};
    if (!read_place(shape, box.place)) {
        reader->n_skipped += !g_str_equal(shape->name, "tag") && !box.outside;
        return true;
    }
    if (!isfinite(box.place[0] + box.place[1] + box.place[2] + box.place[3]))
        return lk_store_fail(file, error, LK_ERROR_INVALID,
                             "a number of the <%s> is missing or is no number", shape->name);
    const double task = attribute(shape->parent, "task_id");
    if (fabs(task - reader->task) > 0)
        return lk_store_fail(file, error, LK_ERROR_INVALID,
                             "this is a project of several videos; export one task");
    reader->task = task;
    file->keyframes |= in_track;
    return (in_track ? add_frame(reader, shape, "frame", reader->detail, error)
                     : add_image(reader, shape->parent, error)) &&
           lk_store_intern(file, lk_element_attribute(in_track ? shape->parent : shape, "label"),
                           &box.label, error) &&
           lk_store_add_box(file, box, in_track ? attribute(shape->parent, "id") : NAN, error);
}

/* A task has the size in it; a job has it beside it. */
static void read_meta(Reader *reader, const LkElement *element)
{
    const LkElement *task = lk_element_find(lk_element_find(element, "tasks"), "task") ?: element;
    const LkElement *size = lk_element_find(task, "original_size") ?: task;
    reader->detail = lk_store_add_size(reader->file, to_number(lk_element_text(size, "width")),
                                       to_number(lk_element_text(size, "height")))
                         ?: reader->detail;
    reader->last_frame = fmax(reader->last_frame, to_number(lk_element_text(task, "stop_frame")));
}

static bool read_element(const LkElement *element, void *data, GError **error)
{
    Reader *reader = data;
    const char *within = element->parent->name;
    reader->file->line = element->line;
    if (g_str_equal(within, "meta"))
        read_meta(reader, element);
    else if (g_str_equal(within, "track") || g_str_equal(within, "image"))
        return add_shape(reader, element, *within == 't', error);
    else if (g_str_equal(element->name, "image"))
        return add_image(reader, element, error);
    return true;
}

bool lk_boxfile_read_cvat(LkBoxFile *file, LkText *text, GError **error)
{
    Reader reader = {file, .last_frame = NAN, .task = NAN};
    g_autoptr(GError) failure = NULL;
    g_autoptr(LkElement) root = lk_xml_read(
        lk_text_raw_file(text), (LkXmlOptions){.take = read_element, .data = &reader}, &failure);
    if (!root)
        return lk_fail(error, failure->code, "%s%s%s",
                       g_str_has_prefix(failure->message, file->name) ? "" : file->name,
                       g_str_has_prefix(failure->message, file->name) ? "" : ": ",
                       failure->message);
    if (!g_str_equal(root->name, "annotations"))
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: it is XML, but <%s> is not CVAT's <annotations>", file->name,
                       root->name);
    if (reader.n_skipped)
        lk_store_warn(file, "%s: %u shapes with no area, such as points and lines, are left out",
                      file->name, reader.n_skipped);
    return !file->keyframes || isnan(reader.last_frame) ||
           lk_store_add_entry(file, reader.last_frame, NAN, reader.detail, error);
}
