/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/yolo.h"

#include <math.h>
#include <string.h>

#include "formats/row.h"

#define MAX_CLASS 1000000
#define BOX_NUMBERS 5    /* with the class */
#define RESULT_NUMBERS 7 /* with a confidence and a track */

typedef struct {
    int count;
    double first[RESULT_NUMBERS];
    double least[2], most[2]; /* of all but the class, taken as x and y in turn */
} Numbers;

static bool read_numbers(const LkText *text, char *line, Numbers *numbers, GError **error)
{
    /* Commas part the numbers only where no space does; otherwise they are decimal. */
    const char *separators = strpbrk(line, " \t;") ? " \t;" : ",";
    *numbers = (Numbers){.least = {INFINITY, INFINITY}, .most = {-INFINITY, -INFINITY}};
    char *state;
    for (char *word = strtok_r(line, separators, &state); word;
         word = strtok_r(NULL, separators, &state), numbers->count++) {
        char *end;
        const double value = g_ascii_strtod(g_strdelimit(word, ",", '.'), &end);
        if (end == word || end[*end == '.'] || !isfinite(value))
            return lk_text_fail(text, error, LK_ERROR_INVALID,
                                "\"%.40s\" is not a number; YOLO's lines are: class cx cy w h",
                                word);
        if (numbers->count < RESULT_NUMBERS)
            numbers->first[numbers->count] = value;
        if (numbers->count) {
            const int axis = (numbers->count - 1) % 2;
            numbers->least[axis] = fmin(numbers->least[axis], value);
            numbers->most[axis] = fmax(numbers->most[axis], value);
        }
    }
    return true;
}

bool lk_yolo_parse_line(const LkText *text, char *line, LkYoloKind kind, LkYoloObject *object,
                        GError **error)
{
    Numbers n;
    if (!read_numbers(text, line, &n, error))
        return false;
    const bool is_outline = kind == LK_YOLO_LABELS && n.count > BOX_NUMBERS && n.count % 2;
    const int most = kind == LK_YOLO_RESULTS ? RESULT_NUMBERS : BOX_NUMBERS + 1;
    if (n.count < BOX_NUMBERS || (n.count > most && !is_outline && kind != LK_YOLO_POSES))
        return lk_text_fail(text, error, LK_ERROR_INVALID,
                            "there are %d numbers; YOLO's lines are: class cx cy w h%s", n.count,
                            kind == LK_YOLO_RESULTS ? " [confidence] [track]" : ", or an outline");
    if (n.first[0] < 0 || n.first[0] > MAX_CLASS || n.first[0] != floor(n.first[0]))
        return lk_text_fail(text, error, LK_ERROR_INVALID,
                            "the class must be a whole number from 0 to %d", MAX_CLASS);
    object->class_number = (int)n.first[0];
    for (int i = 0; i < 2; i++) {
        object->place[2 + i] = is_outline ? n.most[i] - n.least[i] : n.first[3 + i];
        object->place[i] = is_outline ? n.least[i] : n.first[1 + i] - n.first[3 + i] / 2;
        object->more[i] = n.count > BOX_NUMBERS + i ? n.first[BOX_NUMBERS + i] : NAN;
    }
    return (lk_place_may_be_fractions(object->place) && object->place[2] >= 0 &&
            object->place[3] >= 0) ||
           lk_text_fail(text, error, LK_ERROR_INVALID,
                        "the box is not in fractions of the picture, from 0 to 1, as YOLO's are");
}

char *lk_yolo_find_names(const char *folder)
{
    static const char *const names[] = {"classes.txt",     "obj.names", "classes.names",
                                        "_darknet.labels", "data.yaml", "dataset.yaml"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}
