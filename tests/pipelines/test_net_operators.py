# SPDX-License-Identifier: LGPL-2.1-or-later
"""The native engine's operators against NumPy, and whole networks against ONNX Runtime."""

import os

import cv2
import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from onnx import numpy_helper
from support import networks, paths
from support.networks import Graph

RANDOM = np.random.default_rng(1)
PICTURE = RANDOM.integers(0, 256, (10, 14, 3), np.uint8)
X = PICTURE.transpose(2, 0, 1)[None] / 64 - 2
END = np.iinfo(np.int64).max


def weights(*shape):
    return RANDOM.normal(size=shape).astype(np.float32)


def windows(x, size, stride, pads, fill=0.0, dilation=1):
    padded = np.pad(x, [(0, 0), (0, 0), pads[0::2], pads[1::2]], constant_values=fill)
    every = sliding_window_view(padded, [(size - 1) * dilation + 1] * 2, axis=(2, 3))
    return every[:, :, ::stride, ::stride, ::dilation, ::dilation]


def conv(x, w, stride=1, pads=(0, 0, 0, 0), group=1, dilation=1):
    parts = np.split(windows(x, w.shape[2], stride, pads, 0, dilation), group, 1)
    pairs = zip(parts, np.split(w, group), strict=True)
    return np.concatenate([np.einsum("ncyxij,ocij->noyx", a, b) for a, b in pairs], 1)


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def softmax(x, axis):
    return np.exp(x) / np.exp(x).sum(axis, keepdims=True)


def convolutions(g, x):
    w, b = weights(6, 3, 3, 3), weights(6)
    attributes = {"strides": [2, 2], "pads": [1, 0, 2, 1]}
    yield g.add("Conv", x, w, b, **attributes), conv(X, w, 2, (1, 0, 2, 1)) + b[:, None, None]
    yield g.add("Conv", "x", w, pads=[1] * 4), conv((X + 2) * 64, w, 1, (1,) * 4)
    yield g.add("Conv", x, w, dilations=[2, 2]), conv(X, w, dilation=2)
    yield g.add("Conv", x, w, strides=[2, 2], auto_pad="SAME_UPPER"), conv(X, w, 2, (0, 0, 1, 1))
    yield g.add("Conv", x, w, strides=[2, 2], auto_pad="SAME_LOWER"), conv(X, w, 2, (1, 1, 0, 0))
    for outputs in (3, 6):
        w = weights(outputs, 1, 5, 5)
        yield g.add("Conv", x, w, group=3, pads=[2] * 4), conv(X, w, 1, (2,) * 4, 3)
    half = weights(4, 3, 1, 1).astype(np.float16)
    yield g.add("Conv", x, g.add("Cast", half, to=1)), conv(X, half)
    gain, bias, mean, variance = (v[:, None, None] for v in np.abs(weights(4, 3)))
    normal = g.add("BatchNormalization", x, *(v.ravel() for v in (gain, bias, mean, variance)))
    yield normal, (X - mean) / np.sqrt(variance + 1e-5) * gain + bias


def pools(g, x):
    window = {"kernel_shape": [3, 3], "strides": [2, 2]}
    padded = windows(X, 3, 2, (1,) * 4, np.nan)
    yield g.add("MaxPool", x, pads=[1] * 4, **window), np.nanmax(padded, (4, 5))
    yield g.add("AveragePool", x, pads=[1] * 4, **window), np.nanmean(padded, (4, 5))
    counted = g.add("AveragePool", x, pads=[1] * 4, count_include_pad=1, **window)
    yield counted, np.nansum(padded, (4, 5)) / 9
    ceiling = windows(X, 3, 2, (0, 0, 1, 1), -np.inf).max((4, 5))
    yield g.add("MaxPool", x, ceil_mode=1, **window), ceiling
    yield g.add("GlobalAveragePool", x), X.mean((2, 3), keepdims=True)
    yield g.add("GlobalMaxPool", x), X.max((2, 3), keepdims=True)
    yield g.add("Resize", x, "", [1.0, 1, 2, 3]), X.repeat(2, 2).repeat(3, 3)
    floor = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    yield g.add("Resize", x, "", "", [1, 3, 30, 14], **floor), X.repeat(3, 2)


def activations(g, x):
    yield g.add("Relu", x), np.maximum(X, 0)
    yield g.add("Clip", x, -0.5, 1.0), np.clip(X, -0.5, 1)
    yield g.add("Clip", x, "", 1.0), np.minimum(X, 1)
    yield g.add("LeakyRelu", x, alpha=0.1), np.where(X < 0, X / 10, X)
    yield g.add("HardSigmoid", x, alpha=0.4), np.clip(0.4 * X + 0.5, 0, 1)
    yield g.add("HardSwish", x), X * np.clip(X / 6 + 0.5, 0, 1)
    yield g.add("Mul", x, g.add("HardSigmoid", x, alpha=1 / 6)), X * np.clip(X / 6 + 0.5, 0, 1)
    yield g.add("Mul", g.add("Sigmoid", x), x), X * sigmoid(X)
    yield g.add("Tanh", x), np.tanh(X)
    yield g.add("Sqrt", g.add("Exp", x)), np.exp(X / 2)
    yield g.add("Floor", x), np.floor(X)

    # An activation must not change a convolution's result for its other readers.
    w = weights(4, 3, 1, 1)
    shared = g.add("Conv", x, w)
    yield g.add("Relu", g.add("Flatten", shared)), np.maximum(conv(X, w), 0).reshape(1, -1)
    yield shared, conv(X, w)
    first, second = g.add("Split", g.add("Conv", x, w), axis=1, outputs=2)
    yield g.add("Sigmoid", g.add("Relu", first)), sigmoid(np.maximum(conv(X, w)[:, :2], 0))
    yield second, conv(X, w)[:, 2:]


def arithmetic(g, x):
    row, column = weights(14), weights(3, 10, 1)
    yield g.add("Add", x, row), X + row
    yield g.add("Sub", column, x), column - X
    yield g.add("Div", g.add("Mul", x, x), row), X * X / row
    yield g.add("Pow", g.add("Neg", x), 3.0), -(X**3)
    yield g.add("Sum", x, row, column), X + row + column
    yield g.add("Min", g.add("Max", x, row), column), np.minimum(np.maximum(X, row), column)
    for axis in range(1, 4):
        yield g.add("Softmax", x, axis=axis), softmax(X, axis)
    right, left = weights(14, 5), weights(2, 1, 4, 10)
    yield g.add("MatMul", x, right), X @ right
    yield g.add("MatMul", left, x), left @ X
    yield g.add("MatMul", x, g.add("Transpose", x, perm=[0, 1, 3, 2])), X @ X.swapaxes(2, 3)


def layouts(g, x):
    w = weights(6, 3, 1, 1)
    for name, value in ((x, X), (g.add("Conv", x, w), conv(X, w))):
        channels = value.shape[1]
        turned = g.add("Transpose", name, perm=[0, 3, 1, 2])
        yield g.add("Transpose", name), value.T
        yield g.add("Reshape", turned, [0, 7, -1]), value.transpose(0, 3, 1, 2).reshape(1, 7, -1)
        yield g.add("Reshape", name, [3, -1, 5, 7]), value.reshape(3, -1, 5, 7)
        yield g.add("Flatten", name, axis=2), value.reshape(channels, -1)
        yield g.add("Unsqueeze", g.add("Squeeze", name), [-1, 1]), value[0][:, None, :, :, None]
        yield g.add("Slice", name, [1, -5], [END, -1], [2, 3], [3, 2]), value[:, :, 1::3, -5:-1:2]
        yield g.add("Slice", name, [-1], [-END], [1], [-1]), value[:, ::-1]
        yield g.add("Split", name, [4, 6], axis=2, outputs=2)[1], value[:, :, 4:]
        yield g.add("Gather", name, -1, axis=1), value[:, -1]
        yield g.add("Gather", name, [[2, 0], [1, 1]], axis=3), value[..., [[2, 0], [1, 1]]]
        yield g.add("Expand", name, [2, 1, 1, 1]), value.repeat(2, 0)
        for axis in (1, -1):
            yield g.add("Concat", name, name, axis=axis), np.concatenate([value, value], axis)
        padded = np.pad(value, [(0, 0), (0, 1), (1, 0), (2, 3)], constant_values=0.5)
        yield g.add("Pad", name, [0, 0, 1, 2, 0, 1, 0, 3], 0.5), padded
        block, scattered = np.s_[:, 1:3, 2:5, 4:6], value.copy()
        scattered[block] = weights(1, 2, 3, 2)
        places = np.moveaxis(np.indices(value.shape), 0, -1)[block]
        yield g.add("ScatterND", name, places, scattered[block]), scattered


def folding(g, x):
    shape = g.add("Shape", x)
    width = g.add("Gather", shape, 3)
    grid = g.add("Cast", g.add("Range", 0, width, 1), to=1)
    yield g.add("Add", x, g.add("Mul", grid, 0.5)), X + np.arange(14) / 2
    third = g.add("Unsqueeze", g.add("Div", width, 4), [0])
    yield g.add("Slice", x, [0], third, [3]), X[..., :3]
    ones = g.add("ConstantOfShape", [4], value=numpy_helper.from_array(np.ones(1, np.int64)))
    chosen = g.add("Where", g.add("Equal", shape, [0, 3, 0, 0]), g.add("Neg", ones), shape)
    yield g.add("Reshape", x, chosen), X
    yield g.add("Cast", g.add("Shape", x, start=-2), to=1), np.array([10.0, 14])
    yield g.add("Cast", g.add("Less", shape, 10), to=1), np.array([1.0, 1, 0, 0])
    yield g.add("Mul", x, g.add("Constant", value_float=3.0)), X * 3


def old_forms(g, x):
    yield g.add("Softmax", x, axis=2), softmax(X, (2, 3))
    yield g.add("Clip", x, min=-1.0, max=0.5), np.clip(X, -1, 0.5)
    yield g.add("Slice", x, starts=[1], ends=[4], axes=[3]), X[..., 1:4]
    yield g.add("Split", x, split=[1, 2], axis=1, outputs=2)[1], X[:, 1:]
    yield g.add("Unsqueeze", g.add("Squeeze", x, axes=[0]), axes=[3]), X[0][..., None]
    yield g.add("Upsample", x, [1.0, 1, 2, 2]), X.repeat(2, 2).repeat(2, 3)
    yield g.add("Pad", x, pads=[0, 0, 0, 1] * 2), np.pad(X, [(0, 0)] * 3 + [(1, 1)])


def onnx_runtime():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    runtime = pytest.importorskip("onnxruntime", reason="ONNX Runtime's Python module is absent")
    runtime.disable_telemetry_events()
    return runtime


@pytest.mark.parametrize("backend", ["c", "cpu"])
@pytest.mark.parametrize(
    "family", [convolutions, pools, activations, arithmetic, layouts, folding, old_forms]
)
def test_operators_compute_what_numpy_does(family, backend, tmp_path):
    graph = Graph(9 if family is old_forms else 17)
    centred = graph.add("Sub", graph.add("Div", "x", 64.0), 2.0)
    cases = list(family(graph, centred))
    model = graph.model(*(name for name, _ in cases))
    outputs = networks.run(model, PICTURE, tmp_path, backend)
    for number, (values, (_, expected)) in enumerate(zip(outputs, cases, strict=True)):
        assert networks.error(values, expected) < 2e-5, f"case {number}"


NETWORKS = [
    ("yunet_n_dynamic.onnx", (224, 160), 1),
    ("yunet_s_dynamic.onnx", (96, 192), 1),
    ("FastestDet.onnx", (352, 352), 1 / 255),
]


def photo(size):
    return cv2.resize(cv2.imread(str(paths.ROOT / "docs/astronaut.jpg")), size)


@pytest.mark.unsanitized
@pytest.mark.parametrize(("name", "size", "scale"), NETWORKS)
def test_networks_compute_what_onnx_runtime_does(name, size, scale, models, tmp_path):
    session = onnx_runtime().InferenceSession(models / name)
    planes = photo(size).transpose(2, 0, 1)[None] * np.float32(scale)
    expected = session.run(None, {session.get_inputs()[0].name: planes.astype(np.float32)})
    for backend in ("c", "cpu"):
        outputs = networks.run(models / name, photo(size), tmp_path, backend, scale=scale)
        assert max(map(networks.error, outputs, expected)) < 1e-3


@pytest.mark.parametrize(("name", "size", "scale"), NETWORKS)
def test_fast_paths_compute_what_the_reference_does(name, size, scale, models, tmp_path):
    expected = networks.run(models / name, photo(size), tmp_path, "c", scale=scale)
    outputs = networks.run(models / name, photo(size), tmp_path, scale=scale)
    assert max(map(networks.error, outputs, expected)) < 1e-3
