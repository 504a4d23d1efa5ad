# SPDX-License-Identifier: LGPL-2.1-or-later
"""vjfacedetect gives OpenCV's boxes, and the stock element's messages."""

import cv2
import numpy as np
import pytest
from support import clips, faces, paths, photos
from support.pipeline import Gst, rects, run

CASCADES = sorted(path.stem for path in paths.OPENCV_DATA.glob("*cascades/*.xml"))


def found(properties, pictures):
    return [rects(frame.boxes) for frame in run(f"vjfacedetect {properties}", pictures).frames]


@pytest.mark.parametrize("format", ["GRAY8", "RGB"])
@pytest.mark.parametrize("clip", [paths.MEGAMIND, paths.VTEST], ids=lambda path: path.stem)
@pytest.mark.unsanitized
def test_clips(clip, format):
    pictures = clips.read_frames(clip, 3 if format == "RGB" else 13, 270, 22, format=format)
    expected = [faces.opencv_finds(picture, neighbors=1) for picture in pictures]
    assert any(expected)
    assert found("min-neighbors=1", pictures) == expected


@pytest.mark.parametrize("name", ["fddb", "wider", "cmu-mit"])
def test_photos(data, name):
    pictures = list(photos.read(f"faces/{name}").values())[::8]
    assert found("", pictures) == [faces.opencv_finds(picture) for picture in pictures]


@pytest.fixture(scope="module")
def busy_pictures():
    """Between them, each of OpenCV's cascades finds something."""
    street = clips.read_frames(paths.VTEST, 100, 101)[0][100:400, 250:]
    text = np.full((120, 300), 230, np.uint8)
    cv2.rectangle(text, (45, 42), (215, 80), 20, 2)
    cv2.putText(text, "A123BC77", (50, 72), cv2.FONT_HERSHEY_SIMPLEX, 1, 20, 2)
    samples = [
        cv2.imread(str(paths.CLIPS / name), 0)
        for name in ("messi5.jpg", "baboon.jpg", "chicky_512.png", "building.jpg")
    ]
    close_up = clips.read_frames(paths.MEGAMIND, 220, 221, size=(360, 264))[0]
    return [close_up, street, text, *(cv2.resize(s, (301, 299)) for s in samples)]


def test_all_of_opencv_data_is_there():
    assert len(CASCADES) == 22


@pytest.mark.parametrize("name", CASCADES)
def test_every_window_of_every_cascade(name, busy_pictures):
    """models: every file of opencv-data loads, the old-format one too."""
    properties = "min-neighbors=0 min-size-width=0 min-size-height=0 scale-factor=1.15"
    expected = [faces.opencv_finds(p, name, 1.15, 0, (0, 0)) for p in busy_pictures]
    assert any(expected)
    assert found(f"model={paths.cascade(name)} {properties}", busy_pictures) == expected


@pytest.mark.parametrize(
    "least, most", [((90, 90), (0, 0)), ((0, 0), (150, 150)), ((150, 150), (150, 150))]
)
def test_size_limits(least, most):
    properties = "min-size-width={} min-size-height={} max-size-width={} max-size-height={}"
    expected = faces.opencv_finds(faces.portrait(), faces.DEFAULT, 1.25, 0, least, most)
    assert expected
    ours = found(properties.format(*least, *most) + " min-neighbors=0", [faces.portrait()])
    assert ours == [expected]


def test_finest_scale_factor():
    picture = cv2.resize(faces.portrait(), None, fx=0.4, fy=0.4)
    assert found("scale-factor=1.01", [picture]) == [faces.opencv_finds(picture, scale=1.01)]


def test_equalize_is_equalizehist():
    dim = (faces.portrait() * 0.15).astype(np.uint8)
    expected = faces.opencv_finds(cv2.equalizeHist(dim), neighbors=0)
    assert expected
    assert found("equalize=true min-neighbors=0", [dim]) == [expected]


PARTS = {"eyes": "haarcascade_eye", "mouth": "haarcascade_smile", "nose": "haarcascade_eye"}


@pytest.mark.parametrize(
    "properties",
    [
        "",
        "updates=on_change",
        "updates=on_face min-neighbors=5 scale-factor=1.3",
        "updates=none",
        "min-stddev=46 flags=0",
        f"profile={paths.cascade('haarcascade_frontalface_alt2')} min-size-width=60",
        " ".join(f"{part}-profile={paths.cascade(name)}" for part, name in PARTS.items()),
    ],
    ids=["defaults", "on_change", "on_face", "none", "min-stddev", "profile", "parts"],
)
@pytest.mark.unsanitized
def test_same_messages_as_the_stock_element(properties):
    if not Gst.ElementFactory.find("facedetect"):
        pytest.skip("the stock facedetect is not installed")
    pictures = clips.read_frames(paths.MEGAMIND, 0, 270, 23, size=(480, 352), format="RGB")
    pictures[5] = np.zeros_like(pictures[5])

    def messages(element):
        result = run(f"{element} display=false {properties}", pictures).named("facedetect")
        for message in result:
            message["faces"].sort(key=lambda face: (face["y"], face["x"]))
            for face in message["faces"]:
                face.pop("confidence", None)
        return result

    threads = cv2.getNumThreads()
    cv2.setNumThreads(1)  # which of several eyes OpenCV lists first depends on its threads
    try:
        expected = messages("facedetect")
    finally:
        cv2.setNumThreads(threads)
    assert messages("vjfacedetect") == expected
    assert "none" in properties or any(message["faces"] for message in expected)
    assert "eyes" not in properties or "eyes->x" in str(expected)


def test_display_draws_round_the_face():
    picture = faces.portrait("RGB")
    frame = run("vjfacedetect display=true", [picture]).frames[0]
    x, y, width, height = rects(frame.boxes)[0]
    changed = (frame.pixels != picture).any(axis=2)
    assert changed[y + height // 2, x] and changed[y + height // 2, x + width - 1]
    assert not changed[y + height // 4 : y + height * 3 // 4, x + width // 4 : x + width // 2].any()
