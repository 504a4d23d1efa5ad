# SPDX-License-Identifier: LGPL-2.1-or-later
"""The default cascade on each backend, from 48x48 to 3840x2160."""

from support import bench, clips, paths

SIZES = [
    (48, 48),
    (64, 64),
    (100, 100),
    (160, 120),
    (320, 240),
    (640, 480),
    (1280, 720),
    (1920, 1080),
    (3840, 2160),
]
BACKENDS = {
    "Plain C": ("c", 1),
    "SIMD": ("cpu", 1),
    "SIMD, all threads": ("cpu", 0),
    "CUDA": ("cuda", 0),
}


def measure(size):
    with bench.frames_file(clips.read_frames(paths.VTEST, 0, 1, size=size)) as options:
        results = [
            bench.time_ours(
                "cascade",
                options,
                "haarcascade_frontalface_default",
                backend=backend,
                threads=threads,
            )
            for backend, threads in BACKENDS.values()
        ]
    return ["{}x{}".format(*size), *(result and result["ms"] for result in results)]


if __name__ == "__main__":
    bench.print_table(
        "Haar by size, ms a frame, upload included", ["Size", *BACKENDS], map(measure, SIZES)
    )
