/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A strip is a row of blocks of 16x16 pixels, the size of H.264's macroblocks. A band is a run of
 * strips. Detail is the mean second difference down a block, which interpolation leaves near 0. */
#include "motion/damage.h"

#include <string.h>

#define BLOCK_SIDE 4 /* in thumbnail pixels */
#define BLOCK_PIXELS (BLOCK_SIDE * LK_THUMBNAIL_SCALE)
#define BLOCK_AREA (BLOCK_SIDE * BLOCK_SIDE)

/* A block is smooth below this detail, or below this share of what the other picture has. */
#define SMOOTH_DETAIL 2
#define SMOOTH_SHARE 0.4
/* A block has an outline if it has this much more detail than in the other picture. */
#define OUTLINE_DETAIL 4
/* A concealed strip has this many blocks that lost their detail. */
#define MIN_LOST_BLOCKS 4
/* A run of this many changed blocks, with none above or below, is a slice. */
#define MIN_LONE_RUN 6
/* A band is an object if this share of the rim of its smooth blocks touches an outline. */
#define OUTLINED_RIM 0.35
/* The share of a concealed band that can keep its detail. */
#define MAX_INTACT 0.15
/* Seconds for which a concealed block is remembered: more than cameras put between key frames. */
#define MEMORY 15
/* And after its repair, since grain that builds up on it can pass for one. */
#define REPAIR_DOUBT 1

typedef enum {
    FRAME,
    BACKGROUND,
} Picture;

typedef struct {
    bool changed;
    bool solid;                          /* each of its rows has changed */
    bool smooth[2], lost[2], outline[2]; /* in each Picture beside the other; only if changed */
    double concealed_until;
} Block;

struct LkDamage {
    GArray *blocks, *rects;
    int columns, strips;
    double recent_until;
    double first_repair_by;         /* when damage in the first frame will have been repaired */
    const LkThumbnails *thumbnails; /* during a call */
};

LkDamage *lk_damage_new(void)
{
    LkDamage *self = g_new0(LkDamage, 1);
    self->blocks = g_array_new(FALSE, TRUE, sizeof(Block));
    self->rects = g_array_new(FALSE, FALSE, sizeof(LkRect));
    return self;
}

void lk_damage_free(LkDamage *self)
{
    g_array_unref(self->blocks);
    g_array_unref(self->rects);
    g_free(self);
}

void lk_damage_reset(LkDamage *self)
{
    g_array_set_size(self->blocks, 0);
    self->columns = self->strips = 0;
    self->recent_until = self->first_repair_by = 0;
}

static Block *block_at(const LkDamage *self, int column, int strip)
{
    return &g_array_index(self->blocks, Block, strip * self->columns + column);
}

/* The pixels of a block, with a word for each row; and a number for each two of them. */
typedef uint32_t Pixels __attribute__((vector_size(BLOCK_AREA)));
typedef int16_t Pairs __attribute__((vector_size(BLOCK_AREA)));

static uint32_t load_row(const uint8_t *at)
{
    uint32_t row;
    memcpy(&row, at, sizeof(row));
    return row;
}

static Pixels load_pixels(const uint8_t *at, ptrdiff_t stride)
{
    return (Pixels){load_row(at), load_row(at + stride), load_row(at + 2 * stride),
                    load_row(at + 3 * stride)};
}

/* The first or the second of each pair. */
static Pairs half_of(Pixels pixels, int second)
{
    return (Pairs)(pixels >> 8 * second & 0x00ff00ff);
}

static Pairs magnitude(Pairs values)
{
    return (values ^ values >> 15) - (values >> 15);
}

static Pixels row_totals(Pairs values)
{
    return ((Pixels)values & 0xffff) + ((Pixels)values >> 16);
}

static int total(Pairs values)
{
    const Pixels rows = row_totals(values);
    return (int)(rows[0] + rows[1] + rows[2] + rows[3]);
}

static void measure_change(Block *block, const LkThumbnails *thumbnails, int left, int top,
                           int threshold)
{
    const int at = top * thumbnails->width + left;
    const Pixels frame = load_pixels(thumbnails->frame + at, thumbnails->width);
    const Pixels background = load_pixels(thumbnails->background + at, thumbnails->width);
    const Pairs change = magnitude(half_of(frame, 0) - half_of(background, 0)) +
                         magnitude(half_of(frame, 1) - half_of(background, 1));
    const Pixels rows = row_totals(change);
    const int least = (int)MIN(MIN(rows[0], rows[1]), MIN(rows[2], rows[3]));
    block->changed = 4 * total(change) > threshold * BLOCK_AREA;
    block->solid = 4 * least > threshold * BLOCK_SIDE;
}

typedef struct {
    double vertical, horizontal, brightness;
} Detail;

/* The mean second difference, in which pixels that are not @counted are 0. */
LK_ALWAYS_INLINE double mean_detail(Pixels before, Pixels middle, Pixels after, Pixels counted)
{
    Pairs sum = {0};
    for (int i = 0; i < 2; i++)
        sum += magnitude(2 * half_of(middle & counted, i) - half_of(before & counted, i) -
                         half_of(after & counted, i));
    return (double)total(sum) / BLOCK_AREA;
}

/* Pixels on the border of the thumbnail have no second difference across it. */
static Detail block_detail(const LkThumbnails *thumbnails, const uint8_t *pixels, int left, int top)
{
    const ptrdiff_t width = thumbnails->width;
    const uint8_t *at = pixels + top * width + left;
    const bool has_below = top + BLOCK_SIDE < thumbnails->height;
    const bool has_right = left + BLOCK_SIDE < width;
    const Pixels middle = load_pixels(at, width), all = ~(Pixels){0};
    const Pixels above = {top ? load_row(at - width) : 0, middle[0], middle[1], middle[2]};
    const Pixels below = {middle[1], middle[2], middle[3],
                          has_below ? load_row(at + BLOCK_SIDE * width) : 0};
    const Pixels rows = {top ? ~0u : 0, ~0u, ~0u, has_below ? ~0u : 0};
    const Pixels columns = (left ? all : all << 8) & (has_right ? all : all >> 8);
    return (Detail){
        mean_detail(above, middle, below, rows),
        mean_detail(left ? load_pixels(at - 1, width) : middle << 8, middle,
                    has_right ? load_pixels(at + 1, width) : middle >> 8, columns),
        1 + total(half_of(middle, 0) + half_of(middle, 1)),
    };
}

static void measure_block(Block *block, const LkThumbnails *thumbnails, int left, int top,
                          int threshold)
{
    *block = (Block){.concealed_until = block->concealed_until};
    measure_change(block, thumbnails, left, top, threshold);
    if (!block->changed)
        return;
    const Detail details[2] = {block_detail(thumbnails, thumbnails->frame, left, top),
                               block_detail(thumbnails, thumbnails->background, left, top)};
    for (Picture picture = FRAME; picture <= BACKGROUND; picture++) {
        const Detail own = details[picture], other = details[!picture];
        const double expected = other.vertical * MIN(own.brightness / other.brightness, 1);
        block->lost[picture] = expected > SMOOTH_DETAIL && own.vertical < SMOOTH_SHARE * expected;
        block->outline[picture] = own.vertical > other.vertical + OUTLINE_DETAIL ||
                                  own.horizontal > other.horizontal + 2 * OUTLINE_DETAIL;
        block->smooth[picture] =
            !block->outline[picture] && (block->lost[picture] || own.vertical < SMOOTH_DETAIL);
    }
}

static bool has_lost_detail(const LkDamage *self, int strip, Picture picture)
{
    int lost = 0;
    for (int column = 0; column < self->columns; column++)
        lost += block_at(self, column, strip)->lost[picture];
    return lost >= MIN_LOST_BLOCKS;
}

static bool is_outlined(const LkDamage *self, int top, int bottom, Picture picture)
{
    static const int steps[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int rim = 0, outlined = 0;
    for (int i = top * self->columns; i < bottom * self->columns; i++) {
        if (!g_array_index(self->blocks, Block, i).smooth[picture])
            continue;
        bool on_rim = false, touches_outline = false;
        for (size_t side = 0; side < G_N_ELEMENTS(steps); side++) {
            const int column = i % self->columns + steps[side][0];
            const int strip = i / self->columns + steps[side][1];
            const Block *next = block_at(self, CLAMP(column, 0, self->columns - 1),
                                         CLAMP(strip, 0, self->strips - 1));
            on_rim |= !next->smooth[picture];
            touches_outline |= next->outline[picture];
        }
        rim += on_rim;
        outlined += touches_outline;
    }
    return outlined > OUTLINED_RIM * rim;
}

/* A third of the band has changed, and some of it in each quarter of the width. */
static bool spans_width(const LkDamage *self, int top, int bottom)
{
    unsigned quarters = 0;
    int changed = 0;
    for (int i = top * self->columns; i < bottom * self->columns; i++)
        if (g_array_index(self->blocks, Block, i).changed) {
            quarters |= 1u << (i % self->columns * 4 / self->columns);
            changed++;
        }
    return quarters == 15 && 3 * changed >= (bottom - top) * self->columns;
}

static bool has_changed(const LkDamage *self, int column, int strip)
{
    return strip >= 0 && strip < self->strips && block_at(self, column, strip)->changed;
}

/* In a large frame, objects too are many blocks wide. */
static int min_run(const LkDamage *self, int blocks)
{
    return MAX(blocks, self->columns / 20);
}

/* A small slice is a long run of blocks in one strip, which may lie across two of ours. Nothing has
 * changed above or below it, as something would in a part of an object. */
static bool is_thin(const LkDamage *self, int top, int bottom)
{
    int longest = 0;
    for (int strip = top; strip < bottom; strip++)
        for (int column = 0, run = 0; column < self->columns; column++) {
            const bool alone =
                !has_changed(self, column, top - 1) && !has_changed(self, column, bottom);
            run = block_at(self, column, strip)->smooth[FRAME] ? run + alone : 0;
            longest = MAX(longest, run);
        }
    return bottom - top <= 2 && longest >= min_run(self, 3 * (bottom - top));
}

static bool has_detail(const LkDamage *self, int column, int strip)
{
    const Detail detail = block_detail(self->thumbnails, self->thumbnails->frame,
                                       column * BLOCK_SIDE, strip * BLOCK_SIDE);
    return detail.vertical > 2 * SMOOTH_DETAIL;
}

/* A slice of several strips takes in the whole width, and leaves no detail beside it. */
static bool leaves_no_detail(const LkDamage *self, int top, int bottom)
{
    int intact = 0, changed = 0;
    for (int strip = top; strip < bottom; strip++)
        for (int column = 0; column < self->columns; column++) {
            changed += has_changed(self, column, strip);
            intact += !has_changed(self, column, strip) && has_detail(self, column, strip);
        }
    const int all = (bottom - top) * self->columns;
    return intact < MAX_INTACT * all && 3 * changed >= all;
}

/* A slice is a run of blocks, so this takes all from the first that changed to the last. */
static void replace_strip(LkDamage *self, int strip, double concealed_until)
{
    int first = 0, end = self->columns;
    while (first < end && !block_at(self, first, strip)->changed)
        first++;
    while (first < end && !block_at(self, end - 1, strip)->changed)
        end--;
    if (first == end)
        return;
    for (int column = first; column < end; column++) {
        Block *block = block_at(self, column, strip);
        block->concealed_until = MAX(block->concealed_until, concealed_until);
    }
    /* The last column and strip stand for any part of a block beyond them. */
    const LkRect rect = {first * BLOCK_PIXELS, strip * BLOCK_PIXELS,
                         (end - first + (end == self->columns)) * BLOCK_PIXELS,
                         (1 + (strip + 1 == self->strips)) * BLOCK_PIXELS};
    g_array_append_val(self->rects, rect);
}

/* A slice starts and ends within a row, so the strips on either side are taken too. */
static void replace_band(LkDamage *self, int top, int bottom, double concealed_until)
{
    for (int strip = MAX(top - 1, 0); strip < MIN(bottom + 1, self->strips); strip++)
        replace_strip(self, strip, concealed_until);
}

static int count_changed(const LkDamage *self, int strip)
{
    int changed = 0;
    for (int column = 0; column < self->columns; column++)
        changed += block_at(self, column, strip)->changed;
    return changed;
}

static bool is_mostly_smooth(const LkDamage *self, int strip, Picture picture)
{
    int smooth = 0;
    for (int column = 0; column < self->columns; column++)
        smooth += block_at(self, column, strip)->smooth[picture];
    return smooth >= MIN_LOST_BLOCKS && 2 * smooth >= count_changed(self, strip);
}

/* A smooth band in the frame is new damage. One in the background is damage that the model started
 * with, and little tells that from an object that appears before a plain wall. */
static bool is_slice(const LkDamage *self, int top, int bottom, Picture picture)
{
    if (picture == FRAME)
        return is_thin(self, top, bottom) || leaves_no_detail(self, top, bottom);
    return spans_width(self, top, bottom);
}

static void find_bands(LkDamage *self, Picture picture, double time)
{
    for (int top = 0, bottom; top < self->strips; top = bottom + 1) {
        bool lost = false;
        for (bottom = top; bottom < self->strips && is_mostly_smooth(self, bottom, picture);)
            lost |= has_lost_detail(self, bottom++, picture);
        if (!lost || is_outlined(self, top, bottom, picture) ||
            !is_slice(self, top, bottom, picture))
            continue;
        replace_band(self, top, bottom, picture == FRAME ? time + MEMORY : 0);
    }
}

/* The repair of a small slice that the first frame lacked. That has gained detail since, so it is
 * told by its shape alone: a long run of changes that keeps to one strip. */
static bool has_lone_run(const LkDamage *self, int strip)
{
    for (int column = 0, run = 0, lone = 0; column < self->columns; column++) {
        const bool changed = has_changed(self, column, strip);
        const bool alone =
            !has_changed(self, column, strip - 1) && !has_changed(self, column, strip + 1);
        run = changed ? run + 1 : 0;
        lone = changed ? lone + (alone && block_at(self, column, strip)->solid) : 0;
        if (lone >= min_run(self, MIN_LONE_RUN) && 2 * lone > run)
            return true;
    }
    return false;
}

static void find_repair(LkDamage *self, int strip, double time)
{
    int concealed = 0, changed = 0, regained = 0;
    for (int column = 0; column < self->columns; column++) {
        const Block *block = block_at(self, column, strip);
        if (block->concealed_until <= time)
            continue;
        concealed++;
        changed += block->changed;
        regained += block->lost[BACKGROUND];
    }
    if (3 * changed <= concealed)
        return;
    const bool repaired = 4 * regained >= changed;
    for (int column = 0; repaired && column < self->columns; column++) {
        Block *block = block_at(self, column, strip);
        block->concealed_until = MIN(block->concealed_until, time + REPAIR_DOUBT);
    }
    replace_strip(self, strip, is_mostly_smooth(self, strip, FRAME) ? time + MEMORY : 0);
}

static void take_thumbnails(LkDamage *self, const LkThumbnails *thumbnails)
{
    self->thumbnails = thumbnails;
    self->columns = thumbnails->width / BLOCK_SIDE;
    self->strips = thumbnails->height / BLOCK_SIDE;
    g_array_set_size(self->blocks, self->columns * self->strips);
    g_array_set_size(self->rects, 0);
}

/* Interpolation down the columns leaves vertical streaks. */
static bool is_streaked(const LkDamage *self, int strip)
{
    double vertical = 0, horizontal = 0;
    for (int column = 0; column < self->columns; column++) {
        const Detail detail = block_detail(self->thumbnails, self->thumbnails->frame,
                                           column * BLOCK_SIDE, strip * BLOCK_SIDE);
        vertical += detail.vertical;
        horizontal += detail.horizontal;
    }
    return vertical < 2 * SMOOTH_DETAIL * self->columns && vertical < horizontal / 2;
}

void lk_damage_start(LkDamage *self, const LkThumbnails *thumbnails, double time)
{
    take_thumbnails(self, thumbnails);
    self->first_repair_by = time + MEMORY;
    for (int strip = 0; strip + 1 < self->strips; strip++) {
        if (!is_streaked(self, strip) || !is_streaked(self, strip + 1))
            continue;
        self->recent_until = time + MEMORY;
        const int end = MIN(strip + 3, self->strips) * self->columns;
        for (int i = MAX(strip - 1, 0) * self->columns; i < end; i++)
            g_array_index(self->blocks, Block, i).concealed_until = time + MEMORY;
    }
}

const GArray *lk_damage_find(LkDamage *self, const LkThumbnails *thumbnails, int threshold,
                             double time)
{
    take_thumbnails(self, thumbnails);
    for (int strip = 0; strip < self->strips; strip++) {
        for (int column = 0; column < self->columns; column++)
            measure_block(block_at(self, column, strip), thumbnails, column * BLOCK_SIDE,
                          strip * BLOCK_SIDE, threshold);
        find_repair(self, strip, time);
    }
    find_bands(self, BACKGROUND, time);
    find_bands(self, FRAME, time);
    for (int strip = 0; time < self->first_repair_by && strip < self->strips; strip++)
        if (has_lone_run(self, strip))
            replace_band(self, strip, strip + 1, 0);
    /* A frame that has one damaged or repaired slice often has others that are less clear. */
    for (int strip = 0; self->rects->len && strip < self->strips; strip++)
        if (count_changed(self, strip) > self->columns / 4)
            replace_strip(self, strip, is_mostly_smooth(self, strip, FRAME) ? time + MEMORY : 0);
    if (self->rects->len)
        self->recent_until = time + MEMORY;
    return self->rects;
}

bool lk_damage_is_recent(const LkDamage *self, double time)
{
    return time < self->recent_until;
}

bool lk_damage_contains(const LkDamage *self, LkRect rect, double time)
{
    const int column = (rect.x + rect.width / 2) / BLOCK_PIXELS;
    const int strip = (rect.y + rect.height / 2) / BLOCK_PIXELS;
    return column < self->columns && strip < self->strips &&
           block_at(self, column, strip)->concealed_until > time;
}
