# SPDX-License-Identifier: LGPL-2.1-or-later
"""within, gate, interval, upscale, equalize, mirror and rotations."""

import cv2
import numpy as np
import pytest
from support import clips, faces, paths
from support.pipeline import GstVideo, Pipeline, make_buffer, make_caps, rects, run


def found(description, picture):
    return rects(run(description, [picture]).frames[0].boxes)


def labelled(frame, label):
    return [box for box in frame.boxes if box["label"] == label]


def with_roi(picture, label, rect):
    buffer = make_buffer(picture)
    GstVideo.buffer_add_video_region_of_interest_meta(buffer, label, *rect)
    return buffer


def test_within_searches_only_around_the_boxes():
    twins = np.hstack([faces.portrait()] * 2)
    left, right = sorted(found("vjfacedetect", twins))
    with Pipeline("vjfacedetect within=person") as pipeline:
        frame = pipeline.push(with_roi(twins, "person", (360, 0, 360, 264)), make_caps(twins))
    (person,), (face,) = labelled(frame, "person"), labelled(frame, "face")
    assert faces.overlap(rects([face])[0], right) > 0.9
    assert face["parent"] == person["id"]


def test_eyes_are_children_of_the_face():
    picture = cv2.resize(faces.portrait(), (720, 528))
    eyes = f"vjfacedetect model={paths.cascade('haarcascade_eye')} label=eye within=face"
    frame = run(f"vjfacedetect ! {eyes} scale-factor=1.1", [picture]).frames[0]
    (face,) = labelled(frame, "face")
    assert labelled(frame, "eye") and frame.meta["analysed"] == ["face", "eye"]
    assert {roi.parent_id for roi in frame.rois[1:]} == {face["id"]}


def test_someone_who_stops_is_kept():
    walking = [np.roll(faces.portrait(), 8 * step, axis=1) for step in range(4)]
    pictures = walking + [walking[-1]] * 30
    frames = run(
        "motionblobs method=difference ! vjfacedetect within=motion", pictures, fps=5
    ).frames
    assert not labelled(frames[-1], "motion")
    assert all(labelled(frame, "face") for frame in frames[3:])


def test_a_place_is_forgotten_when_its_face_has_gone():
    picture, blank = faces.portrait(), np.zeros_like(faces.portrait())
    with Pipeline("vjfacedetect within=person", fps=2) as pipeline:
        pipeline.push(with_roi(picture, "person", (0, 0, 360, 264)), make_caps(picture, fps=2))
        assert labelled(pipeline.push(picture), "face")
        for _ in range(4):
            pipeline.push(blank)
        assert not labelled(pipeline.push(picture), "face")


def test_within_with_nothing_upstream_warns_and_claims_nothing():
    result = run("vjfacedetect within=motion", [faces.portrait()] * 3)
    assert [frame.meta["analysed"] for frame in result.frames] == [[]] * 3
    assert len(result.warnings) == 1 and "'motion'" in result.warnings[0]


def test_gate_leaves_out_a_face_of_the_wrong_colour():
    picture = faces.portrait("RGB")
    blue = np.dstack([faces.portrait() // 2, faces.portrait(), faces.portrait()])
    pair = np.hstack([picture, blue])
    everything = sorted(found("vjfacedetect", pair))
    gated = found("skinmask ! vjfacedetect gate=skin", pair)
    assert len(everything) == 2 and len(gated) == 1
    assert faces.overlap(gated[0], everything[0]) > 0.9
    assert sorted(found("skinmask ! vjfacedetect gate=skin gate-coverage=0", pair)) == everything


def test_a_colourless_picture_is_searched_whole():
    night = np.dstack([faces.portrait()] * 3)
    assert found("skinmask ! vjfacedetect gate=skin", night) == faces.opencv_finds(night) != []


def test_a_gate_with_no_mask_warns_and_searches_everything():
    result = run("vjfacedetect gate=skin", [faces.portrait()] * 2)
    assert all(frame.boxes for frame in result.frames)
    assert len(result.warnings) == 1 and "'skin'" in result.warnings[0]


def test_interval():
    result = run("vjfacedetect interval=3", [faces.portrait()] * 7)
    searched = [frame.meta["analysed"] == ["face"] for frame in result.frames]
    assert searched == [index % 3 == 0 for index in range(7)]
    assert [bool(frame.boxes) for frame in result.frames] == searched
    assert len(result.named("facedetect")) == 3


def test_upscale_finds_a_face_below_the_window():
    (face,) = found("vjfacedetect", faces.portrait())
    shrink = 17 / face[2]
    small = cv2.resize(faces.portrait(), None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    detector = "vjfacedetect scale-factor=1.1"
    assert not found(detector, small)
    (box,) = found(f"{detector} upscale=2", small)
    assert faces.overlap(box, [value * shrink for value in face]) > 0.6
    assert not found(f"{detector} upscale=2 min-size-width=30", small)


@pytest.mark.unsanitized
def test_equalize_in_dim_video():
    bright = clips.read_frames(paths.MEGAMIND, step=3)
    dim = [(picture * 0.15).astype(np.uint8) for picture in bright]
    assert sum(bool(frame.boxes) for frame in run("vjfacedetect equalize=true", dim).frames) >= 74


def test_mirror_finds_what_the_flipped_picture_shows():
    detector = f"vjfacedetect model={paths.cascade('haarcascade_profileface')} min-neighbors=0"
    picture = clips.read_frames(paths.MEGAMIND, 20, 21, size=(360, 264))[0]
    flipped = [(360 - x - w, y, w, h) for x, y, w, h in found(detector, picture[:, ::-1])]
    assert flipped
    assert found(f"{detector} mirror=true", picture) == faces.in_order(
        found(detector, picture) + flipped
    )


@pytest.mark.parametrize("degrees", [-50, 90, 180])
def test_rotations(degrees):
    picture = np.pad(faces.portrait(), 100)
    (x, y, w, h), middle = found("vjfacedetect", picture)[0], (280, 232)
    matrix = cv2.getRotationMatrix2D(middle, -degrees, 1)
    turned = cv2.warpAffine(picture, matrix, picture.shape[::-1])
    centre = matrix @ (x + w / 2, y + h / 2, 1)
    face = (centre[0] - w / 2, centre[1] - h / 2, w, h)
    for rotations, count in (("", 0), (f"{degrees}", 1)):
        boxes = found(f'vjfacedetect rotations="{rotations}"', turned)
        assert sum(faces.overlap(box, face) > 0.6 for box in boxes) == count


def test_one_face_is_one_box_in_every_pose():
    (face,) = found("vjfacedetect", faces.portrait())
    poses = 'vjfacedetect mirror=true rotations="-10,10"'
    for guide in ("", "skinmask ! vjfacedetect label=near ! "):
        options = " gate=skin within=near" if guide else ""
        frame = run(f"{guide}{poses}{options}", [faces.portrait("RGB")]).frames[0]
        near = [box for box in rects(labelled(frame, "face")) if faces.overlap(box, face) > 0]
        assert len(near) == 1 and faces.overlap(near[0], face) > 0.7


def test_bad_rotations_are_named():
    assert (
        "'25deg'"
        in run('vjfacedetect rotations="-25,25deg"', [faces.portrait()], may_fail=True).error
    )
