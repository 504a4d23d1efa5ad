# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-eval, and the accuracy of lookout-face."""

import json
import tarfile
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from support import faces, paths
from support.pipeline import run
from support.training import eval_command, evaluate, finish

DEFAULT = "haarcascade_frontalface_default"
STRICT = dict(model=DEFAULT, min_neighbors=8)


@pytest.fixture
def folder(tmp_path):
    """Three pictures of one face, and one of nothing. Returns the face's box too."""
    (tmp_path / "images").mkdir()
    for name in "a.png", "b, too.png", "c.png":
        cv2.imwrite(str(tmp_path / "images" / name), faces.portrait())
    cv2.imwrite(str(tmp_path / "images" / "empty.png"), np.zeros((40, 40), np.uint8))
    (box,) = faces.opencv_finds(faces.portrait(), DEFAULT, 1.1, 8, (0, 0))
    return dict(images=tmp_path / "images", labels=tmp_path / "labels.csv"), ",".join(map(str, box))


def test_counts(folder, tmp_path):
    """A hit, a miss, a box on an ignored label, and a false alarm in a picture with no row."""
    where, box = folder
    rows = f'file,x,y,w,h,ignore\nimages/a.png,{box},0\n"b, too.png",{box},1\nempty.png,1,1,30,30\n'
    where["labels"].write_text(rows)
    plot, found = tmp_path / "curve.svg", tmp_path / "found.csv"
    result = evaluate(**STRICT, **where, plot=plot, detections=found)
    assert result.pop("ms_per_image") > 0
    assert result == dict(
        version=1, images=4, objects=2, recall=0.5, false_alarms=1, ap=0.25, recall_at_20_false=0.5
    )
    assert found.read_text().count(f",{box},0.") == 3 and 'b, too.png",' in found.read_text()
    curves = ElementTree.parse(plot).findall("{http://www.w3.org/2000/svg}polyline")
    assert [len(curve.get("points").split()) for curve in curves] == [3, 2]
    assert "recall: 1.000" in finish(eval_command(**STRICT, **where, ignore_below=31)).stdout


@pytest.mark.parametrize(
    "rows, changes, cause",
    [
        ("file,x,y,w,h\nz.png,1,1,9,9\n", {}, "line 2: 'z.png' is not one of the images"),
        ("a.png,1,1,9,9\na.png,1,x,9,9\n", {}, "line 2: y is 'x'"),
        ("", {"model": "missing.xml"}, "missing.xml"),
        ("", {"scale_factor": 1}, "--scale-factor takes"),
        ("", {"plot": "no/such/folder.svg"}, "cannot write"),
    ],
)
def test_bad_input(folder, rows, changes, cause):
    where, _ = folder
    where["labels"].write_text(rows)
    done = finish(eval_command(**(STRICT | where | changes)), may_fail=True)
    assert done.returncode == 1 and cause in done.stderr


@pytest.fixture
def lookout_face():
    if '"lookout-face"' not in (paths.BUILD / "cascades" / "models.h").read_text():
        pytest.skip("this build has no trained models")


def test_opencv_finds_the_same_with_lookout_face(lookout_face):
    peer = cv2.CascadeClassifier(str(paths.ROOT / "cascades" / "lookout-face.xml"))
    (frame,) = run("vjfacedetect model=lookout-face", [faces.portrait()]).frames
    expected = peer.detectMultiScale(faces.portrait(), 1.25, 3, minSize=(30, 30)).tolist()
    assert expected
    assert [[b["x"], b["y"], b["width"], b["height"]] for b in frame.boxes] == expected


@pytest.mark.unsanitized
def test_lookout_face(lookout_face, data, tmp_path):
    """It reaches its stated recall, and lookout-eval agrees with the data's own scorer."""
    pairs = []
    for name in "wider", "cmu-mit", "fddb":
        source, found = data / "faces" / name, tmp_path / f"{name}.csv"
        with tarfile.open(source / "images.tar") as archive:
            archive.extractall(tmp_path / name)
        where = dict(images=tmp_path / name, labels=source / "labels.csv", detections=found)
        ours = evaluate(model="lookout-face", ignore_below=24, **where)
        pairs.append(f"{source}={found}")
    theirs = json.loads(finish([paths.SCORE, "faces", pairs[-1]]).stdout)
    assert {key: ours[key] for key in theirs} == pytest.approx(theirs, abs=0.001)
    assert json.loads(finish([paths.SCORE, "faces", *pairs]).stdout)["recall_at_20_false"] >= 0.66
