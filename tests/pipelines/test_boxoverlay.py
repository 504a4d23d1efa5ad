# SPDX-License-Identifier: LGPL-2.1-or-later
import json

import numpy as np
import pytest
from support.pipeline import Gst, GstVideo, Pipeline, make_buffer, make_caps, run

FORMATS = (
    "GRAY8 I420 YV12 NV12 NV21 Y42B Y444 YUY2 UYVY RGB BGR RGBx BGRx xRGB xBGR RGBA BGRA ARGB ABGR "
    "P010_10LE"
).split()
SWITCHES = "boxes labels confidence ids trails lines zones counts masks".split()
BOX = {"label": "face", "x": 60, "y": 50, "width": 80, "height": 60, "confidence": 0.9, "track": 1}
GREY = np.full((160, 240, 3), 100, np.uint8)


def only(*wanted):
    return " ".join(f"draw-{name}={name in wanted}" for name in SWITCHES)


def changed(frame, picture=GREY):
    return (frame.pixels != picture).any(axis=2)


def extent(mask):
    """x, y, width, height of what is set."""
    y, x = np.nonzero(mask)
    return x.min(), y.min(), np.ptp(x) + 1, np.ptp(y) + 1


@pytest.fixture
def boxes(tmp_path):
    """Makes an element that attaches these boxes, a list for each frame."""

    def boxes(*frames):
        path = tmp_path / "boxes.jsonl"
        lines = (json.dumps({"frame": i, "boxes": found}) for i, found in enumerate(frames))
        path.write_text("\n".join(lines))
        return f"boximport location={path}"

    return boxes


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("width, height", [(239, 161), (1280, 720)])
def test_every_format_looks_like_rgb(boxes, format, width, height):
    def draw(format):
        source = "videotestsrc num-buffers=1 pattern=solid-color foreground-color=0xff606060"
        caps = f"video/x-raw,format={format},width={width},height={height}"
        chain = f"{boxes([BOX])} ! boxoverlay text-size=48 ! videoconvert ! video/x-raw,format=RGB"
        return run(f"{source} ! {caps} ! {chain}").frames[0].pixels[:160, :239].astype(int)

    found, expected = draw(format), draw("RGB")
    if format.startswith("GRAY"):
        found, expected = found[..., 0], expected @ [0.299, 0.587, 0.114]
    assert np.abs(found - expected).mean() < 6
    assert np.abs(found[80, 62] - expected[80, 62]).max() <= 6 < np.abs(found[80, 62] - 96).max()


def test_the_outline_lies_on_the_box(boxes):
    frame = run(f"{boxes([BOX])} ! boxoverlay {only('boxes')}", [GREY]).frames[0]
    assert extent(frame.pixels[..., 1] > 200) == (60, 50, 80, 60)
    assert not changed(frame)[53:107, 63:137].any()
    assert len(frame.boxes) == len(frame.rois) == 1


@pytest.mark.parametrize("switch", [*SWITCHES, None])
def test_each_switch(boxes, switch):
    walk = [[BOX | {"x": 60 + 10 * i}] for i in range(3)]
    pictures = [GREY.copy() for _ in walk]
    pictures[-1][20:60, 160:200] = 250
    count = 'boxcount lines="door:0.5,0,0.5,1" zones="yard:0.1,0.5,0.9,0.5,0.5,0.9"'
    chain = f"motionblobs method=difference ! {boxes(*walk)} ! {count} ! boxoverlay {only(switch)}"
    assert changed(run(chain, pictures).frames[-1], pictures[-1]).any() == bool(switch)


def test_a_mask_follows_a_scaled_frame():
    moved = GREY.copy()
    moved[20:60, 160:200] = 250
    scale = "videoscale method=nearest-neighbour ! video/x-raw,width=480,height=320"
    chain = f"motionblobs method=difference ! {scale} ! boxoverlay {only('masks')}"
    pixels = run(chain, [GREY, moved]).frames[1].pixels
    assert extent(np.ptp(pixels, axis=2) > 10) == pytest.approx((320, 40, 80, 80), abs=8)


def test_labels_choose_what_is_drawn(boxes):
    assert not changed(run(f"{boxes([BOX])} ! boxoverlay labels=car", [GREY]).frames[0]).any()


def test_markup_stays_text(boxes):
    """A label with <b>: text stays text in the overlay."""

    def caption(label):
        chain = f"{boxes([BOX | {'label': label}])} ! boxoverlay {only('labels')}"
        return extent(changed(run(chain, [GREY]).frames[0]))

    assert caption("<b>é</b>")[2] > 3 * caption("é")[2]
    assert caption("two\nlines")[3] == caption("é")[3]
    assert caption("long " * 200)[2] < GREY.shape[1]


def test_captions_make_way_for_each_other(boxes):
    def area(*found):
        return changed(run(f"{boxes(found)} ! boxoverlay {only('labels')}", [GREY]).frames[0]).sum()

    assert area(BOX, BOX, BOX) == 3 * area(BOX)


@pytest.mark.parametrize("width, height", [(160, 120), (3840, 2160)])
def test_text_is_readable_and_inside_at_any_size(boxes, width, height):
    picture = np.full((height, width), 100, np.uint8)
    corner = BOX | {"x": width - 5, "y": 0}
    pixels = run(f"{boxes([corner])} ! boxoverlay {only('labels')}", [picture]).frames[0].pixels
    _, _, text_width, text_height = extent(pixels < 80)
    assert text_height >= max(6, height / 60) and text_width > 2 * text_height


def test_one_pixel(boxes):
    frames = run(f"{boxes([BOX | {'x': 0, 'y': 0}])} ! boxoverlay", [GREY[:1, :1]]).frames
    assert changed(frames[0], GREY[:1, :1]).all()


def test_a_shared_frame_is_copied_only_to_be_drawn_on(boxes):
    def address(buffer):
        return hash(buffer.peek_memory(0))

    with Pipeline(f"{boxes([], [BOX])} ! boxoverlay") as pipeline:
        shared = make_buffer(GREY)
        assert address(pipeline.push(shared, make_caps(GREY)).buffer) == address(shared)
        assert changed(pipeline.push(shared, make_caps(GREY), stamp=False)).any()
        assert shared.extract_dup(0, shared.get_size()) == GREY.tobytes()


def test_crop_meta(boxes):
    source = (
        "videotestsrc num-buffers=1 pattern=black ! video/x-raw,format=RGB,width=320,height=240"
    )
    chain = f"videocrop left=30 top=20 ! {boxes([BOX])} ! boxoverlay {only('boxes')}"
    buffer = last_sample(
        f"{source} ! {chain} ! fakevideosink name=sink {sink_takes('crop')}"
    ).get_buffer()
    stored = np.frombuffer(buffer.extract_dup(0, buffer.get_size()), np.uint8).reshape(240, 320, 3)
    assert extent(stored[..., 1] > 200) == (90, 70, 80, 60)


def sink_takes(meta):
    return f"allocation-meta-flags={meta}"


def last_sample(description):
    pipeline = Gst.parse_launch(description)
    pipeline.set_state(Gst.State.PAUSED)
    assert pipeline.get_state(60 * Gst.SECOND).state == Gst.State.PAUSED
    sample = pipeline.get_by_name("sink").props.last_sample
    pipeline.set_state(Gst.State.NULL)
    return sample


@pytest.mark.parametrize(
    "between, attached",
    [("queue", True), ("videoscale ! video/x-raw,width=120", False), ("video/x-raw", False)],
)
def test_a_sink_that_lays_overlays_gets_a_composition(boxes, between, attached):
    source = "videotestsrc num-buffers=1 pattern=black ! video/x-raw,format=RGB,width=240"
    sink = f"fakevideosink name=sink {sink_takes('overlay-composition')}"
    sample = last_sample(f"{source} ! {boxes([BOX])} ! boxoverlay ! {between} ! {sink}")
    buffer = sample.get_buffer()
    assert (
        buffer.get_n_meta(GstVideo.video_overlay_composition_meta_api_get_type()) == 1
    ) == attached
    assert ("GstVideoOverlayComposition" in sample.get_caps().to_string()) == attached
    assert any(buffer.extract_dup(0, buffer.get_size())) != attached


@pytest.mark.parametrize("format", ["NV12", "P010_10LE", "RGBA"])
def test_cuda_memory_is_painted_like_system_memory(gpu, format):
    source = f"videotestsrc num-buffers=10 pattern=ball ! video/x-raw,format={format}"
    chain = "motionblobs ! boxtrack appearance=false ! boxcount lines=door:0.4,0,0.6,1 ! boxoverlay"
    device = f"cudaupload ! video/x-raw(memory:CUDAMemory) ! {chain} ! cudadownload"
    found = run(f"{source} ! {device} ! video/x-raw ! videoconvert ! video/x-raw,format=RGB").frames
    expected = run(f"{source} ! {chain} ! videoconvert ! video/x-raw,format=RGB").frames
    assert [frame.data for frame in found] == [frame.data for frame in expected]


@pytest.mark.parametrize("tag", ["rotate-90", "rotate-180", "flip-rotate-0", "flip-rotate-270"])
def test_text_reads_upright(boxes, tag):
    """A picture drawn on and then turned upright looks like one turned first."""
    tagged, turn = f"taginject tags=image-orientation={tag}", "videoflip video-direction=auto"
    marked = GREY.copy()
    marked[50:110, 60:140] = 0
    upright = run(f"{tagged} ! {turn}", [marked]).frames[0].pixels
    place = dict(
        zip(("x", "y", "width", "height"), map(int, extent(upright[..., 0] == 0)), strict=True)
    )
    first = run(f"{tagged} ! {boxes([BOX])} ! boxoverlay ! {turn}", [GREY]).frames[0].pixels
    last = run(f"{tagged} ! {turn} ! {boxes([BOX | place])} ! boxoverlay", [GREY]).frames[0].pixels
    assert np.array_equal(first, last) and (first != 100).any()


@pytest.mark.parametrize("format", ["I420_10LE", "I422_12LE", "Y444_10LE", "GRAY16_BE", "Y41B"])
def test_other_depths_and_layouts(boxes, format):
    test_every_format_looks_like_rgb(boxes, format, 240, 160)


def test_heatmap(boxes):
    """One stands while another walks past. The map stays when they have gone."""
    frames = [
        [BOX | {"x": 10, "width": 20}, BOX | {"x": 60 + 6 * n, "width": 20}] for n in range(25)
    ]
    chain = f"{boxes(*frames, [])} ! boxoverlay heatmap=true {only()}"
    pixels = run(chain, [GREY] * 26).frames[-1].pixels.astype(int)
    stood, walked = pixels[110, 20], pixels[110, 150]
    assert stood[0] > 200 and stood[0] - stood[1] > walked[0] - walked[1] + 50
    assert (walked != 100).any() and (pixels[:80] == 100).all()
