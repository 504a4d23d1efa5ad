# SPDX-License-Identifier: LGPL-2.1-or-later
"""Pictures with faces in them, and what OpenCV finds there."""

import functools

import cv2

from support import clips, paths

DEFAULT = "haarcascade_frontalface_default"


@functools.cache
def portrait(format="GRAY8"):
    """A 360x264 frame of Megamind.avi with one clear face."""
    return clips.read_frames(paths.MEGAMIND, 230, 231, size=(360, 264), format=format)[0]


def in_order(rects):
    return sorted((tuple(map(int, rect)) for rect in rects), key=lambda r: (r[1], r[0], r[2], r[3]))


@functools.cache
def classifier(name):
    return cv2.CascadeClassifier(str(paths.cascade(name)))


def opencv_finds(picture, name=DEFAULT, scale=1.25, neighbors=3, least=(30, 30), most=(0, 0)):
    gray = picture if picture.ndim == 2 else cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    return in_order(classifier(name).detectMultiScale(gray, scale, neighbors, 0, least, most))


def overlap(a, b):
    """Intersection over union."""
    width = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    height = min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1])
    both = max(width, 0) * max(height, 0)
    return both / (a[2] * a[3] + b[2] * b[3] - both)
