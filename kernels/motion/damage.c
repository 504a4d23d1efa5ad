/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A strip is a row of macroblocks, and a band is a run of strips. */
#include "motion/damage.h"

/* A concealed strip has this many blocks that lost their detail. */
#define MIN_LOST_BLOCKS 4
/* A band is an object if this share of the rim of its smooth blocks touches an outline. */
#define OUTLINED_RIM 0.35
/* The share of a concealed band that can keep its detail. */
#define MAX_INTACT 0.15
/* A small slice that is repaired: the least blocks in its run, the most strips that it lies across,
 * and its least width over its height. */
#define MIN_REPAIR_RUN 6
#define MAX_REPAIR_STRIPS 4
#define MIN_REPAIR_ASPECT 2.5
/* Its detail is more than this times what it had, and less than this times that around it. */
#define MIN_REPAIR_GAIN 1.2
#define MAX_REPAIR_DETAIL 2
/* Seconds for which a concealed block is remembered: more than cameras put between key frames. */
#define MEMORY 15
/* And after its repair, since grain that builds up on it can pass for one. */
#define REPAIR_DOUBT 1

typedef struct {
    LkMacroblock now; /* all false if it is covered */
    bool covered;     /* by an object of the previous frame */
    double concealed_until;
} Block;

struct LkDamage {
    GArray *blocks, *rects, *objects;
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
    self->objects = lk_blobs_new();
    return self;
}

void lk_damage_free(LkDamage *self)
{
    g_array_unref(self->blocks);
    g_array_unref(self->rects);
    g_array_unref(self->objects);
    g_free(self);
}

void lk_damage_reset(LkDamage *self)
{
    g_array_set_size(self->blocks, 0);
    g_array_set_size(self->objects, 0);
    self->columns = self->strips = 0;
    self->recent_until = self->first_repair_by = 0;
}

void lk_damage_note_objects(LkDamage *self, const GArray *blobs)
{
    g_array_append_vals(g_array_set_size(self->objects, 0), blobs->data, blobs->len);
}

static Block *block_at(const LkDamage *self, int column, int strip)
{
    return &g_array_index(self->blocks, Block, strip * self->columns + column);
}

static double detail_of(const LkDamage *self, int column, int strip, LkMotionPicture picture)
{
    if (strip < 0 || strip >= self->strips)
        return 0;
    return lk_macroblock_detail(self->thumbnails, picture, column, strip).vertical;
}

static bool has_lost_detail(const LkDamage *self, int strip, LkMotionPicture picture)
{
    int lost = 0;
    for (int column = 0; column < self->columns; column++)
        lost += block_at(self, column, strip)->now.lost[picture];
    return lost >= MIN_LOST_BLOCKS;
}

static bool is_outlined(const LkDamage *self, int top, int bottom, LkMotionPicture picture)
{
    static const int steps[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int rim = 0, outlined = 0;
    for (int i = top * self->columns; i < bottom * self->columns; i++) {
        if (!g_array_index(self->blocks, Block, i).now.smooth[picture])
            continue;
        bool on_rim = false, touches_outline = false;
        for (size_t side = 0; side < G_N_ELEMENTS(steps); side++) {
            const int column = i % self->columns + steps[side][0];
            const int strip = i / self->columns + steps[side][1];
            const Block *next = block_at(self, CLAMP(column, 0, self->columns - 1),
                                         CLAMP(strip, 0, self->strips - 1));
            on_rim |= !next->now.smooth[picture];
            touches_outline |= next->now.outline[picture];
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
        if (g_array_index(self->blocks, Block, i).now.changed) {
            quarters |= 1u << (i % self->columns * 4 / self->columns);
            changed++;
        }
    return quarters == 15 && 3 * changed >= (bottom - top) * self->columns;
}

static bool has_changed(const LkDamage *self, int column, int strip)
{
    return strip >= 0 && strip < self->strips && block_at(self, column, strip)->now.changed;
}

/* Neither changed nor covered, as all beyond the frame is. */
static bool is_calm(const LkDamage *self, int column, int strip)
{
    if (strip < 0 || strip >= self->strips)
        return true;
    const Block *block = block_at(self, column, strip);
    return !block->now.changed && !block->covered;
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
            const bool alone = is_calm(self, column, top - 1) && is_calm(self, column, bottom);
            run = block_at(self, column, strip)->now.smooth[LK_PICTURE_FRAME] ? run + alone : 0;
            longest = MAX(longest, run);
        }
    return bottom - top <= 2 && longest >= min_run(self, 3 * (bottom - top));
}

/* A slice of several strips takes in the whole width, and leaves no detail beside it. */
static bool leaves_no_detail(const LkDamage *self, int top, int bottom)
{
    int intact = 0, changed = 0;
    for (int strip = top; strip < bottom; strip++)
        for (int column = 0; column < self->columns; column++) {
            changed += has_changed(self, column, strip);
            intact += is_calm(self, column, strip) &&
                      detail_of(self, column, strip, LK_PICTURE_FRAME) > 2 * LK_SMOOTH_DETAIL;
        }
    const int all = (bottom - top) * self->columns;
    return intact < MAX_INTACT * all && 3 * changed >= all;
}

/* A slice is a run of blocks, so this takes all from the first that changed to the last. */
static void replace_strip(LkDamage *self, int strip, double concealed_until)
{
    int first = 0, end = self->columns;
    while (first < end && !block_at(self, first, strip)->now.changed)
        first++;
    while (first < end && !block_at(self, end - 1, strip)->now.changed)
        end--;
    if (first == end)
        return;
    for (int column = first; column < end; column++) {
        Block *block = block_at(self, column, strip);
        block->concealed_until = MAX(block->concealed_until, concealed_until);
    }
    /* The last column and strip stand for any part of a block beyond them. */
    const LkRect rect = {first * LK_MACROBLOCK_SIDE, strip * LK_MACROBLOCK_SIDE,
                         (end - first + (end == self->columns)) * LK_MACROBLOCK_SIDE,
                         (1 + (strip + 1 == self->strips)) * LK_MACROBLOCK_SIDE};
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
        changed += block_at(self, column, strip)->now.changed;
    return changed;
}

static bool is_mostly_smooth(const LkDamage *self, int strip, LkMotionPicture picture)
{
    int smooth = 0;
    for (int column = 0; column < self->columns; column++)
        smooth += block_at(self, column, strip)->now.smooth[picture];
    return smooth >= MIN_LOST_BLOCKS && 2 * smooth >= count_changed(self, strip);
}

/* A smooth band in the frame is new damage. One in the background is damage that the model started
 * with, and little tells that from an object that appears before a plain wall. */
static bool is_slice(const LkDamage *self, int top, int bottom, LkMotionPicture picture)
{
    if (picture == LK_PICTURE_FRAME)
        return is_thin(self, top, bottom) || leaves_no_detail(self, top, bottom);
    return spans_width(self, top, bottom);
}

static void find_bands(LkDamage *self, LkMotionPicture picture, double time)
{
    for (int top = 0, bottom; top < self->strips; top = bottom + 1) {
        bool lost = false;
        for (bottom = top; bottom < self->strips && is_mostly_smooth(self, bottom, picture);)
            lost |= has_lost_detail(self, bottom++, picture);
        if (!lost || is_outlined(self, top, bottom, picture) ||
            !is_slice(self, top, bottom, picture))
            continue;
        replace_band(self, top, bottom, picture == LK_PICTURE_FRAME ? time + MEMORY : 0);
    }
}

/* Changed blocks along a strip. The sums are over those that may be part of a small slice. */
typedef struct {
    int length, in_slice, strips;
    double detail, old_detail, detail_around;
} Run;

/* A slice fills its blocks from top to bottom, and leaves those above and below as they were. */
static void extend_run(const LkDamage *self, Run *run, int column, int strip)
{
    int top = strip, bottom = strip + 1;
    while (bottom - top < MAX_REPAIR_STRIPS && has_changed(self, column, top - 1))
        top--;
    while (bottom - top < MAX_REPAIR_STRIPS && has_changed(self, column, bottom))
        bottom++;
    run->length++;
    if (!is_calm(self, column, top - 1) || !is_calm(self, column, bottom) ||
        !block_at(self, column, top)->now.solid || !block_at(self, column, bottom - 1)->now.solid)
        return;
    run->in_slice++;
    run->strips += bottom - top;
    run->detail += detail_of(self, column, strip, LK_PICTURE_FRAME);
    run->old_detail += detail_of(self, column, strip, LK_PICTURE_BACKGROUND);
    run->detail_around += MAX(detail_of(self, column, top - 1, LK_PICTURE_BACKGROUND),
                              detail_of(self, column, bottom, LK_PICTURE_BACKGROUND));
}

static bool is_repair(const LkDamage *self, const Run *run)
{
    return run->in_slice >= min_run(self, MIN_REPAIR_RUN) && 2 * run->in_slice > run->length &&
           run->in_slice * run->in_slice >= MIN_REPAIR_ASPECT * run->strips &&
           run->detail > MIN_REPAIR_GAIN * run->old_detail &&
           run->detail < MAX_REPAIR_DETAIL * run->detail_around;
}

/* The repair of a small slice that the first frame lacked: a long, low run of blocks that gain
 * detail like that around them. One block in a row may be too plain to show it. */
static bool has_first_repair(const LkDamage *self, int strip)
{
    Run run = {0};
    for (int column = 0, gap = 0; column < self->columns; column++) {
        gap = has_changed(self, column, strip) ? 0 : gap + 1;
        if (gap == 0)
            extend_run(self, &run, column, strip);
        if (gap != 2)
            continue;
        if (is_repair(self, &run))
            return true;
        run = (Run){0};
    }
    return is_repair(self, &run);
}

static void find_repair(LkDamage *self, int strip, double time)
{
    int concealed = 0, changed = 0, regained = 0;
    for (int column = 0; column < self->columns; column++) {
        const Block *block = block_at(self, column, strip);
        if (block->concealed_until <= time)
            continue;
        concealed++;
        changed += block->now.changed;
        regained += block->now.lost[LK_PICTURE_BACKGROUND];
    }
    if (3 * changed <= concealed)
        return;
    const bool repaired = 4 * regained >= changed;
    for (int column = 0; repaired && column < self->columns; column++) {
        Block *block = block_at(self, column, strip);
        block->concealed_until = MIN(block->concealed_until, time + REPAIR_DOUBT);
    }
    replace_strip(self, strip, is_mostly_smooth(self, strip, LK_PICTURE_FRAME) ? time + MEMORY : 0);
}

static void take_thumbnails(LkDamage *self, const LkThumbnails *thumbnails)
{
    self->thumbnails = thumbnails;
    self->columns = thumbnails->width * LK_THUMBNAIL_SCALE / LK_MACROBLOCK_SIDE;
    self->strips = thumbnails->height * LK_THUMBNAIL_SCALE / LK_MACROBLOCK_SIDE;
    g_array_set_size(self->blocks, self->columns * self->strips);
    g_array_set_size(self->rects, 0);
}

/* Interpolation down the columns leaves vertical streaks. */
static bool is_streaked(const LkDamage *self, int strip)
{
    double vertical = 0, horizontal = 0;
    for (int column = 0; column < self->columns; column++) {
        const LkDetail detail =
            lk_macroblock_detail(self->thumbnails, LK_PICTURE_FRAME, column, strip);
        vertical += detail.vertical;
        horizontal += detail.horizontal;
    }
    return vertical < 2 * LK_SMOOTH_DETAIL * self->columns && vertical < horizontal / 2;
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

static void mark_covered(LkDamage *self)
{
    for (unsigned i = 0; i < self->blocks->len; i++)
        g_array_index(self->blocks, Block, i).covered = false;
    for (unsigned i = 0; i < self->objects->len; i++) {
        const LkRect rect = lk_blob_at(self->objects, i)->rect;
        const int right = MIN(lk_div_up(rect.x + rect.width, LK_MACROBLOCK_SIDE), self->columns);
        const int bottom = MIN(lk_div_up(rect.y + rect.height, LK_MACROBLOCK_SIDE), self->strips);
        for (int strip = rect.y / LK_MACROBLOCK_SIDE; strip < bottom; strip++)
            for (int column = rect.x / LK_MACROBLOCK_SIDE; column < right; column++)
                block_at(self, column, strip)->covered = true;
    }
}

const GArray *lk_damage_find(LkDamage *self, const LkThumbnails *thumbnails, int threshold,
                             double time)
{
    take_thumbnails(self, thumbnails);
    mark_covered(self);
    for (int strip = 0; strip < self->strips; strip++) {
        for (int column = 0; column < self->columns; column++) {
            Block *block = block_at(self, column, strip);
            block->now = block->covered
                             ? (LkMacroblock){0}
                             : lk_macroblock_compare(thumbnails, column, strip, threshold);
        }
        find_repair(self, strip, time);
    }
    find_bands(self, LK_PICTURE_BACKGROUND, time);
    find_bands(self, LK_PICTURE_FRAME, time);
    for (int strip = 0; time < self->first_repair_by && strip < self->strips; strip++)
        if (has_first_repair(self, strip))
            replace_band(self, strip, strip + 1, 0);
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
    const int column = (rect.x + rect.width / 2) / LK_MACROBLOCK_SIDE;
    const int strip = (rect.y + rect.height / 2) / LK_MACROBLOCK_SIDE;
    return column < self->columns && strip < self->strips &&
           block_at(self, column, strip)->concealed_until > time;
}
