/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The nose, mouth and eyes of a face, found and outlined as GStreamer's facedetect does it. */
#pragma once

#include "cascade/detect.h"

G_BEGIN_DECLS

typedef enum {
    LK_FACE_NOSE,
    LK_FACE_MOUTH,
    LK_FACE_EYES,
    LK_FACE_PARTS,
} LkFacePart;

typedef struct {
    LkBox box;
    LkRect parts[LK_FACE_PARTS]; /* empty: not found */
} LkFace;

/* Fills in the parts of @face for which @detectors has an entry that is not NULL. @search and
 * @params are those that found the face. */
bool lk_face_find_parts(LkCascadeDetector *const detectors[LK_FACE_PARTS], const LkImage *image,
                        const LkSearch *search, const LkCascadeParams *params, LkFace *face,
                        GError **error);

#define LK_OUTLINE_POINTS 49

/* A closed polygon round a @part of @face, or round all of it for LK_FACE_PARTS. False if that part
 * was not found. */
bool lk_face_outline(const LkFace *face, LkFacePart part, LkOrientation orientation,
                     float points[LK_OUTLINE_POINTS][2]);

G_END_DECLS
