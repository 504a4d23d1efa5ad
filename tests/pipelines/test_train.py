# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-train cascade, from its command line to detection."""

import os
import re
import shutil
import signal
import struct
import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest
from support import paths, training
from support.pipeline import rects, run
from support.training import WINDOW, finish, stages

SAMPLE_CHECKPOINT = paths.ROOT / "tests" / "samples" / "cascade-v1.checkpoint"


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return training.make_world(tmp_path_factory.mktemp("world"))


@pytest.fixture
def model(tmp_path):
    return tmp_path / "model.xml"


def command_for(world, model, **changes):
    usual = dict(
        positives=world / "crops",
        negatives=world / "clutter",
        output=model,
        window=f"{WINDOW}x{WINDOW}",
        augment="mirror,shift=0.07,scale,tilt,light",
        num_pos=600,
        num_neg=600,
        stages=5,
        max_false_alarm=0.3,
        backend="cpu",
    )
    return training.train_command(**(usual | changes))


@pytest.fixture
def train(world, model):
    def with_options(may_fail=False, env=None, **changes):
        return finish(command_for(world, model, **changes), may_fail, env=os.environ | (env or {}))

    return with_options


@pytest.fixture
def refusal(train, model):
    def with_options(**changes):
        done = train(may_fail=True, **changes)
        assert done.returncode == 1
        return done.stderr

    return with_options


@pytest.fixture(scope="module")
def reference(world):
    """The model of the usual options."""
    finish(command_for(world, world / "reference.xml", threads=1))
    return (world / "reference.xml").read_text()


def count_stages(model):
    return model.read_text().count("<stageThreshold>")


@pytest.mark.parametrize(
    "features, boost, depth",
    [
        ("haar", "gentle", 1),
        ("haar-all", "real", "1,2,3"),
        ("lbp", "gentle", 1),
        ("lbp", "discrete", 2),
    ],
)
@pytest.mark.unsanitized
def test_from_training_to_detection(train, model, world, features, boost, depth):
    """The model finds its object in new pictures, and OpenCV finds the same boxes with it."""
    log = train(features=features, boost=boost, depth=depth, num_pos=3000, min_hit_rate=1).stderr
    assert re.search(r"stage 1 of 5.* left", log)
    result = training.evaluate(model=model, images=world / "scenes", labels=world / "labels.csv")
    assert result["objects"] == 20 and result["ap"] > 0.8

    pictures = [cv2.imread(str(path), 0) for path in sorted((world / "scenes").iterdir())]
    peer = cv2.CascadeClassifier(str(model))
    properties = "min-neighbors=0 min-size-width=0 min-size-height=0 scale-factor=1.1"
    frames = run(f"vjfacedetect model={model} {properties}", pictures).frames
    for picture, frame in zip(pictures, frames, strict=True):
        assert sorted(rects(frame.boxes)) == sorted(
            map(tuple, peer.detectMultiScale(picture, 1.1, 0))
        )


@pytest.mark.parametrize("isa, threads", [("c", 1), ("avx2", 3), ("", 4)])
@pytest.mark.unsanitized
def test_same_model_on_any_threads(train, model, reference, isa, threads):
    train(threads=threads, env={"OMP_NUM_THREADS": "4"} | ({"LOOKOUT_CPU": isa} if isa else {}))
    assert model.read_text() == reference
    assert [path.name for path in model.parent.iterdir()] == [model.name]


def test_same_model_on_cuda(gpu, train, model, reference):
    train(backend="cuda")
    assert model.read_text() == reference


def test_same_model_on_ranks(mpi, train, model, reference):
    log = train(ranks=3).stderr
    assert model.read_text() == reference
    windows = 600 * WINDOW * WINDOW
    assert [windows < stage["sent"] < 4 * windows for stage in stages(log)] == [True] * 5


def test_ranks_report_an_error_once(mpi, refusal):
    assert refusal(ranks=2, negatives="nowhere").count("lookout-train cascade: ") == 1


@pytest.mark.unsanitized
def test_the_seed_matters(train, model, reference):
    train(seed=7)
    assert model.read_text() != reference


def children(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return [int(child) for task in tasks for child in (task / "children").read_text().split()]


@pytest.mark.parametrize("how, ranks", [("SIGINT", 1), ("SIGKILL", 1), ("SIGKILL", 2)])
@pytest.mark.unsanitized
def test_the_same_command_resumes(world, model, train, reference, request, how, ranks):
    """Ctrl-C, a kill or a lost rank costs at most one stage."""
    if ranks > 1:
        request.getfixturevalue("mpi")
    with subprocess.Popen(
        command_for(world, model, ranks=ranks, threads=1),
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"LOOKOUT_CPU": "c"},  # slow enough to be caught
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stderr if line.startswith("stage 1 "))
        os.kill(children(process.pid)[-1] if ranks > 1 else process.pid, signal.Signals[how])
        process.communicate(timeout=training.PATIENCE)
    assert process.returncode != 0
    assert not cv2.CascadeClassifier(str(model)).empty()
    kept = count_stages(model)
    assert int(re.search(r"resuming after stage (\d)", train().stderr)[1]) >= kept
    assert model.read_text() == reference


def test_a_kept_checkpoint_gives_more_or_fewer_stages(train, model, reference, tmp_path):
    folder = tmp_path / "a" / "b"
    train(checkpoint=folder, stages=2)
    short = model.read_text()
    assert len(stages(train(checkpoint=folder).stderr)) == 3
    assert model.read_text() == reference
    assert not stages(train(checkpoint=folder, stages=2).stderr)
    assert model.read_text() == short


def test_a_checkpoint_that_does_not_fit_is_left_alone(train, refusal, world, tmp_path):
    train(checkpoint=tmp_path, stages=1)
    path = tmp_path / "cascade.checkpoint"
    saved = path.read_text()
    assert "other --num-neg (600, not 500)" in refusal(checkpoint=tmp_path, num_neg=500)
    assert "other --negatives" in refusal(checkpoint=tmp_path, negatives=world / "scenes")
    assert path.read_text() == saved
    for text, cause in [
        ("", "damaged"),
        (saved[:-100], "damaged"),
        (saved.replace("version=1", "version=2"), "later release"),
    ]:
        path.write_text(text)
        assert re.search(f"{path}.*{cause}", refusal(checkpoint=tmp_path))


def train_on_arithmetic(folder, stages):
    """With pictures that are the same everywhere, as the sample checkpoint needs."""
    y, x = np.mgrid[:60, :60]
    for name, pictures in [
        ("p", [(x[:8, :8] // 4 * 90 + (x + y * i)[:8, :8] * 37 % 150) for i in range(20)]),
        ("n", [(x * x * 7 + y * y * 3 + x * y) % 251]),
    ]:
        (folder / name).mkdir()
        for i, picture in enumerate(pictures):
            cv2.imwrite(str(folder / name / f"{i}.png"), picture.astype(np.uint8))
    named = dict(positives="p", negatives="n", output="m.xml", window="8x8", checkpoint=".")
    return finish(training.train_command(**named, stages=stages, num_neg=50), cwd=folder)


def test_checkpoint_version_1(tmp_path):
    shutil.copy(SAMPLE_CHECKPOINT, tmp_path / "cascade.checkpoint")
    assert "resuming after stage 1" in train_on_arithmetic(tmp_path, 2).stderr
    assert count_stages(tmp_path / "m.xml") == 2


def test_memory_limit(world, model, refusal):
    """The bins alone would take 180 MB."""
    big = dict(num_pos=4000, num_neg=4000, stages=1, max_false_alarm=0.6, threads=2)
    finish(command_for(world, model, **big))
    unlimited = model.read_text()
    command = ["/usr/bin/time", "-f", "%M", *command_for(world, model, max_memory="100M", **big)]
    log = finish(command).stderr
    assert "of the feature values" in log and int(log.split()[-1]) < 100 * 1024
    assert model.read_text() == unlimited
    assert "--max-memory" in refusal(max_memory="20M", **big)


def test_one_tiny_negative(train, model, tmp_path):
    """train: one tiny negative image where 10000 windows are asked for: stops soon and says why;
    keeps the stages it has."""
    (tmp_path / "tiny").mkdir()
    cv2.imwrite(
        str(tmp_path / "tiny" / "a.png"), training.clutter(np.random.default_rng(0), 20, 20)
    )
    log = train(negatives=tmp_path / "tiny", num_neg=10000, stages=20).stderr
    assert re.search("negative images ran out: only .* of the 10000 windows", log)
    assert 1 <= count_stages(model) == len(stages(log)) < 20
    assert not cv2.CascadeClassifier(str(model)).empty()


@pytest.mark.parametrize("side, cause", [(5, "at least 14x14"), (50, "ran out")])
def test_useless_negatives(refusal, model, tmp_path, side, cause):
    (tmp_path / "plain").mkdir()
    cv2.imwrite(str(tmp_path / "plain" / "a.png"), np.zeros((side, side), np.uint8))
    assert cause in refusal(negatives=tmp_path / "plain")
    assert not model.exists()


def test_num_pos_of_all_the_positives(train, model, world, tmp_path):
    """train: --num-pos equal to the number of positives trains to the end."""
    folder = shutil.copytree(world / "crops", tmp_path / "crops")
    shutil.copytree(world / "clutter", folder / "soon rejected")
    log = train(positives=folder, num_pos=173, augment="none", min_hit_rate=0.8, stages=3).stderr
    assert stages(log)[0]["positives"] == 173 > stages(log)[2]["positives"]
    assert count_stages(model) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lists(train, refusal, model, world, reference, tmp_path, encoding):
    """train: lists with relative paths, spaces, CRLF or a missing file: paths resolve against the
    list; a bad line is named."""
    shutil.copytree(world / "clutter", tmp_path / "my pictures é")
    lines = [f"my pictures é/{path.name}" for path in sorted((world / "clutter").iterdir())]
    lines[1] = lines[1].replace("/", "\\")
    lines[2:2] = ["", "# a remark"]
    listed = tmp_path / "bg.txt"
    listed.write_text("\r\n".join(lines), encoding)
    train(negatives=listed)
    assert model.read_text() == reference
    listed.write_text("\r\n".join([*lines[:5], "gone.png"]), encoding)
    assert f"{listed}, line 6: there is no file 'gone.png'" in refusal(negatives=listed)


def test_strays(train, world, tmp_path):
    """train: a .DS_Store among the images; .JPG: strays are skipped with a count."""
    folder = shutil.copytree(world / "crops", tmp_path / "crops")
    for name in ".DS_Store", "._000.png", "notes.txt", "broken.png":
        (folder / name).write_bytes(b"\0\0\0\1Bud1")
    (folder / "more").mkdir()
    (folder / "more" / "loop").symlink_to(folder)
    cv2.imwrite(str(folder / "more" / "A.JPG"), cv2.imread(str(folder / "000.png")))
    log = train(positives=folder, stages=1).stderr
    assert "skipped 3 files that are not images" in log and "151 positives" in log
    assert re.search("skipped: cannot read .*broken.png", log)


def test_vec(train, refusal, model, world, reference, tmp_path):
    crops = [cv2.imread(str(path), 0) for path in sorted((world / "crops").iterdir())]
    content = struct.pack("<iihh", len(crops), WINDOW * WINDOW, 0, 0)
    content += b"".join(b"\0" + crop.astype("<i2").tobytes() for crop in crops)
    vec = tmp_path / "crops.vec"
    vec.write_bytes(content)
    train(positives=vec)
    assert model.read_text() == reference
    assert "196 pixels" in refusal(positives=vec, window="24x24")
    vec.write_bytes(content[:-1])
    assert "after 149 of its 150" in refusal(positives=vec)


def test_annotations_and_labels_give_one_model(train, refusal, model, world):
    train(positives=world / "labels.csv", stages=2)
    from_labels = model.read_text()
    rows = [line.split(",") for line in (world / "labels.csv").read_text().split()[1:]]
    lines = [
        " ".join([a[0], "2", *a[1:], *b[1:]]) for a, b in zip(rows[::2], rows[1::2], strict=True)
    ]
    (world / "info.dat").write_text("\n".join(lines))
    assert "20 positives" in train(positives=world / "info.dat", stages=2).stderr
    assert model.read_text() == from_labels
    (world / "info.dat").write_text(f"{lines[0]}\nscenes/1.png 1 500 0 20 20\n")
    assert "line 2: most of the box lies outside" in refusal(positives=world / "info.dat")


@pytest.mark.parametrize(
    "option, value, cause",
    [
        ("features", "hog", "--features takes haar|haar-all|lbp"),
        ("window", "24", "--window takes WIDTHxHEIGHT"),
        ("window", "250x250", "features, over the limit"),
        ("depth", "1,1.5", "--depth takes whole numbers"),
        ("stages", 0, "--stages takes 1 to"),
        ("min_hit_rate", "0.99,nan", "--min-hit-rate takes"),
        ("max_false_alarm", "0.5,", "--max-false-alarm takes a number"),
        ("augment", "flip", "--augment: 'flip' is none of"),
        ("negative_augment", "tilt=999", "--negative-augment: tilt takes"),
        ("max_memory", "lots", "--max-memory takes a size"),
        ("output", "no/such/folder.xml", "cannot write no/such/folder.xml"),
        ("positives", "nowhere", "nowhere"),
    ],
)
def test_bad_options(refusal, option, value, cause):
    assert cause in refusal(**{option: value})


@pytest.mark.parametrize("words", ["lookout-train cascade", "lookout-train hog", "lookout-eval"])
def test_the_man_page_has_every_option(words):
    program, *kind = words.split()
    usage = finish([paths.BUILD / "tools" / program, *kind, "--help"]).stdout
    page = (paths.ROOT / "tools" / f"{program}.1").read_text().replace("\\-", "-")
    named = re.findall(r"^ +(--[\w-]+)", usage, re.MULTILINE)
    assert named and [option for option in named if option not in page] == []
