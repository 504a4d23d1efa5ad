# SPDX-License-Identifier: LGPL-2.1-or-later
"""boxredact's look-ahead, shape and except-tracks."""

import numpy as np
import pytest
from support.pipeline import Gst, Pipeline, run
from support.replay import SKIPPED, replay

PICTURE = np.full((240, 480), 200, np.uint8)
FACE = (40, 60, 40, 40)
FILL = "boxredact name=r style=fill"


def share(frame, rect):
    x, y, width, height = rect
    return (frame.pixels[y : y + height, x : x + width] == 0).mean()


def redact(tmp_path, frames, settings=""):
    result = run(f"{replay(tmp_path, frames)} ! {FILL} {settings}", [PICTURE] * len(frames))
    assert not result.warnings
    return result.frames


@pytest.mark.parametrize("settings", ["", "look-ahead=0.4", "shape=ellipse"])
def test_a_fast_face_and_a_long_interval(tmp_path, settings):
    """`interval=10`, and a face that moves a fifth of its width each frame: covered in every
    frame."""
    path = [(20 + 8 * i, 100, 40, 40) for i in range(45)]
    frames = redact(tmp_path, [SKIPPED if i % 10 else [r] for i, r in enumerate(path)], settings)
    assert [share(frame, rect) for frame, rect in zip(frames, path, strict=True)] == [1] * 45
    assert (frames[-1].pixels == 0).mean() < 0.4


def test_a_face_is_covered_before_it_is_found(tmp_path):
    frames = redact(tmp_path, [[]] * 10 + [[FACE]] * 3, "look-ahead=0.2")
    assert [share(frame, FACE) for frame in frames] == [0] * 5 + [1] * 8
    assert [frame.buffer.pts for frame in frames] == [i * Gst.SECOND // 25 for i in range(13)]


def test_the_way_between_two_observations(tmp_path):
    path = [(40 + 10 * i, 60 + 5 * i, 40, 40) for i in range(16)]
    frames = redact(tmp_path, [[path[0]], *[[]] * 14, [path[-1]]], "look-ahead=1 hold=0")
    assert all(share(frame, rect) == 1 for frame, rect in zip(frames, path, strict=True))


def test_an_untrusted_frame_stays_the_one_that_is_black(tmp_path):
    description = f"{replay(tmp_path, [[], SKIPPED, [], []])} ! {FILL} look-ahead=1 hold=0"
    frames = run(description, [PICTURE] * 4).frames
    assert [bool(frame.pixels.any()) for frame in frames] == [True, False, True, True]


def test_latency():
    source = "videotestsrc is-live=true ! video/x-raw,width=64,height=48,framerate=25/1"
    with Pipeline(f"{source} ! {FILL} foreign=true look-ahead=0.1", feed=False) as pipeline:

        def latency():
            pipeline.pull()
            query = Gst.Query.new_latency()
            assert pipeline["r"].get_static_pad("src").query(query)
            return query.parse_latency()[1]

        held = latency()
        pipeline["r"].set_property("look-ahead", 0)
        assert held - latency() == 120 * Gst.MSECOND


def test_new_caps_wait_for_the_frames_that_are_held(tmp_path):
    pictures = [PICTURE] * 3 + [PICTURE[:120, :200]] * 2
    frames = run(f"{replay(tmp_path, [[FACE]] * 5)} ! {FILL} look-ahead=1", pictures).frames
    assert [frame.pixels.shape for frame in frames] == [picture.shape for picture in pictures]
    assert all(share(frame, FACE) == 1 for frame in frames)


def test_a_seek_drops_the_frames_that_are_held():
    source = "videotestsrc num-buffers=60 ! video/x-raw,width=64,height=48,framerate=25/1"
    pipeline = Pipeline(f"{source} ! {FILL} foreign=true look-ahead=0.4", feed=False)
    pipeline["end"].props.max_buffers = 1
    with pipeline:
        assert pipeline.pull().buffer.pts == 0
        assert pipeline.bin.seek_simple(Gst.Format.TIME, Gst.SeekFlags.FLUSH, 10 * Gst.SECOND)
        times = [frame.buffer.pts for frame in pipeline.finish().frames[1:]]
    assert times == [10 * Gst.SECOND + i * Gst.SECOND // 25 for i in range(len(times))]
    assert len(times) > 30


@pytest.mark.parametrize("margin", [0, 0.25, 1])
def test_an_ellipse_hides_the_whole_box(tmp_path, margin):
    face = (200, 90, 40, 60)
    frame = redact(tmp_path, [[face]], f"shape=ellipse margin={margin}")[0]
    y, x = np.nonzero(frame.pixels == 0)
    bounds = (x.min(), y.min(), np.ptp(x) + 1, np.ptp(y) + 1)
    assert share(frame, face) == 1 and 0.75 < share(frame, bounds) < 0.85
    assert 0 <= bounds[2] - 40 * max(1 + 2 * margin, 2**0.5) < 5


def test_except_tracks(tmp_path):
    """Track 7 passes behind track 3, unseen."""
    kept, path = (200, 100, 40, 40), [(120 + 5 * i, 104, 40, 40) for i in range(32)]
    boxes = [[(*kept, 3)] + [(*rect, 7)] * (abs(rect[0] - 200) > 10) for rect in path]
    frames = redact(tmp_path, boxes, 'except-tracks="3, 12"')
    assert share(frames[0], kept) == 0
    assert all(share(frame, rect) == 1 for frame, rect in zip(frames, path, strict=True))


def test_a_kept_track_shows_as_soon_as_it_has_its_number(tmp_path):
    frames = redact(tmp_path, [[FACE]] * 2 + [[(*FACE, 1)]] * 2 + [[]], "except-tracks=1")
    assert [share(frame, FACE) for frame in frames] == [1, 1, 0, 0, 0]


def test_a_bad_list_of_tracks():
    assert "'x'" in run("boxredact except-tracks=3,x", [PICTURE], may_fail=True).error
