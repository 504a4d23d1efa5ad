# SPDX-License-Identifier: LGPL-2.1-or-later
"""Pictures with faces in them, and what OpenCV finds there."""

import csv
import functools
import json
import subprocess
import tarfile
import tempfile
from pathlib import Path

import cv2
import numpy as np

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


def photos(name):
    """The RGB photographs of a face set, by file name."""
    with tarfile.open(paths.DATA / "faces" / name / "images.tar") as archive:
        files = {Path(m.name).name: archive.extractfile(m).read() for m in archive if m.isfile()}
    return {
        file: cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)[:, :, ::-1].copy()
        for file, data in sorted(files.items())
    }


def score(boxes_by_set):
    """Pools {set: {file: boxes}} through the data's own scoring program."""
    with tempfile.TemporaryDirectory() as folder:
        pairs = []
        for name, by_file in boxes_by_set.items():
            with open(f"{folder}/{name}.csv", "w") as file:
                csv.writer(file).writerows(
                    [photo, box["x"], box["y"], box["width"], box["height"], box["confidence"]]
                    for photo, boxes in by_file.items()
                    for box in boxes
                )
            pairs.append(f"{paths.DATA}/faces/{name}={folder}/{name}.csv")
        return json.loads(subprocess.check_output([paths.SCORE, "faces", *pairs]))
