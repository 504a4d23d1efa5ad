# SPDX-License-Identifier: LGPL-2.1-or-later
"""Whole cascade detections at 1080p, beside detectMultiScale: scale 1.2, 3 neighbours, any size."""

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


def compare(kind, clip, frames, options, shares):
    model = paths.cascade(MODELS[kind])
    for threads in (1, 2):
        peer = time_opencv(model, frames, threads)
        row = [kind, clip, threads, peer]
        for backend in ("avx2", "avx512"):
            ours = bench.time_ours("cascade", options, model, backend=backend, threads=threads)
            row += [ours and ours["ms"], ours and peer and peer / ours["ms"]]
            if ours and threads == 1 and clip == "vtest":
                shares.append([kind, backend, ours["pyramid"], ours["integrals"], ours["stages"]])
        yield row


def main():
    rows, shares, gpu = [], [], []
    for clip, source in CLIPS.items():
        frames = clips.read_frames(*source, size=bench.FULL_HD)
        with bench.frames_file(frames) as options:
            for kind, name in MODELS.items():
                rows += compare(kind, clip, frames, options, shares)
                both = [
                    bench.time_ours("cascade", options + extra, paths.cascade(name), backend="cuda")
                    for extra in ([], ["--on-device"])
                ]
                gpu.append([kind, clip, *(ours and ours["ms"] for ours in both)])
                if both[0] and clip == "vtest":
                    shares.append(
                        [kind, "cuda", *map(both[0].get, ("pyramid", "integrals", "stages"))]
                    )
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
    bench.print_table("On the GPU", ["Cascade", "Clip", "With upload", "From device memory"], gpu)
    bench.print_table(
        "Each step's share", ["Cascade", "Backend", "Pyramid", "Integrals", "Stages"], shares
    )


if __name__ == "__main__":
    main()
