# SPDX-License-Identifier: LGPL-2.1-or-later
"""32 streams of 1080p H.264 through NVDEC and vjfacedetect, beside decoding them alone.

For a GPU host with no FFmpeg, `python3 -m bench.bench_nvdec FOLDER` writes the clips elsewhere, and
LOOKOUT_H264_CLIPS names that folder.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.bench_pipelines import FULL, has_element
from support import bench, paths

STREAMS = 32
CLIPS = (paths.VTEST, paths.MEGAMIND)
DETECTORS = {"defaults": "vjfacedetect", "scale 1.2, any size": FULL}


def encode(folder):
    """Four seconds of each clip, as a camera would send them: 4 Mbit/s at 25 frames a second."""
    for clip in CLIPS:
        command = ["ffmpeg", "-v", "error", "-y", "-r", "25", "-i", clip, "-an", "-frames:v", "100"]
        command += ["-vf", "select=gte(n\\,20),scale=1920:1080,setsar=1", "-c:v", "libx264"]
        command += ["-preset", "veryfast", "-bf", "0", "-g", "50", "-b:v", "4M"]
        subprocess.run([*command, folder / f"{clip.stem}.h264"], check=True)


def measure(path, element):
    description = (
        f"multifilesrc location={path} loop=true ! h264parse ! nvh264dec"
        f" ! video/x-raw(memory:CUDAMemory) ! {element}"
    )
    return bench.time_ours("streams", [], STREAMS, description)


def compare(folder):
    for clip in CLIPS:
        path = folder / f"{clip.stem}.h264"
        alone = measure(path, "identity")["fps"]
        for name, detector in DETECTORS.items():
            ours = measure(path, f"{detector} backend=cuda")
            yield [clip.stem, name, alone, ours["fps"], ours["fps"] / alone, ours["fairness"]]


def main():
    paths.use_built_plugin()
    if not has_element("nvh264dec"):
        print("\nNVDEC: skipped; there is no nvh264dec")
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(os.environ.get("LOOKOUT_H264_CLIPS", scratch))
        if "LOOKOUT_H264_CLIPS" not in os.environ:
            encode(folder)
        bench.print_table(
            f"{STREAMS} streams of NVDEC, frames a second in all",
            ["Clip", "vjfacedetect", "Decoding alone", "With it", "Share", "Slowest / fastest"],
            compare(folder),
        )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        encode(Path(sys.argv[1]))
    else:
        main()
