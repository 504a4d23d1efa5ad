# SPDX-License-Identifier: LGPL-2.1-or-later
"""boxredact beside OpenCV's resize, down to the same cells and up again."""

import functools

import cv2
from support import bench, clips, paths

STYLES = {"pixelate": cv2.INTER_NEAREST, "blur": cv2.INTER_LINEAR}
WIDTH, HEIGHT = bench.FULL_HD


def opencv(interpolation, frame):
    chroma = frame[HEIGHT:].reshape(2, HEIGHT // 2, WIDTH // 2)
    for plane in (frame[:HEIGHT], *chroma):
        side, width = len(plane) // 3, plane.shape[1]
        for x in range(0, width, width // 4):
            square = plane[side : 2 * side, x : x + side]
            cells = cv2.resize(square, (4, 4), interpolation=cv2.INTER_AREA)
            cv2.resize(cells, (side, side), square, interpolation=interpolation)


def measure(style):
    frames = clips.read_frames(paths.VTEST, stop=4, size=bench.FULL_HD, format="I420")
    with bench.frames_file(frames, "I420") as options:
        cpu = bench.time_ours("cover", options, style)
        gpu = bench.time_ours("cover", [*options, "--on-device"], style, backend="cuda")
    peer = bench.time_peer(functools.partial(opencv, STYLES[style]), frames)
    return style, peer, cpu["ms"], gpu and gpu["ms"]


cv2.setNumThreads(1)
bench.print_table(
    "boxredact, four 360x360 boxes in 1920x1080 I420 on one thread, ms a frame",
    ["Style", "OpenCV", "CPU", "CUDA, on device"],
    map(measure, STYLES),
)
