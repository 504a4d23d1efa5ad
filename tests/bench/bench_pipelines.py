# SPDX-License-Identifier: LGPL-2.1-or-later
"""Whole pipelines on vtest.avi at 1080p I420: beside the stock element, guided, many at once."""

import subprocess

from support import bench, clips, paths

FULL = "vjfacedetect scale-factor=1.2 min-size-width=0 min-size-height=0 updates=none"


def has_element(name):
    return (
        subprocess.run(["gst-inspect-1.0", "--exists", name], capture_output=True).returncode == 0
    )


def measure(options, description, streams=1, backend="cpu"):
    return bench.time_ours("pipelines", options, streams, description, backend=backend)


def beside_stock(options):
    stock = "videoconvert ! facedetect display=false"
    peer = measure(options, stock)["ms"] if has_element("facedetect") else None
    ours = measure(options, "vjfacedetect backend=cpu")["ms"]
    bench.print_table(
        "Default properties, all threads, ms a frame",
        [stock, "vjfacedetect", "times"],
        [[peer, ours, peer and peer / ours]],
    )


def guided(options):
    for detector in ("vjfacedetect updates=none", FULL):
        cpu = "backend=cpu n-threads=1"
        times = [
            measure(options, description)["ms"]
            for description in (
                f"{detector} {cpu}",
                f"skinmask {cpu} ! {detector} {cpu} gate=skin",
                f"motionblobs {cpu} ! {detector} {cpu} within=motion",
            )
        ]
        yield [
            "scale 1.2, any size" if detector == FULL else "defaults",
            *times,
            times[0] / times[2],
        ]


def on_gpu(options):
    chain = f"motionblobs name=timed ! skinmask ! {FULL} gate=skin ! boxtrack ! boxexport"
    cases = [(streams, "system", FULL) for streams in (1, 32)] + [(1, "system", chain)]
    if has_element("cudaupload"):
        cases += [(1, "CUDA", f"{FULL} name=timed"), (1, "CUDA", chain)]
    for streams, memory, description in cases:
        upload = "cudaupload ! video/x-raw(memory:CUDAMemory) ! " if memory == "CUDA" else ""
        if result := measure(options, upload + description, streams, "cuda"):
            name = "whole chain" if description == chain else "Haar"
            yield [name, memory, streams, *map(result.get, ("fps", "ms", "p99", "fairness"))]


def main():
    paths.use_built_plugin()
    frames = clips.read_frames(paths.VTEST, 0, 100, size=bench.FULL_HD, format="I420")
    with bench.frames_file(frames[::12], "I420") as options:
        beside_stock(options)
    with bench.frames_file(frames, "I420") as options:
        header = ["Detector", "Whole frame", "gate=skin", "within=motion", "times"]
        bench.print_table(
            "Guided search with its guide, one thread, ms a frame", header, guided(options)
        )
        header = [
            "Pipeline",
            "Memory",
            "Streams",
            "Frames a second",
            "Mean ms",
            "99th percentile",
            "Slowest / fastest",
        ]
        bench.print_table("On the GPU", header, on_gpu(options))


if __name__ == "__main__":
    main()
