# SPDX-License-Identifier: LGPL-2.1-or-later
"""What lookout-count costs: eight busy cameras, and an empty scene beside decoding it.

LOOKOUT_ROWS may name the tables to make: cameras, empty.
"""

import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from support import clips, counting, paths
from support.bench import print_table
from support.servers import RtspCamera, end

SIZE = (640, 360)
CAMERAS = 8
SECONDS = float(os.environ.get("LOOKOUT_SECONDS", 20))
WARM_UP = 4
LINE = ("--line", "door:0.5,0,0.5,1")
CAMERA_RATE = "bitrate=500"  # kbit/s, as a camera's small stream has


def busy_clip(folder):
    """The most crowded part of vtest.avi, which has seven or eight people."""
    frames = clips.read_frames(paths.VTEST, 500, 795, size=SIZE, format="RGB")
    return counting.encode(folder / "busy.mkv", frames, quality=CAMERA_RATE)


def empty_clip(folder):
    """The background of vtest.avi, with a sensor's noise, for ten seconds."""
    background = np.median(clips.read_frames(paths.VTEST, 0, 300, 20, SIZE, "RGB"), axis=0)
    noise = np.random.default_rng(1).normal(0, 2, (SIZE[1] + 100, SIZE[0], 1))
    frames = ((background + noise[n : n + SIZE[1]]).clip(0, 255) for n in np.arange(100) * 37 % 100)
    frames = (frame.astype(np.uint8) for frame in frames)
    return counting.encode(folder / "empty.mkv", frames, quality=CAMERA_RATE)


def eight_cameras(folder):
    with RtspCamera(busy_clip(folder)) as camera:
        config = folder / "eight.ini"
        config.write_text("".join(f"[camera {n}]\ninput={camera.url}\n" for n in range(CAMERAS)))
        with counting.Running("--config", config, *LINE, *counting.FILES, cwd=folder) as program:
            program.wait(lambda: program.metric("camera_up") == CAMERAS)
            time.sleep(1)
            frames, cpu = program.metric("frames_total"), program.cpu_seconds()
            start = time.monotonic()
            time.sleep(SECONDS)
            frames, cpu = program.metric("frames_total") - frames, program.cpu_seconds() - cpu
            seconds = time.monotonic() - start
            row = [frames / seconds, program.metric("dropped_frames"), 1000 * cpu / frames]
            row += [cpu / seconds, program.megabytes("VmHWM")]
    header = ["Frames a second", "Dropped", "CPU ms a frame", "Cores", "Peak MB"]
    print_table(f"{CAMERAS} RTSP cameras, 640x360 at 10 frames a second", header, [row])


def live_costs(commands):
    """Side by side, in milliseconds of CPU a frame."""
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    try:
        time.sleep(WARM_UP)
        before = [counting.cpu_seconds(process) for process in processes]
        time.sleep(SECONDS / 2)
        after = [counting.cpu_seconds(process) for process in processes]
    finally:
        for process in processes:
            end(process)
    return [1000 * (b - a) / (SECONDS / 2 * 10) for a, b in zip(before, after, strict=True)]


def cpu_of(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def empty_scene(folder):
    clip, long_clip, rounds = empty_clip(folder), folder / "long.mkv", 30
    repeat = ["ffmpeg", "-v", "error", "-stream_loop", str(rounds - 1), "-i", clip, "-c", "copy"]
    subprocess.run([*repeat, long_clip], check=True)

    def commands(source, name):
        decode = ["gst-launch-1.0", "-q", *source.split(), "!", "decodebin", "!", "fakesink"]
        files = ["--totals", folder / "empty.csv", "--state", folder / "empty.json"]
        return decode, [counting.PROGRAM, name, *LINE, *files]

    with RtspCamera(clip) as camera:
        live = live_costs(commands(f"rtspsrc protocols=tcp location={camera.url}", camera.url))
    pair = commands(f"filesrc location={long_clip}", long_clip)
    file = [1000 * cpu_of(command) / (100 * rounds) for command in pair]
    rows = [
        [name, a, b, b / a] for name, (a, b) in {"RTSP": live, "Five-minute file": file}.items()
    ]
    header = ["Input", "Decoding", "lookout-count", "Ratio"]
    print_table("An empty scene, 640x360: CPU ms a frame", header, rows)


if __name__ == "__main__":
    for key, table in {"cameras": eight_cameras, "empty": empty_scene}.items():
        if key in os.environ.get("LOOKOUT_ROWS", key):
            with tempfile.TemporaryDirectory() as name:
                table(Path(name))
