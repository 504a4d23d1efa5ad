/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "eval/plot.h"

#include <math.h>

#define SIDE 320 /* of a panel */
#define BORDER 60
#define TICKS 5

typedef struct {
    int left;
    const char *x_name, *y_name;
    double x_end; /* y ends at 1 */
    GString *points;
    int last_x, last_y;
} Panel;

/* Points are whole pixels, and each is drawn once, so the file stays small. */
static void add_point(Panel *panel, double x, double y)
{
    const int across = panel->left + (int)lround(SIDE * x / panel->x_end);
    const int down = BORDER + (int)lround(SIDE * (1 - y));
    if (across != panel->last_x || down != panel->last_y)
        g_string_append_printf(panel->points, "%d,%d ", across, down);
    panel->last_x = across;
    panel->last_y = down;
}

static void draw_panel(GString *svg, const Panel *panel)
{
    const int left = panel->left, bottom = BORDER + SIDE;
    for (int tick = 0; tick <= TICKS; tick++) {
        const int x = left + SIDE * tick / TICKS, y = bottom - SIDE * tick / TICKS;
        g_string_append_printf(svg,
                               "<path d='M%d %dv%dM%d %dh%d' stroke='#ddd'/>"
                               "<text x='%d' y='%d'>%g</text><text x='%d' y='%d'>%g</text>\n",
                               x, BORDER, SIDE, left, y, SIDE, x, bottom + 18,
                               panel->x_end * tick / TICKS, left - 16, y + 4, (double)tick / TICKS);
    }
    g_string_append_printf(
        svg,
        "<text x='%d' y='%d'>%s</text>\n"
        "<text transform='translate(%d %d) rotate(-90)'>%s</text>\n"
        "<polyline points='%s' fill='none' stroke='#1565c0' stroke-width='2'/>\n",
        left + SIDE / 2, bottom + 40, panel->x_name, left - 38, BORDER + SIDE / 2, panel->y_name,
        panel->points->str);
}

/* The first of 5, 10, 25, 50, 100... that is at least @value. */
static double round_end(int value)
{
    double end = 5;
    for (int step = 0; end < value; step++)
        end *= step % 3 == 1 ? 2.5 : 2;
    return end;
}

/* XML has no way to write control characters or non-characters, so they become spaces. */
static char *to_xml_text(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *c = valid; *c; c = g_utf8_next_char(c))
        g_string_append_unichar(plain,
                                g_unichar_isprint(g_utf8_get_char(c)) ? g_utf8_get_char(c) : ' ');
    return g_markup_escape_text(plain->str, -1);
}

GString *plot_svg(const Score *score, const char *title)
{
    g_autoptr(GString) recalls = g_string_new(""), precisions = g_string_new("");
    Panel by_false = {BORDER, "false alarms", "recall", round_end(score->false_alarms), recalls, 0,
                      0};
    Panel by_recall = {2 * BORDER + SIDE + BORDER / 2, "recall", "precision", 1, precisions, 0, 0};
    add_point(&by_false, 0, 0);
    for (unsigned i = 0; i < score->detections->len; i++) {
        const Detection *detection = &g_array_index(score->detections, Detection, i);
        const double recall = (double)detection->hits / MAX(score->objects, 1);
        add_point(&by_false, detection->false_alarms, recall);
        add_point(&by_recall, recall, detection->hits / (i + 1.0));
    }

    g_autofree char *escaped = to_xml_text(title);
    const int width = by_recall.left + SIDE + BORDER / 2, height = SIDE + 2 * BORDER;
    GString *svg = g_string_new(NULL);
    g_string_printf(svg,
                    "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                    "font-family='sans-serif' font-size='13' text-anchor='middle'>\n"
                    "<rect width='100%%' height='100%%' fill='white'/>\n"
                    "<text x='%d' y='32' font-size='15'>%s: average precision %.3f</text>\n",
                    width, height, width / 2, escaped, score->average_precision);
    draw_panel(svg, &by_false);
    draw_panel(svg, &by_recall);
    return g_string_append(svg, "</svg>\n");
}
