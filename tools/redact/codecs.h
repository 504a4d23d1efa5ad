/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Chooses the container, the video encoder and what to do with each sound track. */
#pragma once

#include "redact/input.h"

typedef enum {
    FAMILY_MP4,
    FAMILY_MATROSKA,
    FAMILY_TRANSPORT,
    FAMILY_AVI,
} Family;

typedef struct {
    const char *extensions;
    const char *muxer;
    Family family;
    const char *sound_codec, *sound_encoder; /* for sound that it cannot hold as it is */
} Format;

/* By the extension of @path, or NULL. */
const Format *format_for_name(const char *path);

/* These give words of gst-launch-1.0, and add to @notes whatever will differ from the input. */
char *codecs_for_video(const Input *input, const Format *format, GPtrArray *notes);
/* NULL if the track can be neither copied nor decoded. @copied says which it is. */
char *codecs_for_sound(const Input *input, const GstCaps *caps, const Format *format, bool *copied);
