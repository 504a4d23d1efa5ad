# SPDX-License-Identifier: LGPL-2.1-or-later
"""motionblobs tells the damage that lost packets leave from objects."""

import cv2
import numpy as np
import pytest
from support import lossy
from support.pipeline import rects, run


def boxed(frames):
    return [(i, rects(frame.boxes)) for i, frame in enumerate(frames) if frame.boxes]


def is_damaged(stream, frames):
    changes = (cv2.absdiff(frame.pixels, frames[0].pixels).max() for frame in frames)
    return len(frames) < stream.length or max(changes) > 80


def false_boxes(stream, losses):
    """boxed() for each of `losses`, enough of which must damage the picture."""
    results = [(boxed(each), is_damaged(stream, each)) for each in map(stream.receive, losses)]
    assert sum(damaged for _, damaged in results) >= 5
    return [found for found, _ in results]


@pytest.mark.unsanitized
@pytest.mark.parametrize("slicing", lossy.SLICINGS)
def test_lost_packets(slicing):
    """With several slices, about one stream in twenty has a false box; which one depends on the
    releases of the encoder and the decoder. So this bounds how many do."""
    stream = lossy.StillStream("home.jpg", slicing)
    wrong = [*filter(None, false_boxes(stream, map(stream.random_losses, range(20))))]
    assert len(wrong) <= (0 if slicing == "one slice" else 2)


@pytest.mark.unsanitized
def test_any_slice_lost_from_the_first_frame():
    """The model starts with the damage in it. A speck may drift there, but the key frame that
    repairs it leaves no box."""
    stream = lossy.StillStream("home.jpg", "slices of 1200 bytes", lossy.KEY_INTERVAL + 5)
    for found in false_boxes(stream, ({packet} for packet in stream.first_frame())):
        assert all(max(box[2:]) <= 8 for _, boxes in found for box in boxes)
        assert all(index < lossy.KEY_INTERVAL for index, _ in found)


def after_a_second_of(scene, changed):
    return run("motionblobs drop-shadows=false", [scene] * 10 + [changed] * 10, fps=10).frames[10:]


@pytest.fixture(scope="module")
def scene():
    return cv2.cvtColor(lossy.photo("building.jpg"), cv2.COLOR_BGR2GRAY)


@pytest.mark.parametrize("shift", [(0, 1), (1, 0), (1, 1)])
def test_detail_that_drifts_by_a_pixel_has_no_box(scene, shift):
    drifted = scene.copy()
    drifted[:64, :192] = np.roll(scene, shift, (0, 1))[:64, :192]
    assert cv2.absdiff(scene, drifted).max() > 100
    assert not boxed(after_a_second_of(scene, drifted))


@pytest.mark.parametrize("plain_wall", [False, True])
@pytest.mark.parametrize("top", [150, 155, 166])
def test_something_wide_that_appears_at_once_is_no_repair(scene, plain_wall, top):
    scene = np.full_like(scene, 200) if plain_wall else scene
    parcel = scene.copy()
    parcel[top : top + 40, 200:340] = lossy.photo("baboon.jpg")[:40, :140, 1] // 3
    assert all(frame.boxes for frame in after_a_second_of(scene, parcel)[1:])


def test_something_of_the_scene_that_starts_to_creep_is_no_drift():
    """It moves by a pixel in a second."""
    wall = cv2.cvtColor(lossy.photo("home.jpg"), cv2.COLOR_BGR2GRAY)
    thing = lossy.photo("messi5.jpg")[60:200, 150:250, 1]

    def placed(picture, frame):
        place = np.float32([[1, 0, 100 + max(frame - 15, 0) / 10], [0, 1, 120]])
        return cv2.warpAffine(np.float32(picture), place, lossy.SIZE)

    whole = np.ones_like(thing)
    pictures = [np.uint8(wall * (1 - placed(whole, i)) + placed(thing, i)) for i in range(60)]
    frames = run("motionblobs drop-shadows=false", pictures, fps=10).frames
    assert not boxed(frames[:15])
    assert len(boxed(frames)) >= 16
