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

#include "base/detector.h"
#include "cascade/face.h"
#include "draw/painter.h"
#include "formats/cascade_file.h"

#define DEFAULT_MODEL "haarcascade_frontalface_default"
#define DEFAULT_SCALE_FACTOR 1.25
#define DEFAULT_MIN_SIZE 30
#define DEFAULT_MIN_NEIGHBORS 3
#define DEFAULT_FLAGS 1

/* Below this, launching and waiting take the GPU longer than the CPU takes to search. */
#define CUDA_MIN_PIXELS (72 * 72)

#define FIELD(name) offsetof(GstVjFaceDetect, name)

typedef enum {
    UPDATES_EVERY_FRAME,
    UPDATES_ON_CHANGE,
    UPDATES_ON_FACE,
    UPDATES_NONE,
} Updates;

/* The cascade for faces follows those for their parts. */
#define FACE LK_FACE_PARTS
#define N_CASCADES (LK_FACE_PARTS + 1)

static const char *const part_names[LK_FACE_PARTS] = {
    [LK_FACE_NOSE] = "nose", [LK_FACE_MOUTH] = "mouth", [LK_FACE_EYES] = "eyes"};

G_DECLARE_FINAL_TYPE(GstVjFaceDetect, gst_vj_face_detect, GST, VJ_FACE_DETECT, GstLookoutDetector)

struct _GstVjFaceDetect {
    GstLookoutDetector parent;

    LkCascadeParams params;
    gboolean equalize, mirror, reuse, display;
    double rotations[LK_MAX_ROTATIONS];
    Updates updates;
    guint flags;

    LkCascade *cascades[N_CASCADES]; /* NULL for a part that is not wanted */
    LkCascadeDetector *detectors[N_CASCADES];
    LkSearch search; /* the latest */
    GArray *faces;   /* LkFace, of the frame being processed */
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

static void close_detectors(GstLookoutAnalyser *analyser)
{
    for (int i = 0; i < N_CASCADES; i++)
        g_clear_pointer(&GST_VJ_FACE_DETECT(analyser)->detectors[i], lk_cascade_detector_free);
}

static gboolean open_detectors(GstLookoutAnalyser *analyser, GError **error)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(analyser);
    for (int i = 0; i < N_CASCADES; i++) {
        if (!self->cascades[i])
            continue;
        self->detectors[i] = lk_cascade_detector_new(&analyser->backend, self->cascades[i], error);
        if (!self->detectors[i]) {
            close_detectors(analyser);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean load_cascade(LkCascade **slot, const char *name, GError **error)
{
    LkCascade *cascade = NULL;
    if (name && *name && !(cascade = lk_cascade_open(name, error)))
        return FALSE;
    g_clear_pointer(slot, lk_cascade_unref);
    *slot = cascade;
    return TRUE;
}

static gboolean load_model(GstLookoutDetector *detector, const char *name, GError **error)
{
    return load_cascade(&GST_VJ_FACE_DETECT(detector)->cascades[FACE], name, error);
}

static gboolean detect(GstLookoutDetector *detector, const LkImage *image, const LkSearch *search,
                       GArray *boxes, GError **error)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(detector);
    self->params.equalize = self->equalize;
    self->params.mirror = self->mirror;
    self->search = *search;
    self->search.reuse = self->reuse;
    return lk_cascade_detect(self->detectors[FACE], image, &self->search, &self->params, boxes,
                             error);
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
        const LkFace *face = &g_array_index(self->faces, LkFace, i);
        GstStructure *structure = gst_structure_new_empty("face");
        set_rect(structure, NULL, face->box.rect);
        for (int part = 0; part < LK_FACE_PARTS; part++)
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
        LkFace *face = &g_array_index(self->faces, LkFace, i);
        face->box = *lk_box_at(boxes, i);
        if (!lk_face_find_parts(self->detectors, image, &self->search, &self->params, face, error))
            return FALSE;
    }

    const gboolean has_faces = boxes->len > 0;
    if (self->updates == UPDATES_EVERY_FRAME || (self->updates == UPDATES_ON_FACE && has_faces) ||
        (self->updates == UPDATES_ON_CHANGE && has_faces != self->had_faces))
        post_faces(self);
    self->had_faces = has_faces;
    return TRUE;
}

static void draw_face(LkDrawing *drawing, const LkFace *face, LkOrientation orientation)
{
    float points[LK_OUTLINE_POINTS][2];
    for (LkFacePart part = 0; part <= FACE; part++) {
        if (!lk_face_outline(face, part, orientation, points))
            continue;
        for (int k = 1; k < LK_OUTLINE_POINTS; k++)
            lk_drawing_stroke(drawing, points[k - 1], points[k], part == FACE ? 3 : 1, 0xffffffff);
    }
}

/* The stock element's ellipses. */
static gboolean display_faces(GstVjFaceDetect *self, GError **error)
{
    GstLookoutElement *element = GST_LOOKOUT_ELEMENT(self);
    g_auto(LkDrawing) drawing;
    lk_drawing_init(&drawing);
    lk_drawing_begin(&drawing, element->info.width, element->info.height);
    for (guint i = 0; i < self->faces->len; i++)
        draw_face(&drawing, &g_array_index(self->faces, LkFace, i), self->search.orientation);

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
    for (int i = 0; i < N_CASCADES; i++)
        g_clear_pointer(&self->cascades[i], lk_cascade_unref);
    g_clear_pointer(&self->painter, lk_painter_free);
    self->had_faces = FALSE;
}

static gboolean apply_rotations(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstVjFaceDetect *self = GST_VJ_FACE_DETECT(element);
    return lk_parse_rotations(g_value_get_string(value), self->rotations, &self->params.n_rotations,
                              error);
}

static gboolean apply_part(GstLookoutElement *element, int part, const GValue *value,
                           GError **error)
{
    if (!load_cascade(&GST_VJ_FACE_DETECT(element)->cascades[part], g_value_get_string(value),
                      error))
        return FALSE;
    gst_lookout_analyser_close(GST_LOOKOUT_ANALYSER(element));
    return TRUE;
}

static gboolean apply_nose(GstLookoutElement *element, const GValue *value, GError **error)
{
    return apply_part(element, LK_FACE_NOSE, value, error);
}

static gboolean apply_mouth(GstLookoutElement *element, const GValue *value, GError **error)
{
    return apply_part(element, LK_FACE_MOUTH, value, error);
}

static gboolean apply_eyes(GstLookoutElement *element, const GValue *value, GError **error)
{
    return apply_part(element, LK_FACE_EYES, value, error);
}

static void add_properties(gpointer klass)
{
    GST_LOOKOUT_PROPERTY(klass, FIELD(params.min_neighbors), int, "min-neighbors",
                         "Least neighbours",
                         "A box needs more windows than this; 0 gives every window", 0, G_MAXINT,
                         DEFAULT_MIN_NEIGHBORS);
    GST_LOOKOUT_PROPERTY(klass, FIELD(params.interpolation), enum, "interpolation", "Interpolation",
                         "How the pyramid is resized", interpolation_type(),
                         LK_INTERPOLATION_LINEAR);
    GST_LOOKOUT_PROPERTY(klass, FIELD(equalize), boolean, "equalize", "Equalize",
                         "Equalise the histogram first, for dim video", FALSE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(mirror), boolean, "mirror", "Mirror",
                         "Also search the mirror image, for profile cascades", FALSE);
    GST_LOOKOUT_CHECKED_PROPERTY(
        klass, apply_rotations, string, "rotations", "Rotations",
        "Also search for faces turned clockwise by these degrees: \"-25,25\"", "");

    GST_LOOKOUT_PROPERTY(klass, FIELD(reuse), boolean, "reuse", "Reuse",
                         "Keep results where pixels have not changed; the boxes are the same",
                         FALSE);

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
    GST_LOOKOUT_PROPERTY(klass, FIELD(params.min_deviation), int, "min-stddev", "Least deviation",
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
    self->faces = g_array_new(FALSE, FALSE, sizeof(LkFace));
    self->params.rotations = self->rotations;
}

static void gst_vj_face_detect_class_init(GstVjFaceDetectClass *klass)
{
    GstLookoutDetectorClass *detector = GST_LOOKOUT_DETECTOR_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->process = process;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->stop = stop;
    detector->parent.cuda_min_pixels = CUDA_MIN_PIXELS;
    detector->parent.open = open_detectors;
    detector->parent.close = close_detectors;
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
