# SPDX-License-Identifier: LGPL-2.1-or-later
"""HOG with OpenCV's people detector, beside its detectMultiScale: stride 8, scale 1.05."""

import os
import tempfile

import cv2
from support import bench, clips, paths

ULTRA_HD = (3840, 2160)
BACKENDS = ("avx2", "avx512", "neon")
CLIPS = {"vtest": paths.VTEST, "Megamind": paths.MEGAMIND}


def read(size, format, clip="vtest"):
    return clips.read_frames(CLIPS[clip], 100, 101, size=size, format=format)


def beside_opencv(peer, model, clip, format, thread_counts):
    frames = read(bench.FULL_HD, format, clip)

    def detect(frame):
        return peer.detectMultiScale(frame, winStride=(8, 8), scale=1.05)

    with bench.frames_file(frames, format) as options:
        for threads in thread_counts:
            cv2.setNumThreads(threads)
            theirs, *times = bench.take_turns(
                lambda: bench.time_peer(detect, frames),
                *(bench.timer("hog", options, model, backend=b, threads=threads) for b in BACKENDS),
            )
            for backend, ours in zip(BACKENDS, times, strict=True):
                if ours:
                    yield [clip, format, threads, backend, theirs, ours, theirs / ours]


def workloads(model):
    """Each on one thread, on the GPU with its upload, and on the GPU from device memory."""
    for name, size, format, words in [
        ("1080p GRAY8", bench.FULL_HD, "GRAY8", []),
        ("1080p RGB", bench.FULL_HD, "RGB", []),
        ("2160p GRAY8", ULTRA_HD, "GRAY8", []),
        ("1080p GRAY8, 2% gated in", bench.FULL_HD, "GRAY8", ["gate=0.02"]),
    ]:
        with bench.frames_file(read(size, format), format) as options:
            cpu = bench.time_ours("hog", options, model, *words)
            uploaded, resident = (
                bench.timer("hog", options + more, model, *words, backend="cuda")()
                for more in ([], ["--on-device"])
            )
        yield [name, cpu["ms"], cpu["megabytes"], uploaded, resident]


def main():
    if not hasattr(cv2, "HOGDescriptor"):
        print(f"Skipped: OpenCV {cv2.__version__} has HOG only in opencv-contrib-python")
        return
    peer = cv2.HOGDescriptor()
    peer.setSVMDetector(peer.getDefaultPeopleDetector())
    thread_counts = sorted({1, 2, len(os.sched_getaffinity(0))})
    with tempfile.NamedTemporaryFile(suffix=".yml") as file:
        peer.save(file.name)
        bench.print_table(
            f"HOG at 1080p beside OpenCV {cv2.__version__}, ms a frame",
            ["Clip", "Format", "Threads", "Instructions", "OpenCV", "Ours", "Times"],
            [
                *beside_opencv(peer, file.name, "vtest", "GRAY8", thread_counts),
                *beside_opencv(peer, file.name, "Megamind", "GRAY8", thread_counts),
                *beside_opencv(peer, file.name, "vtest", "RGB", [1]),
            ],
        )
        bench.print_table(
            "HOG, ms a frame",
            ["Work", "One thread", "Its memory, MB", "GPU with upload", "GPU"],
            workloads(file.name),
        )


if __name__ == "__main__":
    main()
