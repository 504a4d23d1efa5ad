# SPDX-License-Identifier: LGPL-2.1-or-later
"""--dataset in lookout-train and lookout-eval, and the care that both take of files."""

import csv
import json
import shutil
import struct
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from support import training
from support.training import WINDOW, eval_command, evaluate, finish

WIDTH, HEIGHT = 120, 60
SPLITS = {"train": range(7), "valid": range(7, 10)}
OTHER = (0, 0, 3, 3)
QUICK = dict(window=f"{WINDOW}x{WINDOW}", augment="mirror,shift=0.07,scale,tilt,light", num_pos=300)
QUICK |= dict(num_neg=300, stages=1, backend="cpu", threads=1)


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return training.make_world(tmp_path_factory.mktemp("world"))


@pytest.fixture(scope="module")
def scenes(world):
    """For each scene, its (class, x, y, width, height): two badges and something else."""
    rows = list(csv.reader((world / "labels.csv").read_text().split()[1:]))
    boxes = [("badge", *map(int, row[1:])) for row in rows]
    return [[*boxes[2 * i : 2 * i + 2], ("other", *OTHER)] for i in range(10)]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def yolo_text(boxes):
    return "".join(
        f"{int(name == 'badge')} {(x + w / 2) / WIDTH} {(y + h / 2) / HEIGHT} "
        f"{w / WIDTH} {h / HEIGHT}\n"
        for name, x, y, w, h in boxes
    )


def voc_text(name, boxes, size=(WIDTH, HEIGHT), extra=""):
    objects = "".join(
        f"<object><name>{kind}</name>{extra}<bndbox><xmin>{x}</xmin><ymin>{y}</ymin>"
        f"<xmax>{x + w}</xmax><ymax>{y + h}.0</ymax></bndbox></object>"
        for kind, x, y, w, h in boxes
    )
    stated = f"<size><width>{size[0]}</width><height>{size[1]}</height></size>"
    return f"<annotation><filename>{name}</filename>{stated}{objects}</annotation>"


def coco_of(scenes, numbers, prefix=""):
    return dict(
        categories=[dict(id=0, name="other"), dict(id=5, name="badge")],
        annotations=[
            dict(image_id=i + 1, category_id=5 * (name == "badge"), bbox=box, iscrowd=0)
            for i in numbers
            for name, *box in scenes[i]
        ],
        images=[
            dict(id=i + 1, file_name=f"{prefix}{i}.png", width=WIDTH, height=HEIGHT)
            for i in numbers
        ],
    )


class Exports:
    """Each method lays the scenes out as a tool does, and returns what to give as --dataset."""

    def __init__(self, world, scenes, root):
        self.world, self.scenes, self.root = world, scenes, root

    def each(self, pictures):
        for split, numbers in SPLITS.items():
            folder = self.root / pictures.format(split)
            folder.mkdir(parents=True, exist_ok=True)
            for i in numbers:
                shutil.copy(self.world / "scenes" / f"{i}.png", folder)
                yield split, i, self.scenes[i]

    def roboflow_yolo(self):
        for split, i, boxes in self.each("{}/images"):
            write(self.root / split / "labels" / f"{i}.txt", yolo_text(boxes))
        splits = "train: ../train/images\nval: ../valid/images\ntest: ../test/images\n"
        return write(self.root / "data.yaml", splits + "\nnc: 2\nnames: ['other', 'badge']\n")

    def cvat_yolo(self):
        for split, i, boxes in self.each("images/{}"):
            write(self.root / "labels" / split / f"{i}.txt", yolo_text(boxes))
        for split, numbers in SPLITS.items():
            write(
                self.root / f"{split}.txt",
                "".join(f"data/images/{split}/{i}.png\n" for i in numbers),
            )
        text = (
            "names:\n  0: other\n  1: badge\npath: /elsewhere\ntrain: train.txt\nval: valid.txt\n"
        )
        return write(self.root / "data.yaml", text)

    def darknet(self):
        for split, i, boxes in self.each("obj_{}_data"):
            write(self.root / f"obj_{split}_data" / f"{i}.txt", yolo_text(boxes))
        return write(self.root / "obj.names", "other\nbadge\n").parent

    def roboflow_coco(self):
        for split, _, _ in self.each("{}"):
            content = json.dumps(coco_of(self.scenes, SPLITS[split]))
            write(self.root / split / "_annotations.coco.json", content)
        return self.root

    def cvat_coco(self):
        for split, _, _ in self.each("images/{}"):
            content = json.dumps(coco_of(self.scenes, SPLITS[split], "C:\\upload\\"))
            write(self.root / "annotations" / f"instances_{split}.json", content)
        return self.root

    def roboflow_voc(self):
        for split, i, boxes in self.each("{}"):
            write(self.root / split / f"{i}.xml", voc_text("renamed.png", boxes))
        return self.root

    def cvat_voc(self):
        for split, i, boxes in self.each("JPEGImages"):
            write(self.root / "Annotations" / f"{i}.xml", voc_text(f"{i}.png", boxes))
            write(self.root / "ImageSets/Main" / f"{split}.txt", "\n".join(map(str, SPLITS[split])))
        return self.root

    def roboflow_csv(self):
        for split, _, _ in self.each("{}"):
            rows = [
                f"{i}.png,{WIDTH},{HEIGHT},{name},{x},{y},{x + w},{y + h}\n"
                for i in SPLITS[split]
                for name, x, y, w, h in self.scenes[i]
            ]
            header = "filename,width,height,class,xmin,ymin,xmax,ymax\n"
            write(self.root / split / "_annotations.csv", header + "".join(rows))
        return self.root

    def csv_with_splits(self):
        rows = [
            f"{split};{i}.png;{name};{x};{y};{w};{h}\n"
            for split, i, boxes in self.each("images")
            for name, x, y, w, h in boxes
        ]
        return write(self.root / "all.csv", "Split;Image;Label;X;Y;W;H\n" + "".join(rows))

    def label_studio_csv(self):
        for split, i, boxes in self.each("{}/images"):
            regions = [
                dict(
                    x=100 * x / WIDTH,
                    y=100 * y / HEIGHT,
                    width=100 * w / WIDTH,
                    height=100 * h / HEIGHT,
                )
                | dict(rotation=0, rectanglelabels=[name], original_width=WIDTH)
                for name, x, y, w, h in boxes
            ]
            with open(self.root / split / "project-1.csv", "a") as file:
                rows = [["id", "image", "label"]] * (file.tell() == 0)
                csv.writer(file).writerows(
                    [*rows, [i, f"/data/upload/1/0a1b2c3d-{i}.png", json.dumps(regions)]]
                )
        return self.root


FORMS = [name for name in vars(Exports) if name[0] != "_" and name != "each"]


@pytest.fixture
def exports(world, scenes, tmp_path):
    return Exports(world, scenes, tmp_path / "my set")


def train(output, may_fail=False, **options):
    return finish(training.train_command(output=output, **(QUICK | options)), may_fail)


@pytest.fixture(scope="module")
def reference(world, scenes):
    """The data set, the model of its training split, and that model's score on the other."""
    dataset = Exports(world, scenes, world / "reference").roboflow_coco()
    train(world / "first.xml", dataset=dataset, **{"class": "badge"})
    return dataset, world / "first.xml", score(world / "first.xml", dataset)


def score(model, dataset, **options):
    result = evaluate(model=model, dataset=dataset, backend="cpu", **{"class": "badge"}, **options)
    return result | dict(ms_per_image=0)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_model_and_score(exports, reference, tmp_path, form):
    dataset = getattr(exports, form)()
    log = train(tmp_path / "m.xml", dataset=dataset, **{"class": "Badge"}).stderr
    assert (
        "split train): 7 pictures, 14 boxes" in log and "left out 7 boxes: of other classes" in log
    )
    _, model, expected = reference
    assert (tmp_path / "m.xml").read_text() == model.read_text()
    assert score(model, dataset) == expected and (expected["images"], expected["objects"]) == (3, 6)


@pytest.mark.unsanitized
@pytest.mark.parametrize("kind", ["cascade", "hog"])
def test_negatives_come_from_the_rest_of_the_pictures(reference, tmp_path, kind):
    """A model that had seen the objects among its negatives would not find them."""
    dataset, model = reference[0], tmp_path / "m.xml"
    common = dict(dataset=dataset, output=model, **{"class": "badge"})
    if kind == "hog":
        words = training.options(
            **common,
            window="16x16",
            num_neg=900,
            rounds=2,
            cost=1,
            hit_rate=0.95,
            copies=20,
            augment="mirror,shift",
        )
        finish([training.train_command()[0], "hog", *words])
    else:
        finish(
            training.train_command(**common, **(QUICK | dict(stages=8, num_pos=600, num_neg=600)))
        )
    assert score(model, dataset, overlap=0.3)["recall"] > 0.6


def test_what_is_left_out_is_counted(exports, scenes, reference, tmp_path):
    list(exports.each(""))
    content = coco_of(scenes, range(10))
    boxes = content["annotations"]
    boxes[0]["iscrowd"], boxes[1]["ignore"] = 1, 1
    boxes[3]["bbox"], boxes[4]["bbox"] = [5, 5, 0, 9], [500, 5, 20, 20]
    content["images"][7]["height"] = 120
    (exports.root / "8.png").unlink()
    (exports.root / "9.png").write_text("not a picture")
    dataset = write(exports.root / "result.json", json.dumps(content))
    log = train(tmp_path / "m.xml", dataset=dataset, **{"class": "badge"}).stderr
    said = ["7 pictures, 10 boxes", "1 picture: missing, such as 8.png", "1 picture: unreadable"]
    said += [
        "1 picture: not of the shape",
        "9 boxes: in those",
        "1 box: marked difficult",
        "10 positives",
    ]
    said += ["1 box: marked as a crowd", "1 box: empty", "1 box: mostly outside"]
    assert [text for text in said if text not in log] == []


def test_boxes_on_a_crowd_or_a_difficult_object_do_not_count(exports, scenes, reference):
    list(exports.each(""))
    content = coco_of(scenes, [0])
    content["annotations"] = [
        dict(image_id=1, category_id=5, bbox=[0, 0, WIDTH, HEIGHT], iscrowd=1)
    ]
    result = score(reference[1], write(exports.root / "crowd.json", json.dumps(content)))
    assert (result["objects"], result["false_alarms"]) == (0, 0)
    write(exports.root / "0.xml", voc_text("0.png", scenes[0], extra="<difficult>1</difficult>"))
    assert score(reference[1], exports.root)["objects"] == 0


def save_on_its_side(path, upright):
    """As a phone does: turned left, with EXIF orientation 6."""
    jpeg = cv2.imencode(".jpg", np.rot90(upright), [cv2.IMWRITE_JPEG_QUALITY, 100])[1].tobytes()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])


def test_exif_orientation_and_resized_pictures(world, scenes, tmp_path):
    """The stated size tells whether boxes are on the upright picture or on the stored one."""
    save_on_its_side(tmp_path / "a.jpg", cv2.imread(str(world / "scenes" / "0.png")))
    badges = scenes[0][:2]
    stored = [(name, y, WIDTH - x - w, h, w) for name, x, y, w, h in badges]
    doubled = [(name, *(2 * n for n in box)) for name, *box in badges]
    models = []
    for boxes, size in (badges, (WIDTH, HEIGHT)), (stored, (HEIGHT, WIDTH)), (doubled, (240, 120)):
        write(tmp_path / "a.xml", voc_text("a.jpg", boxes, size))
        train(world / "turned.xml", dataset=tmp_path)
        models.append((world / "turned.xml").read_text())
    assert models[0] == models[1] == models[2]


@pytest.mark.parametrize(
    "options, cause",
    [
        ({}, "several classes; choose with --class: badge, other"),
        ({"class": "dog"}, "no box of the class 'dog'; its classes are: badge, other"),
        ({"class": "badge", "split": "test"}, "no split 'test'; take train or val or all"),
        ({"positives": "crops"}, "not both"),
    ],
)
def test_bad_choices(reference, tmp_path, options, cause):
    assert cause in train(tmp_path / "m.xml", True, dataset=reference[0], **options).stderr


@pytest.mark.parametrize(
    "form, inner",
    [
        ("cvat_voc", ""),
        ("cvat_voc", "JPEGImages"),
        ("roboflow_yolo", "train"),
        ("darknet", ""),
        ("cvat_coco", ""),
    ],
)
def test_a_data_set_is_not_taken_for_crops(exports, world, tmp_path, form, inner):
    getattr(exports, form)()
    done = train(
        tmp_path / "m.xml", True, positives=exports.root / inner, negatives=world / "clutter"
    )
    assert done.returncode == 1 and "--dataset" in done.stderr


def test_width_and_height_beside_corners_are_the_pictures(exports, world, scenes, tmp_path):
    table = exports.roboflow_csv() / "train" / "_annotations.csv"
    rows = [f"{i}.png,{x},{y},{w},{h}\n" for i in SPLITS["train"] for _, x, y, w, h in scenes[i]]
    train(
        tmp_path / "a.xml",
        positives=write(table.with_name("plain.csv"), "".join(rows)),
        negatives=world / "clutter",
    )
    log = train(tmp_path / "b.xml", positives=table, negatives=world / "clutter").stderr
    assert (tmp_path / "a.xml").read_text() == (tmp_path / "b.xml").read_text()
    assert "several classes" in log


def test_a_vec_with_fewer_samples_than_it_states(world, tmp_path):
    crops = [cv2.imread(str(path), 0) for path in sorted((world / "crops").iterdir())] * 5
    samples = b"".join(b"\0" + crop.astype("<i2").tobytes() for crop in crops[:640])
    vec = tmp_path / "crops.vec"
    vec.write_bytes(struct.pack("<iihh", 1000, WINDOW * WINDOW, 0, 0) + samples)
    log = train(tmp_path / "m.xml", positives=vec, negatives=world / "clutter").stderr
    assert "holds 640 samples, though its header says 1000" in log and "640 positives" in log


def test_no_input_is_overwritten(exports, world, reference, tmp_path):
    dataset, model = exports.roboflow_yolo(), shutil.copy(reference[1], exports.root)
    labels = write(exports.root / "labels.csv", "0.png,1,1,20,20\n")
    (tmp_path / "link.csv").symlink_to(labels)
    images, before = (
        exports.root / "train/images",
        {p: p.read_bytes() for p in exports.root.rglob("*.*")},
    )
    listed, named = (
        dict(model=model, images=images, labels=labels),
        {"dataset": dataset, "class": "badge"},
    )
    commands = [
        eval_command(**listed, detections=tmp_path / "link.csv"),
        eval_command(**listed, plot=model),
        eval_command(**listed, plot=images / "1.png"),
        eval_command(model=model, **named, detections=exports.root / "valid/labels/7.txt"),
        training.train_command(**named, output=dataset),
        training.train_command(**named, output=images / "1.png"),
        training.train_command(positives=labels, negatives=world / "clutter", output=labels),
    ]
    for command in commands:
        assert "would overwrite the input" in finish(command, may_fail=True).stderr
    assert {path: path.read_bytes() for path in before} == before


def test_names_stay_text(world, reference, tmp_path):
    shutil.copytree(world / "scenes", tmp_path / "=2+2")
    model = shutil.copy(reference[1], tmp_path / "<b>\x01&.xml")
    where = dict(
        images="=2+2", labels=write(tmp_path / "none.csv", ""), plot="p.svg", detections="d.csv"
    )
    finish(eval_command(model=model, **where), cwd=tmp_path)
    rows = list(csv.DictReader((tmp_path / "d.csv").read_text().splitlines()))
    assert {row["file"][:6] for row in rows} == {"'=2+2/"}
    assert "<b> &.xml" in "".join(ElementTree.parse(tmp_path / "p.svg").getroot().itertext())
