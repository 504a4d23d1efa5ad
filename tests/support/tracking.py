# SPDX-License-Identifier: LGPL-2.1-or-later
"""Boxes for the tracker and the counter: made up, and from the labelled sequences."""

import configparser
import json
import subprocess

import numpy as np

from support import paths
from support.pipeline import launch

SEQUENCES = paths.DATA / "tracking"
SIX = ["PETS09-S2L1", "TUD-Campus", "KITTI-17", "ADL-Rundle-6", "Venice-2", "MOT17-02-FRCNN"]
PETS = SEQUENCES / SIX[0]
VTEST = f"filesrc location={paths.VTEST} ! decodebin"


def blank(frames, width=640, height=480, fps=10):
    """A source of that many black frames."""
    caps = f"video/x-raw,format=GRAY8,width={width},height={height}"
    return (
        f"videotestsrc num-buffers=1 pattern=black ! {caps} ! "
        f"imagefreeze num-buffers={frames} ! video/x-raw,framerate={fps}/1"
    )


def box(x, y=200, width=40, height=100, label="person", **more):
    return {"label": label, "x": x, "y": y, "width": width, "height": height, **more}


def importing(path, frames):
    """Writes `frames`, each a list of box(), to `path`; returns the boximport that reads them."""
    labels = sorted({found["label"] for boxes in frames for found in boxes})
    lines = (
        json.dumps({"version": 1, "frame": number, "analysed": labels, "boxes": boxes}) + "\n"
        for number, boxes in enumerate(frames)
    )
    path.write_text("".join(lines))
    return f"boximport location={path}"


def replaying(path, frames):
    """importing(), behind a blank 640x480 source of 10 frames a second."""
    return f"{blank(len(frames))} ! {importing(path, frames)}"


def shape_of(sequence):
    """Frames, width, height and frame rate."""
    info = configparser.ConfigParser()
    info.read(sequence / "seqinfo.ini")
    keys = ("seqLength", "imWidth", "imHeight", "frameRate")
    return tuple(int(info["Sequence"][key]) for key in keys)


def export(description, path, format="mot"):
    done = launch(*f"{description} ! boxexport format={format} ! filesink location={path}".split())
    assert done.returncode == 0, done.stderr
    return path


def track_detections(sequence, output, source=None, detections="det.txt"):
    """Runs `boximport ! boxtrack`, on blank frames unless `source` gives pictures."""
    source = source or blank(*shape_of(sequence))
    return export(f"{source} ! boximport location={sequence / detections} ! boxtrack", output)


def score(pairs):
    """IDF1, MOTA and id switches of (sequence, results) pairs, pooled."""
    words = [f"{sequence}={results}" for sequence, results in pairs]
    return json.loads(subprocess.check_output([paths.SCORE, "tracks", *words]))


def lines_property(lines):
    return ";".join(f"{name}:{','.join(map(str, ends))}" for name, ends in lines.items())


def true_crossings(sequence, line):
    """How often labelled feet change sides of `line`, which spans the frame: in, and out."""
    _, width, height, _ = shape_of(sequence)
    rows = np.loadtxt(sequence / "gt.txt", delimiter=",")
    rows = rows[np.lexsort((rows[:, 0], rows[:, 1]))]
    x = (rows[:, 2] - 1 + rows[:, 4] / 2) / width
    y = (rows[:, 3] - 1 + rows[:, 5]) / height
    x1, y1, x2, y2 = line
    steps = np.diff(((x - x1) * (y2 - y1) > (y - y1) * (x2 - x1)).astype(int))
    steps = steps[np.diff(rows[:, 1]) == 0]
    return int((steps > 0).sum()), int((steps < 0).sum())


def count_in_vtest(lines, folder, detector="motionblobs"):
    """Runs `detector ! boxtrack ! boxcount`; returns the last counts, and the tracks' file."""
    tracks, frames = folder / "blobs.txt", folder / "blobs.jsonl"
    export(
        f"{VTEST} ! {detector} ! boxtrack ! boxcount lines={lines_property(lines)} ! tee name=t ! "
        f"queue ! boxexport format=mot ! filesink location={tracks} t. ! queue",
        frames,
        "jsonl",
    )
    return json.loads(frames.read_text().splitlines()[-1])["counts"], tracks
