/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What GStreamer's demuxers and muxers leave undone, done on the bytes of the file. */
#pragma once

#include <stdio.h>

#include "core/common.h"

typedef struct {
    bool cut_short; /* its own sizes say that there should be more */
    bool ogg;
    bool mp4;              /* or QuickTime; the rest is for these */
    bool unedited;         /* its video has no edit list */
    double seconds;        /* the length that it declares, or 0 */
    int64_t length_offset; /* the bytes that declare it */
    int length_size;
} Container;

Container container_inspect(FILE *file);

/* The part of a track that is played. */
typedef struct {
    double skip; /* seconds at its start that only prime the decoder */
    double end;  /* when it ends in the movie, or infinity */
} TrackEdit;

/* Clears the dates in an MP4 file from GStreamer, and sets its tracks' edit lists. */
bool container_finish_mp4(FILE *file, const TrackEdit *edits, unsigned n_tracks);
/* Removes the date from a Matroska file from GStreamer, which must be the start of 2001. */
bool container_finish_matroska(FILE *file);
