# SPDX-License-Identifier: LGPL-2.1-or-later
"""Streams whose timestamps are bunched, stray, missing, or start again at a join."""

import json
import subprocess

import numpy as np
import pytest
from support.pipeline import Gst, GstVideo, Pipeline, make_buffer, make_caps, run

PICTURE = np.full((120, 160), 200, np.uint8)
FRAME = 40 * Gst.MSECOND
HOUR = 3600 * Gst.SECOND
COUNTER = "boxtrack ! boxcount lines=door:0.5,0,0.5,1"


def walkers(frame):
    """A new one sets out every 20 frames, and takes 30 to cross the picture."""
    return [
        (5 + 4 * (frame - start), 10 + 50 * (start // 20 % 2), 20, 40)
        for start in range(0, 200, 20)
        if 0 <= frame - start < 30
    ]


def play(stamp):
    with Pipeline(COUNTER) as pipeline:
        for number in range(215):
            buffer = make_buffer(PICTURE)
            buffer.pts = stamp(number)
            for rect in walkers(number):
                GstVideo.buffer_add_video_region_of_interest_meta(buffer, "person", *rect)
            pipeline.send(buffer, make_caps(PICTURE), stamp=False)
        return pipeline.finish()


def summary(result):
    tracks = [[box.get("track") for box in frame.boxes] for frame in result.frames]
    return tracks, result.frames[-1].meta["counts"]["door"]


@pytest.fixture(scope="module")
def even():
    tracks, door = summary(play(lambda n: n * FRAME))
    assert door["in"] + door["out"] == 10 and len({t for row in tracks for t in row} - {None}) == 10
    return tracks, door


@pytest.mark.parametrize(
    "stamp",
    [
        pytest.param(lambda n: n // 5 * 5 * FRAME + n % 5 * 200 * Gst.USECOND, id="bursts"),
        pytest.param(lambda n: n * FRAME + (n == 33) * HOUR, id="an hour ahead"),
        pytest.param(lambda n: n * FRAME + (n != 33) * HOUR, id="an hour behind"),
        pytest.param(lambda n: Gst.CLOCK_TIME_NONE if n % 3 else n * FRAME, id="missing"),
    ],
)
def test_bad_stamps_change_nothing(even, stamp):
    assert summary(play(stamp)) == even


def test_a_real_gap_ends_the_tracks():
    result = play(lambda n: n * FRAME + (n >= 12) * HOUR)
    assert result.frames[11].boxes[0]["track"] == 1 != result.frames[18].boxes[0]["track"]


def joined(tmp_path, after):
    """Three streams of 20 frames, which each start at time 0; someone walks through them all."""
    rows = [
        {
            "frame": n,
            "analysed": ["face"] * (n % 20 != 0 or n == 0),
            "boxes": [{"label": "face", "x": 2 * n, "y": 40, "width": 30, "height": 30}]
            * (n % 20 != 0 or n == 0),
        }
        for n in range(60)
    ]
    sources = ""
    for part in range(3):
        path = tmp_path / f"{part}.jsonl"
        lines = (row | {"frame": row["frame"] % 20} for row in rows[20 * part :][:20])
        path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
        sources += "videotestsrc num-buffers=20 pattern=white"
        sources += f" ! {make_caps(PICTURE)} ! boximport location={path} ! c. "
    return run(f"{sources} concat name=c ! {after}")


def test_a_track_lasts_through_a_join(tmp_path):
    result = joined(tmp_path, "boxtrack")
    assert [message["event"] for message in result.named("boxtrack")] == ["new", "ended"]


def test_a_face_stays_covered_at_a_join(tmp_path):
    result = joined(tmp_path, "boxredact style=fill")
    assert len(result.frames) == 60 and not result.warnings
    for n, frame in enumerate(result.frames):
        assert not frame.pixels[40:70, 2 * n : 2 * n + 30].any() and frame.pixels.any()


@pytest.mark.parametrize("container", ["mp4", "ts"])
def test_position_is_what_a_player_shows(tmp_path, container):
    clip = tmp_path / f"clip.{container}"
    source = ["-f", "lavfi", "-i", "testsrc=size=64x48:rate=10:duration=1"]
    encode = ["-pix_fmt", "yuv420p", "-c:v", "libx264", "-bf", "2"]
    subprocess.run(["ffmpeg", "-v", "error", *source, *encode, clip], check=True)
    frames = run(f"filesrc location={clip} ! decodebin ! boxfilter").frames
    assert frames[0].buffer.pts > 0
    positions = [frame.meta["position"] for frame in frames]
    assert positions == pytest.approx(np.arange(10) / 10, abs=0.001)
