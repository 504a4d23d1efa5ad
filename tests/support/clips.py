# SPDX-License-Identifier: LGPL-2.1-or-later
"""Frames of the sample clips, as arrays."""

import itertools

import cv2

CONVERSIONS = {
    "GRAY8": cv2.COLOR_BGR2GRAY,
    "RGB": cv2.COLOR_BGR2RGB,
    "I420": cv2.COLOR_BGR2YUV_I420,
}


def decode(path):
    capture = cv2.VideoCapture(str(path))
    if not capture.isOpened():
        raise FileNotFoundError(f"{path} cannot be read; Debian has the clips in opencv-doc")
    while (result := capture.read())[0]:
        yield result[1]


def read_frames(path, start=0, stop=None, step=1, size=None, format="GRAY8"):
    """Frames `start:stop:step`, scaled to `size` (width, height) if that is given."""
    frames = itertools.islice(decode(path), start, stop, step)
    if size:
        frames = (cv2.resize(frame, size) for frame in frames)
    return [cv2.cvtColor(frame, CONVERSIONS[format]) for frame in frames]
