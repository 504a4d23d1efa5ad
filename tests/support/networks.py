# SPDX-License-Identifier: LGPL-2.1-or-later
"""Builds ONNX models node by node, and runs them on the native engine."""

import json
import subprocess

import numpy as np
import onnx
from onnx import helper, numpy_helper

from support import paths


class Graph:
    """`graph.add("Relu", "x")` returns the result's name. Other operands become constants."""

    def __init__(self, opset=17):
        self.opset, self.nodes, self.constants = opset, [], []

    def operand(self, value):
        if isinstance(value, str):
            return value
        value = np.asarray(value)
        name = f"constant{len(self.constants)}"
        value = value.astype(np.float32) if value.dtype == np.float64 else value
        self.constants.append(numpy_helper.from_array(value, name))
        return name

    def add(self, kind, *operands, outputs=1, **attributes):
        names = [f"value{len(self.nodes)}.{i}" for i in range(outputs)]
        inputs = [self.operand(value) for value in operands]
        self.nodes.append(helper.make_node(kind, inputs, names, **attributes))
        return names[0] if outputs == 1 else names

    def model(self, *outputs, shape=(1, 3, "height", "width")):
        def port(name, dims=None):
            return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, dims)

        graph = helper.make_graph(
            self.nodes, "test", [port("x", shape)], [port(o) for o in outputs], self.constants
        )
        opsets = [helper.make_opsetid("", self.opset)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)


class RefusedError(Exception):
    pass


def run(model, picture, folder, backend="cpu", precision="full", scale=1.0, size=None):
    """The outputs for an RGB picture. `model` is a path, a ModelProto or bytes."""
    if not hasattr(model, "exists"):
        data = model if isinstance(model, bytes) else model.SerializeToString()
        model = folder / "model.onnx"
        model.write_bytes(data)
    picture.tofile(folder / "frame")
    own = f"{picture.shape[1]}x{picture.shape[0]}"
    command = [paths.BUILD / "tests/bench-engine", "--frames", folder / "frame", "--size", own]
    command += ["--format", "RGB", "--backend", backend]
    command += ["dump", model, size or own, precision, str(scale), folder / "outputs"]
    result = subprocess.run(command, capture_output=True, text=True, check=False, timeout=120)
    if result.returncode == 1 and result.stderr.count("\n") == 1:
        raise RefusedError(result.stderr)
    assert result.returncode == 0, result.stderr
    shapes = json.loads(result.stdout)["shapes"]
    ends = np.cumsum([np.prod(shape, dtype=int) for shape in shapes])
    parts = np.split(np.fromfile(folder / "outputs", np.float32), ends[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


def error(values, expected):
    """The largest difference, over the largest value."""
    assert values.shape == expected.shape
    return np.abs(values - expected).max() / np.abs(expected).max()
