# SPDX-License-Identifier: LGPL-2.1-or-later
"""A stand-in for a detector, which reports the boxes that it is given."""

import json

SKIPPED = None  # a frame that the detector did not search
KEYS = ("x", "y", "width", "height", "track", "confidence")


def replay(folder, frames, label="face", name=None):
    """The description of an element. A box is a tuple of the first few of KEYS."""
    path = folder / f"{name or label}.jsonl"
    with path.open("w") as file:
        for number, found in enumerate(frames):
            boxes = [{"label": label, **dict(zip(KEYS, box, strict=False))} for box in found or []]
            analysed = [] if found is SKIPPED else [label]
            line = {"version": 1, "frame": number, "analysed": analysed, "boxes": boxes}
            print(json.dumps(line), file=file)
    return f"boximport location={path}"
