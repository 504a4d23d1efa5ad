# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs the pipelines and the Python that README.md and docs/ print."""

import re
import shutil
import subprocess
import sys

import pytest
from support import paths, scenes
from support.pipeline import PATIENCE, Gst, launch

PAGES = sorted([*paths.ROOT.glob("README.md"), *paths.ROOT.glob("docs/**/*.md")])
COMMAND = re.compile(r"^[ $]*((?:\w+=\S+ +)*gst-launch-1\.0 (?:.*\\\n)*.*)", re.MULTILINE)

# Elements that only some machines have.
OPTIONAL = re.compile(r"\b(nv\w+(?:dec|enc)|cuda(?:upload|download)|ioutracker|facedetect)\b(?!\.)")

BOXES = "frame,label,x,y,width,height\n" + "".join(f"{i},face,90,60,80,80\n" for i in range(6))
ENCODERS = {
    "mp4": "x264enc ! mp4mux",
    "mkv": "x264enc ! matroskamux",
    "h264": "x264enc ! video/x-h264,stream-format=byte-stream",
    "jpg": "jpegenc snapshot=true",
    "png": "pngenc snapshot=true",
}


def printed(pattern):
    for page in PAGES:
        text = page.read_text()
        for found in pattern.finditer(text):
            line = text.count("\n", 0, found.start()) + 1
            yield pytest.param(found[1], text, id=f"{page.relative_to(paths.ROOT)}:{line}")


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return scenes.write_clip(tmp_path_factory.mktemp("clip") / "clip.avi", scenes.faces()[:6])


def supply_inputs(command, page, clip, folder):
    for name in re.findall(r"filesrc location=(\S+)", command):
        if name.endswith(".avi"):
            shutil.copy(clip, folder / name)
        else:
            encoder = ENCODERS[name.rsplit(".")[-1]]
            words = f"filesrc location={clip} ! decodebin ! videoconvert ! {encoder}".split()
            launch(*words, "!", "filesink", f"location={folder / name}", check=True)
    for name in re.findall(r"boximport [^!]*location=(\S+)", command):
        (folder / name).write_text(BOXES)
    for name in re.findall(r"(?:model|profile)=([\w-]+\.xml)", command):
        shutil.copy(paths.cascade("haarcascade_frontalface_alt"), folder / name)
    for name in re.findall(r"config=(\S+)", command):
        (folder / name).write_text(re.search(r"```ini\n(.*?)```", page, re.DOTALL)[1])


@pytest.mark.unsanitized
@pytest.mark.parametrize("command, page", [*printed(COMMAND)])
def test_pipeline(command, page, clip, tmp_path, request):
    if "..." in command.split():
        pytest.skip("this is only part of a pipeline")
    for name in OPTIONAL.findall(command):
        if not Gst.ElementFactory.find(name):
            pytest.skip(f"there is no {name} here")
    if "backend=cuda" in command:
        request.getfixturevalue("gpu")
    if "nndetect" in command:
        request.getfixturevalue("models")
    supply_inputs(command, page, clip, tmp_path)
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=tmp_path,
        env=scenes.stand_in_env(clip, tmp_path / "window"),
        capture_output=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0 and b"WARNING" not in done.stderr, done.stderr.decode()
    if "autovideosink" in command:
        assert (tmp_path / "window").stat().st_size
    for name in re.findall(r"\bfilesink [^!]*?location=(\S+)", command):
        assert (tmp_path / name).stat().st_size


@pytest.mark.parametrize(
    "code, page", [*printed(re.compile(r"```python\n(import .*?)```", re.DOTALL))]
)
def test_python(code, page, clip):
    command = [sys.executable, "-c", code]
    assert subprocess.check_output(command, cwd=clip.parent, timeout=PATIENCE)
