/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Works out from its position which frame of a video a buffer holds, through seeks and dropped
 * frames. For one thread. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

typedef enum {
    LK_ARRIVAL_NEXT,   /* after the last one, though frames may have been dropped between */
    LK_ARRIVAL_FIRST,  /* it is marked as the start of the stream */
    LK_ARRIVAL_JOINED, /* the first of another file that goes on from the last */
    LK_ARRIVAL_SOUGHT, /* after a seek, which may have cut off its start */
} LkArrival;

/* In seconds. */
typedef struct {
    LkArrival arrival;
    bool discontinuous; /* upstream says that something is missing before it */
    double position;
    double timestamp; /* the buffer's own; the position if it has none */
    double duration;  /* 0 if it is not known */
    double interval;  /* from the frame rate; 0 if that is variable */
} LkFrameTiming;

/* Zero-initialise it. The fields are those of the latest frame. */
typedef struct {
    double number;  /* from 0; NAN where it cannot be told */
    bool assumed;   /* a pause that upstream did not mark has been taken for dropped frames */
    bool broken;    /* there has been a seek, or upstream has marked something as missing */
    double start;   /* its position before any seek cut it */
    bool cut;       /* a seek may have cut it, and its start is not known */
    double spacing; /* how near the frames on either side may be; 0 if that is not known */

    /*< private >*/
    bool running;
    bool irregular;      /* frames have strayed from where the frame rate puts them */
    bool true_durations; /* and their durations have said so */
    double offset;       /* of timestamps from positions, at the first frame */
    double origin;       /* the position of frame 0 */
    double previous, duration;
} LkFrameIndex;

void lk_frame_index_advance(LkFrameIndex *index, const LkFrameTiming *timing);

G_END_DECLS
