/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Colours are light, with black letters on them and a dark halo round them, so that they show on
 * any picture, a grey one too. */
#include "draw/annotate.h"

#define SMALLEST_TEXT 9
#define TEXT_SIZES_A_SIDE 56 /* of a square as large as the frame */
#define MAX_STENCIL_BYTES (16 << 20)
#define MAX_WORDS 3

#define BLACK 0xff000000
#define WHITE 0xffffffff
#define HALO 0x90000000
#define MASK_OPACITY 96
#define PREDICTED_OPACITY 128

static const LkColor palette[] = {
    0xff4cf060, 0xffffd22e, 0xff3fd8ff, 0xffff8ae0, 0xffff9f40,
    0xffc4a8ff, 0xffc8f542, 0xff40f0c8, 0xffff8f8f, 0xff8fb8ff,
};

static LkColor color_of_name(const char *name)
{
    return palette[g_str_hash(name) % G_N_ELEMENTS(palette)];
}

static LkColor color_of_box(const LkBox *box)
{
    return box->track ? palette[(box->track - 1) % G_N_ELEMENTS(palette)]
                      : color_of_name(g_quark_to_string(box->label));
}

void lk_annotator_init(LkAnnotator *annotator)
{
    *annotator = (LkAnnotator){.text_cache = lk_text_cache_new()};
    lk_drawing_init(&annotator->drawing);
}

void lk_annotator_clear(LkAnnotator *annotator)
{
    lk_text_cache_free(annotator->text_cache);
    lk_drawing_clear(&annotator->drawing);
}

void lk_annotate_begin(LkAnnotator *annotator, const LkGeometry *geometry, int text_size)
{
    const LkGeometry upright = lk_geometry_upright(geometry);
    const int width = annotator->width = upright.width, height = annotator->height = upright.height;
    const int suited = (int)lround(sqrt((double)width * height) / TEXT_SIZES_A_SIDE);
    annotator->text_size = text_size ? text_size : MAX(suited, SMALLEST_TEXT);
    annotator->thickness = MAX((annotator->text_size + 4) / 7, 1);
    annotator->halo = MAX(annotator->thickness / 3, 1);
    annotator->n_counts = annotator->n_plates = 0;
    lk_text_cache_begin(annotator->text_cache, annotator->text_size);
    lk_drawing_begin(&annotator->drawing, geometry->width, geometry->height);
    annotator->drawing.orientation = geometry->orientation;
}

static bool is_free(const LkAnnotator *annotator, LkRect plate)
{
    for (int i = 0; i < MIN(annotator->n_plates, LK_PLATES_AVOIDED); i++)
        if (!lk_rect_is_empty(lk_rect_intersect(plate, annotator->plates[i])))
            return false;
    return plate.y >= 0 && plate.y + plate.height <= annotator->height;
}

/* Above @near, else below it, else a row further off; inside the picture in any case. */
static LkRect place_plate(LkAnnotator *annotator, LkRect near, int width)
{
    const int height = lk_text_height(annotator->text_size), below = near.y + near.height;
    const int tops[] = {near.y - height, below, near.y - 2 * height, below + height};
    LkRect plate = {MAX(MIN(near.x, annotator->width - width), 0), 0, width, height};
    bool placed = false;
    for (size_t i = 0; i < G_N_ELEMENTS(tops) && !placed; i++) {
        plate.y = tops[i];
        placed = is_free(annotator, plate);
    }
    if (!placed)
        plate.y = MAX(MIN(tops[0], annotator->height - height), 0);
    return annotator->plates[annotator->n_plates++ % LK_PLATES_AVOIDED] = plate;
}

/* The words are apart so that each is rendered once. */
static void add_plate(LkAnnotator *annotator, const char *const *words, int n_words, LkRect near,
                      LkColor color)
{
    LkDrawing *drawing = &annotator->drawing;
    if (!n_words || drawing->stencils->len > MAX_STENCIL_BYTES)
        return;
    const int margin = (annotator->text_size + 2) / 4, space = (annotator->text_size + 1) / 3;
    const LkStencil *stencils[MAX_WORDS];
    int width = 2 * margin - space;
    for (int i = 0; i < n_words; i++) {
        stencils[i] = lk_text_cache_get(annotator->text_cache, words[i]);
        width += stencils[i]->width + space;
    }
    const LkRect plate = place_plate(annotator, near, width);
    lk_drawing_fill(drawing, plate, color);
    for (int i = 0, left = plate.x + margin; i < n_words; left += stencils[i++]->width + space)
        lk_drawing_stencil(drawing, stencils[i], left, plate.y, BLACK);
}

void lk_annotate_mask(LkAnnotator *annotator, LkMask *mask, GQuark label)
{
    const LkColor color = color_of_name(g_quark_to_string(label));
    lk_drawing_mask(&annotator->drawing, mask, lk_color_with_opacity(color, MASK_OPACITY));
}

static void to_pixels(const LkDrawing *drawing, LkPointF point, float at[2])
{
    const LkGeometry stored = lk_drawing_geometry(drawing);
    const LkPointF upright =
        lk_point_to_upright((LkPointF){point.x * stored.width, point.y * stored.height}, &stored);
    at[0] = (float)upright.x;
    at[1] = (float)upright.y;
}

static void add_arrow(LkAnnotator *annotator, const float from[2], const float to[2],
                      float thickness, LkColor color)
{
    const float length = hypotf(to[0] - from[0], to[1] - from[1]);
    if (length < 1)
        return;
    const float scale = (float)annotator->text_size / 2 / length;
    const float dx = (to[0] - from[0]) * scale, dy = (to[1] - from[1]) * scale;
    const float middle[2] = {(from[0] + to[0]) / 2, (from[1] + to[1]) / 2};
    const float tip[2] = {middle[0] + 3 * dy, middle[1] - 3 * dx};
    lk_drawing_stroke(&annotator->drawing, middle, tip, thickness, color);
    for (int side = -1; side <= 1; side += 2) {
        const float barb[2] = {tip[0] - dy + side * dx, tip[1] + dx + side * dy};
        lk_drawing_stroke(&annotator->drawing, tip, barb, thickness, color);
    }
}

static void add_edges(LkAnnotator *annotator, const LkShape *shape, LkShapeKind kind,
                      float thickness, LkColor color)
{
    for (int i = 0; i < shape->n_points - (kind == LK_SHAPE_LINE); i++) {
        float from[2], to[2];
        to_pixels(&annotator->drawing, shape->points[i], from);
        to_pixels(&annotator->drawing, shape->points[(i + 1) % shape->n_points], to);
        lk_drawing_stroke(&annotator->drawing, from, to, thickness, color);
        if (kind == LK_SHAPE_LINE)
            add_arrow(annotator, from, to, thickness, color);
    }
}

void lk_annotate_shape(LkAnnotator *annotator, const LkShape *shape, LkShapeKind kind)
{
    const LkColor color = color_of_name(shape->name);
    add_edges(annotator, shape, kind, annotator->thickness + 2 * annotator->halo, HALO);
    add_edges(annotator, shape, kind, annotator->thickness, color);
    float at[2];
    to_pixels(&annotator->drawing, shape->points[0], at);
    const LkRect near = {(int)CLAMP(at[0], 0, LK_MAX_SIDE), (int)CLAMP(at[1], 0, LK_MAX_SIDE), 0,
                         0};
    add_plate(annotator, (const char *[]){shape->name}, 1, near, color);
}

/* It tapers towards its old end. */
void lk_annotate_trail(LkAnnotator *annotator, const LkBox *box, const LkTrail *trail)
{
    const LkTrailPoint *points = trail->points;
    for (int i = 1; i < trail->n_points; i++) {
        const double age = (points[trail->n_points - 1].time - points[i].time) / LK_TRAIL_SECONDS;
        lk_drawing_stroke(&annotator->drawing, points[i - 1].at, points[i].at,
                          (float)(annotator->thickness * (1 - 0.7 * age)), color_of_box(box));
    }
}

static LkColor outline_color(const LkBox *box)
{
    return lk_color_with_opacity(color_of_box(box),
                                 box->flags & LK_BOX_PREDICTED ? PREDICTED_OPACITY : 255);
}

void lk_annotate_box(LkAnnotator *annotator, const LkBox *box)
{
    const int halo = annotator->halo;
    const LkRect rect = box->rect;
    const LkRect around = {rect.x - halo, rect.y - halo, rect.width + 2 * halo,
                           rect.height + 2 * halo};
    if (!(box->flags & LK_BOX_PREDICTED))
        lk_drawing_outline(&annotator->drawing, around, halo, HALO);
    lk_drawing_outline(&annotator->drawing, rect, annotator->thickness, outline_color(box));
}

void lk_annotate_caption(LkAnnotator *annotator, const LkBox *box, LkCaptionParts parts)
{
    const char *words[MAX_WORDS];
    char track[16], confidence[16];
    int n = 0;
    if (parts & LK_CAPTION_LABEL)
        words[n++] = g_quark_to_string(box->label);
    if (parts & LK_CAPTION_TRACK && box->track) {
        g_snprintf(track, sizeof(track), "#%u", box->track);
        words[n++] = track;
    }
    if (parts & LK_CAPTION_CONFIDENCE && box->flags & LK_BOX_HAS_CONFIDENCE) {
        g_snprintf(confidence, sizeof(confidence), "%ld%%", lround(100 * box->confidence));
        words[n++] = confidence;
    }
    LkRect near = box->rect;
    near.x -= annotator->halo;
    add_plate(annotator, words, n, near, outline_color(box));
}

void lk_annotate_count(LkAnnotator *annotator, const char *name, const char *text)
{
    const int gap = annotator->thickness, pitch = lk_text_height(annotator->text_size) + gap;
    const LkRect near = {gap, ++annotator->n_counts * pitch, 0, 0};
    const bool whole = g_str_equal(name, "frame"); /* "frame 6" would read as a frame number */
    annotator->n_plates = 0;                       /* the list stays put */
    if (near.y <= annotator->height)
        add_plate(annotator, (const char *[]){whole ? "in view" : name, text}, 2, near,
                  whole ? WHITE : color_of_name(name));
}
