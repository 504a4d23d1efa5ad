# SPDX-License-Identifier: LGPL-2.1-or-later
"""The counts and tracks of lookout-count, by model, on the clips that have labels.

LOOKOUT_ROWS may name the models.
"""

import os
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from support import counting, paths, tracking
from support.bench import print_table

LINES = {f"x{n}": (n / 10, 0, n / 10, 1) for n in range(2, 9)}
LINES |= {f"y{n}": (0, n / 10, 1, n / 10) for n in range(4, 7)}
CAMPUS = tracking.SEQUENCES / "TUD-Campus"
HALL = paths.DATA / "motion" / "HallAndMonitor" / "video.mp4"


def count(clip, model, tracks):
    words = ["--model", model, "--tracks", tracks, "--line", tracking.lines_property(LINES)]
    done = subprocess.run([counting.PROGRAM, clip, *words], check=True, stdout=subprocess.PIPE)
    found = re.findall(r"(\w+) in=(\d+) out=(\d+)", done.stdout.decode())
    return {name: (int(went_in), int(went_out)) for name, went_in, went_out in found}


def judge(name, clip, sequence, model, tracks, enlarge=1):
    counts = count(clip, model, tracks)
    rows = np.loadtxt(tracks, delimiter=",")
    rows[:, 2:6] *= enlarge
    np.savetxt(tracks, rows, "%g", ",")
    truths = {line: tracking.true_crossings(sequence, ends) for line, ends in LINES.items()}
    wrong = sum(np.abs(np.subtract(counts[line], truths[line])).sum() for line in LINES)
    door = "{} and {}, of {} and {}".format(*counts["x5"], *truths["x5"])
    idf1 = tracking.score([(sequence, tracks)])["idf1"]
    return [name, model, idf1, door, f"{wrong} of {sum(map(sum, truths.values()))}"]


def main(folder):
    tracks, small, rows, hall = folder / "tracks.txt", folder / "small.mp4", [], []
    shrink = ["ffmpeg", "-v", "error", "-i", paths.VTEST, "-vf", "scale=480:360"]
    subprocess.run([*shrink, "-preset", "veryfast", "-threads", "1", small], check=True)
    for model in os.environ.get("LOOKOUT_ROWS", "fastestdet motion hog").split():
        rows.append(judge("vtest.avi", paths.VTEST, tracking.PETS, model, tracks))
        rows.append(judge("vtest.avi at 480x360", small, tracking.PETS, model, tracks, 1.6))
        rows.append(judge("TUD-Campus", CAMPUS / "video.mp4", CAMPUS, model, tracks))
        count(HALL, model, tracks)
        _, lengths = np.unique(np.loadtxt(tracks, delimiter=",")[:, 1], return_counts=True)
        hall.append([model, len(lengths), ", ".join(map(str, sorted(lengths)[::-1][:8]))])
    header = ["Clip", "Model", "IDF1", "In and out at x=0.5", "Miscounted on ten lines"]
    print_table("lookout-count", header, rows)
    header = ["Model", "Tracks", "Frames of the longest"]
    print_table("HallAndMonitor: two people, a briefcase and a monitor", header, hall)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
