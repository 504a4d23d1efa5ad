# SPDX-License-Identifier: LGPL-2.1-or-later
import cv2
import numpy as np
import pytest
from support.pipeline import Gst, Pipeline, rects, run
from support.replay import replay

WIDTH, HEIGHT = 256, 144
# Red says where a pixel is across, and green where it is down.
MAP = np.dstack([*np.meshgrid(range(WIDTH), range(HEIGHT)), np.full((HEIGHT, WIDTH), 255)]).astype(
    np.uint8
)


def window(frame):
    """The part of MAP that a frame shows: x, y, width, height."""
    (left, top, _), (right, bottom, _) = frame.pixels[[0, -1], [0, -1]].astype(int)
    return left, top, right - left + 1, bottom - top + 1


def crop(tmp_path, boxes, settings, size="width=40,height=40", pictures=None):
    description = f"{replay(tmp_path, boxes)} ! boxcrop {settings} ! video/x-raw,{size}"
    return run(description, pictures or [MAP] * len(boxes)).frames


def test_each(tmp_path):
    boxes = [[(50, 20, 20, 20), (100, 60, 10, 20)], [], [(0, 124, 20, 20)]]
    frames = crop(tmp_path, boxes, "mode=each")
    assert list(map(window, frames)) == [(40, 10, 40, 40), (85, 50, 40, 40), (0, 104, 40, 40)]
    assert [frame.buffer.pts for frame in frames] == [0, 0, 80 * Gst.MSECOND]
    assert rects(frames[1].boxes) == [(15, 10, 10, 20)]
    assert not crop(tmp_path, boxes, "mode=each labels=person")


def test_a_box_that_does_not_fit_gets_borders(tmp_path):
    frame = crop(tmp_path, [[(8, 50, 240, 40)]], "mode=each margin=0", "width=60,height=60")[0]
    assert not frame.pixels[:10].any() and not frame.pixels[-10:].any()
    assert frame.pixels[30, [0, -1], 0].tolist() == pytest.approx([8, 247], abs=3)


def test_follow_is_smooth_and_keeps_its_subject(tmp_path):
    jitter = np.random.default_rng(1).integers(-4, 5, 100)
    subject = [(40 + i + int(jitter[i]), 50, 30, 30) for i in range(100)]
    boxes = [[box] * (i % 10 != 5) + [(200, 10, 50, 50)] * (i > 3) for i, box in enumerate(subject)]
    windows = np.array(list(map(window, crop(tmp_path, boxes, "margin=3", "width=81,height=144"))))
    assert len(windows) == 100 and (windows[:, 1:] == (0, 81, 144)).all()
    assert set(np.diff(windows[:, 0])) <= {0, 1, 2}
    assert all(x <= box[0] <= x + 81 - 30 for x, box in zip(windows[:, 0], subject, strict=True))


def test_follow_starts_in_the_middle_and_glides_to_a_new_subject(tmp_path):
    boxes = [[]] + [[(10, 50, 30, 30, 1)]] * 40 + [[(210, 50, 30, 30, 2)]] * 80
    lefts = [window(frame)[0] for frame in crop(tmp_path, boxes, "margin=3", "width=80,height=144")]
    assert lefts[0] == 88 and lefts[60] < 3 and lefts[-1] > 172
    assert np.abs(np.diff(lefts)).max() < 15


@pytest.mark.parametrize(
    "better, worse, blur",
    [
        ((50, 50, 30, 30, 1, 0.9), (50, 50, 30, 30, 1, 0.6), 1),
        ((50, 50, 40, 40, 1, 0.8), (50, 50, 20, 20, 1, 0.8), 1),
        ((50, 50, 30, 30, 1, 0.8), (0, 50, 30, 30, 1, 0.9), 1),
        ((50, 50, 30, 30, 1, 0.8), (50, 50, 30, 30, 1, 0.85), 5),
    ],
    ids=["surer", "larger", "whole", "sharper"],
)
def test_best(tmp_path, better, worse, blur):
    noise = np.random.default_rng(1).integers(0, 100, (HEIGHT, WIDTH), np.uint8)
    pictures = [cv2.blur(noise, (blur, blur)), noise + 150, cv2.blur(noise, (blur, blur))]
    frames = crop(tmp_path, [[worse], [better], [worse]], "mode=best", pictures=pictures)
    assert len(frames) == 1 and frames[0].pixels.mean() > 150


def test_best_comes_when_the_track_has_ended(tmp_path):
    boxes = [[(20, 20, 20, 20, 4), (150, 20, 20, 20, 9)]] + [[(150, 20, 20, 20, 9)]] * 99
    pipeline, messages = Pipeline(f"{replay(tmp_path, boxes)} ! boxcrop mode=best"), []
    pipeline.bin.get_bus().enable_sync_message_emission()
    pipeline.bin.get_bus().connect(
        "sync-message::element", lambda _, message: messages.append(message.get_structure().copy())
    )
    with pipeline:
        for _ in boxes:
            pipeline.send(MAP)
        frames = pipeline.finish().frames
    assert [frame.boxes[0]["track"] for frame in frames] == [4, 9]
    assert frames[0].pixels.shape == (256, 256, 3)
    assert [frame.buffer.pts / Gst.SECOND for frame in frames] == pytest.approx([3.04, 3.96])
    assert [(m["track"], m["x"], m["position"]) for m in messages] == [(4, 10, 0), (9, 140, 0)]


def test_best_needs_tracks(tmp_path):
    result = run(f"{replay(tmp_path, [[(20, 20, 20, 20)]] * 2)} ! boxcrop mode=best", [MAP] * 2)
    assert not result.frames and len(result.warnings) == 1 and "boxtrack" in result.warnings[0]


@pytest.mark.parametrize("format", ["I420", "NV12", "YUY2", "P010_10LE", "BGRx"])
def test_formats_and_a_change_of_size(tmp_path, format):
    cropper = f"{replay(tmp_path, [[(50, 20, 20, 20)]] * 2)} ! boxcrop mode=each"
    description = (
        f"videoconvert ! video/x-raw,format={format} ! {cropper} ! video/x-raw,width=40"
        " ! videoconvert ! video/x-raw,format=RGB"
    )
    for frame in run(description, [MAP, MAP[:100, :200]]).frames:
        assert window(frame) == pytest.approx((40, 10, 40, 40), abs=4)


@pytest.mark.parametrize("format", ["YUY2", "UYVY"])
@pytest.mark.parametrize("side", [2, 6, 40])
@pytest.mark.parametrize("frame_width", [100, 101])
def test_packed_yuv_with_narrow_and_odd_windows(tmp_path, format, side, frame_width):
    sizes = [*range(1, 12), 37, 91]
    boxes = [(x, 0, size, size) for size in sizes for x in (3, frame_width - size)]
    description = f"{replay(tmp_path, [boxes])} ! boxcrop mode=each margin=0"
    caps = f"video/x-raw,format={format},width={frame_width},height=100,framerate=25/1"
    pair = [90, 60, 90, 200] if format == "YUY2" else [60, 90, 200, 90]
    with Pipeline(f"{description} ! video/x-raw,width={side},height={side}") as pipeline:
        pipeline.send(np.tile(np.uint8(pair), (100, (frame_width + 1) // 2)), caps)
        frames = pipeline.finish().frames
    assert len(frames) == len(boxes)
    for frame in frames:
        assert np.abs(frame.pixels.reshape(-1, 4) - pair).max() <= 6


def test_boxredact_after_it_covers_the_face(tmp_path):
    description = (
        f"{replay(tmp_path, [[(50, 20, 20, 20)]])} ! boxcrop ! video/x-raw,width=80,height=80"
    )
    result = run(f"{description} ! boxredact style=fill margin=0", [MAP])
    black = ~result.frames[0].pixels.any(2)
    assert black[20:60, 20:60].all() and black.sum() == 40 * 40 and not result.warnings
