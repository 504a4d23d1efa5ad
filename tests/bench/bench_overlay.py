# SPDX-License-Identifier: LGPL-2.1-or-later
"""boxoverlay: tracked boxes with captions and trails, a line and its count."""

from support import bench, clips, paths


def rows():
    for size in bench.FULL_HD, (3840, 2160):
        frames = clips.read_frames(paths.VTEST, stop=2, size=size, format="I420")
        with bench.frames_file(frames, "I420") as options:
            for boxes in 10, 100:
                times = [
                    bench.time_ours("overlay", options, boxes, "copy"),
                    bench.time_ours("overlay", options, boxes, "plain"),
                    bench.time_ours("overlay", options, boxes),
                    bench.time_ours("overlay", options, boxes, "patches"),
                    bench.time_ours("overlay", options, boxes, "--on-device", backend="cuda"),
                ]
                yield [f"{size[0]}x{size[1]}", boxes, *(time and time["ms"] for time in times)]


if __name__ == "__main__":
    header = [
        "I420 frame",
        "Boxes",
        "Copying the frame",
        "Boxes and captions",
        "With trails and a line",
        "As a composition",
        "Painted on the GPU",
    ]
    bench.print_table("boxoverlay, ms a frame", header, rows())
