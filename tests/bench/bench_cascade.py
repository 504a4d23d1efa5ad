# SPDX-License-Identifier: LGPL-2.1-or-later
"""Whole cascade detections at 1080p, beside detectMultiScale: scale 1.2, 3 neighbours, any size."""

import functools

import cv2
from support import bench, clips, paths

MODELS = {"Haar": "haarcascade_frontalface_default", "LBP": "lbpcascade_frontalface_improved"}
CLIPS = {"vtest": (paths.VTEST, 0, 200, 50), "Megamind": (paths.MEGAMIND, 20, 260, 60)}


def time_opencv(model, frames, threads):
    if not hasattr(cv2, "CascadeClassifier"):
        return None
    cv2.setNumThreads(threads)
    classifier = cv2.CascadeClassifier(str(model))
    return bench.time_peer(lambda frame: classifier.detectMultiScale(frame, 1.2, 3), frames)


def compare(kind, clip, frames, options):
    model = paths.cascade(MODELS[kind])
    for threads in (1, 2):
        avx2, peer, avx512 = bench.take_turns(
            bench.timer("cascade", options, model, backend="avx2", threads=threads),
            functools.partial(time_opencv, model, frames, threads),
            bench.timer("cascade", options, model, backend="avx512", threads=threads),
        )
        row = [kind, clip, threads, peer]
        for ours in (avx2, avx512):
            row += [ours, ours and peer and peer / ours]
        yield row


def shares_of(kind, options):
    model = paths.cascade(MODELS[kind])
    for backend in ("avx2", "avx512", "cuda"):
        if ours := bench.time_ours("cascade", options, model, backend=backend):
            yield [kind, backend, ours["pyramid"], ours["integrals"], ours["stages"]]


def main():
    rows, shares = [], []
    for clip, source in CLIPS.items():
        frames = clips.read_frames(*source, size=bench.FULL_HD)
        with bench.frames_file(frames) as options:
            for kind in MODELS:
                rows += compare(kind, clip, frames, options)
                shares += shares_of(kind, options) if clip == "vtest" else []
    header = [
        "Cascade",
        "Clip",
        "Threads",
        f"OpenCV {cv2.__version__}",
        "AVX2",
        "times",
        "AVX-512",
        "times",
    ]
    bench.print_table("Cascades on the CPU, ms a frame", header, rows)
    bench.print_table(
        "Each step's share", ["Cascade", "Backend", "Pyramid", "Integrals", "Stages"], shares
    )


if __name__ == "__main__":
    main()
