# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-redact with its default network."""

import cv2
import numpy as np
import pytest
from support import bare_faces
from support.redaction import hidden_share, read_boxes, read_gray, redact, scene, write_video

pytestmark = pytest.mark.unsanitized


def test_faces_that_enter_turn_shrink_and_cross(data, models, tmp_path):
    frames, truth = bare_faces.make_video(seed=4, n_frames=60, size=(480, 272))
    source = write_video(tmp_path / "in.mp4", frames)
    redact(source, tmp_path / "out.mp4", "--style=fill", model="yunet")
    total, bare, between, share = bare_faces.score_video(read_gray(tmp_path / "out.mp4"), truth)
    assert bare <= total / 100 and between == 0 and share < 0.3


def test_a_face_that_fills_a_large_photo(models, tmp_path):
    cv2.imwrite(str(tmp_path / "in.bmp"), scene((100, 0), size=(1600, 1400), side=1400))
    redact(tmp_path / "in.bmp", tmp_path / "out.bmp", "--style=fill", model="yunet")
    assert hidden_share(cv2.imread(str(tmp_path / "out.bmp")), (100, 0), side=1400) == 1


def test_weak_boxes_count_in_a_strong_track(models, tmp_path):
    """The face comes out of a fog."""
    frames = [cv2.GaussianBlur(scene((60, 30)), None, s) for s in np.linspace(7, 0.5, 30)]
    source = write_video(tmp_path / "in.mp4", frames)
    options = "--min-confidence=0.85", "--boxes", tmp_path / "boxes.jsonl"
    assert "1 track hidden" in redact(source, tmp_path / "out.mp4", *options, model="yunet").stdout
    boxes = [box for line in read_boxes(tmp_path / "boxes.jsonl") for box in line["boxes"]]
    assert min(box.get("confidence", 1) for box in boxes) < 0.8


def test_a_label_that_the_network_lacks(models, tmp_path):
    cv2.imwrite(str(tmp_path / "in.png"), scene())
    done = redact(tmp_path / "in.png", tmp_path / "o.png", "--labels=car", model="yunet", status=1)
    assert "car" in done.stderr and not (tmp_path / "o.png").exists()
