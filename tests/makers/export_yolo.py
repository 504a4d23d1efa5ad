# SPDX-License-Identifier: LGPL-2.1-or-later
"""Exports YOLO networks from their makers' code, with seeded weights, and records the boxes that
the makers' post-processing gives for a picture.

    python export_yolo.py PICTURE FOLDER [NAME...]

Writes NAME.onnx, NAME.png and NAME.json. tests/makers/README.md says what it needs.
"""

import json
import os
import sys
import tempfile
from contextlib import chdir
from functools import partial
from pathlib import Path

os.environ |= {
    "YOLO_OFFLINE": "1",
    "YOLO_AUTOINSTALL": "0",
    "YOLOv5_AUTOINSTALL": "0",
    "YOLO_CONFIG_DIR": tempfile.gettempdir(),
    "ORT_DISABLE_TELEMETRY": "1",
}

import cv2
import onnx
import torch
import ultralytics
import yolov5
from ultralytics.nn.autobackend import default_class_names
from yolov5.models.yolo import DetectionModel
from yolov5.utils.augmentations import letterbox
from yolov5.utils.general import non_max_suppression, scale_boxes
from yolox.data.data_augment import preproc
from yolox.exp import get_exp
from yolox.models.network_blocks import SiLU
from yolox.utils import postprocess, replace_module

CONFIDENCE, OVERLAP = 0.25, 0.45
PASSING = 0.0002  # the share of class scores that is above one half


def seed_weights(network, batch, run):
    """Gives each layer the statistics of a trained one, so that signals neither die nor explode."""
    for layer in network.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.reset_running_stats()
            layer.momentum = None
            layer.weight.uniform_(0.2, 0.5)
            layer.bias.normal_(0.5, 0.2)
    network.train()
    run(torch.cat([batch, batch.flip(3)]))
    network.eval()


def calibrate(network, batch, layers, shape):
    """Rescales the last `layers` so that their outputs have a mean of 0 and a deviation of 1, then
    lets `shape` turn each layer's weights and biases, and those outputs, into plausible ones."""

    def rescale(layer, _, output):
        mean, deviation = output.mean((0, 2, 3)), output.std((0, 2, 3))
        layer.weight /= deviation[:, None, None, None]
        layer.bias.copy_((layer.bias - mean) / deviation)
        shape(layer, (output - mean[:, None, None]) / deviation[:, None, None])

    hooks = [layer.register_forward_hook(rescale) for layer in layers]
    network(batch)
    for hook in hooks:
        hook.remove()


def make_rare(layer, output):
    layer.weight *= 2
    layer.bias.copy_(2 * (layer.bias - output.flatten().quantile(1 - PASSING)))


def shift(by, layer, _):
    layer.weight *= 0.3
    layer.bias.copy_(0.3 * layer.bias + by)


def as_batch(bgr):
    return torch.from_numpy(bgr[:, :, ::-1].transpose(2, 0, 1).copy())[None] / 255


def export_ultralytics(config, picture, path, **options):
    """YOLOv8 and later, through the makers' exporter and predictor."""
    model = ultralytics.YOLO(config)
    network, batch = model.model, as_batch(letterbox(picture, 640, auto=False)[0])
    head = network.model[-1]
    if head.nc == 80:
        network.names = default_class_names(
            Path(ultralytics.__file__).parent / "cfg/datasets/coco.yaml"
        )
    seed_weights(network, batch, network)
    prefix = "one2one_" if hasattr(head, "one2one_cv2") else ""
    calibrate(network, batch, [s[-1] for s in getattr(head, prefix + "cv3")], make_rare)
    sides = [s[-1] for s in getattr(head, prefix + "cv2")]
    calibrate(network, batch, sides, partial(shift, 3) if head.reg_max == 1 else lambda *_: None)
    if model.task == "segment":  # the makers drop a box whose mask is empty
        calibrate(network, batch, [s[-1] for s in head.cv4], partial(shift, 3))
    limits = {"conf": CONFIDENCE, "iou": OVERLAP}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        exported = model.export(format="onnx", **options, **(limits if options.get("nms") else {}))
        path.write_bytes(Path(exported).read_bytes())
    predictor = ultralytics.YOLO(path, task=model.task)
    return predictor.predict(picture, save=False, verbose=False, **limits)[0].boxes.data


def export_yolov5(picture, path):
    """With the arguments and the metadata of the makers' export.py."""
    network = DetectionModel(Path(yolov5.__file__).parent / "models/yolov5n.yaml")
    batch, head = as_batch(letterbox(picture, 640, auto=False)[0]), network.model[-1]

    def shape(layer, output):
        objectness = output.view(3, 85, -1)[:, 4].flatten()
        layer.bias.view(3, 85)[:, 4] -= objectness.quantile(0.999) + 0.5

    seed_weights(network, batch, network)
    calibrate(network, batch, head.m, shape)
    network.fuse()
    head.export, head.inplace = True, False
    names = {"input_names": ["images"], "output_names": ["output0"]}
    rows = network(batch)[0]
    torch.onnx.export(network, batch, path, opset_version=17, dynamo=False, **names)
    exported = onnx.load(path)
    classes = default_class_names(Path(yolov5.__file__).parent / "data/coco.yaml")
    onnx.helper.set_model_props(exported, {"stride": "32", "names": str(classes)})
    onnx.save(exported, path)
    found = non_max_suppression(rows, CONFIDENCE, OVERLAP)[0]
    found[:, :4] = scale_boxes(batch.shape[2:], found[:, :4], picture.shape)
    return found


def export_yolox(picture, path, decoded=False):
    """With the arguments of the makers' export_onnx.py."""
    network = get_exp(exp_name="yolox-nano").get_model()
    pixels, scale = preproc(picture, (416, 416))
    batch, head = torch.from_numpy(pixels)[None], network.head

    def run(images):
        for level, features in enumerate(network.backbone(images)):
            stem = head.stems[level](features)
            head.cls_convs[level](stem)
            head.reg_convs[level](stem)

    seed_weights(network, batch, run)
    calibrate(network, batch, head.cls_preds, make_rare)
    calibrate(network, batch, head.obj_preds, partial(shift, 1))
    calibrate(network, batch, head.reg_preds, partial(shift, torch.tensor([0.5, 0.5, 1.5, 1.5])))
    found = postprocess(network(batch), 80, CONFIDENCE, OVERLAP)[0]
    head.decode_in_inference = decoded
    network = replace_module(network, torch.nn.SiLU, SiLU)
    names = {"input_names": ["images"], "output_names": ["output"]}
    torch.onnx.export(network, batch, path, opset_version=11, dynamo=False, **names)
    return torch.cat([found[:, :4] / scale, found[:, 4:5] * found[:, 5:6], found[:, 6:]], 1)


EXPORTS = {
    "yolov5n": export_yolov5,
    "yolov8n": partial(export_ultralytics, "yolov8n.yaml"),
    "yolov8n-dynamic": partial(export_ultralytics, "yolov8n.yaml", dynamic=True, simplify=False),
    "yolov8n-pose": partial(export_ultralytics, "yolov8n-pose.yaml"),
    "yolov8n-seg": partial(export_ultralytics, "yolov8n-seg.yaml"),
    "yolo11n": partial(export_ultralytics, "yolo11n.yaml"),
    "yolo11n-nms": partial(export_ultralytics, "yolo11n.yaml", nms=True),
    "yolov10n": partial(export_ultralytics, "yolov10n.yaml", nms=False),
    "yolo26n": partial(export_ultralytics, "yolo26n.yaml", nms=False),
    "yolox-nano": export_yolox,
    "yolox-nano-decoded": partial(export_yolox, decoded=True),
}


def main(source, folder, *names):
    ultralytics.settings.update({"sync": False})
    torch.set_grad_enabled(False)
    for name in names or EXPORTS:
        torch.manual_seed(0)
        path = Path(folder).resolve() / f"{name}.onnx"
        # At the network's own width, so that no one's scaler is part of the comparison.
        picture = cv2.resize(cv2.imread(source), (416, 312) if "yolox" in name else (640, 480))
        found = EXPORTS[name](picture, path).tolist()
        cv2.imwrite(str(path.with_suffix(".png")), picture)
        path.with_suffix(".json").write_text(json.dumps(found))
        print(f"{name}: {len(found)} boxes")


if __name__ == "__main__":
    main(*sys.argv[1:])
