# SPDX-License-Identifier: LGPL-2.1-or-later
"""Times the tracker on a simulated crowd: the core alone, and the element in a pipeline."""

import re
import statistics
import subprocess
import tempfile

import numpy as np
from support import bench, clips, paths

WIDTH, HEIGHT = bench.FULL_HD
FPS = 30
BOXES_IN_ALL = 100_000
ROUNDS = 5


def write_crowd(path, people, frames):
    """Walkers who cover a fifth of the frame; boxes jitter and one in twenty is missed."""
    random = np.random.default_rng(1)
    size = np.sqrt(0.2 * WIDTH * HEIGHT / people) * np.outer(
        random.uniform(0.8, 1.2, people), [0.63, 1.58]
    )
    room = np.array([WIDTH, HEIGHT]) - 1.2 * size - 2
    start = random.uniform(0, 1, (people, 2)) * room
    speed = random.normal(0, [0.6, 0.2], (people, 2)) * size[:, 1:]
    with open(path, "w") as file:
        for frame in range(frames):
            at = room - abs((start + speed * frame / FPS) % (2 * room) - room)
            boxes = np.hstack([at + 1, size]) + random.uniform(0, 0.1, (people, 4)) * size[:, :1]
            rows = np.column_stack([boxes, random.uniform(0.6, 1, people)])
            np.savetxt(file, rows[random.random(people) > 0.05], f"{frame + 1},-1" + ",%.2f" * 5)


def time_pipeline(boxes, frames, *elements):
    """Milliseconds a frame once the file is read, with one picture passing again and again."""
    source = (
        f"videotestsrc num-buffers=1 ! video/x-raw,format=I420,width={WIDTH},height={HEIGHT} ! "
        f"imagefreeze num-buffers={frames} ! video/x-raw,framerate={FPS}/1 ! boximport"
    )
    command = ["gst-launch-1.0", *source.split(), f"location={boxes}", *elements]
    output = subprocess.check_output([*command, "!", "fakesink"], text=True)
    return 1000 * float(re.search(r"0:00:(\d+\.\d+)", output)[1]) / frames


def time_round(picture, boxes, frames):
    """The core and the element take turns, so that a slow spell hits both alike."""
    core = bench.time_ours("track", picture, boxes)["ms"]
    tracked = time_pipeline(boxes, frames, "!", "boxtrack", "appearance=false")
    return core, tracked - time_pipeline(boxes, frames)


def measure(people, picture):
    frames = BOXES_IN_ALL // people
    with tempfile.NamedTemporaryFile(suffix=".txt") as boxes:
        write_crowd(boxes.name, people, frames)
        looks = bench.time_ours("track", picture, boxes.name, "appearance")["ms"]
        rounds = [time_round(picture, boxes.name, frames) for _ in range(ROUNDS)]
    core, element = map(statistics.median, zip(*rounds, strict=True))
    return people, core, looks, element


def main():
    paths.use_built_plugin()
    frames = clips.read_frames(paths.VTEST, stop=1, size=bench.FULL_HD, format="I420")
    with bench.frames_file(frames, "I420") as picture:
        rows = [measure(people, picture) for people in (100, 1000, 5000)]
    header = ["People", "Core", "Core with appearance", "Element, no appearance"]
    bench.print_table("boxtrack at 1080p, ms a frame, one thread", header, rows)


if __name__ == "__main__":
    main()
