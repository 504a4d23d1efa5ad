# SPDX-License-Identifier: LGPL-2.1-or-later
"""The short programs in examples/."""

import contextlib
import json
import signal
import subprocess
import sys
import threading

import gi
import pytest
from gi.repository import GLib
from support import clips, paths, scenes
from support.pipeline import PATIENCE

pytestmark = pytest.mark.unsanitized

EXAMPLES = paths.ROOT / "examples"


def interpreted(command):
    """Python examples run on this interpreter, which belongs to the GStreamer under test."""
    return [sys.executable, *command] if str(command[0]).endswith(".py") else command


def example(*command, status=0, env=None):
    done = subprocess.run(
        interpreted(command), env=env, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == status, done.stderr
    return done


@pytest.fixture(scope="module")
def there_and_back(tmp_path_factory):
    frames = scenes.still(5) + scenes.walk() + scenes.still(8) + scenes.walk(rightwards=False)
    return scenes.write_clip(tmp_path_factory.mktemp("clips") / "there and back.avi", frames)


def test_c_and_python_read_the_same_boxes_and_events(there_and_back):
    program = paths.BUILD / "examples/read-boxes"
    if not program.exists():
        pytest.skip("the examples were not built")
    lines = example(program, there_and_back).stdout.splitlines()
    python = example(EXAMPLES / "read_boxes.py", there_and_back).stdout.splitlines()
    assert sorted(lines) == sorted(python)
    assert [line.split()[-1] for line in lines if "crossed door" in line] == ["in", "out"]
    assert sum(line.endswith("track 1") for line in lines) > 20
    for reader in program, EXAMPLES / "read_boxes.py":
        assert "not found" in example(reader, "absent.avi", status=1).stderr


@pytest.mark.parametrize("mjpeg", ["", "yes"], ids=["raw", "mjpeg"])
def test_camera(tmp_path, mjpeg):
    clip = scenes.write_clip(tmp_path / "faces.avi", scenes.faces())
    example(EXAMPLES / "camera", env=scenes.stand_in_env(clip, tmp_path / "w", CAMERA_MJPEG=mjpeg))
    assert any(map(scenes.is_drawn_on, scenes.read_window(tmp_path / "w")))
    assert not any(map(scenes.is_drawn_on, scenes.faces()))


def test_one_file_for_each_motion_event_with_pre_roll(there_and_back, tmp_path):
    files = example(EXAMPLES / "record_motion.py", there_and_back, tmp_path, "2").stdout.split()
    assert files == sorted(map(str, tmp_path.iterdir())) and len(files) == 2
    for file in files:
        moving = [frame.min() < 80 for frame in clips.decode(file)]
        assert 15 <= moving.index(True) <= 35
        assert sum(moving) == 30


def test_several_cameras_one_of_which_fails(there_and_back, tmp_path):
    one_way = scenes.write_clip(tmp_path / "one.avi", scenes.still(1) + scenes.walk())
    cameras = f"front={there_and_back}", "side=absent.avi", f"back={one_way.as_uri()}"
    done = example(EXAMPLES / "count_cameras.py", *cameras, status=1)
    totals = {line for line in done.stdout.splitlines() if "total" in line}
    assert totals == {"front: total: in 1, out 1", "back: total: in 1, out 0"}
    assert any(line.startswith("side: ") for line in done.stderr.splitlines())


class Camera:
    """An RTSP server on loopback, with a ball for a picture."""

    LAUNCH = """videotestsrc is-live=true pattern=ball ! video/x-raw,format=I420,framerate=20/1
        ! valve name=valve ! jpegenc ! rtpjpegpay name=pay0"""

    def __init__(self, rtsp):
        self.rtsp = rtsp
        self.context = GLib.MainContext()
        self.loop = GLib.MainLoop(self.context)
        self.server = rtsp.RTSPServer(address="127.0.0.1", service="0")
        self.factory = rtsp.RTSPMediaFactory(launch=f"( {self.LAUNCH} )")
        self.factory.connect("media-configure", lambda _, media: setattr(self, "media", media))
        self.switch_on()
        self.server.attach(self.context)
        self.url = f"rtsp://127.0.0.1:{self.server.get_bound_port()}/camera"
        threading.Thread(target=self.loop.run, daemon=True).start()

    def switch_on(self):
        self.server.get_mount_points().add_factory("/camera", self.factory)

    def switch_off(self):
        self.server.get_mount_points().remove_factory("/camera")
        self.server.client_filter(lambda *_: self.rtsp.RTSPFilterResult.REMOVE)

    def freeze(self):
        self.media.get_element().get_by_name("valve").props.drop = True


@pytest.fixture
def camera():
    try:
        gi.require_version("GstRtspServer", "1.0")
    except ValueError:
        pytest.skip("there is no RTSP server; Debian has it in gir1.2-gst-rtsp-server-1.0")
    from gi.repository import GstRtspServer

    camera = Camera(GstRtspServer)
    yield camera
    camera.loop.quit()


@contextlib.contextmanager
def running(*command):
    """A process whose stdout and stderr are one pipe, which ends if it hangs."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(interpreted(command), **pipes) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def test_an_rtsp_camera_that_goes_away_and_one_that_freezes(camera):
    with running(EXAMPLES / "rtsp_reconnect.py", camera.url, "2") as process:

        def await_line(start):
            return next(line for line in process.stdout if line.startswith(start))

        frames = [json.loads(await_line("{"))]
        camera.switch_off()
        await_line("connecting again")
        await_line("connecting again")
        camera.switch_on()
        frames.append(json.loads(await_line("{")))
        camera.freeze()
        await_line("connecting again: no frame")
        frames.append(json.loads(await_line("{")))
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0
    for before, after in zip(frames, frames[1:], strict=False):
        assert before["frame"] < after["frame"] and before["pts"] < after["pts"]


def test_a_live_camera_gives_its_totals_at_ctrl_c(camera):
    with running(EXAMPLES / "count_cameras.py", f"gate={camera.url}") as process:
        assert process.stdout.readline().startswith("gate: cross")
        process.send_signal(signal.SIGINT)
        assert process.stdout.readlines()[-1].startswith("gate: total")
        assert process.wait(PATIENCE) == 0
