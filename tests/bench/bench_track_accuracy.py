# SPDX-License-Identifier: LGPL-2.1-or-later
"""Scores boxtrack and boxcount, with default properties, on the labelled sequences."""

import tempfile
from pathlib import Path

import numpy as np
from support import bench, paths, tracking
from support.tracking import PETS, SEQUENCES, SIX

LINES = {
    **{f"x{share}": (share, 0, share, 1) for share in (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)},
    **{f"y{share}": (0, share, 1, share) for share in (0.4, 0.5, 0.6, 0.7)},
    "falling": (0, 0, 1, 1),
    "rising": (0, 1, 1, 0),
}


def row(title, pairs):
    scores = tracking.score(pairs)
    return title, f"{scores['idf1']:.3f}", f"{scores['mota']:.3f}", scores["id_switches"]


def shake(times, random):
    """Jolts of up to 1.5% of the width each frame, which die away."""
    offsets = random.uniform(-0.015, 0.015, (len(times), 2))
    for frame in range(1, len(times)):
        offsets[frame] += 0.7 * offsets[frame - 1]
    return offsets


def pan(times, _):
    """Sweeps a third of the width and back every five seconds."""
    return np.column_stack([0.18 * np.sin(1.2 * times), 0.02 * np.sin(2.3 * times)])


def track_with_camera(sequence, folder, camera):
    """Moves the detections about in a larger frame, tracks them, and moves the tracks back."""
    frames, width, height, fps = tracking.shape_of(sequence)
    margin = width // 4
    offsets = np.round(margin + width * camera(np.arange(frames) / fps, np.random.default_rng(1)))

    def move(source, target, sign):
        rows = np.loadtxt(source, delimiter=",")
        rows[:, 2:4] += sign * offsets[rows[:, 0].astype(int) - 1]
        np.savetxt(target, rows, "%g", ",")
        return target

    moved = move(sequence / "det.txt", folder / "moved.txt", 1)
    source = tracking.blank(frames, width + 2 * margin, height + 2 * margin, fps)
    tracks = tracking.track_detections(sequence, folder / sequence.name, source, moved)
    return sequence, move(tracks, tracks, -1)


def detection_rows(folder):
    sequences = [SEQUENCES / name for name in SIX]
    pairs = [(each, tracking.track_detections(each, folder / each.name)) for each in sequences]
    yield from (row(pair[0].name, [pair]) for pair in pairs)
    yield row("All six, pooled", pairs)
    for camera in (shake, pan):
        pairs = [track_with_camera(each, folder, camera) for each in sequences]
        yield row(f"All six, with a simulated {camera.__name__}", pairs)
    tracks = tracking.track_detections(PETS, folder / "pictures.txt", tracking.VTEST)
    yield row("PETS09-S2L1 with its pictures", [(PETS, tracks)])


def main():
    if not paths.DATA.is_dir():
        print("\nTracking accuracy: skipped; LOOKOUT_DATA names the folder of the labelled sets")
        return
    with tempfile.TemporaryDirectory() as folder:
        rows = list(detection_rows(Path(folder)))
        counts, tracks = tracking.count_in_vtest(LINES, Path(folder))
        rows.append(row("motionblobs on vtest.avi", [(PETS, tracks)]))
    bench.print_table("boxtrack", ["Boxes", "IDF1", "MOTA", "Id switches"], rows)
    bench.print_table(
        "motionblobs ! boxtrack ! boxcount on vtest.avi",
        ["Line", "In", "Out", "True in", "True out"],
        [
            (name, counts[name]["in"], counts[name]["out"], *tracking.true_crossings(PETS, line))
            for name, line in LINES.items()
        ],
    )


if __name__ == "__main__":
    main()
