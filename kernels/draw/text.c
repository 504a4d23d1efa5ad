/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "draw/text.h"

#include <pango/pangocairo.h>
#include <string.h>

#define FONT "DejaVu Sans, Sans Bold"
#define MAX_WIDTH_IN_SIZES 20
#define MAX_CHARACTERS 128
#define MAX_KEPT_BYTES (2 << 20)

struct LkTextCache {
    PangoLayout *layout; /* made for the first word, since loading fonts is slow */
    GHashTable *stencils;
    size_t kept_bytes;
    int size;
};

LkTextCache *lk_text_cache_new(void)
{
    LkTextCache *cache = g_new0(LkTextCache, 1);
    cache->stencils = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return cache;
}

void lk_text_cache_free(LkTextCache *cache)
{
    g_clear_object(&cache->layout);
    g_hash_table_unref(cache->stencils);
    g_free(cache);
}

void lk_text_cache_begin(LkTextCache *cache, int size)
{
    if (size != cache->size)
        g_clear_object(&cache->layout);
    if (size != cache->size || cache->kept_bytes > MAX_KEPT_BYTES) {
        g_hash_table_remove_all(cache->stencils);
        cache->kept_bytes = 0;
    }
    cache->size = size;
}

/* The default font map belongs to one thread, so this has its own. */
static PangoLayout *make_layout(int size)
{
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    g_object_unref(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_FULL);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);

    PangoFontDescription *font = pango_font_description_from_string(FONT);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_width(layout, MAX_WIDTH_IN_SIZES * size * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static LkStencil *render(PangoLayout *layout, int size, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const long length = MIN(g_utf8_strlen(valid, -1), MAX_CHARACTERS);
    pango_layout_set_text(layout, valid, (int)(g_utf8_offset_to_pointer(valid, length) - valid));
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    /* On a system with no fonts, pango's measures cannot be trusted. */
    const int width = CLAMP(extent.width, 1, MAX_WIDTH_IN_SIZES * size);
    const int height = lk_text_height(size);

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    cairo_t *cairo = cairo_create(surface);
    const int baseline = PANGO_PIXELS(pango_layout_get_baseline(layout));
    cairo_move_to(cairo, -extent.x, size - baseline);
    pango_cairo_show_layout(cairo, layout);
    cairo_destroy(cairo);
    cairo_surface_flush(surface);

    LkStencil *stencil = g_malloc0(sizeof(LkStencil) + (size_t)width * height);
    stencil->width = width;
    stencil->height = height;
    const uint8_t *rows = cairo_image_surface_get_data(surface);
    for (int y = 0; rows && y < height; y++)
        memcpy(stencil->cover + y * width, rows + y * cairo_image_surface_get_stride(surface),
               width);
    cairo_surface_destroy(surface);
    return stencil;
}

const LkStencil *lk_text_cache_get(LkTextCache *cache, const char *text)
{
    LkStencil *stencil = g_hash_table_lookup(cache->stencils, text);
    if (stencil)
        return stencil;
    if (!cache->layout)
        cache->layout = make_layout(cache->size);
    stencil = render(cache->layout, cache->size, text);
    cache->kept_bytes += (size_t)stencil->width * stencil->height;
    g_hash_table_insert(cache->stencils, g_strdup(text), stencil);
    return stencil;
}
