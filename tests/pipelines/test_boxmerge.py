# SPDX-License-Identifier: LGPL-2.1-or-later
import itertools

import numpy as np
import pytest
from support import tracking
from support.pipeline import Gst, Pipeline, rects, run
from support.tracking import box, importing

FULL = "video/x-raw,format=GRAY8,width=640,height=480,framerate=30/1"
SMALL = "videoscale ! video/x-raw,width=160,height=120"
THREE_A_SECOND = "videorate drop-only=true ! video/x-raw,framerate=3/1"


def source(frames, options=""):
    return f"videotestsrc name=source pattern=white num-buffers={frames} {options} ! {FULL}"


def merging(video, *branches, merge="", then="identity"):
    parts = [f"t. ! {branch} ! merge.boxes_{i}" for i, branch in enumerate(branches)]
    return (
        f"{video} ! tee name=t {' '.join(parts)} t. ! queue ! boxmerge name=merge {merge} ! {then}"
    )


def walk(tmp_path, frames, step, name="boxes", **more):
    """A face that moves by `step` of the small picture's pixels a frame."""
    boxes = [[box(10 + step * i, 20, 10, 15, **{"label": "face", **more})] for i in range(frames)]
    return importing(tmp_path / name, boxes)


def test_results_are_scaled_and_matched(tmp_path):
    faces = f"queue ! {SMALL} ! identity sleep-time=2000 ! {walk(tmp_path, 60, 2)}"
    cats = f"queue ! {walk(tmp_path, 60, 1, 'cats', label='cat')}"
    result = run(merging(source(60), faces, cats))
    assert [rects(frame.boxes) for frame in result.frames] == [
        [(40 + 8 * i, 80, 40, 60), (10 + i, 20, 10, 15)] for i in range(60)
    ]
    last = result.frames[-1]
    assert last.meta["analysed"] == ["face", "cat"] and len(last.rois) == 2
    assert not any("predicted" in found for found in last.boxes) and not result.warnings


@pytest.mark.parametrize("tracker", ["boxtrack min-hits=1", "identity"])
def test_tracks_are_carried_between_results(tmp_path, tracker):
    branch = f"queue ! {SMALL} ! {walk(tmp_path, 90, 1, track=1)} ! {THREE_A_SECOND} ! {tracker}"
    frames = run(merging(source(90), branch)).frames
    assert len(frames) == 90
    for i, frame in enumerate(frames[40:], 40):
        (found,) = frame.boxes
        assert found["track"] == 1 and found["x"] == pytest.approx(40 + 4 * i, abs=4)
    assert sum(not frame.boxes[0].get("predicted") for frame in frames) == pytest.approx(9, abs=1)


def test_a_tracker_after_it_sees_each_result_once(tmp_path):
    branch = f"queue ! {SMALL} ! {walk(tmp_path, 90, 0)} ! {THREE_A_SECOND}"
    result = run(merging(source(90), branch, then="boxtrack"))
    assert [each["event"] for each in result.named("boxtrack")] == ["new", "ended"]
    assert not any(found.get("guess") for frame in result.frames for found in frame.boxes)


def test_old_results_vouch_for_nothing(tmp_path):
    branch = f"{source(15).replace('name=source', '')} ! {SMALL} ! {walk(tmp_path, 15, 0)}"
    redact = "boxredact style=fill hold=0"
    result = run(
        f"{branch} ! merge.boxes_0 {source(45)} ! boxmerge name=merge max-age=0.5 ! {redact}"
    )
    white = result.frames[0].pixels[400, 400]
    assert [frame.pixels[400, 400] == white for frame in result.frames] == [True] * 30 + [
        False
    ] * 15
    assert all(frame.pixels[100, 60] != white for frame in result.frames)
    assert "older than max-age" in result.warnings[0]


@pytest.mark.parametrize(
    "change",
    [
        "videoscale ! video/x-raw,width=160,height=160,pixel-aspect-ratio=1/1",
        "videoflip video-direction=horiz",
    ],
)
def test_a_branch_of_another_picture_is_not_trusted(tmp_path, change):
    branch = f"queue ! {change} ! {walk(tmp_path, 5, 0)}"
    result = run(merging(source(5), branch, then="boxredact style=fill"))
    assert all(frame.pixels.max() < 50 for frame in result.frames) and result.warnings


@pytest.mark.unsanitized
def test_live_video_does_not_wait(tmp_path):
    """The detector takes a third of a second for each frame, and frames leave in step."""
    slow = "queue leaky=downstream max-size-buffers=1 ! identity sleep-time=333000"
    branch = f"{slow} ! {SMALL} ! {walk(tmp_path, 60, 0)}"
    description = merging(source(60, "is-live=true"), branch, merge="max-age=60")
    with Pipeline(description, feed=False) as pipeline:
        merge, held = pipeline["merge"], []
        for name, step in (("video", 1), ("src", -1)):
            merge.get_static_pad(name).add_probe(
                Gst.PadProbeType.BUFFER,
                lambda *_, step=step: held.append(step) or Gst.PadProbeReturn.OK,
            )
        frames = pipeline.finish().frames
        query = Gst.Query.new_latency()
        assert merge.get_static_pad("src").query(query)
    assert len(frames) == 60 and max(itertools.accumulate(held)) <= 4
    assert query.parse_latency()[1] == pytest.approx(Gst.SECOND * 4 / 30, rel=0.01)
    assert frames[-1].boxes and not frames[0].boxes
    assert sum(not found.get("predicted") for frame in frames for found in frame.boxes) < 20


def test_events_of_a_branch_are_exported_once(tmp_path):
    counter = "boxcount lines=door:0.5,0,0.5,1"
    branch = f"queue ! {SMALL} ! {walk(tmp_path, 60, 2, track=1)} ! {counter}"
    description = merging(source(60), branch, then="videorate ! video/x-raw,framerate=5/1")
    assert tracking.export(description, tmp_path / "out", "jsonl").read_text().count('"cross"') == 1
    frames = run(merging(source(60), f"{branch} ! {THREE_A_SECOND}")).frames
    assert frames[-1].meta["counts"]["door"] == {"in": 1, "out": 0} and frames[-1].meta["lines"]


@pytest.mark.parametrize("own_source", [False, True])
def test_seeks(tmp_path, own_source):
    boxes = tracking.export(
        f"{source(120)} ! {SMALL} ! {walk(tmp_path, 120, 1)}", tmp_path / "timed", "jsonl"
    )
    endless = f"videotestsrc pattern=black ! {FULL}"
    branch = f"queue ! {SMALL} ! boximport location={boxes}"
    description = merging(endless, branch)
    if own_source:
        description = f"{endless} ! {branch} ! merge.boxes_0 {endless} ! boxmerge name=merge"
    with Pipeline(description, feed=False) as pipeline:
        pipeline["end"].props.max_buffers = 1
        assert pipeline.pull()
        for second in (3, 1, 2, 0):
            assert pipeline.bin.seek_simple(
                Gst.Format.TIME, Gst.SeekFlags.FLUSH, second * Gst.SECOND
            )
            found = [pipeline.pull().boxes[0]["x"] for _ in range(5)]
            assert found == [40 + 4 * (30 * second + i) for i in range(5)]


def test_caps_change(tmp_path):
    sizes = [(120, 160)] * 3 + [(240, 320)] * 3 + [(60, 80)] * 3
    branch = f"queue ! {SMALL} ! {walk(tmp_path, 9, 0)}"
    result = run(merging("identity", branch), [np.zeros(size, np.uint8) for size in sizes])
    assert [frame.pixels.shape for frame in result.frames] == sizes
    assert [frame.boxes[0]["x"] for frame in result.frames] == [10] * 3 + [20] * 3 + [5] * 3


def test_a_pad_is_released_while_the_video_waits_for_it():
    description = f"appsrc name=mute format=time ! merge.boxes_0 {source(60)} ! boxmerge name=merge"
    with Pipeline(description, feed=False) as pipeline:
        merge = pipeline["merge"]
        assert pipeline["end"].emit("try-pull-preroll", 200 * Gst.MSECOND) is None
        spare = merge.request_pad_simple("boxes_%u")
        assert spare.name == "boxes_1"
        merge.release_request_pad(merge.get_static_pad("boxes_0"))
        merge.release_request_pad(spare)
        result = pipeline.finish()
    assert len(result.frames) == 60 and result.error is None


def test_a_branch_is_removed_while_it_streams(tmp_path):
    branch = f"queue ! {SMALL} ! {walk(tmp_path, 120, 1)}"
    with Pipeline(merging(source(120), branch), feed=False) as pipeline:
        pipeline["end"].props.max_buffers = 1
        assert pipeline.pull().boxes
        pipeline["t"].release_request_pad(pipeline["t"].get_static_pad("src_0"))
        pad = pipeline["merge"].get_static_pad("boxes_0")
        pad.get_peer().add_probe(Gst.PadProbeType.BUFFER, lambda *_: Gst.PadProbeReturn.DROP)
        pipeline["merge"].release_request_pad(pad)
        result = pipeline.finish()
    assert len(result.frames) == 120 and not result.frames[-1].boxes and result.error is None


def test_stopping_while_the_video_waits():
    description = f"appsrc format=time ! merge.boxes_0 {source(60)} ! boxmerge name=merge"
    with Pipeline(description, feed=False) as pipeline:
        assert pipeline["end"].emit("try-pull-preroll", 100 * Gst.MSECOND) is None
    assert pipeline.bin.get_state(0).state == Gst.State.NULL


def test_a_branch_that_has_said_nothing_vouches_for_no_label():
    redact = "boxredact labels=face foreign=true"
    branch = f"videotestsrc num-buffers=0 ! {FULL} ! merge.boxes_0"
    result = run(f"{branch} {source(3)} ! boxmerge name=merge ! {redact}")
    assert not any(frame.pixels.any() for frame in result.frames) and result.warnings


@pytest.mark.parametrize("start, rate", [(10 * Gst.MSECOND, 1), (0, 4)])
def test_another_segment(tmp_path, start, rate):
    """The first frame may start before the segment, and ages are seconds of footage."""

    def replace(pad, info):
        if info.get_event().type != Gst.EventType.SEGMENT or sent:
            return Gst.PadProbeReturn.OK
        sent.append(True)
        segment = Gst.Segment()
        segment.init(Gst.Format.TIME)
        segment.start = segment.time = start
        segment.rate = rate
        pad.get_peer().send_event(Gst.Event.new_segment(segment))
        return Gst.PadProbeReturn.DROP

    sent = []
    sparse = "identity" if rate == 1 else "identity name=sparse"
    branch = f"queue ! {walk(tmp_path, 30, 4, track=1)} ! {sparse}"
    with Pipeline(merging("appsrc name=video format=time", branch), feed=False) as pipeline:
        pipeline["video"].get_static_pad("src").add_probe(
            Gst.PadProbeType.EVENT_DOWNSTREAM, replace
        )
        if pipeline["sparse"]:
            keep = itertools.cycle([Gst.PadProbeReturn.OK, *[Gst.PadProbeReturn.DROP] * 4])
            pipeline["sparse"].get_static_pad("sink").add_probe(
                Gst.PadProbeType.BUFFER, lambda *_: next(keep)
            )
        pipeline["video"].props.caps = Gst.Caps.from_string(FULL)
        for i in range(30):
            buffer = Gst.Buffer.new_wrapped(bytes(640 * 480))
            buffer.pts, buffer.duration = i * Gst.SECOND // 30, Gst.SECOND // 30
            pipeline["video"].emit("push-buffer", buffer)
        pipeline["video"].emit("end-of-stream")
        frames = pipeline.finish().frames
    first = 0 if rate == 1 else 5
    found = [frame.boxes[0]["x"] for frame in frames[first:]]
    assert found == pytest.approx([10 + 4 * i for i in range(first, 30)], abs=1)
