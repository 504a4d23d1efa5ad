/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-vjfacedetect
 * @title: vjfacedetect
 *
 * Finds faces, or whatever its model was trained on, with a Viola-Jones cascade of Haar or LBP
 * features, and attaches a box for each. It has the properties and the message of the stock
 * `facedetect`, which it replaces.
 *
 * For each frame that it searches, as #GstVjFaceDetect:updates allows, it posts an element message
 * named `facedetect` with these fields:
 *
 * * #guint64 `timestamp`, `stream-time`, `running-time`, `duration`: those of the frame.
 * * #GstValueList `faces`, of structures `face`, each with #guint `x`, `y`, `width`, `height` and
 *   #gdouble `confidence`; and `eyes->x`, `nose->y`, `mouth->width` and so on for each part found.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 v4l2src ! vjfacedetect ! boxoverlay ! videoconvert ! autovideosink
 * ]|
 */
#include <math.h>

#include "base/detector.h"
#include "cascade/detect.h"
#include "draw/painter.h"
#include "formats/cascade_file.h"
#include "image/crop.h"

#define DEFAULT_MODEL "haarcascade_frontalface_default"
#define DEFAULT_SCALE_FACTOR 1.25
#define DEFAULT_MIN_SIZE 30
#define DEFAULT_MIN_NEIGHBORS 3
#define DEFAULT_FLAGS 1

#define MAX_ROTATIONS 72

/* Below this, launching and waiting take the GPU longer than the CPU takes to search. */
#define CUDA_MIN_PIXELS (72 * 72)

#define FIELD(name) offsetof(GstVjFaceDetect, name)

typedef enum {
    UPDATES_EVERY_FRAME,
    UPDATES_ON_CHANGE,
    UPDATES_ON_FACE,
    UPDATES_NONE,
} Updates;

/* In the order of the stock element's fields. */
enum {
    NOSE,
    MOUTH,
    EYES,
    N_PARTS,
};

static const char *const part_names[N_PARTS] = {"nose", "mouth", "eyes"};

typedef struct {
    LkCascade *cascade; /* NULL for a part that is not wanted */
    LkCascadeDetector *detector;
} Finder;

/* A part that was not found is empty. */
typedef struct {
    LkBox box;
    LkRect parts[N_PARTS];
} Face;

G_DECLARE_FINAL_TYPE(GstVjFaceDetect, gst_vj_face_detect, GST, VJ_FACE_DETECT, GstLookoutDetector)

struct _GstVjFaceDetect {
    GstLookoutDetector parent;

    int min_neighbors, min_stddev;
    LkInterpolation interpolation;
    gboolean equalize, mirror, display;
    double rotations[MAX_ROTATIONS];
    int n_rotations;
    Updates updates;
    guint flags;

    Finder finder, parts[N_PARTS];
    LkSearch part_search;
    GArray *faces; /* Face, of the frame being processed */
    gboolean had_faces;
    LkPainter *painter;
};

G_DEFINE_TYPE(GstVjFaceDetect, gst_vj_face_detect, GST_TYPE_LOOKOUT_DETECTOR)
GST_ELEMENT_REGISTER_DECLARE(vjfacedetect);
GST_ELEMENT_REGISTER_DEFINE(vjfacedetect, "vjfacedetect", GST_RANK_NONE,
                            gst_vj_face_detect_get_type());

GST_LOOKOUT_DEFINE_ENUM(interpolation_type, "GstVjFaceDetectInterpolation",
                        {LK_INTERPOLATION_LINEAR, "Bilinear, as OpenCV", "linear"},
                        {LK_INTERPOLATION_NEAREST, "Nearest neighbour", "nearest"})

GST_LOOKOUT_DEFINE_ENUM(updates_type, "GstVjFaceDetectUpdates",
                        {UPDATES_EVERY_FRAME, "For every frame that is searched", "every_frame"},
                        {UPDATES_ON_CHANGE, "When the first face comes or the last goes",
                         "on_change"},
                        {UPDATES_ON_FACE, "For every frame with a face", "on_face"},
                        {UPDATES_NONE, "Never", "none"})

static GType flags_type(void)
{
    static const GFlagsValue values[] = {{1, "Has no effect", "do-canny-pruning"}, {0, NULL, NULL}};
    static gsize type;
    if (g_once_init_enter(&type))
        g_once_init_leave(&type, g_flags_register_static("GstVjFaceDetectFlags", values));
    return type;
}

static void close_finders(GstLookoutAnalyser *analyser)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(analyser);
    g_clear_pointer(&self->finder.detector, lk_cascade_detector_free);
    for (int part = 0; part < N_PARTS; part++)
        g_clear_pointer(&self->parts[part].detector, lk_cascade_detector_free);
}

static gboolean open_finder(Finder *finder, const LkBackend *backend, GError **error)
{
    if (finder->cascade)
        finder->detector = lk_cascade_detector_new(backend, finder->cascade, error);
    return finder->detector || !finder->cascade;
}

static gboolean open_finders(GstLookoutAnalyser *analyser, GError **error)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(analyser);
    gboolean opened = open_finder(&self->finder, &analyser->backend, error);
    for (int part = 0; opened && part < N_PARTS; part++)
        opened = open_finder(&self->parts[part], &analyser->backend, error);
    if (!opened)
        close_finders(analyser);
    return opened;
}

static gboolean load_finder(Finder *finder, const char *name, GError **error)
{
    LkCascade *cascade = NULL;
    if (name && *name && !(cascade = lk_cascade_open(name, error)))
        return FALSE;
    g_clear_pointer(&finder->cascade, lk_cascade_unref);
    finder->cascade = cascade;
    return TRUE;
}

static gboolean load_model(GstLookoutDetector *detector, const char *name, GError **error)
{
    return load_finder(&GST_VJ_FACE_DETECT(detector)->finder, name, error);
}

static gboolean detect(GstLookoutDetector *detector, const LkImage *image, const LkSearch *search,
                       GArray *boxes, GError **error)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(detector);
    const LkCascadeParams params = {
        .min_neighbors = self->min_neighbors,
        .interpolation = self->interpolation,
        .equalize = self->equalize,
        .min_deviation = self->min_stddev,
        .mirror = self->mirror,
        .rotations = self->rotations,
        .n_rotations = self->n_rotations,
    };
    self->part_search =
        (LkSearch){search->scale_factor, search->upscale, .min_width = search->min_width / 8,
                   .min_height = search->min_height / 8};
    return lk_cascade_detect(self->finder.detector, image, search, &params, boxes, error);
}

/* Where the stock element looks for a part. */
static LkRect part_region(LkRect face, int part)
{
    if (part == NOSE)
        return (LkRect){face.x + face.width / 4, face.y + face.height / 4, face.width / 2,
                        face.height / 2};
    return (LkRect){face.x, face.y + (part == MOUTH ? face.height / 2 : 0), face.width,
                    face.height / 2};
}

static gboolean find_part(GstVjFaceDetect *self, const LkImage *image, Face *face, int part,
                          GError **error)
{
    const LkRect region = part_region(face->box.rect, part);
    if (!self->parts[part].detector || lk_rect_is_empty(region))
        return TRUE;
    const LkImage crop = lk_image_crop(image, region);
    const LkCascadeParams params = {self->min_neighbors, self->interpolation,
                                    .equalize = self->equalize};
    g_autoptr(GArray) found = lk_boxes_new();
    if (!lk_cascade_detect(self->parts[part].detector, &crop, &self->part_search, &params, found,
                           error))
        return FALSE;
    if (found->len) {
        face->parts[part] = lk_box_at(found, 0)->rect;
        face->parts[part].x += region.x;
        face->parts[part].y += region.y;
    }
    return TRUE;
}

/* @part names the fields "part->x" and so on; NULL, plain "x". */
static void set_rect(GstStructure *structure, const char *part, LkRect rect)
{
    static const char *const names[] = {"x", "y", "width", "height"};
    const int values[] = {rect.x, rect.y, rect.width, rect.height};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = part ? g_strconcat(part, "->", names[i], NULL) : NULL;
        gst_structure_set(structure, part ? name : names[i], G_TYPE_UINT, values[i], NULL);
    }
}

static void post_faces(GstVjFaceDetect *self)
{
    GValue list = G_VALUE_INIT;
    gst_value_list_init(&list, self->faces->len);
    for (guint i = 0; i < self->faces->len; i++) {
        const Face *face = &g_array_index(self->faces, Face, i);
        GstStructure *structure = gst_structure_new_empty("face");
        set_rect(structure, NULL, face->box.rect);
        for (int part = 0; part < N_PARTS; part++)
            if (!lk_rect_is_empty(face->parts[part]))
                set_rect(structure, part_names[part], face->parts[part]);
        gst_structure_set(structure, "confidence", G_TYPE_DOUBLE, face->box.confidence, NULL);

        GValue entry = G_VALUE_INIT;
        g_value_take_boxed(g_value_init(&entry, GST_TYPE_STRUCTURE), structure);
        gst_value_list_append_and_take_value(&list, &entry);
    }
    GstStructure *message = gst_structure_new_empty("facedetect");
    gst_structure_take_value(message, "faces", &list);
    gst_lookout_element_post(GST_LOOKOUT_ELEMENT(self), message);
}

static gboolean report(GstLookoutDetector *detector, const LkImage *image, const GArray *boxes,
                       GError **error)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(detector);
    g_array_set_size(self->faces, boxes->len);
    for (guint i = 0; i < boxes->len; i++) {
        Face *face = &g_array_index(self->faces, Face, i);
        *face = (Face){.box = *lk_box_at(boxes, i)};
        for (int part = 0; part < N_PARTS; part++)
            if (!find_part(self, image, face, part, error))
                return FALSE;
    }

    const gboolean has_faces = boxes->len > 0;
    if (self->updates == UPDATES_EVERY_FRAME || (self->updates == UPDATES_ON_FACE && has_faces) ||
        (self->updates == UPDATES_ON_CHANGE && has_faces != self->had_faces))
        post_faces(self);
    self->had_faces = has_faces;
    return TRUE;
}

static void draw_ellipse(LkDrawing *drawing, LkRect rect, float stretch_x, float stretch_y,
                         float thickness)
{
    enum {
        SIDES = 48
    };
    float points[SIDES + 1][2];
    for (int i = 0; i <= SIDES && !lk_rect_is_empty(rect); i++) {
        const float angle = (float)(2 * G_PI * i / SIDES);
        points[i][0] = rect.x + rect.width * (1 + stretch_x * cosf(angle)) / 2;
        points[i][1] = rect.y + rect.height * (1 + stretch_y * sinf(angle)) / 2;
        if (i)
            lk_drawing_stroke(drawing, points[i - 1], points[i], thickness, 0xffffffff);
    }
}

/* The stock element's ellipses. */
static gboolean display_faces(GstVjFaceDetect *self, GError **error)
{
    GstLookoutElement *element = GST_LOOKOUT_ELEMENT(self);
    g_auto(LkDrawing) drawing;
    lk_drawing_init(&drawing);
    lk_drawing_begin(&drawing, element->info.width, element->info.height);
    for (guint i = 0; i < self->faces->len; i++) {
        const Face *face = &g_array_index(self->faces, Face, i);
        draw_ellipse(&drawing, face->box.rect, 1, 1.25f, 3);
        draw_ellipse(&drawing, face->parts[NOSE], 1, 1.25f, 1);
        draw_ellipse(&drawing, face->parts[MOUTH], 1.5f, 1, 1);
        draw_ellipse(&drawing, face->parts[EYES], 1.5f, 1, 1);
    }

    GstLookoutPixels pixels;
    if (!gst_lookout_element_map(element, &pixels, GST_MAP_READWRITE, error))
        return FALSE;
    if (!self->painter)
        self->painter = lk_painter_new();
    const gboolean painted =
        lk_painter_paint(self->painter, &drawing, &pixels.image, pixels.cuda, error);
    gst_lookout_pixels_unmap(&pixels);
    return painted;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(element);
    g_array_set_size(self->faces, 0);
    return GST_LOOKOUT_ELEMENT_CLASS(gst_vj_face_detect_parent_class)
               ->process(element, frame, error) &&
           (!self->display || !self->faces->len || display_faces(self, error));
}

static void stop(GstLookoutElement *element)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(element);
    GST_LOOKOUT_ELEMENT_CLASS(gst_vj_face_detect_parent_class)->stop(element);
    g_clear_pointer(&self->finder.cascade, lk_cascade_unref);
    for (int part = 0; part < N_PARTS; part++)
        g_clear_pointer(&self->parts[part].cascade, lk_cascade_unref);
    g_clear_pointer(&self->painter, lk_painter_free);
    self->had_faces = FALSE;
}

static gboolean apply_rotations(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(element);
    const char *text = g_value_get_string(value);
    g_auto(GStrv) words = g_strsplit(text ? text : "", ",", -1);
    double rotations[MAX_ROTATIONS];
    int n = 0;
    for (char **word = words; *word; word++) {
        char *end;
        const double degrees = g_ascii_strtod(g_strstrip(*word), &end);
        if (*end || !(fabs(degrees) <= 360))
            return lk_fail(error, LK_ERROR_INVALID,
                           "'%s' is not an angle from -360 to 360; write degrees, as in \"-25,25\"",
                           *word);
        if (n == MAX_ROTATIONS)
            return lk_fail(error, LK_ERROR_LIMIT, "there may be %d angles at most", MAX_ROTATIONS);
        if (fmod(degrees, 360) != 0)
            rotations[n++] = degrees;
    }
    memcpy(self->rotations, rotations, n * sizeof(double));
    self->n_rotations = n;
    return TRUE;
}

static gboolean apply_part(GstLookoutElement *element, int part, const GValue *value,
                           GError **error)
{
    if (!load_finder(&GST_VJ_FACE_DETECT(element)->parts[part], g_value_get_string(value), error))
        return FALSE;
    gst_lookout_analyser_close(GST_LOOKOUT_ANALYSER(element));
    return TRUE;
}

static gboolean apply_nose(GstLookoutElement *element, const GValue *value, GError **error)
{
    return apply_part(element, NOSE, value, error);
}

static gboolean apply_mouth(GstLookoutElement *element, const GValue *value, GError **error)
{
    return apply_part(element, MOUTH, value, error);
}

static gboolean apply_eyes(GstLookoutElement *element, const GValue *value, GError **error)
{
    return apply_part(element, EYES, value, error);
}

static void add_properties(gpointer klass)
{
    GST_LOOKOUT_PROPERTY(klass, FIELD(min_neighbors), int, "min-neighbors", "Least neighbours",
                         "A box needs more windows than this; 0 gives every window", 0, G_MAXINT,
                         DEFAULT_MIN_NEIGHBORS);
    GST_LOOKOUT_PROPERTY(klass, FIELD(interpolation), enum, "interpolation", "Interpolation",
                         "How the pyramid is resized", interpolation_type(),
                         LK_INTERPOLATION_LINEAR);
    GST_LOOKOUT_PROPERTY(klass, FIELD(equalize), boolean, "equalize", "Equalize",
                         "Equalise the histogram first, for dim video", FALSE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(mirror), boolean, "mirror", "Mirror",
                         "Also search the mirror image, for profile cascades", FALSE);
    GST_LOOKOUT_CHECKED_PROPERTY(
        klass, apply_rotations, string, "rotations", "Rotations",
        "Also search for faces turned clockwise by these degrees: \"-25,25\"", "");

    gst_lookout_class_add_alias(klass,
                                g_param_spec_string("profile", "Profile", "Another name for model",
                                                    DEFAULT_MODEL, GST_LOOKOUT_PARAM),
                                "model");
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_eyes, string, "eyes-profile", "Eyes profile",
                                 "A cascade for the eyes in the message", NULL);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_nose, string, "nose-profile", "Nose profile",
                                 "A cascade for the nose in the message", NULL);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_mouth, string, "mouth-profile", "Mouth profile",
                                 "A cascade for the mouth in the message", NULL);
    GST_LOOKOUT_PROPERTY(klass, FIELD(min_stddev), int, "min-stddev", "Least deviation",
                         "Find nothing in a picture of lower standard deviation", 0, 255, 0);
    GST_LOOKOUT_PROPERTY(klass, FIELD(flags), flags, "flags", "Flags",
                         "Accepted for the stock element's sake; OpenCV 4 ignores it too",
                         flags_type(), DEFAULT_FLAGS);
    GST_LOOKOUT_PROPERTY(klass, FIELD(updates), enum, "updates", "Updates",
                         "When to post the facedetect message", updates_type(),
                         UPDATES_EVERY_FRAME);
    GST_LOOKOUT_PROPERTY(klass, FIELD(display), boolean, "display", "Display",
                         "Draw ellipses round the faces; boxoverlay does more", FALSE);
}

static void finalize(GObject *object)
{
    g_array_unref(GST_VJ_FACE_DETECT(object)->faces);
    G_OBJECT_CLASS(gst_vj_face_detect_parent_class)->finalize(object);
}

static void gst_vj_face_detect_init(GstVjFaceDetect *self)
{
    self->faces = g_array_new(FALSE, FALSE, sizeof(Face));
}

static void gst_vj_face_detect_class_init(GstVjFaceDetectClass *klass)
{
    GstLookoutDetectorClass *detector = GST_LOOKOUT_DETECTOR_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->process = process;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->stop = stop;
    detector->parent.cuda_min_pixels = CUDA_MIN_PIXELS;
    detector->parent.open = open_finders;
    detector->parent.close = close_finders;
    detector->within_margin_x = 0.15;
    detector->within_margin_y = 0.1;
    detector->load_model = load_model;
    detector->detect = detect;
    detector->report = report;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Viola-Jones face detector", "Filter/Analyzer/Video",
        "Finds faces and other objects with Haar and LBP cascades", GST_LOOKOUT_AUTHOR);
    gst_lookout_detector_class_setup(
        klass, &(GstLookoutDetectorDefaults){.label = "face",
                                             .model = DEFAULT_MODEL,
                                             .scale_factor = DEFAULT_SCALE_FACTOR,
                                             .min_width = DEFAULT_MIN_SIZE,
                                             .min_height = DEFAULT_MIN_SIZE});
    add_properties(klass);
}
