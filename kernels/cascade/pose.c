/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/pose.h"

#include <math.h>
#include <string.h>

#include "core/error.h"

/* Keeps the rounding of a sine from adding a pixel. */
#define EPSILON 1e-6

LkPose lk_pose_make(int width, int height, double degrees, bool mirrored)
{
    const double c = cos(degrees * G_PI / 180), s = sin(degrees * G_PI / 180);
    const double flip = mirrored ? -1 : 1;
    return (LkPose){
        .picture_width = width,
        .picture_height = height,
        .width = (int)ceil(width * fabs(c) + height * fabs(s) - EPSILON),
        .height = (int)ceil(width * fabs(s) + height * fabs(c) - EPSILON),
        .matrix = {{c * flip, -s}, {s * flip, c}},
    };
}

static void warp_axis(const LkPose *pose, const double row[2], int picture, int source,
                      int64_t out[3])
{
    const double scale = (double)source / picture;
    const double origin =
        picture / 2.0 - row[0] * (pose->width - 1) / 2 - row[1] * (pose->height - 1) / 2;
    out[0] = llround(row[0] * scale * 65536);
    out[1] = llround(row[1] * scale * 65536);
    out[2] = llround((origin * scale - 0.5) * 65536);
}

/* @source shows the whole picture, at any size. */
static bool warp_to_view(const LkPose *pose, const LkBackend *backend, const LkImage *source,
                         LkImageStorage *storage, LkImage *result, GError **error)
{
    LkWarp warp = {.width = pose->width, .height = pose->height};
    warp_axis(pose, pose->matrix[0], pose->picture_width, source->width, warp.x);
    warp_axis(pose, pose->matrix[1], pose->picture_height, source->height, warp.y);
    return lk_gray_warp(backend, source, &warp, storage, result, error);
}

static LkRect bounds_in_view(const LkPose *pose, LkRect rect)
{
    const double(*m)[2] = pose->matrix;
    const double dx = rect.x + (rect.width - pose->picture_width) / 2.0;
    const double dy = rect.y + (rect.height - pose->picture_height) / 2.0;
    const double width = fabs(m[0][0]) * rect.width + fabs(m[1][0]) * rect.height;
    const double height = fabs(m[0][1]) * rect.width + fabs(m[1][1]) * rect.height;
    return (LkRect){(int)lround(m[0][0] * dx + m[1][0] * dy + (pose->width - width) / 2),
                    (int)lround(m[0][1] * dx + m[1][1] * dy + (pose->height - height) / 2),
                    (int)lround(width), (int)lround(height)};
}

bool lk_pose_make_view(const LkPose *pose, const LkBackend *backend, const LkSearchView *picture,
                       LkSearchView *view, GError **error)
{
    view->width = pose->width;
    view->height = pose->height;
    view->n_planes = 1;
    LkRect *regions = lk_search_view_set_search(view, &picture->search);
    for (int i = 0; i < view->search.n_regions; i++)
        regions[i] = bounds_in_view(pose, regions[i]);
    if (view->search.gate) {
        if (!warp_to_view(pose, backend, &picture->mask, &view->mask_storage, &view->mask, error))
            return false;
        view->search.gate = &view->mask;
    }
    return warp_to_view(pose, backend, picture->planes, &view->plane_storage, view->planes,
                        error) &&
           lk_gate_prepare(backend, &view->search, view->width, view->height, &view->gate_storage,
                           &view->gate, error);
}

bool lk_pose_move_to_picture(const LkPose *pose, LkRect *rect)
{
    const double(*m)[2] = pose->matrix;
    const double dx = rect->x + (rect->width - pose->width) / 2.0;
    const double dy = rect->y + (rect->height - pose->height) / 2.0;
    const double x = m[0][0] * dx + m[0][1] * dy + pose->picture_width / 2.0;
    const double y = m[1][0] * dx + m[1][1] * dy + pose->picture_height / 2.0;
    if (fabs(m[0][1]) > fabs(m[0][0]))
        *rect = (LkRect){0, 0, rect->height, rect->width};
    rect->x = (int)lround(x - rect->width / 2.0);
    rect->y = (int)lround(y - rect->height / 2.0);
    return x >= 0 && y >= 0 && x < pose->picture_width && y < pose->picture_height;
}

bool lk_parse_rotations(const char *text, double rotations[LK_MAX_ROTATIONS], int *count,
                        GError **error)
{
    g_auto(GStrv) words = g_strsplit(text ? text : "", ",", -1);
    double parsed[LK_MAX_ROTATIONS];
    int n = 0;
    for (char **word = words; *word; word++) {
        char *end;
        const double degrees = g_ascii_strtod(g_strstrip(*word), &end);
        if (*end || !(fabs(degrees) <= 360))
            return lk_fail(error, LK_ERROR_INVALID,
                           "'%s' is not an angle from -360 to 360; write degrees, as in \"-25,25\"",
                           *word);
        if (n == LK_MAX_ROTATIONS)
            return lk_fail(error, LK_ERROR_LIMIT, "there may be %d angles at most",
                           LK_MAX_ROTATIONS);
        if (fmod(degrees, 360) != 0)
            parsed[n++] = degrees;
    }
    memcpy(rotations, parsed, n * sizeof(double));
    *count = n;
    return true;
}
