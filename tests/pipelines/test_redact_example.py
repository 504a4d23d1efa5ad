# SPDX-License-Identifier: LGPL-2.1-or-later
import os
import subprocess
import sys

import pytest
from support import clips, paths
from support.pipeline import PATIENCE, launch, run

pytestmark = pytest.mark.unsanitized

VIDEO = "videotestsrc num-buffers=5 ! video/x-raw,width=97,height=65 ! jpegenc"


def make_clip(path, description):
    done = launch(
        *description.split(), "matroskamux", "name=mux", "!", "filesink", f"location={path}"
    )
    assert done.returncode == 0, done.stderr
    return path


def redact(source, target, **options):
    command = [sys.executable, paths.ROOT / "examples" / "redact", source, target]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)


def sound_of(path, demuxer):
    frames = run(f"filesrc location={path} ! {demuxer} name=d d.audio_0").frames
    return frames[0].sample.get_caps().to_string(), b"".join(frame.data for frame in frames)


@pytest.mark.parametrize(
    "encoder, copied", [("avenc_aac", True), ("avenc_ac3", True), ("vorbisenc", False)]
)
def test_sound(tmp_path, encoder, copied):
    sound = f"audiotestsrc num-buffers=10 ! audioconvert ! {encoder}"
    source = make_clip(tmp_path / "in.mkv", f"{VIDEO} ! mux. {sound} ! mux.")
    target = tmp_path / "out.mp4"
    done = redact(source, target)
    assert done.returncode == 0, done.stderr
    assert len(clips.read_frames(target)) == 5
    caps, packets = sound_of(target, "qtdemux")
    if copied:
        assert packets == sound_of(source, "matroskademux")[1]
    else:
        assert "mpegversion=(int)4" in caps and packets


def test_no_sound_and_no_tags(tmp_path):
    source = make_clip(tmp_path / "in.mkv", f"{VIDEO} ! taginject tags=title=Secret ! mux.")
    target = tmp_path / "a name with spaces.mp4"
    assert redact(source, target).returncode == 0
    assert len(clips.read_frames(target)) == 5
    assert b"Secret" in source.read_bytes() and b"Secret" not in target.read_bytes()


def test_a_failure_loses_nothing(tmp_path):
    sound = make_clip(tmp_path / "sound.mka", "audiotestsrc num-buffers=5 ! vorbisenc ! mux.")
    old = tmp_path / "old.mp4"
    old.write_text("old")
    for source, why in [(sound, "no video"), (old, "overwrite"), (tmp_path / "gone", "no file")]:
        done = redact(source, old)
        assert done.returncode == 1 and why in done.stderr
    assert old.read_text() == "old" and sorted(tmp_path.iterdir()) == [old, sound]


def test_it_works_without_the_network_model(tmp_path):
    source = make_clip(tmp_path / "in.mkv", f"{VIDEO} ! mux.")
    environment = {**os.environ, "LOOKOUT_MODELS": "", "XDG_CACHE_HOME": str(tmp_path)}
    done = redact(source, tmp_path / "out.mp4", env=environment)
    assert done.returncode == 0 and "lookout-models fetch yunet" in done.stderr
    assert len(clips.read_frames(tmp_path / "out.mp4")) == 5
