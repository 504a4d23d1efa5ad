# SPDX-License-Identifier: LGPL-2.1-or-later
"""Recall on the labelled photographs when they are stored as HDR, squeezed, or interlaced."""

import cv2
import numpy as np
from support import bench, footage

DETECTORS = {
    "vjfacedetect": "faces/fddb",
    "nndetect": "faces/fddb",
    "hogdetect": "people/penn-fudan",
}
HDR = [(transfer, white) for transfer in footage.TRANSFERS for white in (100, 203, 400)]
COMBS = (0, 8)


def combed(picture, shift):
    """As if the scene moved `shift` pixels to the right from one field to the next."""
    result = np.roll(picture, shift // 2, axis=1)
    result[::2] = np.roll(picture[::2], -shift // 2, axis=1)
    return result


def measure(detector, name):
    pictures = footage.on_one_canvas(name)
    yield footage.find(detector, *footage.raw_frames(pictures))
    for transfer, white in HDR:
        yield footage.find(detector, *footage.raw_frames(pictures, transfer, white))
    for shift in COMBS:
        frames, caps = footage.raw_frames([combed(picture, shift) for picture in pictures])
        yield footage.find(detector, frames, caps + ",interlace-mode=interleaved")
    padded = [np.pad(p, ((0, 0), (0, -p.shape[1] % 16), (0, 0))) for p in pictures]
    frames, caps = footage.raw_frames(
        [cv2.resize(p, None, fx=0.5, fy=1, interpolation=cv2.INTER_AREA) for p in padded]
    )
    found = footage.find(detector, frames, caps + ",pixel-aspect-ratio=2/1")
    yield [[(2 * x, y, 2 * width, height) for x, y, width, height in frame] for frame in found]


def main():
    rows = ["8-bit SDR", *(f"{transfer}, white at {white} cd/m2" for transfer, white in HDR)]
    rows += [f"Interlaced, {shift} pixels between fields" for shift in COMBS]
    rows += ["Half the width, pixels of 2:1"]
    columns = [
        [float(footage.recall(name, found)) for found in measure(detector, name)]
        for detector, name in DETECTORS.items()
    ]
    bench.print_table("Recall", ["Stored as", *DETECTORS], zip(rows, *columns, strict=True))


if __name__ == "__main__":
    main()
