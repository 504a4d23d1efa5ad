# SPDX-License-Identifier: LGPL-2.1-or-later
"""Each core on the GPU, on both clips: from device memory, with the upload, and at 2160p.

The work is that of the core's own benchmark. LOOKOUT_HOG names a file with OpenCV's people model,
where cv2 lacks it.
"""

import os
import tempfile

import cv2
from bench.bench_cascade import CLIPS, MODELS
from bench.bench_hog import ULTRA_HD
from bench.bench_motion import walk
from support import bench, clips, paths


def save_people_model(path):
    if "LOOKOUT_HOG" in os.environ:
        return os.environ["LOOKOUT_HOG"]
    peer = cv2.HOGDescriptor()
    peer.setSVMDetector(peer.getDefaultPeopleDetector())
    peer.save(path)
    return path


def time_cuda(options, program, *words):
    return bench.time_ours(program, options, *words, backend="cuda")["ms"]


def measure(clip, read, format, cores):
    with (
        bench.frames_file(read(bench.FULL_HD, format), format) as small,
        bench.frames_file(read(ULTRA_HD, format), format) as large,
    ):
        for name, words in cores.items():
            resident = time_cuda([*small, "--on-device"], *words)
            ultra = time_cuda([*large, "--on-device"], *words)
            yield [name, clip, resident, time_cuda(small, *words), ultra, ultra / resident]


def measure_clip(clip, people):
    def apart(size, format):
        return clips.read_frames(*CLIPS[clip], size=size, format=format)

    def in_a_row(size, format):
        return walk(format, size, clip=CLIPS[clip][0])

    detectors = {kind: ["cascade", paths.cascade(name)] for kind, name in MODELS.items()}
    motion = {f"Motion, {way}": ["motion", way, "bytes"] for way in ("background", "difference")}
    yield from measure(clip, apart, "GRAY8", detectors | {"HOG": ["hog", people]})
    yield from measure(clip, in_a_row, "GRAY8", motion)
    yield from measure(clip, apart, "I420", {"Skin": ["skin", "bytes"]})


def main():
    with bench.frames_file(clips.read_frames(paths.VTEST, 0, 1), "GRAY8") as options:
        if not bench.time_ours("motion", options, backend="cuda"):
            print("\nCores on the GPU: skipped; there is none")
            return
    with tempfile.NamedTemporaryFile(suffix=".yml") as file:
        people = save_people_model(file.name)
        bench.print_table(
            "Cores on the GPU, ms a frame",
            ["Core", "Clip", "1080p", "With upload", "2160p", "Times 1080p"],
            (row for clip in CLIPS for row in measure_clip(clip, people)),
        )


if __name__ == "__main__":
    main()
