# SPDX-License-Identifier: LGPL-2.1-or-later
"""motionblobs beside OpenCV's chains, from a frame to a GRAY8 mask and boxes."""

import cv2
import numpy as np
from support import bench, clips, paths

SQUARE = np.ones((3, 3), np.uint8)
WAYS = {
    "C": ("c", 1, []),
    "AVX2": ("avx2", 1, []),
    "best": ("cpu", 1, []),
    "best, all threads": ("cpu", 0, []),
    "CUDA with upload": ("cuda", 1, []),
    "CUDA": ("cuda", 1, ["--on-device"]),
}


def walk(format="GRAY8", size=bench.FULL_HD, count=16, clip=paths.VTEST):
    """There and back, so that the clip loops with no jump."""
    frames = clips.read_frames(clip, 30, 30 + count, size=size, format=format)
    return frames + frames[-2:0:-1]


def label(mask):
    return cv2.connectedComponentsWithStats(cv2.morphologyEx(mask, cv2.MORPH_OPEN, SQUARE))


def time_peer(method, frames):
    model = cv2.createBackgroundSubtractorMOG2()
    before = [frames[-1]]

    def background(frame):
        return label(model.apply(frame))

    def difference(frame):
        change = cv2.absdiff(frame, before[0])
        before[0] = frame
        return label(cv2.threshold(change, 20, 255, cv2.THRESH_BINARY)[1])

    cv2.setNumThreads(1)
    return bench.time_peer(background if method == "background" else difference, frames)


def time_way(way, options, *words):
    backend, threads, more = WAYS[way]
    return bench.time_ours("motion", options + more, *words, backend=backend, threads=threads)


def compare(method, frames):
    with bench.frames_file(frames) as options:
        results = {way: time_way(way, options, method, "bytes", "steps") for way in WAYS}
    results = {way: result for way, result in results.items() if result}
    peer = time_peer(method, frames)
    rows = [
        [step] + [result["steps"][step] for result in results.values()]
        for step in results["C"]["steps"]
    ]
    rows.append(["whole frame"] + [result["ms"] for result in results.values()])
    rows.append(["times OpenCV"] + [peer / result["ms"] for result in results.values()])
    title = f"motionblobs method={method}, 1080p GRAY8, ms; OpenCV on one thread takes {peer:.3g}"
    bench.print_table(title, ["step", *results], rows)


def other_work(grey):
    random = np.random.default_rng(1)
    noise = [random.integers(0, 256, grey[0].shape, np.uint8) for _ in range(4)]
    # Just too little of the frame for the model to give up on it.
    specks = [np.kron(frame[::6, ::6] < 60, np.full((6, 6), 255, np.uint8)) for frame in noise]
    yield "I420", "I420", walk("I420"), "background"
    yield "RGB", "RGB", walk("RGB"), "background"
    yield "3840x2160", "GRAY8", walk(size=(3840, 2160)), "background"
    for method in ("background", "difference"):
        yield "pure noise", "GRAY8", noise, method
        yield "6x6 specks", "GRAY8", specks, method


def main():
    grey = walk()
    for method in ("background", "difference"):
        compare(method, grey)
    rows = []
    for name, format, frames, method in other_work(grey):
        with bench.frames_file(frames, format) as options:
            results = [time_way(way, options, method, "bytes") for way in ("best", "CUDA")]
        rows.append([name, method] + [result and result["ms"] for result in results])
    bench.print_table("motionblobs on other frames, ms", ["frames", "method", "best", "CUDA"], rows)


if __name__ == "__main__":
    main()
