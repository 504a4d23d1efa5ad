/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A box file in memory: what the parser of each format fills in, and what the player reads. A file
 * may hold millions of boxes, so what few of them have is kept apart. */
#pragma once

#include "formats/box_reader.h"
#include "formats/row.h"
#include "formats/text.h"

G_BEGIN_DECLS

#define LK_BOXFILE_MAX_FRAME 1e15

typedef struct {
    unsigned first, length;
} LkSpan;

typedef struct {
    double place[4];   /* x, y, width, height */
    double confidence; /* NAN for none */
    GQuark label;
    unsigned track;
    unsigned id : 25;
    unsigned outside : 1;     /* not a box, but where its track goes as it ends */
    unsigned named_track : 1; /* until the file is finished: the track indexes track_names */
    unsigned extra;           /* index in extras, from 1; 0 for none */
} LkStoredBox;

typedef struct {
    double direction, speed, centroid[2];
    unsigned parent, area;
    unsigned first_keypoint;
    uint8_t n_keypoints, flags; /* LkBoxFlags */
} LkBoxExtra;

/* What is said of a frame beside its boxes. Frames in a row that say the same share one. */
typedef struct {
    int width, height; /* of the picture, or 0 */
    bool tracked;
    bool names_analysed; /* else every label of the file was searched for */
    LkSpan analysed, lost, counts, events;
} LkFrameDetail;

/* A line of jsonl, or a run of rows of one frame. */
typedef struct {
    double frame, time; /* NAN for none */
    LkSpan boxes;
    unsigned line;
    unsigned detail; /* index in details */
} LkBoxEntry;

typedef enum {
    LK_FRAMES_FROM_0,
    LK_FRAMES_FROM_1,
    LK_FRAMES_FROM_1_UNLESS_0,
} LkNumbering;

struct LkBoxFile {
    char *name;
    LkBoxFileOptions options; /* its columns last only while it is read */
    GArray *entries;          /* LkBoxEntry; once finished, in rising order of their keys */
    GArray *boxes;            /* LkStoredBox */
    GArray *extras;           /* LkBoxExtra */
    GArray *keypoints;        /* float[2] */
    GArray *details;          /* LkFrameDetail; the first says nothing */
    GArray *label_lists;      /* GQuark */
    GArray *counts, *events;  /* LkCount, LkEvent */
    GArray *labels;           /* GQuark: each label of the file, once */
    GHashTable *label_set;    /* the same, by name */
    GHashTable *track_names;
    char *video;         /* of the rows so far, or NULL */
    GPtrArray *warnings; /* text */

    /* Set by the parsers. */
    const char *source; /* the file and the line that errors name */
    unsigned line;
    LkNumbering numbering;
    LkColumns columns;     /* of the latest row */
    bool is_mot;           /* pixels count from 1 if frames do, and scores may be anything */
    bool lists_all_frames; /* jsonl: a frame has one entry, or was not searched */
    bool is_own;           /* boxexport wrote its times */
    bool keyframes;        /* tracks go on between their boxes */
    bool may_be_fractions;

    /* Set as it is finished. */
    bool by_time;   /* an entry's key is its time, and not its frame */
    bool fractions; /* of the picture, and not pixels */
    bool tracked;   /* a row has a track */
    unsigned tiny_line;
};

static inline LkBoxEntry *lk_entry_at(const LkBoxFile *file, unsigned index)
{
    return &g_array_index(file->entries, LkBoxEntry, index);
}

static inline LkStoredBox *lk_stored_at(const LkBoxFile *file, unsigned index)
{
    return &g_array_index(file->boxes, LkStoredBox, index);
}

static inline const LkFrameDetail *lk_detail_of(const LkBoxFile *file, const LkBoxEntry *entry)
{
    return &g_array_index(file->details, LkFrameDetail, entry->detail);
}

static inline double lk_entry_key(const LkBoxFile *file, unsigned index)
{
    return file->by_time ? lk_entry_at(file, index)->time : lk_entry_at(file, index)->frame;
}

/* For the parsers. Errors are placed at the file's source and line. */

#define lk_store_fail(file, error, code, ...)                                                      \
    (lk_set_error(error, code, __VA_ARGS__), lk_store_place_error(file, error), false)
void lk_store_place_error(const LkBoxFile *file, GError **error);
void lk_store_warn(LkBoxFile *file, const char *format, ...) G_GNUC_PRINTF(2, 3);
void lk_store_warn_of_cut(LkBoxFile *file, unsigned line);

LkBoxFile *lk_store_new(const char *name, LkBoxFileOptions options);
/* An empty or NULL @name is label 0. */
bool lk_store_intern(LkBoxFile *file, const char *name, GQuark *label, GError **error);
/* Returns its index. Its spans are the last of their arrays. */
unsigned lk_store_add_detail(LkBoxFile *file, const LkFrameDetail *detail);
/* Of a picture of this size, which may be NAN. */
unsigned lk_store_add_size(LkBoxFile *file, double width, double height);
bool lk_store_add_entry(LkBoxFile *file, double frame, double time, unsigned detail,
                        GError **error);
/* Adds @box, whose track is yet to be set, to the last entry. @track is -1 or NAN for none. */
bool lk_store_add_box(LkBoxFile *file, LkStoredBox box, double track, GError **error);
bool lk_store_add_row(LkBoxFile *file, const LkRow *row, GError **error);
/* Gives the classes, whose labels are numbers, the names in @names, a table from text to text. If
 * the only class has no name and is @person, it gets label 0. */
bool lk_store_name_classes(LkBoxFile *file, GHashTable *names, const char *person, GError **error);
/* Settles what needs the whole file: units, numbering and order. */
bool lk_store_finish(LkBoxFile *file, GError **error);

bool lk_boxfile_read_table(LkBoxFile *file, LkText *text, GError **error);
bool lk_boxfile_read_json(LkBoxFile *file, LkText *text, GError **error);
bool lk_boxfile_read_cvat(LkBoxFile *file, LkText *text, GError **error);
bool lk_boxfile_read_yolo(LkBoxFile *file, const char *folder, GError **error);

/* For the player. */

/* The first entry whose key is @key or more; the number of entries if there is none. */
unsigned lk_store_find(const LkBoxFile *file, double key);
/* In the pixels of the picture that the file speaks of; fractions are of @width by @height. */
LkBox lk_store_make_box(const LkBoxFile *file, const LkStoredBox *stored, int width, int height);

G_END_DECLS
