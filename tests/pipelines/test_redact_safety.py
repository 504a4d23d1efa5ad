# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-redact never leaves a wrong file, and loses none."""

import os
import re
import resource
import signal
import subprocess

import cv2
import numpy as np
import pytest
from support import paths
from support.redaction import (
    PROGRAM,
    command,
    ffmpeg,
    hidden_share,
    read_boxes,
    read_gray,
    redact,
    scene,
    write_video,
)

FACE = (20, 30)
NOISY = "-f lavfi -i testsrc2=s=64x64:d=2,noise=alls=30:allf=t -preset ultrafast"


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return ffmpeg(NOISY, tmp_path_factory.mktemp("clip") / "clip.mp4")


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def write_photo(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(path.suffix, scene(FACE))[1].tobytes())
    return path


@pytest.mark.parametrize(
    "name, options",
    [("in.mp4", ""), ("in.mp4", "-movflags faststart"), ("in.mkv", ""), ("in.flv", "")],
)
def test_half_a_video(clip, tmp_path, out, name, options):
    """The first half of an MP4's bytes: a non-zero exit, and nothing left behind."""
    source = ffmpeg(f"-i {clip} -c copy {options}", tmp_path / name)
    os.truncate(source, source.stat().st_size // (4 if name == "in.flv" else 2))
    done = redact(source, out / "a.mp4", "--boxes", out / "b", "--review", out / "c", status=1)
    assert "damaged" in done.stderr and not list(out.iterdir())


@pytest.mark.parametrize("kind", ["jpg", "png"])
def test_half_a_photo(tmp_path, out, kind):
    source = write_photo(tmp_path / f"in.{kind}")
    os.truncate(source, source.stat().st_size * 2 // 3)
    assert f"in.{kind}" in redact(source, out / "a.jpg", status=1).stderr
    assert not list(out.iterdir())


@pytest.mark.parametrize("source, target", [("in.tiff", "a.png"), ("in.png", "a.tiff")])
def test_a_missing_loader_is_named(tmp_path, out, source, target):
    (tmp_path / "loaders").write_text("# none\n")
    env = os.environ | {"GDK_PIXBUF_MODULE_FILE": str(tmp_path / "loaders")}
    done = redact(write_photo(tmp_path / source), out / target, status=1, env=env)
    assert "no loader for" in done.stderr and ".tiff; install" in done.stderr


def test_damage_in_the_middle(clip, tmp_path, out):
    data = bytearray(clip.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 200] = bytes(200)
    (tmp_path / "in.mp4").write_bytes(data)
    assert "damaged" in redact(tmp_path / "in.mp4", out / "a.mp4", status=1).stderr
    assert not list(out.iterdir())
    assert "damaged" in redact(tmp_path / "in.mp4", out / "a.mp4", "--accept-damage").stdout
    assert len(read_gray(out / "a.mp4")) >= 48


@pytest.mark.parametrize("content, why", [(b"", "empty"), (b"Dear all,\n" * 50, "cannot redact")])
def test_no_video_at_all(tmp_path, out, content, why):
    (tmp_path / "in.mp4").write_bytes(content)
    assert why in redact(tmp_path / "in.mp4", out / "a.mp4", status=1).stderr
    assert not list(out.iterdir())


def test_a_video_that_shows_no_frame(clip, tmp_path, out):
    source = ffmpeg(f"-ss 1.99 -i {clip} -c copy", tmp_path / "in.mp4")
    assert "frame" in redact(source, out / "a.mp4", status=1).stderr and not list(out.iterdir())


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.unsanitized
def test_a_signal(tmp_path, out, number):
    """SIGTERM halfway: a non-zero exit, and nothing left behind."""
    source = write_video(tmp_path / "in.mp4", [scene(FACE)] * 25)
    source = ffmpeg(f"-stream_loop 400 -i {source} -c copy", tmp_path / "long.mp4")
    words = command(source, out / "a.mp4", "--progress", "--review", out / "a.html")
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as program:
        assert "time left" in program.stderr.readline()
        program.send_signal(number)
        assert "interrupted" in program.stderr.read()
    assert program.returncode == -number and not list(out.iterdir())


@pytest.mark.parametrize("kind", ["mp4", "png"])
def test_a_full_disk(clip, tmp_path, out, kind):
    source = clip if kind == "mp4" else write_photo(tmp_path / "in.png")
    (out / f"a.{kind}").write_text("old")
    redact(source, tmp_path / f"warm.{kind}")  # so that GStreamer's registry is written already

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    done = redact(source, out / f"a.{kind}", "--overwrite", status=1, preexec_fn=limit)
    assert "writ" in done.stderr and "/proc" not in done.stderr
    assert [path.read_text() for path in out.iterdir()] == ["old"]


def test_nothing_is_overwritten_unasked(tmp_path):
    source, old = write_photo(tmp_path / "in.png"), tmp_path / "old.png"
    original = source.read_bytes()
    old.write_text("old")
    (tmp_path / "link.png").symlink_to(source)
    (tmp_path / "hard.png").hardlink_to(source)
    assert "--overwrite" in redact(source, old, status=1).stderr
    assert "--overwrite" in redact(source, tmp_path / "new.png", "--boxes", old, status=1).stderr
    for name in ("in.png", "link.png", "hard.png"):
        assert "input" in redact(source, tmp_path / name, "--overwrite", status=1).stderr
    redact(source, tmp_path / "new.png", "--review", source, "--overwrite", status=1)
    assert source.read_bytes() == original and old.read_text() == "old"
    redact(source, old, "--overwrite")
    assert cv2.imread(str(old)).shape == (112, 192, 3)


@pytest.mark.parametrize(
    "words",
    [
        "",
        "a",
        "a b c",
        "a b --style neon",
        "a b --margin nan",
        "a b --keep x",
        "a b --add 2-1@1,1,5,5",
    ],
)
def test_a_wrong_command_line(words):
    assert redact(*words.split(), status=2).stderr.startswith("lookout-redact: ")


def test_help_and_manual_name_the_same_options():
    text = subprocess.check_output([PROGRAM, "--help"], text=True)
    manual = (paths.ROOT / "tools" / "lookout-redact.1").read_text().replace("\\-", "-")
    assert set(re.findall(r"--[a-z-]+", text)) == set(re.findall(r"--[a-z-]+", manual))


def test_wrong_kinds_of_output(clip, tmp_path, out):
    assert ".mp4" in redact(clip, out / "a.jpg", status=1).stderr
    assert ".jpg" in redact(write_photo(tmp_path / "in.png"), out / "a.mp4", status=1).stderr
    assert "two folders" in redact(clip, out, status=1).stderr
    assert "nothing.xml" in redact(clip, out / "a.mp4", model="nothing.xml", status=1).stderr
    assert not list(out.iterdir())


def test_a_folder(tmp_path):
    source, target = tmp_path / "in", tmp_path / "in" / "safe"
    write_photo(source / "day 1" / "A.JPG")
    write_video(source / "b.flv", [scene(FACE)] * 3)
    (source / "bad.png").write_text("no picture")
    (source / "names.txt").write_text("Secret")

    done = redact(source, target, "--style", "fill", "--boxes", tmp_path / "b.jsonl", status=1)
    assert "bad.png" in done.stderr and "names.txt: left out" in done.stdout
    assert "2 files redacted, 0 skipped as finished, 1 left out, 1 failed" in done.stdout
    made = {path: path.stat().st_ino for path in target.rglob("*") if path.is_file()}
    assert sorted(made) == [target / "b.flv.mp4", target / "day 1" / "A.JPG"]
    assert all(hidden_share(read_gray(path)[0], FACE) == 1 for path in made)
    sources = [line["source"] for line in read_boxes(tmp_path / "b.jsonl")]
    assert sources == ["b.flv"] * 3 + ["day 1/A.JPG"]

    write_photo(source / "bad.png")
    assert "1 file redacted, 2 skipped" in redact(source, target).stdout
    assert all(path.stat().st_ino == inode for path, inode in made.items())
    assert "input" in redact(source, source, "--overwrite", status=1).stderr


def test_a_folder_inside_its_output_is_left_alone(tmp_path):
    outer = write_photo(tmp_path / "in" / "a.png")
    write_photo(tmp_path / "in" / "in" / "a.png")
    assert "among the inputs" in redact(tmp_path / "in", tmp_path, "--overwrite", status=1).stderr
    assert np.array_equal(cv2.imread(str(outer)), scene(FACE)) and (tmp_path / "a.png").exists()
