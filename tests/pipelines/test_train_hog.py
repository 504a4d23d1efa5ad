# SPDX-License-Identifier: LGPL-2.1-or-later
"""`lookout-train hog` on drawn shapes: the model works in hogdetect, OpenCV and lookout-eval."""

import json
import math
import os
import subprocess

import cv2
import numpy as np
import pytest
from support import paths
from support.pipeline import rects, run

TRAIN = paths.BUILD / "tools" / "lookout-train"
EVAL = paths.BUILD / "tools" / "lookout-eval"
SAMPLE = paths.ROOT / "tests" / "samples" / "hog-v1.yml"
SIDE = 32
LENGTH = 3 * 3 * 36

pytestmark = pytest.mark.skipif(not TRAIN.exists(), reason="the tools were not built")


def clutter(random, width, height):
    picture = cv2.GaussianBlur(random.integers(60, 200, (height, width), np.uint8), None, 1)
    for _ in range(width * height // 400):
        x, y, dx, dy = (int(n) for n in random.integers((0, 0, -20, -20), (width, height, 20, 20)))
        cv2.line(picture, (x, y), (x + dx, y + dy), int(random.integers(256)), 2)
    return picture


def draw_ring(picture, x, y, side):
    centre = (x + side // 2, y + side // 2)
    cv2.circle(picture, centre, side * 11 // 32, 240, side // 12, cv2.LINE_AA)
    return picture


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("rings")
    random = np.random.default_rng(1)
    for name in ("pos", "neg", "scenes"):
        (root / name).mkdir()
    for i in range(60):
        crop = draw_ring(clutter(random, SIDE, SIDE), *map(int, random.integers(-2, 3, 2)), SIDE)
        cv2.imwrite(str(root / "pos" / f"{i}.png"), crop)
    for i in range(12):
        cv2.imwrite(str(root / "neg" / f"{i}.png"), clutter(random, 160, 120))
    rows = ["file,x,y,w,h"]
    for i, side in enumerate((36, 48, 60, 72)):
        cv2.imwrite(
            str(root / "scenes" / f"{i}.png"), draw_ring(clutter(random, 200, 150), 50, 40, side)
        )
        rows.append(f"{i}.png,50,40,{side},{side}")
    (root / "labels.csv").write_text("\n".join(rows))
    return root


def train(folder, output, *words, launcher=(), check=True):
    command = [*launcher, TRAIN, "hog", "--positives", "pos", "--negatives", "neg"]
    command += ["--output", output, "--window", "32x32", "--num-neg", 600, *words]
    environment = os.environ | {"OMP_NUM_THREADS": "3"}
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert not check or done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def trained(folder):
    """The log of a run that leaves rings.yml, with both SVMs, and rings.libsvm."""
    return train(folder, "rings.yml", "--kernel", "rbf", "--export-libsvm", "rings.libsvm").stderr


def read(path):
    return cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)


def score(box):
    return math.log(box["confidence"] / (1 - box["confidence"])) / 3


def test_reports_rounds_and_validation(trained, folder):
    assert "round 2 of 4" in trained and trained.count("held out") == 5 + 3
    assert not list(folder.glob("*.checkpoint"))


@pytest.mark.parametrize("rescore", [False, True])
def test_finds_what_it_was_trained_on(trained, folder, rescore):
    model = folder / "rings.yml"
    element = f"hogdetect model={model}" + f" rescore-model={model}" * rescore
    frames = run(element, [read(folder / "scenes" / f"{i}.png") for i in range(4)]).frames
    for frame, side in zip(frames, (36, 48, 60, 72), strict=True):
        assert rects([max(frame.boxes, key=score)])[0] == pytest.approx(
            (50, 40, side, side), abs=side / 6
        )


def test_rescoring_gives_new_scores_to_windows_that_passed(trained, folder):
    model, scene = folder / "rings.yml", [read(folder / "scenes" / "1.png")]
    element = f"hogdetect model={model} grouping=none hit-threshold=-0.8"
    linear = run(element, scene).frames[0].boxes
    rescored = run(f"{element} rescore-model={model}", scene).frames[0].boxes
    assert set() < set(rects(rescored)) <= set(rects(linear))
    assert not {score(box) for box in rescored} & {score(box) for box in linear}


def test_rescorer_of_another_window_is_refused(trained, folder):
    element = f"hogdetect model={SAMPLE} rescore-model={folder / 'rings.yml'}"
    error = run(f"videotestsrc num-buffers=1 ! {element}", may_fail=True).error
    assert "rings.yml" in error and "32x32" in error and "16x16" in error


@pytest.mark.parametrize("name", ["rings.yml", "rings.xml"])
def test_opencv_reads_the_model(trained, folder, name):
    if name.endswith("xml"):
        train(folder, name, "--kernel", "rbf", "--rounds", 1)
    peer, scene = cv2.HOGDescriptor(), read(folder / "scenes" / "0.png")
    assert peer.load(str(folder / name))
    element = f"hogdetect model={folder / name} grouping=none padding=0 hit-threshold=-99"
    ours = run(f"{element} max-size-height={SIDE}", [scene]).frames[0].boxes
    theirs = peer.detect(scene, hitThreshold=-99)[1].ravel()
    assert [score(box) for box in ours] == pytest.approx(theirs, abs=0.02)


def test_export_holds_opencvs_descriptors(trained, folder):
    rows = [line.split() for line in (folder / "rings.libsvm").read_text().splitlines()]
    positives = np.zeros((120, LENGTH))
    assert [row[0] for row in rows] == ["+1"] * 120 + ["-1"] * (len(rows) - 120)
    for values, row in zip(positives, rows, strict=False):
        for index, value in (word.split(":") for word in row[1:]):
            values[int(index) - 1] = float(value)
    peer = cv2.HOGDescriptor(str(folder / "rings.yml"))
    expected = peer.compute(read(folder / "pos" / "0.png")).ravel()
    assert np.abs(positives - expected).max(axis=1).min() < 0.002


def test_eval_takes_the_model(trained, folder):
    command = [
        EVAL,
        "--model",
        "rings.yml",
        "--images",
        "scenes",
        "--labels",
        "labels.csv",
        "--json",
    ]
    assert json.loads(subprocess.check_output(command, cwd=folder))["ap"] > 0.9


def test_one_thread_gives_the_same_model(trained, folder):
    train(folder, "alone.yml", "--kernel", "rbf", "--threads", 1, "--backend", "cpu")
    assert (folder / "alone.yml").read_text() == (folder / "rings.yml").read_text()


def test_ranks_give_the_same_model(mpi, trained, folder):
    launcher = ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", "2"]
    train(folder, "ranks.yml", "--kernel", "rbf", launcher=launcher)
    assert (folder / "ranks.yml").read_text() == (folder / "rings.yml").read_text()


def test_resuming_gives_the_same_model(trained, folder):
    train(folder, "resumed.yml", "--checkpoint", "state", "--rounds", 1)
    log = train(folder, "resumed.yml", "--checkpoint", "state", "--kernel", "rbf").stderr
    assert "resuming after round 1" in log
    assert (folder / "resumed.yml").read_text() == (folder / "rings.yml").read_text()


def test_hit_rate_moves_only_the_bias(folder):
    weights = []
    for rate in (0.5, 1):
        train(folder, "rate.yml", "--rounds", 1, "--hit-rate", rate)
        weights.append(cv2.HOGDescriptor(str(folder / "rate.yml")).svmDetector.ravel())
    assert np.array_equal(weights[0][:-1], weights[1][:-1]) and weights[0][-1] < weights[1][-1]


def test_one_tiny_negative(folder):
    """train: one tiny negative image: stops soon and says why."""
    (folder / "tiny").mkdir()
    cv2.imwrite(str(folder / "tiny" / "one.png"), read(folder / "neg" / "0.png")[:32, :32])
    log = train(
        folder, "tiny.yml", "--negatives", "tiny", "--num-neg", 10000, "--rounds", 50
    ).stderr
    assert "no more hard negatives" in log and "too few pictures" in log
    assert cv2.HOGDescriptor().load(str(folder / "tiny.yml"))


@pytest.mark.parametrize(
    "words, cause",
    [
        (["--window", "30x32"], "multiples of 8"),
        (["--kernel", "poly"], "--kernel"),
        (["--body", "40x40"], "--body"),
        (["--export-libsvm", "absent/out.txt"], "absent"),
        (["--max-memory", "1M"], "--max-memory"),
    ],
)
def test_bad_options_fail_before_training(folder, words, cause):
    done = train(folder, "never.yml", *words, check=False)
    assert done.returncode > 0 and cause in done.stderr and "round" not in done.stderr
    assert not (folder / "never.yml").exists()


def test_first_version_of_the_file():
    """Its one block weighs the bin of horizontal edges; its one support vector is all zeros."""
    flat = np.full((16, 16), 100, np.uint8)
    edge = np.vstack([flat[:8], flat[8:] * 2])
    element = f"hogdetect model={SAMPLE} padding=0 hit-threshold=-9 max-size-height=12"
    linear = [frame.boxes for frame in run(element, [flat, edge]).frames]
    rescored = [f.boxes for f in run(f"{element} rescore-model={SAMPLE}", [flat, edge]).frames]
    assert rects(linear[0]) == [(4, 2, 8, 12)]
    assert [score(box) for (box,) in linear] == pytest.approx([-1, 1], abs=0.01)
    assert [score(box) for (box,) in rescored] == pytest.approx([1.5, 2 / math.e - 0.5], abs=0.02)
