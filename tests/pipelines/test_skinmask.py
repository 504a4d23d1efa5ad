# SPDX-License-Identifier: LGPL-2.1-or-later
import itertools
import tarfile

import cv2
import numpy as np
import pytest
from support import clips, paths, skin, tracking
from support.pipeline import Gst, Pipeline, make_caps, rects, run

SKIN, BLUE = (205, 150, 125), (40, 80, 200)


@pytest.fixture(scope="module")
def photo():
    return clips.read_frames(paths.MEGAMIND, 60, 61, format="RGB")[0]


def masks_of(pictures, settings=""):
    result = run(f"skinmask output=mask {settings}", pictures, may_fail=True)
    if result.error and "trained_models" in result.error:
        pytest.skip(result.error)
    assert result.error is None
    return [frame.pixels > 0 for frame in result.frames]


def is_blind(frame):
    masks = frame.buffer.get_custom_meta("LookoutMaskMeta").get_structure().get_value("masks")
    return masks.array[0].get_value("blind")


def test_the_rules_are_the_papers():
    levels = np.random.default_rng(1).integers(0, 256, (300, 501, 3), np.uint8)
    colours = np.vstack([levels, 160 + levels % 96])
    r, g, b = colours.astype(int).transpose(2, 0, 1)
    spread = np.ptp(colours, axis=2)
    daylight = (r > 95) & (g > 40) & (b > 20) & (spread > 15) & (abs(r - g) > 15) & (r > g)
    flash = (r > 220) & (g > 210) & (b > 170) & (abs(r - g) <= 15) & (g > b)
    rgb = (daylight | flash) & (r > b)
    converted = cv2.cvtColor(colours, cv2.COLOR_RGB2YCrCb)
    ycbcr = cv2.inRange(converted, (0, 133, 77), (255, 173, 127)) > 0
    for settings, expected in {
        "": rgb | ycbcr,
        "method=rgb-and-ycbcr": rgb & ycbcr,
        "method=rgb": rgb,
        "method=ycbcr": ycbcr,
    }.items():
        assert np.array_equal(masks_of([colours], settings)[0], expected), settings


def encode(rgb, kr, kb, limited):
    """Y444 bytes."""
    r, g, b = rgb.astype(float).transpose(2, 0, 1)
    y = kr * r + (1 - kr - kb) * g + kb * b
    chroma = np.stack([(b - y) / (2 - 2 * kb), (r - y) / (2 - 2 * kr)])
    if limited:
        y, chroma = 16 + y * 219 / 255, chroma * 224 / 255
    return np.rint([y, *(chroma + 128)]).clip(0, 255).astype(np.uint8).tobytes()


@pytest.mark.parametrize("method", ["rgb", "ycbcr", "learned"])
def test_colorimetry(photo, method):
    """The same photo as RGB, BT.601 and BT.709, limited and full range: the same mask but for
    rounding. So a pixel may differ only if a colour within two levels gets the other verdict."""
    photo = np.ascontiguousarray(photo[::2, ::2])
    nudges = itertools.product((-2, 0, 2), repeat=3)
    nudged = [(photo + np.array(nudge)).clip(0, 255).astype(np.uint8) for nudge in nudges]
    expected, *near = masks_of([photo, *nudged], f"method={method}")
    sure = (np.array(near) == expected).all(0)
    assert (expected & sure).mean() > 0.01
    with Pipeline(f"skinmask output=mask method={method}") as pipeline:
        for matrix, kr, kb in [(4, 0.299, 0.114), (3, 0.2126, 0.0722)]:
            for limited in (False, True):
                caps = f"{make_caps(photo, 'Y444')},colorimetry={1 + limited}:{matrix}:5:1"
                buffer = Gst.Buffer.new_wrapped(encode(photo, kr, kb, limited))
                found = pipeline.push(buffer, caps).pixels > 0
                assert np.array_equal(found[sure], expected[sure]), caps


@pytest.mark.parametrize(
    "format", "I420 YV12 NV12 NV21 Y42B YUY2 UYVY P010_10LE BGR RGBx xBGR ARGB".split()
)
def test_formats(format):
    picture = np.full((40, 358, 3), BLUE, np.uint8)
    picture[8:24, 300:] = SKIN
    description = f"videoconvert chroma-mode=none ! video/x-raw,format={format} ! skinmask"
    found = run(f"{description} method=rgb-and-ycbcr output=mask", [picture]).frames[0].pixels
    assert np.array_equal(found > 0, picture[..., 0] == SKIN[0])


def test_cleanup_and_blobs():
    picture = np.full((120, 160, 3), BLUE, np.uint8)
    picture[20:60, 30:70] = picture[80:100, 100:150] = picture[5, 5] = SKIN
    picture[40, 50] = BLUE
    raw, clean = masks_of([picture])[0], masks_of([picture], "cleanup=true")[0]
    assert raw[5, 5] and not raw[40, 50]
    assert not clean[5, 5] and clean[40, 50]

    frame = run("skinmask blobs=true", [picture]).frames[0]
    assert rects(frame.boxes) == [(30, 20, 40, 40), (100, 80, 50, 20)]
    assert frame.meta["analysed"] == ["skin"]
    assert np.array_equal(frame.pixels, picture)
    assert len(run("skinmask blobs=true min-area=0", [picture]).frames[0].boxes) == 3


def test_a_night_picture_is_blind(photo):
    grey = np.repeat(cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)[..., None], 3, 2)
    noise = np.random.default_rng(1).normal(0, 6, grey.shape)
    nights = [grey, grey + noise, grey * [1.08, 1, 1.12] + noise, grey + [6, 0, -8]]
    pictures = [photo, *(night.clip(0, 255).astype(np.uint8) for night in nights)]
    for description in ("skinmask", "videoconvert ! video/x-raw,format=NV12 ! skinmask"):
        frames = run(description, pictures).frames
        assert [is_blind(frame) for frame in frames] == [False, True, True, True, True]


@pytest.mark.unsanitized
def test_accuracy_on_photos(data):
    with tarfile.open(data / "skin" / "pratheepan" / "images.tar") as archive:
        files = {
            member.name: archive.extractfile(member).read() for member in archive if member.isfile()
        }

    def decode(folder, flags):
        names = sorted(name for name in files if name.startswith(folder))
        return [cv2.imdecode(np.frombuffer(files[name], np.uint8), flags) for name in names]

    photos = [image[..., ::-1] for image in decode("images/", cv2.IMREAD_COLOR)]
    truth = np.hstack([mask.ravel() > 0 for mask in decode("masks/", cv2.IMREAD_GRAYSCALE)])
    gate = np.hstack([mask.ravel() for mask in masks_of(photos)])
    assert (gate & truth).sum() / truth.sum() > 0.985
    learned = np.hstack([mask.ravel() for mask in masks_of(photos, "method=learned")])
    assert 2 * (learned & truth).sum() / (learned.sum() + truth.sum()) > 0.68


def test_adaptive_learns_from_upstream_boxes_and_forgets_at_a_new_size(tmp_path):
    picture = np.full((120, 160, 3), (90, 140, 60), np.uint8)
    picture[:40, 120:] = SKIN
    picture[20:60, 20:60] = picture[80:100, 80:100] = BLUE
    head = tracking.box(20, 20, 40, 40, "head")
    boxes = tracking.importing(tmp_path / "boxes.jsonl", [[], [head], [], []])
    frames = run(
        f"{boxes} ! skinmask method=adaptive face-label=head output=mask",
        [picture, picture, picture, picture[:112]],
    ).frames
    pink, blue = ((picture == color).all(2) for color in (SKIN, BLUE))
    for frame, expected in zip(frames, [pink, blue, blue, pink[:112]], strict=True):
        assert np.array_equal(frame.pixels > 0, expected)


@pytest.mark.unsanitized
def test_adaptive_on_labelled_photos(data, models):
    pipeline = "nndetect max-side=480 ! skinmask method=adaptive"
    scores = skin.score(pipeline)
    assert scores["f1"] >= 0.75 and scores["recall_below_60"] >= 0.6
    assert skin.score(pipeline, "a quarter of the light")["f1"] >= 0.65
