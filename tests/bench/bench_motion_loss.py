# SPDX-License-Identifier: LGPL-2.1-or-later
"""False boxes of motionblobs on still scenes, as H.264 over RTP with 2% of the packets lost."""

from support import bench, lossy

PHOTOS = ["aloeL.jpg", "baboon.jpg", "board.jpg", "butterfly.jpg", "aero3.jpg", "stuff.jpg"]
SEEDS = range(100, 130)


def row(slicing):
    streams = (lossy.StillStream(name, slicing) for name in PHOTOS)
    boxed = [
        sum(bool(frame.boxes) for frame in stream.receive(stream.random_losses(seed)))
        for stream in streams
        for seed in SEEDS
    ]
    return slicing, len(boxed), sum(map(bool, boxed)), sum(boxed)


def main():
    bench.print_table(
        f"motionblobs on still streams of {lossy.FRAMES} frames that lose packets",
        ["A frame has", "Streams", "With a false box", "Frames with one"],
        map(row, lossy.SLICINGS),
    )


if __name__ == "__main__":
    main()
