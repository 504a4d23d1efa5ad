# SPDX-License-Identifier: LGPL-2.1-or-later
"""nndetect on toy networks of each family, and on YuNet and FastestDet where they are at hand."""

import os

import cv2
import numpy as np
import pytest
from support import clips, faces, paths, photos
from support import toy_detectors as toys
from support.pipeline import Gst, Pipeline, launch, make_buffer, make_caps, rects, run

FULL = "nndetect precision=full"
TWO = toys.picture((1, 0, toys.RED), (4, 2, toys.BLUE))
RED_BOX, BLUE_BOX = toys.box_at(1, 0), toys.box_at(4, 2)
FAMILIES = {
    "fastestdet": "fastestdet",
    "yolov5": "yolov5",
    "yolov8": "yolov8",
    "yolov8_pose": "yolov8",
    "yolov8_segment": "yolov8",
    "yolox": "yolox",
    "yolox_decoded": "yolox",
    "end_to_end": "end-to-end",
}


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    """The path of a toy network, by its function's name and options."""
    folder = tmp_path_factory.mktemp("toys")
    return lambda name, **options: getattr(toys, name)(
        folder / f"{len(os.listdir(folder))}.onnx", **options
    )


@pytest.fixture(scope="module")
def onnxruntime(toy):
    error = fails(f"model={toy('yolov8')} engine=onnxruntime")
    if error and "cannot be loaded" in error:
        pytest.skip("ONNX Runtime is absent; LOOKOUT_ONNXRUNTIME names its library")


def find(properties, picture=TWO, before=""):
    return run(f"{before} {FULL} {properties}", [picture]).frames[0].boxes


def fails(properties):
    return run(f"nndetect {properties}", [TWO], may_fail=True).error


def labelled(boxes):
    return [(box["label"], *rect) for box, rect in zip(boxes, rects(boxes), strict=True)]


def assert_alike(found, expected, least=0.8):
    assert expected and len(found) == len(expected)
    for rect in expected:
        assert max(faces.overlap(rect, other) for other in found) >= least


@pytest.mark.parametrize("name", FAMILIES)
def test_each_family_is_recognised_and_decoded(toy, name):
    for decoder in ("auto", FAMILIES[name]):
        boxes = find(f"model={toy(name)} decoder={decoder}")
        assert labelled(boxes) == [("class0", *RED_BOX), ("class1", *BLUE_BOX)]
        assert [box["confidence"] for box in boxes] == pytest.approx([0.81] * 2, abs=1e-3)


@pytest.mark.parametrize("name", ["yunet", "yolov8_pose"])
def test_keypoints(toy, name):
    box = find(f"model={toy(name)}")[0]
    assert rects([box]) == [RED_BOX]
    assert np.allclose(box["keypoints"], np.add(toys.KEYPOINTS, (toys.CELL, 0)), atol=0.01)


@pytest.mark.parametrize("name", ["yolov8", "yolox", "fastestdet"])
def test_a_picture_is_fitted_as_the_makers_fit_it(toy, name):
    """The strip is twice the input's width. Any other fit would put the red across two cells."""
    strip = toys.picture((2, 1, toys.RED), scale=2)
    x, y, width, height = toys.box_at(2, 1, scale=2)
    strip, y, height = {
        "yolov8": (strip[32:-32], y - 32, height),
        "yolox": (strip[:-64], y, height),
        "fastestdet": (strip[::2], y // 2, height // 2),
    }[name]
    assert rects(find(f"model={toy(name)} min-confidence=0.7", strip)) == [(x, y, width, height)]


def test_max_side_and_upscale_size_the_picture(toy):
    model, large = toy("yunet"), toys.picture((1, 0, toys.RED), scale=3)
    assert rects(find(f"model={model} max-side=192", large)) == [toys.box_at(1, 0, scale=3)]
    assert rects(find(f"model={model} max-side=1000")) == [RED_BOX]
    (box,) = find(f"model={model} upscale=2", TWO[::2, ::2])
    assert rects([box]) == [tuple(value // 2 for value in RED_BOX)]


def test_overlap_decides_what_is_suppressed(toy):
    pair = toys.picture((1, 1, toys.RED), (2, 1, toys.RED), (3, 1, toys.BLUE))
    model = toy("yolov8")
    assert len(find(f"model={model} overlap=0.21", pair)) == 3
    assert [box["label"] for box in find(f"model={model} overlap=0.19", pair)] == [
        "class0",
        "class1",
    ]


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        ("labels=class1", [("class1", *BLUE_BOX)]),
        ("labels=class1 label=thing", [("thing", *BLUE_BOX)]),
        ("min-confidence=0.82", []),
        ("min-size-width=49", []),
        ("max-size-height=23", []),
        ("labels=class0 min-size-height=24 max-size-width=48", [("class0", *RED_BOX)]),
    ],
)
def test_filters(toy, properties, expected):
    assert labelled(find(f"model={toy('yolov8')} {properties}")) == expected


@pytest.mark.parametrize(("name", "default"), [("yunet", 0), ("yolov8", 1)])
def test_min_confidence_is_the_familys_until_it_is_set(toy, name, default):
    pale, paler = (toys.picture((1, 0, (red, 0, 0))) for red in (88, 20))
    assert len(find(f"model={toy(name)}", pale)) == default
    assert find(f"model={toy(name)}", paler) == []
    assert RED_BOX in rects(find(f"model={toy(name)} min-confidence=0", paler))


def test_only_the_chosen_classes_count_as_searched(toy):
    frames = run(f"nndetect model={toy('yolov8')} labels=class1 interval=2", [TWO] * 2).frames
    assert [frame.meta["analysed"] for frame in frames] == [["class1"], []]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"names": "{0: 'red one', 1: \"blue's\"}"}, ["red one", "blue's"]),
        ({"names": "['a', 'b']"}, ["a", "b"]),
        ({"extra": 78}, ["person", "bicycle"]),
    ],
)
def test_names_come_from_the_model(toy, options, expected):
    assert [box["label"] for box in find(f"model={toy('yolov8', **options)}")] == expected


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("obj.names", "rot é\nblue\n".encode()),
        ("classes.txt", "\r\n rot é \r\n\r\nblue".encode("utf-16")),
        ("data.yaml", "path: x\nkpt: [1, {names: 2}]\nnames:\n  1: blue\n  0: rot é\n".encode()),
        ("data.YML", "nc: 2 # two\ntest: names\nnames: ['rot é', blue]".encode("utf-8-sig")),
        ("data.txt", "names:\r\n- rot é\r\n- blue\r\n".encode()),
    ],
)
def test_a_file_of_names_comes_first(toy, tmp_path, file, content):
    (tmp_path / file).write_bytes(content)
    boxes = find(f"model={toy('yolov8', names='[a, b]')} names={tmp_path / file}")
    assert [box["label"] for box in boxes] == ["rot é", "blue"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a\nb\nc\n", "3 classes are named"),
        ("\n", "names no class"),
        ("names: 2", "line 1: `names` is a list"),
        ("names: {0: a, 0: b}", "named twice"),
        ("names: {99999: a}", "limit is 4096"),
        ("x: " + "[" * 100000 + "\nnames: [a, b]", "nested"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_names(toy, tmp_path, content, cause):
    (tmp_path / "names").write_text(content)
    assert cause in fails(f"model={toy('yolov8')} names={tmp_path / 'names'}")


def test_errors_name_the_cause(toy, tmp_path):
    model = toy("yolov8")
    assert "(1x6x504) are not those of decoder=yunet" in fails(f"model={model} decoder=yunet")
    assert "no class 'cat'; it has class0, class1" in fails(f"model={model} labels=cat")
    assert "such as 2x2" in fails(f"model={model} tiles=2")
    assert "task 'obb'" in fails(f"model={toy('yolov8', task='obb')}")
    assert "yunet, yunet-small, fastestdet" in fails("model=yolo")
    (tmp_path / "page.onnx").write_text("<html>Not found</html>")
    assert "page.onnx" in fails(f"model={tmp_path / 'page.onnx'}")


def launch_one(*properties, **env):
    words = ["videotestsrc", "num-buffers=1", "!", "nndetect", *properties, "!", "fakesink"]
    return launch(*words, env=os.environ | env)


def test_a_missing_model_gives_the_command(tmp_path):
    done = launch_one(LOOKOUT_MODELS="", XDG_CACHE_HOME=str(tmp_path))
    assert done.returncode and "lookout-models fetch yunet" in done.stderr
    assert not list(tmp_path.glob("gst-lookout"))


def test_a_missing_operator_is_named_with_what_to_install(toy, tmp_path):
    model = toy("yolov8", foreign=True)
    assert "Shrink" in fails(f"model={model} engine=native")
    done = launch_one(f"model={model}", LOOKOUT_ONNXRUNTIME=str(tmp_path / "absent.so"))
    assert done.returncode and "Shrink" in done.stderr and "install it" in done.stderr


@pytest.mark.parametrize(
    ("options", "engine", "active"),
    [
        ({}, "auto", "native"),
        ({}, "onnxruntime", "onnxruntime"),
        ({"foreign": True}, "auto", "onnxruntime"),
        ({"kind": toys.TensorProto.FLOAT16}, "onnxruntime", "onnxruntime"),
    ],
)
def test_engines(toy, onnxruntime, options, engine, active):
    with Pipeline(f"{FULL} name=nn model={toy('yolov8', **options)} engine={engine}") as pipeline:
        assert rects(pipeline.push(TWO).boxes) == [RED_BOX, BLUE_BOX]
        assert pipeline["nn"].get_property("active-engine").value_nick == active
        pipeline["nn"].set_property("n-threads", 1)
        assert rects(pipeline.push(TWO).boxes) == [RED_BOX, BLUE_BOX]


def test_streams_share_a_file_until_it_changes(tmp_path):
    model = toys.yolov8(tmp_path / "model.onnx", names="[a, b]")
    with Pipeline(f"{FULL} model={model}") as first:
        assert [box["label"] for box in find(f"model={model}")] == ["a", "b"]
        toys.yolov8(model, names="[c, d]")
        assert [box["label"] for box in find(f"model={model}")] == ["c", "d"]
        assert [box["label"] for box in first.push(TWO).boxes] == ["a", "b"]


def test_the_model_changes_while_playing(toy):
    with Pipeline(f"{FULL} name=nn model={toy('yolox')} decoder=yolox labels=class0") as pipeline:
        element = pipeline["nn"]
        assert labelled(pipeline.push(TWO).boxes) == [("class0", *RED_BOX)]
        model = str(toy("yunet"))
        element.set_property("model", model)
        element.set_property("labels", "face")
        Gst.util_set_object_arg(element, "decoder", "yunet")
        assert labelled(pipeline.push(TWO).boxes) == [("face", *RED_BOX)]
        assert not pipeline.result.warnings

        element.set_property("model", str(toy("yolov5")))
        assert labelled(pipeline.push(TWO).boxes) == [("face", *RED_BOX)]
        assert element.get_property("model") == model and len(pipeline.result.warnings) == 1

        element.set_property("labels", "cat")
        assert [pipeline.push(TWO).meta["analysed"] for _ in range(2)] == [[], []]
        assert ["no class 'cat'" in text for text in pipeline.result.warnings] == [False, True]


@pytest.mark.parametrize("size", [(1, 1), (3, 500), (500, 3)])
def test_frames_of_odd_shapes(toy, size):
    for name in ("yunet", "yolov8"):
        assert find(f"model={toy(name)} tiles=3x3 mirror=true", toys.picture(size=size)) == []


@pytest.fixture(scope="module")
def face(models):
    (box,) = find("", faces.portrait("RGB"))
    return box


def test_yunet_finds_a_face_and_its_features(face):
    assert faces.overlap(rects([face])[0], faces.opencv_finds(faces.portrait())[0]) > 0.4
    assert face["label"] == "face" and face["confidence"] > 0.8
    left_eye, right_eye, nose, *mouth = face["keypoints"]
    assert face["x"] < left_eye[0] < nose[0] < right_eye[0] < face["x"] + face["width"]
    assert face["y"] < left_eye[1] < nose[1] < mouth[0][1] < face["y"] + face["height"]


@pytest.mark.parametrize(
    "format", ["I420", "NV12", "YUY2", "Y444", "BGRx", "GRAY8", "P010_10LE", "I422_10LE"]
)
def test_pixel_formats(face, format):
    before = f"videoconvert ! video/x-raw,format={format} !"
    assert_alike(rects(find("", faces.portrait("RGB"), before)), rects([face]))


@pytest.mark.parametrize("properties", ["mirror=true", "tiles=2x2", "tiles=3x1 mirror=true"])
def test_several_views_give_one_box(face, properties):
    (box,) = find(properties, faces.portrait("RGB"))
    assert_alike(rects([box]), rects([face]))
    assert np.abs(np.subtract(box["keypoints"], face["keypoints"])).max() < face["width"] / 6


@pytest.mark.unsanitized
@pytest.mark.parametrize("side", [1080, 1600])
def test_a_close_up_is_one_whole_box(face, side):
    x, y, width, height = rects([face])[0]
    scale = 0.92 * side / height
    left, top = (side - scale * width) / 2, (side - scale * height) / 2
    move = np.array([[scale, 0, left - scale * x], [0, scale, top - scale * y]])
    close_up = cv2.warpAffine(faces.portrait("RGB"), move, (side, side))
    assert_alike(
        rects(find("", close_up)), [(left, top, scale * width, scale * height)], least=0.75
    )


def test_a_picture_stored_on_its_side(face):
    stored = np.rot90(faces.portrait("RGB"))
    (box,) = find("", stored, "taginject tags=image-orientation=rotate-90 !")
    x, y, width, height = rects([face])[0]
    assert rects([box]) == [(y, len(stored) - x - width, height, width)]
    turned = [(y, len(stored) - x) for x, y in face["keypoints"]]
    assert np.allclose(box["keypoints"], turned, atol=0.1)


def test_a_squeezed_picture(face):
    squeezed = cv2.resize(faces.portrait("RGB"), None, fx=0.5, fy=1)
    with Pipeline(FULL) as pipeline:
        caps = f"{make_caps(squeezed)},pixel-aspect-ratio=2/1"
        found = rects(pipeline.push(make_buffer(squeezed), caps).boxes)
    assert_alike([(2 * x, y, 2 * width, height) for x, y, width, height in found], rects([face]))


def test_an_interlaced_picture_is_searched_in_one_field(face):
    combed = faces.portrait("RGB").copy()
    combed[1::2] = np.roll(combed[1::2], 40, axis=1)
    with Pipeline(FULL) as pipeline:
        frame = pipeline.push(
            make_buffer(combed), f"{make_caps(combed)},interlace-mode=interleaved"
        )
    assert_alike(rects(frame.boxes), rects([face]), least=0.9)


def test_the_gate_drops_what_is_off_the_mask(face):
    colour = faces.portrait("RGB")
    pair = np.hstack([colour, colour[:, :, ::-1]])
    assert len(find("min-confidence=0.4", pair)) == 2
    gated = find("min-confidence=0.4 gate=skin", pair, "skinmask !")
    assert_alike(rects(gated), rects([face]))


def test_within_searches_round_upstream_boxes(face):
    colour = faces.portrait("RGB")
    pair = np.hstack([colour, colour])
    before = 'vjfacedetect label=seed ! boxfilter zones="left:0,0,0.5,0,0.5,1,0,1" !'
    seed, box = sorted(find("within=seed", pair, before), key=lambda box: box["label"] != "seed")
    assert_alike(rects([box]), rects([face]))
    assert box["parent"] == seed["id"]


@pytest.mark.unsanitized
def test_tiles_find_small_people_once_each(models):
    (street,) = clips.read_frames(paths.VTEST, 100, 101, format="RGB")
    wide = np.pad(street, ((100, 100), (300, 300), (0, 0)), constant_values=110)
    whole = find("model=fastestdet labels=person", wide)
    tiled = rects(find("model=fastestdet labels=person tiles=4x3", wide))
    assert len(tiled) >= len(whole) + 3
    assert max(faces.overlap(a, b) for a in tiled for b in tiled if a is not b) < 0.45


@pytest.mark.parametrize("model", ["yunet", "fastestdet"])
def test_both_engines_find_the_same(models, onnxruntime, model):
    native, peer = (
        find(f"model={model} min-confidence=0.3 engine={engine}", faces.portrait("RGB"))
        for engine in ("native", "onnxruntime")
    )
    assert_alike(rects(native), rects(peer), least=0.97)


@pytest.mark.unsanitized
def test_recall_on_labelled_faces(data, models):
    scores = photos.score("nndetect", "faces/fddb", "faces/wider", "faces/cmu-mit")
    assert scores["recall_at_20_false"] >= 0.90


@pytest.mark.unsanitized
def test_precision_on_labelled_people(data, models):
    detector = "nndetect model=fastestdet labels=person min-confidence=0.05"
    assert photos.score(detector, "people/penn-fudan")["ap"] >= 0.935
