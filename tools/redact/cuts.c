/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/cuts.h"

#include <stdlib.h>

/* Along each side of a cell. */
#define SAMPLES 4
/* A cut changes luma by this many levels, and by this many times the usual change on top. */
#define MIN_CHANGE 10.0f
#define USUAL_FACTOR 3.0f
/* What is left of the usual change after a frame. Video that repeats frames changes in bursts. */
#define DECAY 0.85f

static uint8_t measure_cell(const GstVideoFrame *frame, int column, int row)
{
    const int depth = GST_VIDEO_FRAME_COMP_DEPTH(frame, 0);
    unsigned sum = 0;
    for (int j = 0; j < SAMPLES; j++) {
        const ptrdiff_t y = (row * SAMPLES + j) * frame->info.height / (CUTS_ROWS * SAMPLES);
        const uint8_t *line = (uint8_t *)GST_VIDEO_FRAME_COMP_DATA(frame, 0) +
                              y * GST_VIDEO_FRAME_COMP_STRIDE(frame, 0);
        for (int i = 0; i < SAMPLES; i++) {
            const ptrdiff_t x =
                (column * SAMPLES + i) * frame->info.width / (CUTS_COLUMNS * SAMPLES);
            const uint8_t *sample = &line[x * GST_VIDEO_FRAME_COMP_PSTRIDE(frame, 0)];
            sum += depth > 8 ? GST_READ_UINT16_LE(sample) >> (depth - 8) : *sample;
        }
    }
    return (uint8_t)(sum / (SAMPLES * SAMPLES));
}

void cuts_update(Cuts *cuts, const GstVideoFrame *frame)
{
    for (int row = 0; row < CUTS_ROWS; row++) {
        for (int column = 0; column < CUTS_COLUMNS; column++) {
            const uint8_t luma = measure_cell(frame, column, row);
            cuts->change[row][column] = cuts->width ? abs(luma - cuts->luma[row][column]) : 0;
            cuts->luma[row][column] = luma;
        }
    }
    cuts->width = frame->info.width;
    cuts->height = frame->info.height;
}

static float change_at(const Cuts *cuts, LkRect rect)
{
    LkRect cells =
        lk_rect_scale(rect, (double)CUTS_COLUMNS / cuts->width, (double)CUTS_ROWS / cuts->height);
    cells = lk_rect_clip((LkRect){cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2},
                         CUTS_COLUMNS, CUTS_ROWS);
    unsigned sum = 0;
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            sum += cuts->change[row][column];
    return (float)sum / (float)MAX(lk_rect_area(cells), 1);
}

bool cuts_at(const Cuts *cuts, LkRect rect, float *usual)
{
    if (!cuts->width)
        return false;
    const float change = change_at(cuts, rect);
    const bool cut = *usual >= 0 && change > MIN_CHANGE + USUAL_FACTOR * *usual;
    *usual = cut ? -1 : MAX(change, DECAY * *usual);
    return cut;
}
