# SPDX-License-Identifier: LGPL-2.1-or-later
import pytest
from gi.repository import GObject
from support.pipeline import rects, run
from support.tracking import box, replaying

BOXES = [
    box(10, 10, 20, 20, "face", confidence=0.9),
    box(100, 180, 64, 96, confidence=0.5),
    box(400, 300, 200, 100, "car"),
]


def filtered(tmp_path, boxes, properties):
    return run(f"{replaying(tmp_path / 'boxes', [boxes])} ! boxfilter {properties}").frames[0]


@pytest.mark.parametrize(
    "properties, kept",
    [
        ("", "face person car"),
        ("labels=car,face", "face car"),
        ("labels=dog", ""),
        ("min-confidence=0.5", "face person car"),
        ("min-confidence=0.6", "face car"),
        ("min-area=0.02", "person car"),
        ("max-area=0.02", "face person"),
        ("max-area=0", "face person car"),
        ('zones="low:0,0.5,1,0.5,1,1,0,1"', "car"),
        ('zones="0,0.5,1,0.5,1,1,0,1" anchor=feet', "person car"),
    ],
)
def test_keeps(tmp_path, properties, kept):
    frame = filtered(tmp_path, BOXES, properties)
    assert [found["label"] for found in frame.boxes] == kept.split()
    roi_api = "GstVideoRegionOfInterestMetaAPI"
    assert frame.buffer.get_n_meta(GObject.type_from_name(roi_api)) == len(frame.boxes)


def test_merges_until_nothing_overlaps(tmp_path):
    boxes = [
        box(100, 0, 40, 30, confidence=0.4, track=7),
        box(0, 0, 100, 100, confidence=0.5),
        box(50, 50, 100, 50, confidence=0.8),
        box(0, 0, 100, 100, "car"),
    ]
    assert len(filtered(tmp_path, boxes, "merge-overlap=0.6").boxes) == 4
    person, car = sorted(
        filtered(tmp_path, boxes, "merge-overlap=0.5").boxes, key=lambda found: -found["width"]
    )
    assert rects([person, car]) == [(0, 0, 150, 100), (0, 0, 100, 100)]
    assert (person["confidence"], person["track"]) == (0.8, 7)


def test_small_blobs_merge_before_they_are_measured(tmp_path):
    blobs = [
        box(0, 0, 50, 50, area=1000, centroid=[20, 20]),
        box(30, 30, 50, 50, area=2000, centroid=[50, 50]),
    ]
    (blob,) = filtered(tmp_path, blobs, "merge-overlap=0.1 min-area=0.02").boxes
    assert (blob["area"], blob["centroid"]) == (3000, pytest.approx([40, 40]))


def test_children_follow_their_parents(tmp_path):
    boxes = [
        box(0, 0, id=1, confidence=0.5),
        box(5, 0, id=2, confidence=0.9),
        box(5, 5, 10, 10, "face", id=3, parent=1),
    ]
    assert filtered(tmp_path, boxes, "merge-overlap=0.5").boxes[-1]["parent"] == 2
    assert "parent" not in filtered(tmp_path, boxes, "labels=face").boxes[0]


def test_a_bad_zone_is_an_error():
    result = run('videotestsrc num-buffers=1 ! boxfilter zones="0,0,1,1"', may_fail=True)
    assert "'zones'" in result.error and "polygon 1" in result.error
