# SPDX-License-Identifier: LGPL-2.1-or-later
"""Scores a skin mask on the Pratheepan photographs, under simulated light."""

import functools
import tarfile

import cv2
import numpy as np

from support import paths
from support.pipeline import run

LIGHTS = {
    "as shot": (1, 1, 1),
    "half the light": (0.5, 0.5, 0.5),
    "a quarter of the light": (0.25, 0.25, 0.25),
    "warm cast (R x 1.1, B x 0.8)": (1.1, 1, 0.8),
    "cool cast (R x 0.85, B x 1.15)": (0.85, 1, 1.15),
    "green cast (R and B x 0.9)": (0.9, 1, 0.9),
}


@functools.cache
def read_photos():
    """Pairs of an RGB photograph and its true mask."""
    with tarfile.open(paths.DATA / "skin" / "pratheepan" / "images.tar") as archive:

        def decode(name):
            return cv2.imdecode(np.frombuffer(archive.extractfile(name).read(), np.uint8), 1)

        return [
            (decode(name)[:, :, ::-1], decode(f"masks/{name[7:-4]}.png")[:, :, 0] > 0)
            for name in sorted(archive.getnames())
            if name.endswith(".jpg")
        ]


def score(description, light="as shot"):
    """F1 and recall by pixel, and the recall of the skin below a luma of 100 and of 60."""
    levels = np.clip(np.rint(np.outer(np.arange(256), LIGHTS[light])), 0, 255).astype(np.uint8)
    pictures = [cv2.LUT(photo, levels[None]) for photo, _ in read_photos()]
    frames = run(f"{description} output=mask", pictures).frames
    skin, hits, found = np.zeros(256), np.zeros(256), 0
    for frame, picture, (_, truth) in zip(frames, pictures, read_photos(), strict=True):
        mask, luma = frame.pixels > 0, cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        skin += np.bincount(luma[truth], minlength=256)
        hits += np.bincount(luma[truth & mask], minlength=256)
        found += np.count_nonzero(mask)
    recalls = {f"recall_below_{n}": hits[:n].sum() / skin[:n].sum() for n in (100, 60)}
    return {
        "f1": 2 * hits.sum() / (skin.sum() + found),
        "recall": hits.sum() / skin.sum(),
        **recalls,
    }
