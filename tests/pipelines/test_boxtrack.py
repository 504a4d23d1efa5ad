# SPDX-License-Identifier: LGPL-2.1-or-later
import numpy as np
import pytest
from support import paths, tracking
from support.pipeline import Gst, GstVideo, Pipeline, make_buffer, make_caps, rects, run
from support.tracking import PETS, SEQUENCES, SIX, VTEST, box, replaying

PICTURE = np.zeros((120, 320), np.uint8)


def tracks(frame):
    return [found.get("track") for found in frame.boxes]


def events(result):
    return [(each["event"], each["track"], each["label"]) for each in result.named("boxtrack")]


def with_foreign_boxes(*xs):
    """As the stock facedetect leaves a frame: ids of 0, no confidence, no LookoutMeta."""
    buffer = make_buffer(PICTURE)
    for x in xs:
        GstVideo.buffer_add_video_region_of_interest_meta(buffer, "face", x, 30, 40, 40)
    return buffer


def test_adds_ids_motion_and_messages(tmp_path):
    frames = [[box(100 + 10 * i, confidence=0.9)] for i in range(20)]
    result = run(f"{replaying(tmp_path / 'boxes', frames)} ! boxtrack")
    assert [tracks(frame) for frame in result.frames] == [[None]] * 2 + [[1]] * 18
    assert [rects(frame.boxes) for frame in result.frames] == [rects(each) for each in frames]
    last = result.frames[-1]
    assert last.boxes[0]["speed"] == pytest.approx(100, abs=1)
    assert last.boxes[0]["direction"] == pytest.approx(0, abs=1)
    assert last.rois[0].get_param("object_id").get_value("id") == 1
    assert events(result) == [("new", 1, "person"), ("ended", 1, "person")]
    assert result.named("boxtrack")[0]["timestamp"] == 200 * Gst.MSECOND


def test_follows_its_properties(tmp_path):
    frames = [[box(100), box(300, label="cat")] if i % 10 < 4 else [] for i in range(14)]
    source = replaying(tmp_path / "boxes", frames)
    hasty = run(f"{source} ! boxtrack labels=person min-hits=1 max-lost=0.25").frames
    assert [tracks(hasty[i]) for i in (0, 4, 8, 10)] == [[1, None], [1], [], [2, None]]
    assert hasty[4].boxes[0]["predicted"]
    assert tracks(run(f"{source} ! boxtrack").frames[10]) == [1, 2]


def test_boxes_whose_ids_are_all_0():
    """Boxes from the stock facedetect, whose ids are all 0: separate tracks."""
    with Pipeline("boxtrack") as pipeline:
        for i in range(6):
            frame = pipeline.push(with_foreign_boxes(20 + i, 120, 220 - i), make_caps(PICTURE))
    assert {found["x"]: found["track"] for found in frame.boxes}.keys() == {25, 120, 215}
    assert sorted(tracks(frame)) == [1, 2, 3]


def test_a_seek_ends_the_tracks():
    with Pipeline("boxtrack name=tracker min-hits=1") as pipeline:
        before = pipeline.push(with_foreign_boxes(50), make_caps(PICTURE))
        segment = Gst.Segment()
        segment.init(Gst.Format.TIME)
        segment.start = 10 * Gst.MSECOND
        pipeline["tracker"].get_static_pad("sink").send_event(Gst.Event.new_segment(segment))
        after = pipeline.push(with_foreign_boxes(50), make_caps(PICTURE))
    assert (tracks(before), tracks(after)) == ([1], [2])
    assert ("ended", 1, "face") in events(pipeline.result)


@pytest.mark.parametrize(
    "caps",
    [
        "video/x-raw,format=GRAY8,width=320,height=120,framerate=0/1",
        "video/x-raw,format=RGB16,width=320,height=120,framerate=25/1",
        "video/x-raw,format=RGB,width=1920,height=1080,framerate=25/1",
        "video/x-raw(memory:Other),format=NV12,width=320,height=120,framerate=25/1",
    ],
)
def test_needs_neither_pixels_nor_timestamps(caps):
    with Pipeline("boxtrack") as pipeline:
        for i in range(6):
            frame = pipeline.push(with_foreign_boxes(20 + 4 * i), caps, stamp=False)
    assert tracks(frame) == [1]


def test_carries_a_face_through_skipped_frames():
    source = f"filesrc location={paths.MEGAMIND} ! decodebin ! video/x-raw ! identity eos-after=41"
    frames = run(f"{source} ! vjfacedetect interval=4 min-size-width=90 ! boxtrack").frames
    for frame in frames[20:]:
        face = next(found for found in frame.boxes if found.get("track") == 1)
        assert face.get("predicted", False) == (not frame.meta["analysed"])
        assert "guess" not in face


def track_at(frame, x, y):
    def distance(found):
        return abs(found["x"] + found["width"] / 2 - x) + abs(found["y"] + found["height"] / 2 - y)

    nearest = min(frame.boxes, key=distance)
    assert distance(nearest) < 25
    return nearest["track"]


def test_behind_the_signpost():
    """A walker passes behind the signpost in vtest.avi: the same id afterwards."""
    frames = run(f"{VTEST} ! identity eos-after=126 ! motionblobs ! boxtrack").frames
    assert track_at(frames[99], 356, 230) == track_at(frames[119], 513, 241)


@pytest.mark.unsanitized
def test_the_six_sequences(data, tmp_path):
    sequences = [SEQUENCES / name for name in SIX]
    scores = tracking.score(
        (each, tracking.track_detections(each, tmp_path / each.name)) for each in sequences
    )
    assert scores["idf1"] >= 0.47 and scores["mota"] >= 0.35


@pytest.mark.unsanitized
def test_pets_with_pictures(data, tmp_path):
    scores = tracking.score([(PETS, tracking.track_detections(PETS, tmp_path / "tracks", VTEST))])
    assert scores["idf1"] >= 0.65


def test_alternate_fields_are_tracked_without_their_pixels():
    """Such a buffer holds half the rows that its caps give."""
    side = 8192
    caps = (
        "video/x-raw(format:Interlaced),interlace-mode=alternate,"
        f"format=GRAY8,width={side},height={side},framerate=25/1"
    )
    buffer = Gst.Buffer.new_allocate(None, side * side // 2, None)
    for y in range(0, side, 256):
        GstVideo.buffer_add_video_region_of_interest_meta(buffer, "face", 0, y, 200, 200)
    with Pipeline("boxtrack min-hits=1") as pipeline:
        assert tracks(pipeline.push(buffer, caps)) == list(range(1, 33))


@pytest.mark.parametrize("width", [0, -5])
def test_caps_without_pixels_are_refused(width):
    with Pipeline("boxtrack") as pipeline:
        caps = f"video/x-raw,format=GRAY8,width={width},height=120,framerate=25/1"
        assert pipeline.push(PICTURE, caps) is None
    assert f"{width}x120 has no pixels" in pipeline.result.error
