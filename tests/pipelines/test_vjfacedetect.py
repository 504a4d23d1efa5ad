# SPDX-License-Identifier: LGPL-2.1-or-later
"""vjfacedetect on the frames, models and uses that break other detectors."""

import concurrent.futures
import re

import cv2
import numpy as np
import pytest
from support import faces, paths
from support.pipeline import Gst, GstVideo, Pipeline, launch, make_buffer, make_caps, rects, run

EVERY_WINDOW = "vjfacedetect min-neighbors=0"
YUV = ["I420", "YV12", "NV12", "NV21", "Y42B", "Y444", "YUY2", "UYVY", "P010_10LE"]
RGB = ["RGB", "BGR", "RGBx", "BGRx", "xRGB", "xBGR", "RGBA", "BGRA", "ARGB", "ABGR"]


def boxes_of(description, picture):
    return run(description, [picture]).frames[0].boxes


@pytest.mark.parametrize("format", RGB)
def test_rgb_orders(format):
    picture = faces.portrait("RGB")
    found = boxes_of(f"videoconvert ! video/x-raw,format={format} ! {EVERY_WINDOW}", picture)
    assert found and rects(found) == faces.opencv_finds(picture, neighbors=0)


@pytest.mark.parametrize("colorimetry", ["bt601", "1:4:0:0"], ids=["limited", "full"])
@pytest.mark.parametrize("format", YUV)
def test_yuv_is_seen_at_full_range(format, colorimetry):
    caps = f"video/x-raw,format={format},colorimetry=(string){colorimetry}"
    frame = run(f"videoconvert ! {caps} ! {EVERY_WINDOW}", [faces.portrait("RGB")]).frames[0]
    luma = frame.pixels
    if luma.ndim == 3:
        luma = luma[:, :, 0 if format == "YUY2" else 1]
    if colorimetry == "bt601":
        luma = np.clip(np.floor((luma - 16.0) * 255 / 219 + 0.5), 0, 255).astype(np.uint8)
    assert frame.boxes and rects(frame.boxes) == faces.opencv_finds(luma.copy(), neighbors=0)


@pytest.mark.parametrize("format", ["GRAY8", "RGB"])
@pytest.mark.parametrize("width", [357, 358, 359])
def test_odd_widths(width, format):
    """frames: widths 357, 358, 359."""
    picture = faces.portrait(format)[:, :width].copy()
    found = boxes_of(EVERY_WINDOW, picture)
    assert found and rects(found) == faces.opencv_finds(picture, neighbors=0)


@pytest.mark.parametrize("size", [(1, 1), (23, 200), (200, 23)])
def test_smaller_than_the_window(size):
    """frames: 1x1 gives no boxes and no error."""
    picture = cv2.resize(faces.portrait(), size)
    meta = run("vjfacedetect mirror=true equalize=true", [picture]).frames[0].meta
    assert meta["boxes"] == [] and meta["analysed"] == ["face"]


def test_padded_rows():
    """frames: padded rows give the boxes of the same pixels tightly packed."""
    picture = faces.portrait()
    height, width = picture.shape
    stored = np.random.default_rng(1).integers(0, 256, (height + 3, width + 56), np.uint8)
    stored[3:, 5 : 5 + width] = picture
    buffer, stride = make_buffer(stored), stored.shape[1]
    GstVideo.buffer_add_video_meta_full(
        buffer,
        0,
        GstVideo.VideoFormat.GRAY8,
        width,
        height,
        1,
        [3 * stride + 5, 0, 0, 0],
        [stride, 0, 0, 0],
    )
    with Pipeline(EVERY_WINDOW) as pipeline:
        found = pipeline.push(buffer, make_caps(picture)).boxes
    assert found and found == boxes_of(EVERY_WINDOW, picture)


def test_a_short_buffer_is_an_error():
    with Pipeline("vjfacedetect") as pipeline:
        pipeline.push(Gst.Buffer.new_wrapped(bytes(100)), make_caps(faces.portrait()))
    assert "100 bytes" in pipeline.result.error


def test_size_and_format_change_without_timestamps():
    """frames: size or format changes mid-stream; no timestamps; framerate 0/1."""
    pictures = [faces.portrait(), cv2.resize(faces.portrait("RGB"), (501, 377)), faces.portrait()]
    with Pipeline("vjfacedetect") as pipeline:
        found = [pipeline.push(p, make_caps(p, fps=0), stamp=False).boxes for p in pictures]
    assert all(found) and list(map(rects, found)) == list(map(faces.opencv_finds, pictures))
    assert pipeline.result.named("facedetect")[0]["timestamp"] == Gst.CLOCK_TIME_NONE


def test_a_seek_restarts_the_interval():
    """frames: a seek."""
    with Pipeline(
        "videotestsrc num-buffers=4000 ! vjfacedetect interval=1000 ! queue max-size-buffers=1",
        feed=False,
    ) as pipeline:
        pipeline["end"].props.max_buffers = 1
        assert [pipeline.pull().meta["analysed"] for _ in range(2)] == [["face"], []]
        assert pipeline.bin.seek_simple(Gst.Format.TIME, Gst.SeekFlags.FLUSH, 500 * Gst.SECOND)
        frame = pipeline.pull()
        assert frame.buffer.pts == 500 * Gst.SECOND and frame.meta["analysed"] == ["face"]


def test_python_reads_three_faces():
    """detect: Python reads the boxes of a frame with three faces, with confidence."""
    frame = run("vjfacedetect", [np.hstack([faces.portrait()] * 3)]).frames[0]
    assert len(frame.rois) == 3
    assert [(roi.x, roi.y, roi.w, roi.h) for roi in frame.rois] == rects(frame.boxes)
    assert rects(frame.boxes) == faces.in_order(rects(frame.boxes))
    for roi, box in zip(frame.rois, frame.boxes, strict=True):
        assert 0.5 < box["confidence"] <= 1 and box["label"] == "face"
        assert roi.get_param("detection").get_value("confidence") == box["confidence"]


def test_every_hit_is_reported():
    """detect: min-neighbors=0 on a busy picture; no silent cap."""
    busy = np.tile(cv2.resize(faces.portrait(), (120, 88)), (9, 9))
    found = boxes_of(f"{EVERY_WINDOW} scale-factor=1.05 min-size-width=0 min-size-height=0", busy)
    assert len(found) > 2000
    assert rects(found) == faces.opencv_finds(busy, scale=1.05, neighbors=0, least=(0, 0))
    assert all(0 < box["confidence"] < 1 for box in found)


def test_min_confidence():
    everything = boxes_of(EVERY_WINDOW, faces.portrait())
    middle = float(np.median([box["confidence"] for box in everything]))
    kept = boxes_of(f"{EVERY_WINDOW} min-confidence={middle!r}", faces.portrait())
    assert rects(kept) == rects(box for box in everything if box["confidence"] >= middle)
    assert 0 < len(kept) < len(everything)


def test_eight_pipelines_at_once():
    """detect: eight pipelines in one process each give what they give alone."""
    clips = [
        [cv2.resize(faces.portrait(), (400 + 30 * i, 300 + j)) for j in range(4)] for i in range(8)
    ]

    def play(pictures, threads=0):
        return [f.boxes for f in run(f"{EVERY_WINDOW} n-threads={threads}", pictures).frames]

    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        together = list(pool.map(play, clips))
    assert together == [play(pictures, threads=1) for pictures in clips]


def test_boxes_follow_a_scale():
    """detect: after videoconvert and videoscale, boxes halve; confidence and track stay."""
    detect, pictures = "vjfacedetect ! boxtrack min-hits=1", [faces.portrait("RGB")] * 2
    half = "videoconvert ! videoscale ! video/x-raw,format=I420,width=180,height=132 ! boxfilter"
    (before,), (after,) = (run(d, pictures).frames[1].boxes for d in (detect, f"{detect} ! {half}"))
    assert all(abs(after[key] - before[key] / 2) < 1 for key in ("x", "y", "width", "height"))
    assert (after["confidence"], after["track"]) == (before["confidence"], before["track"])


@pytest.mark.skipif(Gst.version()[:2] >= (1, 28), reason="this videocrop keeps boxes")
def test_lost_boxes_are_told_from_none():
    meta = run("vjfacedetect ! videocrop left=40 ! boxfilter", [faces.portrait()]).frames[0].meta
    assert (meta["boxes"], meta["analysed"], meta["lost"]) == ([], [], ["face"])


def broken_models():
    good = paths.cascade("haarcascade_eye").read_text()
    lbp = paths.cascade("lbpcascade_frontalface").read_text()
    old = paths.cascade("haarcascade_licence_plate_rus_16stages").read_text()
    return {
        "missing": (None, "No such file"),
        "empty": ("", "empty"),
        "truncated": (good[: len(good) // 2], "truncated"),
        "not-xml": ("GIF89a", "not an XML file"),
        "foreign": ("<svg><g/></svg>", "not an OpenCV cascade"),
        "hog": (good.replace(">HAAR<", ">HOG<"), "HOG"),
        "feature": (good.replace("0 -1 0 1.29", "0 -1 99999 1.29"), "feature index 99999"),
        "leaf": (good.replace("0 -1 0 1.29", "0 -7 0 1.29"), "leaf index -7"),
        "node": (good.replace("0 -1 0 1.29", "5 -1 0 1.29"), "node index 5"),
        "word": (good.replace("0 -1 0 1.29", "0 -1 0 x1.29"), "not a number"),
        "rectangle": (re.sub(r"(<rects>\s*<_>\s*)\d+", r"\g<1>19", good), "outside the 20x20"),
        "lbp-rectangle": (re.sub(r"(<rect>\s*)\d+", r"\g<1>23", lbp), "outside the 24x24"),
        "old-rectangle": (old.replace("32 2 8 6 -1.", "62 2 8 6 -1."), "outside the 64x16"),
    }


@pytest.mark.parametrize("case", broken_models())
def test_a_bad_model_is_an_error(case, tmp_path):
    """models: the error names the file and the cause; gst-launch exits non-zero."""
    text, cause = broken_models()[case]
    path = tmp_path / "model.xml"
    if text is not None:
        path.write_text(text)
    done = launch(
        "videotestsrc", "num-buffers=1", "!", "vjfacedetect", f"model={path}", "!", "fakesink"
    )
    assert done.returncode != 0
    assert cause in done.stderr.partition(f"{path}: ")[2]


def test_model_set_while_playing(tmp_path):
    """models: a good one takes effect at the next frame; a bad one warns and the old one stays."""
    picture, other = faces.portrait(), "haarcascade_frontalface_alt2"
    with Pipeline(f"{EVERY_WINDOW} name=detector") as pipeline:
        found = [rects(pipeline.push(picture).boxes)]
        for model in (paths.cascade(other), tmp_path / "missing.xml"):
            pipeline["detector"].props.profile = str(model)
            found.append(rects(pipeline.push(picture).boxes))
        assert pipeline["detector"].props.model == str(paths.cascade(other))
    assert found == [
        faces.opencv_finds(picture, n, neighbors=0) for n in (faces.DEFAULT, other, other)
    ]
    assert len(pipeline.result.warnings) == 1 and "missing.xml" in pipeline.result.warnings[0]


def test_nearest_finds_the_face_in_other_windows():
    linear, nearest = (
        [
            rects(boxes_of(f"{d} interpolation={i}", faces.portrait()))
            for d in ("vjfacedetect", EVERY_WINDOW)
        ]
        for i in ("linear", "nearest")
    )
    assert faces.overlap(linear[0][0], nearest[0][0]) > 0.7 and linear[1] != nearest[1]


def test_cuda_fails_loudly_and_auto_quietly():
    command = ["videotestsrc", "num-buffers=2", "!", "vjfacedetect", "cuda-device-id=99"]
    loud, quiet = (launch(*command, f"backend={b}", "!", "fakesink") for b in ("cuda", "auto"))
    assert loud.returncode != 0 and "CUDA" in loud.stderr
    assert (quiet.returncode, quiet.stderr) == (0, "")
    with Pipeline("vjfacedetect name=detector cuda-device-id=99") as pipeline:
        assert pipeline.push(faces.portrait()).boxes
        assert pipeline["detector"].props.active_backend.value_nick == "cpu"
