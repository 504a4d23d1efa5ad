# SPDX-License-Identifier: LGPL-2.1-or-later
"""Whatever stock elements do between a detector and boxredact, a face is never shown bare."""

import json
import random

import numpy as np
import pytest
from support.masks import masks_of
from support.pipeline import Gst, GstVideo, Pipeline, make_buffer, make_caps, rects, run

WIDTH, HEIGHT = 160, 120
GREY, WHITE = 90, 255
PATCH = (20, 16, 24, 24)
REDACT = "boxredact style=fill"
I420 = "videoconvert ! video/x-raw,format=I420,pixel-aspect-ratio=1/1"
AS_GREY = "videoconvert ! video/x-raw,format=GRAY8"
BORDERS = f"videoscale ! video/x-raw,width={WIDTH},height={HEIGHT},pixel-aspect-ratio=2/1"


def picture(rect=PATCH):
    """Grey, with a white patch that stands for a face."""
    x, y, width, height = rect
    pixels = np.full((HEIGHT, WIDTH), GREY, np.uint8)
    pixels[y : y + height, x : x + width] = WHITE
    return pixels


def detector(folder, rect=PATCH, frames=4):
    box = dict(zip(("x", "y", "width", "height"), rect, strict=True), label="face")
    path = folder / "faces.jsonl"
    path.write_text("".join(f"{json.dumps({'frame': n, 'boxes': [box]})}\n" for n in range(frames)))
    return f"boximport location={path}"


def assert_hidden(result, why=""):
    assert result.frames, why
    for frame in result.frames:
        assert frame.pixels.max() < 200, why
        assert frame.pixels.max() > 30 or result.warnings, why


def run_foreign(chain, rect=PATCH, caps=""):
    """The boxes come as bare ROI meta from the application."""
    with Pipeline(f"{chain} ! {REDACT} foreign=true ! {AS_GREY}") as pipeline:
        for _ in range(4):
            buffer = make_buffer(picture(rect))
            GstVideo.buffer_add_video_region_of_interest_meta(buffer, "face", *rect)
            pipeline.send(buffer, make_caps(picture()) + caps)
        result = pipeline.finish()
    assert result.error is None, f"{chain}: {result.error}"
    return result


def random_step(rng):
    width, height = rng.choice([(160, 120), (120, 160), (80, 60), (320, 240), (200, 100)])
    size = f"video/x-raw,width={width},height={height}"
    edges = " ".join(f"{edge}={rng.choice([0, 0, 4, 8])}" for edge in ("left", "right", "top"))
    directions = ["identity", "90r", "180", "90l", "horiz", "vert", "ul-lr", "ur-ll"]
    return rng.choice(
        [
            f"videoscale ! {size}",
            f"videoscale ! {size},pixel-aspect-ratio={rng.choice(['1/1', '2/1', '3/4'])}",
            f"videoscale add-borders=false ! {size},pixel-aspect-ratio=1/1",
            f"videocrop {edges}",
            f"videobox {edges.replace('=', '=-')}",
            f"videoflip video-direction={rng.choice(directions)}",
            f"compositor background=black sink_0::xpos={rng.choice([0, 30])} ! videoconvert",
            f"videorate ! video/x-raw,framerate={rng.choice([10, 50])}/1",
            "aspectratiocrop aspect-ratio=1/1",
            "queue",
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_random_chains(tmp_path, seed):
    rng = random.Random(seed)
    for _ in range(8):
        rect = (rng.choice([0, 20, 70, 136]), rng.choice([0, 16, 96]), 24, 24)
        steps = " ! ".join(random_step(rng) for _ in range(rng.randint(1, 4)))
        chain = f"{I420} ! {detector(tmp_path, rect)} ! {steps}"
        assert_hidden(run(f"{chain} ! {REDACT} ! {AS_GREY}", [picture(rect)] * 4), chain)
        assert_hidden(run_foreign(f"{I420} ! {steps}", rect), f"foreign: {steps}")


@pytest.mark.parametrize(
    "steps",
    [
        BORDERS,
        "videoscale ! video/x-raw,width=160,height=240,pixel-aspect-ratio=1/1"
        " ! videoscale ! video/x-raw,width=160,height=120,pixel-aspect-ratio=1/1",
        "videoflip video-direction=horiz ! boxtrack",
        f"{BORDERS} ! videoscale ! video/x-raw,width=160,height=120,pixel-aspect-ratio=1/1",
        "videoflip method=vertical-flip ! boxoverlay draw-boxes=false labels=none ! queue",
    ],
)
def test_a_picture_that_moves_and_keeps_its_size(tmp_path, steps):
    chain = f"{I420} ! {detector(tmp_path)} ! {steps} ! {REDACT} ! {AS_GREY}"
    assert_hidden(run(chain, [picture()] * 4))


def test_borders_are_known_from_the_frame_alone(tmp_path):
    frames = run(f"{detector(tmp_path)} ! {BORDERS}", [picture()]).frames
    with Pipeline(REDACT) as pipeline:
        pipeline.send(frames[0].buffer, frames[0].sample.get_caps().to_string(), stamp=False)
        assert_hidden(pipeline.finish())


def test_a_camera_that_nobody_searched(tmp_path):
    other = f"videotestsrc num-buffers=4 pattern=white ! {make_caps(picture(), 'I420')} ! m.sink_1"
    mixer = f"compositor name=m background=black sink_1::xpos={WIDTH}"
    chain = f"{I420} ! {detector(tmp_path)} ! m.sink_0 {other} {mixer} ! {REDACT} ! {AS_GREY}"
    result = run(chain, [picture()] * 4)
    assert_hidden(result)
    assert result.warnings


@pytest.mark.parametrize(
    "steps, caps",
    [
        ("deinterlace", ",interlace-mode=interleaved"),
        ("deinterlace mode=interlaced", ""),
        ("compositor background=black sink_0::xpos=40", ""),
        (BORDERS, ""),
        ("videoconvert ! gaussianblur sigma=0.1 ! videoconvert", ""),
        (f"{BORDERS} ! queue ! boxtrack", ""),
    ],
)
def test_another_detector(steps, caps):
    assert_hidden(run_foreign(f"{I420} ! {steps}", caps=caps))


@pytest.mark.parametrize("steps", ["deinterlace", "videoscale ! video/x-raw,width=80,height=60"])
def test_another_detector_and_a_harmless_element(steps):
    result = run_foreign(f"{I420} ! {steps}")
    assert_hidden(result)
    assert not result.warnings


def test_a_flip_that_no_box_enters_is_harmless():
    with Pipeline(
        f"videoflip video-direction=horiz ! identity ! {REDACT} foreign=true"
    ) as pipeline:
        assert pipeline.push(picture()).pixels.max() == WHITE and not pipeline.result.warnings


SKIN = np.full((HEIGHT, WIDTH, 3), (220, 160, 130), np.uint8)


@pytest.mark.parametrize("steps", ["videoflip video-direction=horiz", BORDERS, "videocrop left=1"])
def test_a_stale_mask_is_not_used(steps):
    result = run(f"skinmask ! {steps} ! vjfacedetect gate=skin", [SKIN])
    assert "the whole frame is searched" in result.warnings[0]
    assert not result.frames[0].buffer.get_custom_meta("LookoutMaskMeta")


def test_a_mask_follows_a_scaler():
    result = run(
        "skinmask ! videoscale ! video/x-raw,width=80,height=60 ! vjfacedetect gate=skin", [SKIN]
    )
    assert not result.warnings and masks_of(result.frames[0])["skin"]["pixels"].all()


@pytest.mark.parametrize("encoder", ["x264enc", "jpegenc"])
def test_masks_do_not_ride_on_packets(encoder):
    frames = run(
        f"videotestsrc num-buffers=3 ! video/x-raw,format=I420 ! motionblobs ! {encoder}"
    ).frames
    assert len(frames) == 3
    assert not any(frame.buffer.get_custom_meta("LookoutMaskMeta") for frame in frames)


def test_a_probe_between_two_elements_sees_the_views(tmp_path):
    seen = []

    def note(pad, info):
        seen.append(info.get_buffer().get_custom_meta("LookoutMeta") is not None)
        return Gst.PadProbeReturn.OK

    with Pipeline(f"{detector(tmp_path)} ! boxtrack name=tracker") as pipeline:
        pipeline["tracker"].get_static_pad("sink").add_probe(Gst.PadProbeType.BUFFER, note)
        assert rects(pipeline.push(picture()).boxes) == [PATCH]
    assert seen == [True]


@pytest.mark.skipif(Gst.version() < (1, 28), reason="elements say how they move it from 1.28")
@pytest.mark.parametrize("rect", [PATCH, (0, 0, 24, 24), (136, 96, 24, 24)])
@pytest.mark.parametrize(
    "steps", ["videoflip video-direction=90r", "videocrop left=8 top=4 right=8", BORDERS]
)
def test_boxes_follow_the_picture(tmp_path, rect, steps):
    chain = f"{I420} ! {detector(tmp_path, rect)} ! {steps} ! boxfilter ! {AS_GREY}"
    frame = run(chain, [picture(rect)]).frames[0]
    y, x = np.nonzero(frame.pixels > 170)
    seen = (x.min(), y.min(), np.ptp(x) + 1, np.ptp(y) + 1)
    assert np.abs(np.subtract(rects(frame.boxes), seen)).max() <= 2 and "lost" not in frame.meta


TURNED = "taginject tags=image-orientation=rotate-180"
RETAGGED = f"{TURNED} ! taginject tags=title=later"


def test_a_flip_whose_tag_was_replaced(tmp_path):
    steps = f"{TURNED} ! videoflip video-direction=auto ! {REDACT} name=redact ! {AS_GREY}"
    with Pipeline(f"{I420} ! {detector(tmp_path, frames=40)} ! {steps}") as pipeline:
        pipeline.push(picture())
        flip = pipeline["redact"].get_static_pad("sink").get_peer().get_parent_element()
        tags = Gst.TagList.new_from_string("taglist, title=later")
        flip.get_static_pad("sink").send_event(Gst.Event.new_tag(tags))
        for _ in range(39):
            pipeline.send(picture())
        assert_hidden(pipeline.finish())


@pytest.mark.parametrize(
    "steps",
    [
        f"{TURNED} ! videoflip video-direction=auto ! taginject tags=title=later",
        f"{RETAGGED} ! videoflip video-direction=180",
        f"videoflip video-direction=horiz ! {TURNED} ! videoflip video-direction=auto"
        " ! videoflip video-direction=horiz",
        f"{TURNED} ! taginject scope=global tags=image-orientation=rotate-0",
    ],
)
def test_the_upright_picture_is_known_behind_flippers(tmp_path, steps):
    """The counts are listed at the top left of the upright picture."""
    if "scope" in steps and not Gst.ElementFactory.make("taginject").find_property("scope"):
        pytest.skip("this taginject has no scope")
    black = np.zeros((HEIGHT, WIDTH), np.uint8)
    pixels = run(f"{steps} ! boxcount ! boxoverlay", [black] * 2).frames[-1].pixels
    upright = pixels if "videoflip" in steps else pixels[::-1, ::-1]
    assert upright[:30, :80].any() and not upright[30:].any()


def test_borders_behind_a_filter_that_drops_roi_meta(tmp_path):
    square = "videoscale ! video/x-raw,width=120,height=120,pixel-aspect-ratio=1/1"
    back = f"videoscale ! video/x-raw,width={WIDTH},height={HEIGHT},pixel-aspect-ratio=1/1"
    chain = f"{I420} ! {detector(tmp_path)} ! {square} ! {back} ! videomedian"
    assert_hidden(run(f"{chain} ! {REDACT} margin=0 ! {AS_GREY}", [picture()] * 4))
