/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A cascade knows one pose. It finds others in a copy of the picture that is mirrored or turned;
 * this is the geometry between the two. */
#pragma once

#include "image/gray.h"

typedef struct {
    int picture_width, picture_height;
    int width, height;   /* of the view, which holds the whole picture */
    double matrix[2][2]; /* from the view to the picture, about their centres */
} LkPose;

/* The view in which what is turned clockwise by @degrees stands upright. */
LkPose lk_pose_make(int width, int height, double degrees, bool mirrored);

/* Makes the view of a source that is the picture at @width x @height. */
LkWarp lk_pose_warp(const LkPose *pose, int width, int height);

/* The bounds, in the view, of a rectangle of the picture. */
LkRect lk_pose_bounds_in_view(const LkPose *pose, LkRect rect);

/* Moves a box of the view to where its centre is in the picture. False if that is outside. */
bool lk_pose_move_to_picture(const LkPose *pose, LkRect *rect);
