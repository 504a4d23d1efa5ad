# SPDX-License-Identifier: LGPL-2.1-or-later
"""LookoutMaskMeta and the `output` property, which all elements that make masks share."""

import numpy as np
import pytest
from support.masks import masks_of
from support.pipeline import Frame, Gst, Pipeline, make_caps, plain, rects, run

RECT = (10, 20, 14, 30)
MASK = np.zeros((61, 99), np.uint8)
MASK[20:50, 10:24] = 255
EMPTY = np.full((*MASK.shape, 3), 90, np.uint8)
BUSY = np.where(MASK[..., None], np.uint8([250, 200, 150]), EMPTY)
OUTPUTS = {"video": BUSY, "mask": MASK, "masked": BUSY & MASK[..., None]}


def assert_carries_all(frame):
    assert rects(frame.boxes) == [RECT] and len(frame.rois) == 1
    assert np.array_equal(masks_of(frame)["motion"]["pixels"], MASK)


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("channels", [np.s_[...], np.s_[..., 0]], ids=["RGB", "GRAY8"])
def test_output(output, channels):
    frame = run(f"motionblobs output={output}", [EMPTY[channels], BUSY[channels]]).frames[1]
    assert np.array_equal(frame.pixels, MASK if output == "mask" else OUTPUTS[output][channels])
    assert (frame.buffer.pts, frame.buffer.duration) == (40 * Gst.MSECOND, 40 * Gst.MSECOND)
    assert_carries_all(frame)


def test_output_changes_while_playing():
    with Pipeline("motionblobs name=motion") as pipeline:
        pipeline.push(EMPTY)
        for output in ("mask", "masked", "video", "masked", "mask", "video"):
            pipeline["motion"].props.output = output
            frame = pipeline.push(BUSY)
            assert np.array_equal(frame.pixels, OUTPUTS[output])
            assert_carries_all(frame)


def test_masked_leaves_a_shared_buffer_alone():
    side = "tee name=t ! queue ! appsink name=side async=false t."
    with Pipeline(f"{side} ! motionblobs output=masked") as pipeline:
        pipeline.push(EMPTY)
        pipeline.push(BUSY)
        samples = [pipeline["side"].emit("pull-sample") for _ in range(2)]
        assert np.array_equal(Frame(samples[1]).pixels, BUSY)


@pytest.mark.parametrize(
    "after", ["videoconvert ! video/x-raw,format=I420", "videoscale", "pngenc"]
)
def test_mask_feeds_stock_elements(after):
    source = "videotestsrc num-buffers=3 pattern=ball ! video/x-raw,format=NV12,width=99,height=61"
    assert len(run(f"{source} ! motionblobs output=mask ! {after}").frames) == 3


def test_drawing_on_the_output_leaves_the_meta_alone():
    description = "motionblobs output=mask ! motionblobs label=b threshold=255 output=masked"
    frame = run(description, [EMPTY, BUSY]).frames[1]
    masks = masks_of(frame)
    assert not frame.pixels.any()
    assert list(masks) == ["motion", "b"]
    assert np.array_equal(masks["motion"]["pixels"], MASK)


def test_a_label_has_one_mask():
    frame = run("motionblobs threshold=255 ! motionblobs", [EMPTY, BUSY]).frames[1]
    assert len(plain(frame.buffer.get_custom_meta("LookoutMaskMeta").get_structure())["masks"]) == 1
    assert_carries_all(frame)


def test_version_1_survives_stock_elements():
    after = "videoconvert ! videoscale ! video/x-raw,format=I420,width=50,height=30"
    frame = run(f"motionblobs ! {after}", [EMPTY, BUSY]).frames[1]
    fields = plain(frame.buffer.get_custom_meta("LookoutMaskMeta").get_structure())
    assert fields["masks"][0].pop("buffer").get_size() == 61 * 100
    assert fields == {
        "version": 1,
        "masks": [{"label": "motion", "width": 99, "height": 61, "stride": 100, "blind": False}],
    }
    assert np.array_equal(masks_of(frame)["motion"]["pixels"], MASK)


@pytest.mark.parametrize("output", OUTPUTS)
def test_only_a_mask_leaves_cuda_memory(output):
    """Under these caps a buffer in system memory is read where it is, so no GPU is needed."""
    caps = make_caps(BUSY).replace("x-raw", "x-raw(memory:CUDAMemory)")
    with Pipeline(f"motionblobs output={output}") as pipeline:
        pipeline.push(EMPTY, caps)
        frame = pipeline.push(BUSY, caps)
        assert ("CUDAMemory" in frame.sample.get_caps().to_string()) == (output != "mask")
        assert np.array_equal(frame.pixels, OUTPUTS[output])
