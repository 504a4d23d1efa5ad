# SPDX-License-Identifier: LGPL-2.1-or-later
"""Each core on the CPU at 2160p, beside 1080p. The work is that of the core's own benchmark."""

import tempfile

from bench.bench_cascade import MODELS
from bench.bench_gpu import save_people_model
from bench.bench_hog import ULTRA_HD, read
from bench.bench_motion import walk
from support import bench, paths


def measure(frames_at, format, cores):
    with (
        bench.frames_file(frames_at(size=bench.FULL_HD, format=format), format) as small,
        bench.frames_file(frames_at(size=ULTRA_HD, format=format), format) as large,
    ):
        for name, (program, *words) in cores.items():
            timers = (bench.timer(program, options, *words) for options in (small, large))
            full, ultra = bench.take_turns(*timers, rounds=3)
            yield [name, full, ultra, ultra / full]


def rows(people):
    detectors = {kind: ["cascade", paths.cascade(name)] for kind, name in MODELS.items()}
    motion = {f"Motion, {way}": ["motion", way, "bytes"] for way in ("background", "difference")}
    yield from measure(read, "GRAY8", detectors | {"HOG": ["hog", people]})
    yield from measure(walk, "GRAY8", motion)
    yield from measure(walk, "I420", {"Skin": ["skin"]})


if __name__ == "__main__":
    with tempfile.NamedTemporaryFile(suffix=".yml") as file:
        header = ["Core", "1080p", "2160p", "Times"]
        bench.print_table("One thread, ms a frame", header, rows(save_people_model(file.name)))
