/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/face.h"

#include "image/crop.h"

/* The least size of a face over that of a part. */
#define PARTS_ACROSS 8

/* Where a part is looked for in an upright @face. */
static LkRect region_of(LkRect face, LkFacePart part)
{
    if (part == LK_FACE_NOSE)
        return (LkRect){face.x + face.width / 4, face.y + face.height / 4, face.width / 2,
                        face.height / 2};
    return (LkRect){face.x, face.y + (part == LK_FACE_MOUTH ? face.height / 2 : 0), face.width,
                    face.height / 2};
}

bool lk_face_find_parts(LkCascadeDetector *const detectors[LK_FACE_PARTS], const LkImage *image,
                        const LkSearch *search, const LkCascadeParams *params, LkFace *face,
                        GError **error)
{
    const LkGeometry stored = {image->width, image->height, 1, search->orientation};
    const LkRect upright = lk_rect_to_upright(face->box.rect, &stored);
    const LkSearch part_search = {
        .scale_factor = search->scale_factor,
        .upscale = search->upscale,
        .min_width = search->min_width / PARTS_ACROSS,
        .min_height = search->min_height / PARTS_ACROSS,
        .orientation = search->orientation,
        .pixel_aspect = search->pixel_aspect,
    };
    const LkCascadeParams part_params = {params->min_neighbors, params->interpolation,
                                         .equalize = params->equalize};
    for (LkFacePart part = 0; part < LK_FACE_PARTS; part++) {
        const LkRect region = lk_rect_to_stored(region_of(upright, part), &stored);
        face->parts[part] = (LkRect){0};
        if (!detectors[part] || lk_rect_is_empty(region))
            continue;
        const LkImage crop = lk_image_crop(image, region);
        g_autoptr(GArray) found = lk_boxes_new();
        if (!lk_cascade_detect(detectors[part], &crop, &part_search, &part_params, found, error))
            return false;
        if (found->len) {
            const LkRect rect = lk_box_at(found, 0)->rect;
            face->parts[part] =
                (LkRect){region.x + rect.x, region.y + rect.y, rect.width, rect.height};
        }
    }
    return true;
}

bool lk_face_outline(const LkFace *face, LkFacePart part, LkOrientation orientation,
                     float points[LK_OUTLINE_POINTS][2])
{
    /* An upright ellipse's width and height over those of its box, by part. */
    static const float stretches[][2] = {{1, 1.25f}, {1.5f, 1}, {1.5f, 1}, {1, 1.25f}};
    const LkRect rect = part == LK_FACE_PARTS ? face->box.rect : face->parts[part];
    const bool transposed = orientation & LK_ORIENTATION_TRANSPOSE;
    for (int i = 0; i < LK_OUTLINE_POINTS; i++) {
        const float angle = (float)(2 * G_PI * i / (LK_OUTLINE_POINTS - 1));
        points[i][0] = rect.x + rect.width * (1 + stretches[part][transposed] * cosf(angle)) / 2;
        points[i][1] = rect.y + rect.height * (1 + stretches[part][!transposed] * sinf(angle)) / 2;
    }
    return !lk_rect_is_empty(rect);
}
