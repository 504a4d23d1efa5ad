# SPDX-License-Identifier: LGPL-2.1-or-later
"""Pictures as cameras and files store them, made by FFmpeg, and recall on them."""

import csv
import subprocess
from pathlib import Path

import numpy as np

from support import faces, paths, photos
from support.pipeline import Gst, Pipeline, rects

# zscale's name for the transfer function, and GStreamer's colorimetry.
TRANSFERS = {"HLG": ("arib-std-b67", "bt2100-hlg"), "PQ": ("smpte2084", "bt2100-pq")}


def ffmpeg(pictures, *options):
    """Feeds FFmpeg RGB `pictures` at 30000/1001 frames a second; returns what it prints."""
    height, width = pictures[0].shape[:2]
    command = ["ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24"]
    command += ["-s", f"{width}x{height}", "-r", "30000/1001", "-i", "-", *map(str, options)]
    data = b"".join(picture.tobytes() for picture in pictures)
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def decode(path, *options):
    """A file's raw frames, one after another."""
    command = ["ffmpeg", "-v", "error", "-i", path, *options, "-vsync", "0", "-f", "rawvideo", "-"]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def to_hdr(transfer, white=203):
    """A filter from SDR to 10-bit BT.2100, with SDR's white at `white` cd/m2."""
    return (
        "format=gbrp,zscale=tin=bt709:pin=bt709:min=gbr:rin=full:p=bt2020:m=bt2020nc:r=limited"
        f":t={TRANSFERS[transfer][0]}:npl={white}:agamma=false,format=yuv420p10le"
    )


def raw_frames(pictures, transfer=None, white=203):
    """The frames' bytes and caps: 8-bit BT.709, or 10-bit HDR. Widths are multiples of 8."""
    filters = to_hdr(transfer, white) if transfer else "scale=out_color_matrix=bt709,format=yuv420p"
    data = ffmpeg(pictures, "-vf", filters, "-f", "rawvideo", "-")
    height, width = pictures[0].shape[:2]
    kind = (
        f"I420_10LE,colorimetry={TRANSFERS[transfer][1]}" if transfer else "I420,colorimetry=bt709"
    )
    size = len(data) // len(pictures)
    frames = [data[start : start + size] for start in range(0, len(data), size)]
    return frames, f"video/x-raw,width={width},height={height},framerate=25/1,format={kind}"


def find(description, frames, caps):
    """The rectangles that a pipeline finds in each raw frame."""
    with Pipeline(description) as pipeline:
        return [rects(pipeline.push(Gst.Buffer.new_wrapped(f), caps).boxes) for f in frames]


def on_one_canvas(name):
    """The photographs of a set, each at the top left of a grey picture that holds any of them."""
    pictures = photos.read(name).values()
    size = [-(-max(picture.shape[axis] for picture in pictures) // 8) * 8 for axis in (0, 1)]
    return [
        np.pad(p, ((0, size[0] - len(p)), (0, size[1] - p.shape[1]), (0, 0)), constant_values=128)
        for p in pictures
    ]


def recall(name, found):
    """The share of a set's labels that a rectangle of their photograph meets at an IoU of 0.4."""
    by_file = dict(zip(photos.read(name), found, strict=True))
    with open(paths.DATA / name / "labels.csv") as file:
        labels = [row for row in csv.DictReader(file) if row["ignore"] == "0"]
    return np.mean(
        [
            any(
                faces.overlap(r, [int(row[k]) for k in "xywh"]) >= 0.4
                for r in by_file[Path(row["file"]).name]
            )
            for row in labels
        ]
    )
