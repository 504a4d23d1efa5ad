# SPDX-License-Identifier: LGPL-2.1-or-later
"""Times lookout-train cascade: 3000 faces and 5000 negatives a stage, in a window of 24x24.

LOOKOUT_BENCH_TRAIN lists the parts to run, "steps,whole" by default:

  steps   integrals, features, the split search and mining, on each backend
  whole   3 Haar stages and 10 LBP stages on one thread; with a GPU, 20 Haar stages
  peer    opencv_traincascade (OpenCV 3.4, on PATH) on those of one thread: ten minutes and 10 GB
  ranks   the mining of a late stage on one MPI rank and on eight
"""

import os
import shutil
import struct
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
from support import bench, paths, training

POSITIVES, NEGATIVES, SIDE = 3000, 5000, 24
BACKENDS = [("cpu", 1), ("cpu", 0), ("cuda", 0)]
RUNS = [("haar", 3), ("lbp", 10)]
SOURCES = dict(positives="faces.vec", negatives="bg.txt", num_pos=POSITIVES, num_neg=NEGATIVES)


def prepare():
    """Writes the files that both trainers read; returns samples like those of a first stage."""
    for name in "faces/caltech-train/faces-36x36.tar.gz", "backgrounds/backgrounds.tar.gz":
        with tarfile.open(paths.DATA / name) as archive:
            archive.extractall()
    faces = [
        cv2.resize(cv2.imread(str(path), 0), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        for path in sorted(Path("faces").iterdir())
    ]
    samples = b"".join(b"\0" + face.astype("<i2").tobytes() for face in faces)
    Path("faces.vec").write_bytes(struct.pack("<iihh", len(faces), SIDE * SIDE, 0, 0) + samples)
    backgrounds = sorted(map(str, Path("backgrounds").iterdir()))
    Path("bg.txt").write_text("\n".join(backgrounds) + "\n")

    random, windows = np.random.default_rng(0), []
    for path in backgrounds[::10]:
        picture = cv2.imread(path, 0)
        for y, x in random.integers(0, min(picture.shape) - SIDE, (NEGATIVES // 100, 2)):
            windows.append(picture[y : y + SIDE, x : x + SIDE])
    return faces[:POSITIVES] + windows


def measure(command):
    """Seconds, seconds of CPU, peak megabytes and the log; None if it fails for want of a GPU."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        log = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status and "CUDA is not available" in log:
        return None
    assert status == 0, log
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e3, log


def train(**named):
    return measure(training.train_command(**SOURCES, output="model.xml", **named))


def time_mining(kind, stage, **named):
    """The figures of that stage, resumed from the one before."""
    if not Path(f"{kind}-{stage}").exists():
        train(features=kind, stages=stage - 1, checkpoint=f"{kind}-{stage}")
    shutil.copytree(f"{kind}-{stage}", "resumed", dirs_exist_ok=True)
    return training.stages(train(features=kind, stages=stage, checkpoint="resumed", **named)[3])[0]


def steps(samples):
    rows = []
    with bench.frames_file(samples) as options:
        for kind in "haar", "lbp":
            for backend, threads in BACKENDS:
                how = dict(backend=backend, threads=threads)
                if times := bench.time_ours("train", options, kind, POSITIVES, **how):
                    mining = (
                        1000 * time_mining(kind, 12, **how)["mining"] if kind == "lbp" else None
                    )
                    rows.append([kind, backend, threads or "all", *times.values(), mining])
    header = ["features", "backend", "threads", "integrals", "generation and evaluation"]
    header += ["split search, a tree", "mining, stage 12"]
    bench.print_table("Training: the steps of a stage, ms", header, rows)


def time_peer(kind, stages):
    os.mkdir(f"peer-{kind}")
    words = f"""opencv_traincascade -data peer-{kind} -vec faces.vec -bg bg.txt -numPos {POSITIVES}
        -numNeg {NEGATIVES} -numStages {stages} -featureType {kind.upper()} -numThreads 1
        -precalcValBufSize 5200 -precalcIdxBufSize 2600"""
    return measure(words.split())


def whole(with_peer):
    rows = []
    for kind, stages in RUNS:
        ours = train(features=kind, stages=stages, backend="cpu", threads=1)
        rows.append([f"{stages} {kind}", "ours, one thread", *ours[:3]])
        if with_peer:
            rows.append([f"{stages} {kind}", "opencv_traincascade", *time_peer(kind, stages)[:3]])
    if on_gpu := train(stages=20, backend="cuda"):
        rows.append([f"{len(training.stages(on_gpu[3]))} haar", "ours, CUDA", *on_gpu[:3]])
    bench.print_table("Training: whole runs", ["stages", "trainer", "s", "s of CPU", "MB"], rows)


def ranks():
    counts = [1, min(8, len(os.sched_getaffinity(0)))]
    found = [time_mining("lbp", 15, ranks=n, backend="cpu", threads=1) for n in counts]
    rows = [
        [n, stage["mining"], found[0]["mining"] / stage["mining"], int(stage["sent"])]
        for n, stage in zip(counts, found, strict=True)
    ]
    title = "Training: mining for LBP stage 15, one thread a rank"
    bench.print_table(title, ["ranks", "s", "times one rank", "bytes sent in the stage"], rows)


def main():
    if not paths.DATA.is_dir():
        print("\nTraining: skipped, since the research data sets are absent (LOOKOUT_DATA)")
        return
    parts = os.environ.get("LOOKOUT_BENCH_TRAIN", "steps,whole").split(",")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        samples = prepare()
        if "whole" in parts or "peer" in parts:
            whole("peer" in parts)
        if "ranks" in parts:
            ranks()
        if "steps" in parts:
            steps(samples)


if __name__ == "__main__":
    main()
