# SPDX-License-Identifier: LGPL-2.1-or-later
"""The labelled sets of photographs, such as "faces/fddb", and a detector's scores on them."""

import csv
import functools
import json
import subprocess
import tarfile
import tempfile
from pathlib import Path

import cv2
import numpy as np

from support import paths
from support.pipeline import run


@functools.cache
def read(name):
    """The RGB photographs of a set, by file name."""
    with tarfile.open(paths.DATA / name / "images.tar") as archive:
        files = {Path(m.name).name: archive.extractfile(m).read() for m in archive if m.isfile()}
    return {
        file: cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)[:, :, ::-1].copy()
        for file, data in sorted(files.items())
    }


def search(description, name):
    """The boxes that a pipeline finds in each photograph, by file name."""
    frames = run(description, list(read(name).values())).frames
    return {file: frame.boxes for file, frame in zip(read(name), frames, strict=True)}


def score(description, *names):
    """Pools sets of one kind through the data's own scoring program."""
    with tempfile.TemporaryDirectory() as folder:
        pairs = []
        for index, name in enumerate(names):
            with open(f"{folder}/{index}.csv", "w") as file:
                csv.writer(file).writerows(
                    [photo, box["x"], box["y"], box["width"], box["height"], box["confidence"]]
                    for photo, boxes in search(description, name).items()
                    for box in boxes
                )
            pairs.append(f"{paths.DATA / name}={file.name}")
        return json.loads(subprocess.check_output([paths.SCORE, Path(names[0]).parent, *pairs]))
