# SPDX-License-Identifier: LGPL-2.1-or-later
"""Models in every form that OpenCV writes and loads."""

import gzip
import re

import cv2
import numpy as np
import pytest
from support import faces, paths
from support.pipeline import run

OLD_CASCADE = paths.cascade("haarcascade_licence_plate_rus_16stages")
NOISE = np.random.default_rng(0).integers(0, 255, (40, 160), np.uint8)


def boxes(element, model, picture):
    return run(f"{element} backend=cpu model={model}", [picture]).frames[0].boxes


@pytest.fixture(scope="module")
def hog():
    """A small descriptor that accepts most windows, with scores that depend on every weight."""
    descriptor = cv2.HOGDescriptor((16, 32), (16, 16), (8, 8), (8, 8), 9, 1, -1, 0, 0.2, True)
    descriptor.setSVMDetector(np.append(np.random.default_rng(1).normal(0, 0.1, 108), 1))
    return descriptor


@pytest.mark.parametrize(
    "name", ["m.yml.gz", "m.xml.gz", "m.yml?base64", "m.xml?base64", "m.json?base64"]
)
def test_hog_packed_or_in_base64(hog, tmp_path, name):
    hog.save(str(tmp_path / "plain.yml"))
    hog.save(str(tmp_path / name))
    expected = boxes("hogdetect", tmp_path / "plain.yml", NOISE)
    assert boxes("hogdetect", tmp_path / name.split("?")[0], NOISE) == expected != []


def test_hog_as_opencv_5_writes_it(hog, tmp_path):
    old, new = tmp_path / "4.yml", tmp_path / "5.yml"
    hog.save(str(old))
    text = (
        old.read_text().replace("%YAML:1.0", "%YAML 1.2").replace("Gradient: 0", "Gradient: false")
    )
    new.write_text(text.replace("gammaCorrection: 1", "gammaCorrection: true"))
    assert "gammaCorrection: true" in new.read_text()
    assert boxes("hogdetect", new, NOISE) == boxes("hogdetect", old, NOISE)


def declared(encoding, comment=""):
    def rewrite(text):
        head = f'<?xml version="1.0" encoding="{encoding}"?><!-- {comment} -->'
        return re.sub(r"<\?xml.*?\?>", head, text).encode(encoding)

    return rewrite


CASCADE_FORMS = {
    "gzip": lambda text: gzip.compress(text.encode()),
    "ascii": declared("ASCII"),
    "windows-1252": declared("windows-1252", "© – café"),
    "utf-16": declared("UTF-16"),
    "a rule in a comment": declared("UTF-8", "----- x -----"),
}


@pytest.mark.parametrize("form", CASCADE_FORMS)
def test_cascade_forms(tmp_path, form):
    original, path = paths.cascade("lbpcascade_frontalface"), tmp_path / "model"
    path.write_bytes(CASCADE_FORMS[form](original.read_text()))
    element = "vjfacedetect min-neighbors=0 scale-factor=1.1"
    expected = boxes(element, original, faces.portrait())
    assert boxes(element, path, faces.portrait()) == expected != []


@pytest.mark.parametrize("suffix", ["yml", "json"])
def test_cascade_as_yaml_or_json(tmp_path, suffix):
    path = tmp_path / f"model.{suffix}"
    assert cv2.CascadeClassifier.convert(str(OLD_CASCADE), str(path))
    plate = np.full((60, 200), 90, np.uint8)
    cv2.rectangle(plate, (30, 14), (170, 46), 255, -1)
    cv2.putText(plate, "A123BC 77", (34, 40), cv2.FONT_HERSHEY_SIMPLEX, 0.75, 0, 2)
    element = "vjfacedetect min-neighbors=0 min-size-width=0 min-size-height=0 scale-factor=1.05"
    assert boxes(element, path, plate) == boxes(element, OLD_CASCADE, plate) != []


@pytest.mark.parametrize(
    "content, cause",
    [
        (gzip.compress(b" " * (1 << 20)) * 65, "too large when unpacked: the limit is 67108864"),
        (gzip.compress(OLD_CASCADE.read_bytes())[:-500], "gzip file is truncated"),
    ],
    ids=["large", "cut"],
)
def test_bad_gzip(tmp_path, content, cause):
    path = tmp_path / "model.xml.gz"
    path.write_bytes(content)
    assert (
        cause in run(f"videotestsrc num-buffers=1 ! vjfacedetect model={path}", may_fail=True).error
    )
