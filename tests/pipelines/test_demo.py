# SPDX-License-Identifier: LGPL-2.1-or-later
"""examples/demo, on the build that is there."""

import json
import os
import signal
import struct
import subprocess
import time

import pytest
from support import clips, paths, scenes
from support.pipeline import PATIENCE, launch

pytestmark = pytest.mark.unsanitized

DEMO = paths.ROOT / "examples/demo"
ENV = {"LOOKOUT_BUILD": str(paths.BUILD), "DISPLAY": "", "WAYLAND_DISPLAY": ""}


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    """Short clips under the names of the sample ones."""
    folder = tmp_path_factory.mktemp("samples")
    scenes.write_clip(folder / "Megamind.avi", scenes.faces())
    scenes.write_clip(folder / "vtest.avi", scenes.still(1) + scenes.walk())
    return folder


def demo(*words, env=None, cwd=None):
    env = (env or dict(os.environ)) | ENV | ({"DISPLAY": ":9"} if env else {})
    return subprocess.run(
        [DEMO, *words], env=env, cwd=cwd, capture_output=True, text=True, timeout=PATIENCE
    )


def written(video):
    """The lines beside `video`, after checking that it has a frame for each."""
    lines = list(map(json.loads, video.with_suffix(".jsonl").read_text().splitlines()))
    assert len(list(clips.decode(video))) == len(lines) > 0
    return lines


def test_without_input_it_finds_faces_and_counts(samples, tmp_path, monkeypatch):
    monkeypatch.setenv("LOOKOUT_CLIPS", str(samples))
    done = demo("", tmp_path)
    assert done.returncode == 0, done.stderr
    assert str(tmp_path / "faces.mp4") in done.stdout and "count.jsonl" in done.stdout
    assert sum(bool(line["boxes"]) for line in written(tmp_path / "faces.mp4")) > 10
    assert written(tmp_path / "count.mp4")[-1]["counts"]["middle"] == {"in": 1, "out": 0}
    assert any(map(scenes.is_drawn_on, clips.decode(tmp_path / "faces.mp4")))


def test_awkward_relative_paths(samples, tmp_path):
    name = 'it\'s "a" ! clip\\, é'
    (tmp_path / f"{name}.avi").symlink_to(samples / "Megamind.avi")
    done = demo(f"{name}.avi", f"new folder/{name}.MKV", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert len(written(tmp_path / "new folder" / f"{name}.MKV")) == 20


@pytest.mark.parametrize("suffix", ["mp4", "mov", "avi", "webm"])
def test_a_uri_with_sound_and_odd_sides(tmp_path, suffix):
    clip = tmp_path / "odd clip.mkv"
    video = "videotestsrc num-buffers=5 ! video/x-raw,width=161,height=121 ! jpegenc"
    words = f"audiotestsrc num-buffers=5 ! mux. {video} ! matroskamux name=mux ! filesink".split()
    assert launch(*words, f"location={clip}").returncode == 0
    done = demo(clip.as_uri(), tmp_path / f"out.{suffix}")
    assert done.returncode == 0, done.stderr
    assert len(written(tmp_path / f"out.{suffix}")) == 5


def test_a_phone_video_is_turned_upright(tmp_path):
    video = "videotestsrc num-buffers=3 ! x264enc"
    launch(*f"{video} ! mp4mux ! filesink location=phone.mp4".split(), cwd=tmp_path, check=True)
    upright = struct.pack(">9i", 1 << 16, 0, 0, 0, 1 << 16, 0, 0, 0, 1 << 30)
    sideways = struct.pack(">9i", 0, 1 << 16, 0, -1 << 16, 0, 0, 0, 0, 1 << 30)
    before, _, after = (tmp_path / "phone.mp4").read_bytes().rpartition(upright)  # of the track
    (tmp_path / "phone.mp4").write_bytes(before + sideways + after)
    assert demo("phone.mp4", "out.mp4", cwd=tmp_path).returncode == 0
    assert written(tmp_path / "out.mp4")[0]["width"] == 240
    assert next(clips.decode(tmp_path / "out.mp4")).shape == (320, 240, 3)


@pytest.mark.parametrize("mjpeg", ["", "yes"], ids=["raw", "mjpeg"])
def test_a_camera_in_a_window(samples, tmp_path, mjpeg):
    env = scenes.stand_in_env(samples / "Megamind.avi", tmp_path / "window", CAMERA_MJPEG=mjpeg)
    done = demo("/dev/video0", env=env)
    assert done.returncode == 0, done.stderr
    assert any(map(scenes.is_drawn_on, scenes.read_window(tmp_path / "window")))


@pytest.mark.parametrize("send", [os.killpg, os.kill])
def test_ctrl_c_leaves_a_playable_file(tmp_path, send):
    video, lines = tmp_path / "out.mp4", tmp_path / "out.jsonl"
    command = [DEMO, "--count", paths.VTEST, video]
    with subprocess.Popen(command, env=os.environ | ENV, start_new_session=True) as process:
        while process.poll() is None and not (lines.exists() and lines.stat().st_size):
            time.sleep(0.01)
        send(process.pid, signal.SIGINT)
        assert process.wait(PATIENCE) == 0
    assert len(written(video)) < 795


@pytest.mark.parametrize(
    "words, message",
    [
        (["absent.avi"], "absent.avi: there is no such file"),
        (["notes.mp4", "out.gif"], "out.gif: OUTPUT must be"),
        (["notes.mp4", "./notes.mp4"], "would overwrite INPUT"),
        (["notes.mp4", "out.mp4"], "must be video"),
        (["sound.wav", "out.mp4"], "must be video"),
    ],
)
def test_mistakes_are_named(tmp_path, words, message):
    (tmp_path / "notes.mp4").write_text("not a video\n")
    launch(
        *"audiotestsrc num-buffers=5 ! wavenc ! filesink location=sound.wav".split(), cwd=tmp_path
    )
    done = demo(*words, cwd=tmp_path)
    assert done.returncode and message in done.stderr
    assert (tmp_path / "notes.mp4").read_text() == "not a video\n"
