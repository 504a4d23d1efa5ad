# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-eval on ONNX models."""

import subprocess

import cv2
import pytest
from support import toy_detectors as toys
from support.training import eval_command, evaluate


@pytest.fixture
def labelled(tmp_path):
    """The options for a toy network, and a YOLO set of one red, one blue and one unseen blue."""
    for folder in ("images", "labels"):
        (tmp_path / folder).mkdir()
    picture = toys.picture((1, 0, toys.RED), (4, 2, toys.BLUE))
    cv2.imwrite(str(tmp_path / "images" / "a.png"), picture[:, :, ::-1])
    width, height = toys.SIZE
    with open(tmp_path / "labels" / "a.txt", "w") as file:
        for number, column, row in ((1, 1, 0), (0, 4, 2), (0, 1, 3)):
            x, y, w, h = toys.box_at(column, row)
            print(
                number, (x + w / 2) / width, (y + h / 2) / height, w / width, h / height, file=file
            )
    (tmp_path / "data.yaml").write_text("val: images\nnames: [blue, red]\n")
    model = toys.yolov8(tmp_path / "toy.onnx", names="[Red, Blue]")
    return {"model": model, "dataset": tmp_path / "data.yaml"}


@pytest.mark.parametrize(("name", "recall"), [("red", 1), ("blue", 0.5)])
def test_classes_are_matched_by_name(labelled, name, recall):
    result = evaluate(**labelled, **{"class": name})
    assert (result["recall"], result["false_alarms"]) == (recall, 0)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"class": "green"}, "green"),
        ({"class": "red", "decoder": "yolox"}, "not those of decoder=yolox"),
        ({"class": "red", "precision": "half"}, "--precision takes auto|full|reduced"),
    ],
)
def test_errors(labelled, changes, cause):
    done = subprocess.run(eval_command(**labelled, **changes), capture_output=True, text=True)
    assert done.returncode and cause in done.stderr
