/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/columns.h"

#include <string.h>

#define KEY_SIZE 48
#define MAX_LISTED 24
#define MAX_PLACE 256
#define GIVEN_RANK (-1)
#define PLAIN_RANK                                                                                 \
    1000 /* added for a name with no prefix, so that bbox_w is taken before width                  \
          */
#define EXAMPLE "columns=\"frame=NAME,x1=NAME,y1=NAME,x2=NAME,y2=NAME,label=NAME\""

/* In lower case, without spaces or punctuation, the better first. */
static const struct {
    LkColumn column;
    LkTimeUnit unit;
    const char *keys;
} spellings[] = {
    {LK_COLUMN_X, 0,
     " x1 xmin minx left xtl tlx topleftx xtopleft leftx xleft startx xstart x0 x "},
    {LK_COLUMN_Y, 0, " y1 ymin miny top ytl tly toplefty ytopleft topy ytop starty ystart y0 y "},
    {LK_COLUMN_RIGHT, 0,
     " x2 xmax maxx right xbr brx bottomrightx xbottomright rightx xright endx xend "},
    {LK_COLUMN_BOTTOM, 0,
     " y2 ymax maxy bottom ybr bry bottomrighty ybottomright bottomy ybottom endy yend "},
    {LK_COLUMN_CENTRE_X, 0, " cx xc xcenter centerx xcentre centrex xmid midx "},
    {LK_COLUMN_CENTRE_Y, 0, " cy yc ycenter centery ycentre centrey ymid midy "},
    {LK_COLUMN_WIDTH, 0, " w width "},
    {LK_COLUMN_HEIGHT, 0, " h height "},
    {LK_COLUMN_PICTURE_WIDTH, 0,
     " imagewidth imgwidth imagew imgw framewidth framew videowidth originalwidth "},
    {LK_COLUMN_PICTURE_HEIGHT, 0,
     " imageheight imgheight imageh imgh frameheight frameh videoheight originalheight "},
    {LK_COLUMN_FRAME, 0,
     " frame framenumber framenum frameno framenr frameindex frameidx frameid framecount frames "
     "videoframe "},
    {LK_COLUMN_TIME, LK_TIME_SECONDS,
     " position ptstime seconds sec secs timeins times timesec timesecs timeseconds timestamps "
     "timestampsec timestampseconds tsec "},
    {LK_COLUMN_TIME, LK_TIME_PTS, " pts ptsns timens timestampns "},
    {LK_COLUMN_TIME, LK_TIME_MILLISECONDS,
     " timems timestampms timemsec posmsec positionms tms ms msec millis milliseconds "},
    {LK_COLUMN_TIME, LK_TIME_UNSTATED, " time timestamp frametime frametimestamp videotime ts t "},
    {LK_COLUMN_CONFIDENCE, 0, " confidence conf score confidencescore confscore probability prob "},
    {LK_COLUMN_TRACK, 0,
     " track trackid trackerid trackingid trackno tid objectid objid targetid personid vehicleid "
     "carid playerid faceid instanceid identity id "},
    {LK_COLUMN_BOX, 0, " xyxy tlbr ltrb yxyx tlwh ltwh cxcywh xywh bbox box boundingbox rect "},
    {LK_COLUMN_VIDEO, 0, " video videoname videoid videofile clip clipid sequence seqname "},
    {LK_COLUMN_FILE, 0,
     " file filename image path filepath imagepath imagename imagefile imagefilename imgname "
     "imgpath framename imageid "},
    {LK_COLUMN_LABEL, 0,
     " label labelname classname classlabel categoryname name class cls category objecttype type "
     "object classid clsid labelid categoryid "},
    {LK_COLUMN_IGNORE, 0, " ignore ignored difficult "},
    {LK_COLUMN_CROWD, 0, " iscrowd crowd isgroupof "},
    {LK_COLUMN_SPLIT, 0, " split subset set "},
};

static const char *const prefixes[] = {"boundingbox", "bbox",   "box", "bb",        "rect", "roi",
                                       "face",        "object", "obj", "detection", "det"};
static const char *const suffixes[] = {"pixels", "pixel", "px", "normalized", "normalised", "norm"};

static const LkColumn layouts[][4] = {
    [LK_LAYOUT_CORNERS] = {LK_COLUMN_X, LK_COLUMN_Y, LK_COLUMN_RIGHT, LK_COLUMN_BOTTOM},
    [LK_LAYOUT_CORNER_AND_SIZE] = {LK_COLUMN_X, LK_COLUMN_Y, LK_COLUMN_WIDTH, LK_COLUMN_HEIGHT},
    [LK_LAYOUT_CENTRE_AND_SIZE] = {LK_COLUMN_CENTRE_X, LK_COLUMN_CENTRE_Y, LK_COLUMN_WIDTH,
                                   LK_COLUMN_HEIGHT},
};

typedef struct {
    char key[KEY_SIZE]; /* the spelling that it matched */
    LkColumn column;    /* LK_N_COLUMNS for none */
    LkTimeUnit unit;
    int rank; /* the lower the better */
} Meaning;

typedef struct {
    LkColumns *columns;
    char *const *names;
    int n_names;
    Meaning *meanings;          /* of each name */
    Meaning best[LK_N_COLUMNS]; /* of each column that has a place */
} Search;

const LkColumn *lk_layout_columns(LkBoxLayout layout)
{
    return layouts[layout];
}

static void make_key(const char *name, char key[KEY_SIZE])
{
    size_t n = 0;
    for (; *name && n + 1 < KEY_SIZE; name++)
        if (g_ascii_isalnum(*name))
            key[n++] = g_ascii_tolower(*name);
    key[n] = '\0';
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++)
        if (g_str_has_suffix(key, suffixes[i]))
            key[n -= strlen(suffixes[i])] = '\0';
}

static Meaning look_up(const char *key, int rank)
{
    char word[KEY_SIZE + 2];
    g_snprintf(word, sizeof(word), " %s ", key);
    Meaning meaning = {.column = LK_N_COLUMNS};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        const char *found = strstr(spellings[i].keys, word);
        if (found) {
            meaning.column = spellings[i].column;
            meaning.unit = spellings[i].unit;
            meaning.rank = rank + (int)(found - spellings[i].keys);
            g_strlcpy(meaning.key, key, KEY_SIZE);
            break;
        }
        /* The lists of times follow one another. */
        rank += spellings[i].column == LK_COLUMN_TIME ? (int)strlen(spellings[i].keys) : 0;
    }
    return meaning;
}

static Meaning meaning_of(const char *name)
{
    char key[KEY_SIZE];
    make_key(name, key);
    Meaning meaning = look_up(key, PLAIN_RANK);
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes) && meaning.column == LK_N_COLUMNS; i++) {
        if (!g_str_has_prefix(key, prefixes[i]))
            continue;
        meaning = look_up(key + strlen(prefixes[i]), 0);
        /* box_id numbers the boxes, and bbox_t is the top. */
        if (meaning.column == LK_COLUMN_TIME || g_str_equal(meaning.key, "id"))
            meaning.column = LK_N_COLUMNS;
        meaning.rank += meaning.column > LK_COLUMN_HEIGHT ? 2 * PLAIN_RANK : 0;
    }
    return meaning;
}

int lk_columns_count_known(char *const *names, int n_names)
{
    int count = 0;
    for (int i = 0; i < n_names; i++)
        count += meaning_of(names[i]).column != LK_N_COLUMNS;
    return count;
}

static bool has_key(const Search *search, const char *key)
{
    for (int i = 0; i < search->n_names; i++)
        if (g_str_equal(search->meanings[i].key, key))
            return true;
    return false;
}

static bool has_name(const Search *search, const char *name)
{
    for (int i = 0; i < search->n_names; i++)
        if (!g_ascii_strcasecmp(search->names[i], name))
            return true;
    return false;
}

/* Names whose meaning depends on the others. */
static void apply_context(const Search *search)
{
    const bool from_0 = has_key(search, "x0"), is_coco = has_key(search, "imageid");
    const bool is_polygon = has_name(search, "x3") || (from_0 && has_key(search, "x2"));
    for (int i = 0; i < search->n_names; i++) {
        Meaning *m = &search->meanings[i];
        const bool numbered = strlen(m->key) == 2 && g_ascii_isdigit(m->key[1]);
        if ((numbered && is_polygon) || (is_coco && g_str_equal(m->key, "id")))
            m->column = LK_N_COLUMNS;
        else if (numbered && from_0 && m->key[1] == '1')
            m->column = m->key[0] == 'x' ? LK_COLUMN_RIGHT : LK_COLUMN_BOTTOM;
    }
}

static void assign(Search *search, const Meaning *meaning, int place)
{
    search->columns->place[meaning->column] = place;
    search->best[meaning->column] = *meaning;
    g_strlcpy(search->columns->name[meaning->column],
              place >= 0 && place < search->n_names ? search->names[place] : meaning->key,
              LK_COLUMN_NAME_SIZE);
}

/* Cuts @pair, and returns its value. */
static const char *parse_pair(char *pair, Meaning *meaning, GError **error)
{
    char *value = pair + strcspn(pair, "=");
    const bool has_value = *value;
    *value = '\0';
    *meaning = meaning_of(pair);
    meaning->rank = GIVEN_RANK;
    if (has_value && meaning->column != LK_N_COLUMNS)
        return g_strstrip(value + 1);
    lk_set_error(error, LK_ERROR_INVALID,
                 "\"%.40s\" in columns is not KEY=NAME with a key such as frame, time, time_ms, "
                 "track, label, confidence, x1, y1, x2, y2, cx, cy, width, height, xyxy or xywh",
                 pair);
    return NULL;
}

static int place_by_number(const char *value)
{
    guint64 number = 0;
    g_ascii_string_to_unsigned(value, 10, 1, MAX_PLACE, &number, NULL);
    return (int)number - 1;
}

bool lk_columns_check_given(const char *given, bool *by_number, GError **error)
{
    g_auto(GStrv) pairs = g_strsplit(given ? given : "", ",", -1);
    int n_numbers = 0, n_names = 0;
    for (char **pair = pairs; *pair; pair++) {
        Meaning meaning;
        const char *value = *g_strstrip(*pair) ? parse_pair(*pair, &meaning, error) : "";
        if (!value)
            return false;
        *(place_by_number(value) >= 0 ? &n_numbers : &n_names) += *value != '\0';
    }
    *by_number = n_numbers && !n_names;
    return true;
}

static int place_by_name(const Search *search, const char *name)
{
    for (int i = 0; i < search->n_names; i++) {
        g_autofree char *trimmed = g_strstrip(g_strdup(search->names[i]));
        if (!g_ascii_strcasecmp(trimmed, name))
            return i;
    }
    return -1;
}

static bool fail_with_names(const Search *search, const char *missing, GError **error)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < MIN(search->n_names, MAX_LISTED); i++)
        g_string_append_printf(list, "%s%.40s", i ? ", " : "", search->names[i]);
    return lk_fail(error, LK_ERROR_INVALID,
                   "the header has no column \"%s\"; its columns are: %s%s. %s", missing, list->str,
                   search->n_names > MAX_LISTED ? ", ..." : "",
                   search->columns->kind == LK_TABLE_OF_FRAMES
                       ? "Say which is which, as in " EXAMPLE
                       : "Name them file,x,y,w,h or file,xmin,ymin,xmax,ymax, and class");
}

static bool apply_given(Search *search, const char *given, GError **error)
{
    g_auto(GStrv) pairs = g_strsplit(given ? given : "", ",", -1);
    for (char **pair = pairs; *pair; pair++) {
        Meaning meaning;
        if (!*g_strstrip(*pair))
            continue;
        const char *value = parse_pair(*pair, &meaning, error);
        if (!value)
            return false;
        int place = *value ? place_by_name(search, value) : -1;
        if (*value && place < 0 && (place = place_by_number(value)) < 0)
            return fail_with_names(search, value, error);
        assign(search, &meaning, place);
        if (place >= 0 && place < search->n_names)
            search->meanings[place].column = LK_N_COLUMNS;
    }
    return true;
}

static bool is_given(const Search *search, LkColumn column)
{
    return search->best[column].rank == GIVEN_RANK;
}

/* Of the whole layouts, the one with most columns given, and of those the first; but a named centre
 * is surer than plain x and y. If none is whole, the one that lacks least. */
static LkBoxLayout choose_layout(const Search *search)
{
    LkBoxLayout best = LK_LAYOUT_CORNER_AND_SIZE;
    int best_score = 0;
    for (LkBoxLayout layout = 0; layout < G_N_ELEMENTS(layouts); layout++) {
        int n_found = 0, n_given = 0;
        for (int i = 0; i < 4; i++) {
            n_found += search->columns->place[layouts[layout][i]] >= 0;
            n_given += is_given(search, layouts[layout][i]);
        }
        const bool is_sure = layout != LK_LAYOUT_CORNER_AND_SIZE || !search->columns->plain_xy;
        const int score = 100 * n_found + 10 * n_given + (n_found == 4 ? is_sure : !is_sure);
        if (score > best_score) {
            best = layout;
            best_score = score;
        }
    }
    return best;
}

static bool is_whole(const LkColumns *columns)
{
    bool whole = true;
    for (int i = 0; i < 4; i++)
        whole &= columns->place[layouts[columns->layout][i]] >= 0;
    return whole;
}

/* The name says what the four numbers are; `bbox` does so only in COCO. */
static void take_box_cell(Search *search)
{
    LkColumns *columns = search->columns;
    const char *key = search->best[LK_COLUMN_BOX].key;
    columns->in_one_cell = true;
    columns->y_first = g_str_equal(key, "yxyx");
    columns->layout = strstr("xyxy tlbr ltrb yxyx", key) ? LK_LAYOUT_CORNERS
                      : g_str_equal(key, "cxcywh")       ? LK_LAYOUT_CENTRE_AND_SIZE
                                                         : LK_LAYOUT_CORNER_AND_SIZE;
    const bool stated = columns->layout != LK_LAYOUT_CORNER_AND_SIZE || strstr("tlwh ltwh", key) ||
                        (is_given(search, LK_COLUMN_BOX) && g_str_equal(key, "xywh"));
    const bool is_coco = has_key(search, "imageid") || has_key(search, "categoryid");
    columns->plain_xy = !stated && !is_coco;
    columns->unnamed_bbox = columns->plain_xy && !g_str_equal(key, "xywh");
}

/* Beside corners and a file name, width and height are the picture's. */
static void find_picture_size(Search *search)
{
    const LkColumns *columns = search->columns;
    if ((columns->layout != LK_LAYOUT_CORNERS && !columns->in_one_cell) ||
        columns->place[LK_COLUMN_FILE] < 0 || columns->place[LK_COLUMN_PICTURE_WIDTH] >= 0 ||
        search->best[LK_COLUMN_WIDTH].rank < PLAIN_RANK)
        return;
    assign(search, &(Meaning){.column = LK_COLUMN_PICTURE_WIDTH}, columns->place[LK_COLUMN_WIDTH]);
    assign(search, &(Meaning){.column = LK_COLUMN_PICTURE_HEIGHT},
           columns->place[LK_COLUMN_HEIGHT]);
}

static bool check_complete(const Search *search, GError **error)
{
    static const char *const names[] = {"x", "y", "x2", "y2", "cx", "cy", "width", "height"};
    const LkColumns *columns = search->columns;
    const int *place = columns->place;
    for (int i = 0; i < 4 && !columns->in_one_cell; i++)
        if (place[layouts[columns->layout][i]] < 0)
            return fail_with_names(search, names[layouts[columns->layout][i]], error);
    if (columns->kind == LK_TABLE_OF_PICTURES && columns->unnamed_bbox)
        return fail_with_names(search, "xyxy", error);
    if (columns->kind == LK_TABLE_OF_PICTURES)
        return place[LK_COLUMN_FILE] >= 0 || fail_with_names(search, "file", error);
    return place[LK_COLUMN_FRAME] >= 0 || place[LK_COLUMN_TIME] >= 0 ||
           place[LK_COLUMN_FILE] >= 0 || fail_with_names(search, "frame", error);
}

bool lk_columns_find(LkColumns *columns, LkTableKind kind, char *const *names, int n_names,
                     const char *given, GError **error)
{
    g_autofree Meaning *meanings = g_new(Meaning, n_names);
    Search search = {columns, names, n_names, .meanings = meanings};
    *columns = (LkColumns){.kind = kind};
    for (LkColumn column = 0; column < LK_N_COLUMNS; column++) {
        columns->place[column] = -1;
        search.best[column].rank = G_MAXINT;
    }
    for (int i = 0; i < n_names; i++)
        meanings[i] = meaning_of(names[i]);
    apply_context(&search);
    if (!apply_given(&search, given, error))
        return false;
    for (int i = 0; i < n_names; i++)
        if (meanings[i].column != LK_N_COLUMNS &&
            meanings[i].rank < search.best[meanings[i].column].rank)
            assign(&search, &meanings[i], i);

    const char *x_key = is_given(&search, LK_COLUMN_X) ? "" : search.best[LK_COLUMN_X].key;
    columns->plain_xy = g_str_equal(x_key, "x");
    columns->layout = choose_layout(&search);
    columns->plain_xy &= columns->layout == LK_LAYOUT_CORNER_AND_SIZE;
    if (columns->place[LK_COLUMN_BOX] >= 0 &&
        (is_given(&search, LK_COLUMN_BOX) || !is_whole(columns)))
        take_box_cell(&search);
    columns->time_unit = search.best[LK_COLUMN_TIME].unit;
    find_picture_size(&search);
    return check_complete(&search, error);
}
