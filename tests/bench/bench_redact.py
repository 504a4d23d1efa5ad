# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-redact beside deface at its defaults: faces left bare, speed and memory.

`python3 -m bench.bench_redact PART...` runs only those of photos, video, speed and memory.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from support import bare_faces, bench, deface, paths, redaction

SEEDS = 1, 2, 3
SHORT, LONG = 5, 25  # frames for deface, whose start-up is taken out by the difference
OUR_FRAMES = 120
KEEP_SIZE = "--ffmpeg-config", '{"codec": "libx264", "macro_block_size": 1}'


def ours(*words):
    redaction.redact(*words, "--overwrite", model="yunet")


def photos(folder):
    def row(name, output_of):
        *counts, share = bare_faces.score_photos(output_of)
        return name, *(f"{bare} of {total}" for bare, total in counts), f"{share:.1%}"

    (folder / "in").mkdir()
    bare_faces.write_photos(folder / "in")
    ours(folder / "in", folder / "out", "--style=fill")
    deface.run(folder / "in", "--replacewith=solid")
    bench.print_table(
        "FDDB and WIDER photos",
        ["", "Bare, 24 pixels or more", "Bare, 12 to 23", "Picture covered"],
        [
            row("lookout-redact", lambda file: f"{folder}/out/{file}.png"),
            row("deface", lambda file: f"{folder}/in/{file}_anonymized.png"),
        ],
    )


def video(folder):
    scores = {"lookout-redact": [], "deface": []}
    for seed in SEEDS:
        frames, truth = bare_faces.make_video(seed)
        source = redaction.write_video(
            folder / "in.mp4", frames, "-pix_fmt yuv420p -preset veryfast"
        )
        ours(source, folder / "lookout-redact.mp4", "--style=fill")
        deface.run(source, "-o", folder / "deface.mp4", "--replacewith=solid", *KEEP_SIZE)
        for name, found in scores.items():
            found.append(bare_faces.score_video(redaction.read_gray(folder / f"{name}.mp4"), truth))
    bench.print_table(
        "Faces that enter, turn, shrink and cross, in 640x360 H.264",
        ["", "Face-frames", "Bare", "Bare between two covered", "Picture covered"],
        [
            (name, *np.sum(found, 0)[:3].astype(int), f"{np.mean(found, 0)[3]:.1%}")
            for name, found in scores.items()
        ],
    )


def full_hd_clip(folder, n_frames):
    options = f"-vf scale=1920:1080,noise=alls=4:allf=t -frames:v {n_frames} -an -preset veryfast"
    return redaction.ffmpeg(f"-i {paths.MEGAMIND} {options}", folder / f"{n_frames}.mp4")


def seconds_of(function, *words):
    start = time.perf_counter()
    function(*words)
    return time.perf_counter() - start


def speed(folder):
    clips = {n: full_hd_clip(folder, n) for n in (SHORT, LONG, OUR_FRAMES)}
    out = folder / "out.mp4"
    short, long = (seconds_of(deface.run, clips[n], "-o", out) for n in (SHORT, LONG))
    peer = (LONG - SHORT) / (long - short)
    rate = OUR_FRAMES / seconds_of(ours, clips[OUR_FRAMES], out)
    bench.print_table(
        f"1080p H.264, file to file, on {len(os.sched_getaffinity(0))} cores, frames a second",
        ["lookout-redact, with its start-up", "deface, without", "Ratio"],
        [(rate, peer, rate / peer)],
    )


def peak_megabytes(*words):
    """A child's ru_maxrss would start from this process's own."""
    command = redaction.command(*words, "--overwrite", model="yunet-small")
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as program:
        while program.poll() is None:
            status = Path(f"/proc/{program.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.01)
    assert program.returncode == 0
    return peak / 1024


def memory(folder):
    frames = [redaction.scene((i // 3, 0), size=(64, 32), side=32) for i in range(50)]
    options = "-f lavfi -i sine=d=2 -pix_fmt yuv420p"
    piece = redaction.write_video(folder / "piece.mp4", frames, options)
    peaks = []
    for minutes in (6, 60):
        looped = redaction.ffmpeg(
            f"-stream_loop {30 * minutes - 1} -i {piece} -c copy", folder / "in.mp4"
        )
        peaks.append(peak_megabytes(looped, folder / "out.mp4"))
    bench.print_table(
        "Peak memory in MB for a 64x32 MP4 with sound, where growth shows most",
        ["6 minutes", "An hour", "Ratio"],
        [(*peaks, peaks[1] / peaks[0])],
    )


if __name__ == "__main__":
    PARTS = {part.__name__: part for part in (photos, video, speed, memory)}
    if not (paths.DATA.is_dir() and paths.MODELS.is_dir()):
        print("\nlookout-redact is not measured: it needs the research data and the networks")
        PARTS = {}
    for name in PARTS and (sys.argv[1:] or PARTS):
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[name](Path(scratch))
