# SPDX-License-Identifier: LGPL-2.1-or-later
"""The recipes for a detector that is slower than its camera. No clock is involved: the test holds
the detector up for a number of frames."""

import threading

import numpy as np
import pytest
from support import scenes
from support.pipeline import PATIENCE, Gst, Pipeline, rects, run

FRAMES_A_SEARCH = 6


@pytest.fixture(scope="module")
def pictures():
    return [np.ascontiguousarray(frame[..., ::-1]) for frame in scenes.faces()]


def assert_covered(frame, faces):
    assert faces
    for x, y, width, height in rects(faces):
        assert not frame.pixels[y : y + height, x : x + width].any()


def test_a_slow_detector_takes_the_newest_frame_and_none_is_shown_bare(pictures):
    started, arrived, may_finish = (threading.Semaphore(0) for _ in range(3))

    def hold_up(*_):
        started.release()
        may_finish.acquire(timeout=PATIENCE)
        return Gst.PadProbeReturn.OK

    def note_arrival(pad, info):
        """Does the queue's chaining here, to know when it is over."""
        pad.get_peer().chain(info.get_buffer())
        arrived.release()
        return Gst.PadProbeReturn.DROP

    chain = """queue leaky=downstream max-size-buffers=1 ! vjfacedetect name=detector
        ! boxredact labels=face style=fill"""
    with Pipeline(chain, fps=scenes.FPS) as pipeline:
        pipeline["detector"].sinkpads[0].add_probe(Gst.PadProbeType.BUFFER, hold_up)
        pipeline["feed"].srcpads[0].add_probe(Gst.PadProbeType.BUFFER, note_arrival)
        for number, picture in enumerate(pictures[: 3 * FRAMES_A_SEARCH + 1]):
            pipeline.send(picture)
            assert arrived.acquire(timeout=PATIENCE)
            if number % FRAMES_A_SEARCH == 0:
                if number:
                    may_finish.release()
                assert started.acquire(timeout=PATIENCE)
        may_finish.release()
        frames = pipeline.finish().frames

    shown = [frame.buffer.pts * scenes.FPS // Gst.SECOND for frame in frames]
    assert shown == [i * FRAMES_A_SEARCH for i in range(4)]
    for frame in frames:
        assert_covered(frame, frame.boxes)


def test_frames_between_searches_are_not_shown_bare(pictures):
    every = run("vjfacedetect", pictures, fps=scenes.FPS).frames
    chain = "vjfacedetect interval=4 ! boxredact labels=face style=fill"
    frames = run(chain, pictures, fps=scenes.FPS).frames
    assert sum("face" in frame.meta["analysed"] for frame in frames) == len(pictures) / 4
    for frame, searched in zip(frames, every, strict=True):
        assert_covered(frame, [max(searched.boxes, key=lambda box: box["confidence"])])
