# SPDX-License-Identifier: LGPL-2.1-or-later
"""skinmask beside OpenCV's cvtColor and inRange, which apply the YCbCr rule alone."""

import cv2
from support import bench, clips, paths

BACKENDS = {
    "C": ("c", []),
    "AVX2": ("avx2", []),
    "AVX-512": ("avx512", []),
    "NEON": ("neon", []),
    "CUDA, with upload": ("cuda", []),
    "CUDA, on device": ("cuda", ["--on-device"]),
}
WORKLOADS = [
    ("I420", []),
    ("I420", ["bytes"]),
    ("I420", ["learned"]),
    ("I420", ["adaptive"]),
    ("RGB", []),
]


def opencv(frame):
    rgb = frame if frame.ndim == 3 else cv2.cvtColor(frame, cv2.COLOR_YUV2RGB_I420)
    return cv2.inRange(cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb), (0, 133, 77), (255, 173, 127))


def measure(format, words):
    frames = clips.read_frames(paths.VTEST, stop=4, size=bench.FULL_HD, format=format)
    peer = bench.time_peer(opencv, frames)
    row = [" ".join([format, *words]), peer]
    with bench.frames_file(frames, format) as options:
        for backend, more in BACKENDS.values():
            ours = bench.time_ours("skin", options + more, *words, backend=backend)
            row.append(ours and f"{ours['ms']:.3g} ({peer / ours['ms']:.1f}x)")
    return row


cv2.setNumThreads(1)
bench.print_table(
    "skinmask at 1920x1080 on one thread, ms a frame (times OpenCV's speed)",
    ["Workload", "OpenCV", *BACKENDS],
    (measure(*workload) for workload in WORKLOADS),
)
