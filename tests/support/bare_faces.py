# SPDX-License-Identifier: LGPL-2.1-or-later
"""Labelled photos and video for a redactor that paints black, and the faces that it leaves bare.

No input has a black pixel, so what was covered can be read from the output alone.
"""

import csv
import functools
from collections import namedtuple
from pathlib import Path

import cv2
import numpy as np

from support import paths, photos

SETS = "faces/fddb", "faces/wider"
Face = namedtuple("Face", "name x y width height")


def is_bare(covered, face):
    """Under 80% of the middle of its box, 60% each way, is covered."""
    left, top = round(face.x + 0.2 * face.width), round(face.y + 0.2 * face.height)
    right, bottom = round(face.x + 0.8 * face.width), round(face.y + 0.8 * face.height)
    return covered[max(top, 0) : bottom, max(left, 0) : right].mean() < 0.8


@functools.cache
def labels(name):
    with open(paths.DATA / name / "labels.csv") as file:
        rows = [row for row in csv.DictReader(file) if row["ignore"] == "0"]
    return [Face(Path(row["file"]).name, *(int(row[key]) for key in "xywh")) for row in rows]


def write_photos(folder):
    for name in SETS:
        for file, photo in photos.read(name).items():
            cv2.imwrite(f"{folder}/{file}.png", np.maximum(photo[:, :, ::-1], 1))


def score_photos(output_of):
    """Bare faces of 24 pixels or more and of 12 to 23, as (bare, all), and the share covered."""
    large, small, shares = [], [], []
    for name in SETS:
        covered = {file: ~cv2.imread(output_of(file)).any(2) for file in photos.read(name)}
        shares += [mask.mean() for mask in covered.values()]
        for face in labels(name):
            if face.width >= 12:
                (large if face.width >= 24 else small).append(is_bare(covered[face.name], face))
    return (sum(large), len(large)), (sum(small), len(small)), np.mean(shares)


def cut_out_heads(count, random):
    """Squares of twice a labelled face's height, round it."""
    faces = [face for face in labels(SETS[0]) if face.width >= 80]
    for index in random.choice(len(faces), count, replace=False):
        face = faces[index]
        photo = np.ascontiguousarray(photos.read(SETS[0])[face.name][:, :, ::-1])
        centre = face.x + face.width / 2, face.y + face.height / 2
        yield cv2.getRectSubPix(photo, (2 * face.height,) * 2, centre), face.width / face.height


def paste(frame, head, centre, height, degrees, squeeze):
    side = len(head)
    shrunk = cv2.resize(
        head,
        None,
        fx=2 * height * squeeze / side,
        fy=2 * height / side,
        interpolation=cv2.INTER_AREA,
    )
    middle = np.array(shrunk.shape[1::-1]) / 2
    alpha = np.zeros(shrunk.shape[:2], np.float32)
    cv2.ellipse(alpha, (middle, middle * (1.1, 1.35), 0), 1, -1)
    matrix = cv2.getRotationMatrix2D(middle, degrees, 1)
    matrix[:, 2] += centre - middle
    shrunk, alpha = (cv2.warpAffine(image, matrix, frame.shape[1::-1]) for image in (shrunk, alpha))
    frame[:] = cv2.blendLinear(shrunk, frame, alpha, 1 - alpha)


def motions(t, width, height):
    """At time `t`, from 0 to 1: the centre, height, roll and squeeze of each of six faces."""
    swing = np.sin(2 * np.pi * t)
    yield (width * (1.3 * t - 0.15), 0.25 * height), 0.22 * height, 0, 1  # enters, and crosses
    yield (width * (1.15 - 1.3 * t), 0.3 * height), 0.18 * height, 10 * swing, 1  # the next
    yield (0.15 * width, 0.72 * height), 0.25 * height, 75 * swing, 1  # rolls
    yield (0.4 * width, 0.72 * height), 0.25 * height, 0, 1 - 0.65 * swing**2  # turns edge on
    yield (0.62 * width, 0.72 * height), 0.3 * height * 0.1**t, 0, 1  # shrinks
    yield (0.87 * width, height * (1.1 - 0.6 * np.sin(3 * np.pi * t) ** 2)), 0.15 * height, 0, 1


def make_video(seed, n_frames=150, size=(640, 360)):
    """BGR frames of faces over a panning street, and each frame's faces that are mostly in it."""
    random = np.random.default_rng(seed)
    heads = list(cut_out_heads(6, random))
    street = cv2.resize(cv2.imread(str(paths.CLIPS / "building.jpg")), (size[0] * 3 // 2, size[1]))
    frames, truth = [], []
    for t in np.linspace(0, 1, n_frames):
        left = int(t * size[0] / 2)
        frame, faces = street[:, left : left + size[0]].copy(), []
        for name, (centre, height, degrees, squeeze) in enumerate(motions(t, *size)):
            head, aspect = heads[name]
            paste(frame, head, np.array(centre), height, degrees, squeeze)
            width = height * aspect * squeeze
            if 0 <= centre[0] < size[0] and 0 <= centre[1] < size[1]:
                faces.append(
                    Face(name, centre[0] - width / 2, centre[1] - height / 2, width, height)
                )
        frames.append(np.maximum(frame, 48))
        truth.append(faces)
    return frames, truth


def score_video(gray_frames, truth):
    """Face-frames: all, bare, and bare between two covered ones; and the share covered."""
    histories, covered = {}, gray_frames < 24
    for mask, faces in zip(covered, truth, strict=True):
        for face in faces:
            histories.setdefault(face.name, []).append("x" if is_bare(mask, face) else "-")
    texts = ["".join(history) for history in histories.values()]
    between = sum(text.strip("x").count("x") for text in texts)
    return sum(map(len, texts)), sum(text.count("x") for text in texts), between, covered.mean()
