# SPDX-License-Identifier: LGPL-2.1-or-later
import numpy as np
import pytest
from support.pipeline import Gst, run


def noisy(count):
    return list(np.random.default_rng(1).normal(120, 2, (count, 90, 160, 3)).astype(np.uint8))


def passed(frames, element="stilldrop", format="I420"):
    result = run(f"videoconvert ! video/x-raw,format={format} ! {element}", frames, fps=10)
    return [round(frame.buffer.pts * 10 / Gst.SECOND) for frame in result.frames]


@pytest.mark.parametrize("format", ["I420", "NV12", "RGB", "GRAY8", "P010_10LE"])
def test_still_frames_go_and_the_first_change_passes(format):
    frames = noisy(40)
    for number in range(25, 30):
        frames[number][40:46, 4 * number : 4 * number + 5] = 20
    assert passed(frames, format=format) == [0, 1, 2, 3, 13, 23, *range(25, 34)]


def test_a_change_of_colour_alone_passes():
    frames = noisy(10)
    frames[8][30:60, 50:80] = (200, 90, 65)
    assert passed(frames)[4:] == [8, 9]


def test_properties():
    assert passed(noisy(10), "stilldrop interval=0") == list(range(10))
    assert passed(noisy(10), "stilldrop threshold=0") == list(range(10))
    assert passed(noisy(10), "stilldrop interval=0.5") == [0, 1, 2, 3, 8]


def test_a_stay_keeps_its_length():
    frames = noisy(120)
    for number, x in enumerate(np.interp(range(110), [0, 20, 90, 110], [-20, 70, 70, 170])):
        frames[number][30:70, max(int(x), 0) : max(int(x) + 16, 0)] = (20, 20, 90)
    count = 'motionblobs ! boxtrack ! boxcount zones="till:0.3,0,0.7,0,0.7,1,0.3,1"'

    def dwells(description):
        events = run(description, frames, fps=10).named("boxcount")
        return [e["dwell"] for e in events if (e["event"], e["name"]) == ("exit", "till")]

    (whole,) = dwells(count)
    assert dwells(f"stilldrop ! {count}") == [pytest.approx(whole, abs=0.2)]
