/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A cascade knows one pose. It finds others in a copy of the picture that is mirrored or turned;
 * this is the geometry between the two. */
#pragma once

#include "image/gray.h"
#include "image/view.h"

G_BEGIN_DECLS

#define LK_MAX_ROTATIONS 72

typedef struct {
    int picture_width, picture_height;
    int width, height;   /* of the view, which holds the whole picture */
    double matrix[2][2]; /* from the view to the picture, about their centres */
} LkPose;

/* The view in which what is turned clockwise by @degrees stands upright. */
LkPose lk_pose_make(int width, int height, double degrees, bool mirrored);

/* Makes @view, in the memory of @backend, from the loaded view @picture. */
bool lk_pose_make_view(const LkPose *pose, const LkBackend *backend, const LkSearchView *picture,
                       LkSearchView *view, GError **error);

/* Moves a box of the view to where its centre is in the picture. False if that is outside. */
bool lk_pose_move_to_picture(const LkPose *pose, LkRect *rect);

/* Reads degrees separated by commas, leaving out whole turns. A failure changes nothing. */
bool lk_parse_rotations(const char *text, double rotations[LK_MAX_ROTATIONS], int *count,
                        GError **error);

G_END_DECLS
