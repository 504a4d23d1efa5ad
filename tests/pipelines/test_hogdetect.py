# SPDX-License-Identifier: LGPL-2.1-or-later
"""hogdetect beside OpenCV, with OpenCV's models, and on awkward frames and files."""

import math
import re

import cv2
import numpy as np
import pytest
from support import clips, paths
from support.pipeline import Gst, GstVideo, Pipeline, launch, make_caps, rects, run

WINDOWS = "grouping=none trim=false padding=0"
TOLERANCE = 0.02


def score(box):
    return math.log(box["confidence"] / (1 - box["confidence"])) / 3


def save(descriptor, weights, path):
    descriptor.setSVMDetector(weights)
    descriptor.save(str(path))
    return path


@pytest.fixture(scope="module")
def peer():
    descriptor = cv2.HOGDescriptor()
    descriptor.setSVMDetector(descriptor.getDefaultPeopleDetector())
    return descriptor


@pytest.fixture(scope="module")
def model(peer, tmp_path_factory):
    path = tmp_path_factory.mktemp("hog") / "people.yml"
    peer.save(str(path))
    return path


@pytest.fixture(scope="module")
def colour():
    """Walkers, enlarged to fill the window."""
    frame = clips.read_frames(paths.VTEST, 100, 101, format="RGB")[0]
    return cv2.resize(frame[100:300, 300:700], None, fx=1.6, fy=1.6)


@pytest.fixture(scope="module")
def grey(colour):
    return cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY)


def detect(picture, model, properties=""):
    return run(f"hogdetect model={model} {properties}", [picture]).frames[0].boxes


def assert_scores_match(picture, descriptor, model, stride=8):
    width, height = descriptor.winSize
    settings = f"{WINDOWS} hit-threshold=-100 max-size-height={height} win-stride={stride}"
    ours = {(box["x"], box["y"]): score(box) for box in detect(picture, model, settings)}
    theirs = picture if picture.ndim == 2 else cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    places, scores = descriptor.detect(theirs, hitThreshold=-100, winStride=(stride, stride))
    assert set(ours) == set(map(tuple, places))
    errors = [abs(ours[x, y] - value) for (x, y), value in zip(places, scores.ravel(), strict=True)]
    assert max(errors) < TOLERANCE


@pytest.mark.parametrize("stride", [8, 4, 12, 16])
def test_window_scores_are_opencvs(grey, peer, model, stride):
    assert_scores_match(grey, peer, model, stride)


def test_colour_scores_are_opencvs(colour, peer, model):
    assert_scores_match(colour, peer, model)


def test_faint_gradients_score_as_in_opencv(peer, model):
    ramp = np.add.outer(np.arange(160) / 23, np.arange(320) / 9)
    noise = np.random.default_rng(1).random(ramp.shape) * np.linspace(0, 1, 320)
    assert_scores_match((212 + ramp + noise).astype(np.uint8), peer, model)


def test_daimler_model_as_xml(grey, tmp_path):
    descriptor = cv2.HOGDescriptor((48, 96), (16, 16), (8, 8), (8, 8), 9)
    path = save(descriptor, descriptor.getDaimlerPeopleDetector(), tmp_path / "daimler.xml")
    assert_scores_match(grey, descriptor, path)


@pytest.mark.parametrize(
    "sizes, bins, signed",
    [
        ([(128, 64), (16, 16), (8, 8), (8, 8)], 9, False),
        ([(32, 32), (8, 8), (4, 4), (4, 4)], 18, True),
        ([(48, 40), (24, 16), (8, 8), (8, 16)], 7, False),
    ],
)
def test_other_shapes_of_model(grey, tmp_path, sizes, bins, signed):
    descriptor = cv2.HOGDescriptor(*sizes, bins, 1, -1, 0, 0.2, True, 64, signed)
    weights = np.random.default_rng(2).normal(0, 0.05, descriptor.getDescriptorSize())
    assert_scores_match(grey, descriptor, save(descriptor, weights, tmp_path / "own.yml"))


@pytest.mark.parametrize("grouping, neighbours, padding", [("none", 0, 0), ("opencv", 2, 8)])
def test_boxes_are_those_of_detect_multi_scale(grey, peer, model, grouping, neighbours, padding):
    theirs, _ = peer.detectMultiScale(grey, 0, (8, 8), (padding, padding), 1.05, neighbours)
    ours = detect(grey, model, f"grouping={grouping} trim=false padding={padding}")
    assert len(ours) == len(theirs) > 1
    for rect in theirs:
        assert np.abs(np.array(rects(ours)) - rect).max(axis=1).min() <= (1 if neighbours else 0)


def test_suppression_leaves_one_body_for_each_walker(grey, model):
    windows = detect(grey, model, "trim=false")
    bodies = detect(grey, model)
    assert 2 <= len(bodies) == len(windows) < len(detect(grey, model, "grouping=none")) / 4
    assert {box["label"] for box in bodies} == {"person"}
    best, window = (max(boxes, key=score) for boxes in (bodies, windows))
    assert best["height"] == pytest.approx(0.75 * window["height"], abs=1)
    assert best["width"] == pytest.approx(0.41 * best["height"], abs=2)


def test_one_window_above_the_threshold_is_reported(grey, model):
    """hog: just one window above the threshold: reported."""
    second, first = sorted(detect(grey, model, "grouping=none"), key=score)[-2:]
    alone = detect(grey, model, f"hit-threshold={(score(first) + score(second)) / 2}")
    assert rects(alone) == rects([first])
    assert alone[0]["confidence"] == first["confidence"]


@pytest.mark.parametrize("size", [(63, 127), (77, 101), (1, 1)])
def test_frames_below_the_window_give_nothing(grey, model, size):
    """hog: 63x127 and 77x101 frames, padding 8. frames: 1x1; none, and no error."""
    assert detect(cv2.resize(grey, size), model, "padding=8 hit-threshold=-100") == []


@pytest.mark.parametrize("width", [357, 358, 359])
def test_padded_rows(grey, peer, model, width):
    """frames: widths 357, 358, 359; padded rows: the same boxes as tightly packed."""
    picture = np.ascontiguousarray(grey[:, :width])
    assert_scores_match(picture, peer, model)
    found = []
    for stride in (width, 400):
        rows = np.pad(picture, ((0, 0), (0, stride - width)), constant_values=255)
        buffer = Gst.Buffer.new_wrapped(rows.tobytes())
        layout = (GstVideo.VideoFormat.GRAY8, width, len(rows), 1, [0] * 4, [stride, 0, 0, 0])
        GstVideo.buffer_add_video_meta_full(buffer, GstVideo.VideoFrameFlags.NONE, *layout)
        with Pipeline(f"hogdetect model={model}") as pipeline:
            found.append(pipeline.push(buffer, make_caps(picture)).boxes)
    assert found[0] == found[1] == detect(picture, model) != []


def test_changes_mid_stream(grey, colour, model):
    """frames: size or format changes mid-stream; no timestamps; framerate 0/1: carries on."""
    pictures = [grey, colour, grey[:100, :50], colour[:, :400], grey]
    with Pipeline(f"hogdetect model={model}") as pipeline:
        found = [pipeline.push(p, make_caps(p, fps=0), stamp=False).boxes for p in pictures]
    assert found == [detect(picture, model) for picture in pictures]


def test_seek(model):
    """frames: a seek: carries on."""
    source = f"filesrc location={paths.VTEST} ! decodebin"
    with Pipeline(f"{source} ! hogdetect model={model} hit-threshold=-0.5", feed=False) as pipeline:
        pipeline["end"].props.max_buffers = 1
        first = pipeline.pull().boxes
        pipeline.pull()
        assert pipeline.bin.seek_simple(Gst.Format.TIME, Gst.SeekFlags.FLUSH, 0)
        assert pipeline.pull().boxes == first != []


def test_yuv_is_searched_by_its_luma(grey, model):
    planes = np.vstack([grey, np.random.default_rng(3).integers(0, 256, (160, 640), np.uint8)])
    caps = make_caps(grey, "I420") + ",colorimetry=1:4:0:0"
    with Pipeline(f"hogdetect model={model}") as pipeline:
        assert pipeline.push(planes, caps).boxes == detect(grey, model)


def test_sizes_and_upscale(grey, model):
    every = rects(detect(grey, model, "grouping=none padding=0"))
    limited = detect(grey, model, "grouping=none padding=0 min-size-height=105 max-size-width=50")
    assert rects(limited) == [r for r in every if r[3] >= 105 and r[2] <= 50] != []
    half = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    best = max(detect(half, model, "upscale=2"), key=score)
    whole = np.array(rects(detect(grey, model)))
    assert np.abs(whole - 2 * np.array(rects([best]))).max(axis=1).min() < 12


def edit(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, count=1)


BAD_MODELS = {
    "empty": (lambda text: "", "empty"),
    "truncated": (lambda text: text[:20000], "cut short"),
    "prose": (lambda text: "Not a model at all.\n", "not a HOG model"),
    "cascade": (lambda text: paths.cascade("lbpcascade_frontalface").read_text(), "a cascade"),
    "no-weights": (lambda text: text[: text.index("   SVMDetector")], "no SVMDetector"),
    "too-few": (edit(r"64, 128", "64, 136"), "3781 numbers where 4033"),
    "misfit": (edit(r"64, 128", "65, 128"), "do not fill a window"),
    "huge": (edit(r"64, 128", "64, 1000000"), "the limit is 512"),
    "zero-cell": (edit(r"cellSize: \[ 8", "cellSize: [ 0"), "cellSize is 0x8"),
    "nan": (edit(r"SVMDetector: \[ [^,]*", "SVMDetector: [ .Nan"), "line 16: SVMDetector"),
    "body": (edit(r"nbins", "lookoutBody: [ 30, 0, 40, 96 ]\n   nbins"), "not inside the window"),
    "future": (edit(r"nbins", "lookoutVersion: 99\n   nbins"), "newer"),
    "deep": (lambda text: "[" * 10000, "nested too deeply"),
    "entity": (lambda text: '<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', "DOCTYPE"),
}


@pytest.mark.parametrize("name", [*BAD_MODELS, "missing"])
def test_bad_model_is_an_error(model, tmp_path, name):
    """models: missing, empty, truncated or foreign; out of range: names the file and cause."""
    path = tmp_path / "bad.yml"
    spoil, cause = BAD_MODELS.get(name, (None, "No such file"))
    if spoil:
        path.write_text(spoil(model.read_text()))
    done = launch(
        "videotestsrc", "num-buffers=1", "!", "hogdetect", f"model={path}", "!", "fakesink"
    )
    assert done.returncode > 0
    assert str(path) in done.stderr and cause in done.stderr


@pytest.mark.parametrize("suffix", ["yml", "xml", "json"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(grey, peer, model, tmp_path, suffix, encoding):
    path = tmp_path / f"people.{suffix}"
    peer.save(str(path))
    path.write_bytes(("\n" + path.read_text()).replace("\n", "\r\n\r\n").encode(encoding))
    assert detect(grey, path) == detect(grey, model)


def test_model_set_while_playing(grey, model, tmp_path):
    """models: set while playing: takes effect; a bad one warns and keeps the old model."""
    blind = save(cv2.HOGDescriptor(), np.append(np.zeros(3780), -1), tmp_path / "blind.yml")
    with Pipeline(f"hogdetect name=hog model={model}") as pipeline:
        before = pipeline.push(grey).boxes
        pipeline["hog"].props.model = str(tmp_path / "absent.yml")
        assert pipeline.push(grey).boxes == before != []
        pipeline["hog"].props.rescore_model = str(model)
        assert pipeline.push(grey).boxes == before
        pipeline["hog"].props.model = str(blind)
        assert pipeline.push(grey).boxes == []
    absent, not_kernel = pipeline.result.warnings
    assert "absent.yml" in absent and "no kernel SVM" in not_kernel


def test_cuda_gives_the_same_boxes(gpu, grey, colour, model):
    for picture in (grey, colour):
        assert detect(picture, model, "backend=cuda") == detect(picture, model, "backend=cpu")
