# SPDX-License-Identifier: LGPL-2.1-or-later
"""Compares nndetect's boxes with the makers' own, for each export of export_yolo.py.

cd tests && python3 -m makers.compare FOLDER [PROPERTY=VALUE...]
"""

import json
import sys
from pathlib import Path

import cv2
from support import bench
from support.pipeline import Pipeline

TOLERANCE = 0.002  # of a confidence; an edge may be off by its rounding to a pixel


def is_among(box, boxes):
    return any(
        abs(box[4] - other[4]) < TOLERANCE
        and all(abs(a - b) < 0.6 for a, b in zip(box[:4], other[:4], strict=True))
        for other in boxes
    )


def makers_boxes(path, width, height):
    """Clipped to the picture; those that then round to nothing are left out."""
    limits = (width, height) * 2
    for *corners, confidence, _ in json.loads(path.read_text()):
        left, top, right, bottom = (min(max(v, 0), n) for v, n in zip(corners, limits, strict=True))
        if round(left) < round(right) and round(top) < round(bottom):
            yield left, top, right, bottom, confidence


def compare(model, properties):
    picture = cv2.imread(str(model.with_suffix(".png")))[:, :, ::-1]
    theirs = list(makers_boxes(model.with_suffix(".json"), *picture.shape[1::-1]))
    element = f"nndetect name=nn model={model} min-confidence=0.25 precision=full {properties}"
    with Pipeline(element) as pipeline:
        frame = pipeline.push(picture)
        assert frame, pipeline.result.error
        engine = pipeline["nn"].get_property("active-engine").value_nick
    ours = [
        (b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"], b["confidence"])
        for b in frame.boxes
    ]
    return [model.stem, engine, len(theirs), len(ours), sum(is_among(b, ours) for b in theirs)]


def main(folder, *properties):
    rows = [compare(model, " ".join(properties)) for model in sorted(Path(folder).glob("*.onnx"))]
    bench.print_table("Boxes", ["Export", "Engine", "The makers'", "Ours", "The same"], rows)
    sys.exit(not rows or any(len(set(row[2:])) > 1 for row in rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
