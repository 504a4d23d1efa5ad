# SPDX-License-Identifier: LGPL-2.1-or-later
"""ONNX files that are broken, too large, or keep their weights elsewhere."""

import numpy as np
import onnx
import pytest
from support import networks
from support.networks import Graph, RefusedError

PICTURE = np.full((8, 8, 3), 2, np.uint8)
WEIGHTS = np.arange(6, dtype=np.float32).reshape(2, 3, 1, 1)


def one_node(kind, *operands, **attributes):
    graph = Graph()
    return graph.model(graph.add(kind, *operands, **attributes))


def refusal(model, folder, **options):
    with pytest.raises(RefusedError) as caught:
        networks.run(model, PICTURE, folder, **options)
    assert "model.onnx: " in str(caught.value)
    return str(caught.value)


def field(number, payload):
    length, size = b"", len(payload)
    while size > 127:
        length, size = length + bytes([size & 127 | 128]), size >> 7
    return bytes([number << 3 | 2]) + length + bytes([size]) + payload


def nested(depth):
    graph = b""
    for _ in range(depth):
        graph = field(1, field(5, field(6, graph)))
    return field(7, graph)


def short_weights():
    model = one_node("Conv", "x", WEIGHTS)
    model.graph.initializer[0].dims[0] = 3
    return model


def huge_weights():
    model = one_node("Conv", "x", WEIGHTS)
    model.graph.initializer[0].dims[:] = [1 << 20, 1 << 20]
    return model


def long_chain():
    graph, value = Graph(), "x"
    for _ in range(20001):
        value = graph.add("Relu", value)
    return graph.model(value)


def much_memory():
    graph = Graph()
    wide = graph.add("Expand", "x", [1 << 22, 1, 1, 1])
    return graph.model(graph.add("Exp", wide), graph.add("Relu", wide))


def much_work():
    graph = Graph()
    square = graph.add("Expand", graph.add("GlobalMaxPool", "x"), [18000, 18000])
    return graph.model(graph.add("MatMul", square, square))


BROKEN = {
    "the file is empty": lambda: b"",
    "not an ONNX model, or it is cut short": lambda: short_weights().SerializeToString()[:-9],
    "not an ONNX model": lambda: b"version https://git-lfs.github.com/spec/v1\n",
    "nested more than 32 levels": lambda: nested(2000),
    "too many parts": lambda: field(7, field(1, b"") * 600000),
    "more than 20000 nodes": long_chain,
    "more than 200000 inputs and outputs": lambda: field(7, field(1, field(1, b"x") * 200001)),
    "more than 64 attributes": lambda: field(7, field(1, field(5, b"") * 65)),
    "tensor 'constant0': its values do not fill its shape": short_weights,
    "tensor 'constant0': it has more than 1073741824 elements": huge_weights,
    "reads 'y', which nothing before it computes": lambda: one_node("Relu", "y"),
    "Conv node: input 2 is missing": lambda: one_node("Conv", "x"),
    "weights do not fit its input of 3 channels": lambda: one_node("Conv", "x", WEIGHTS[:, :2]),
    "smaller than its kernel": lambda: one_node("MaxPool", "x", kernel_shape=[9, 9]),
    "strides must be from 1": lambda: one_node("Conv", "x", WEIGHTS, strides=[0, 1]),
    "another number of elements": lambda: one_node("Reshape", "x", [5, -1]),
    "index 3 is out of range": lambda: one_node("Gather", "x", 3, axis=1),
    "shapes of its inputs do not match": lambda: one_node("Add", "x", np.ones(5)),
    "a tensor has more than 1073741824": lambda: one_node("Resize", "x", "", [1.0, 1, 4096, 4096]),
    "constants of more than 16777216": lambda: one_node("Range", 0.0, 1e9, 1.0),
    "MiB of memory, and the limit is 4096": much_memory,
    "multiply-adds": much_work,
    "does not support the operator Erf": lambda: one_node("Erf", "x"),
    "the operator com.example.Relu": lambda: one_node("Relu", "x", domain="com.example"),
    "Resize node: the native engine does not support resizing": lambda: one_node(
        "Resize", "x", "", [1.0, 1, 2, 2], mode="linear"
    ),
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_refusal_names_the_cause(message, tmp_path):
    assert message in refusal(BROKEN[message](), tmp_path)


def test_a_fixed_size_is_kept_to(tmp_path):
    graph = Graph()
    model = graph.model(graph.add("Relu", "x"), shape=(1, 3, 8, 8))
    assert "does not take pictures of 16x8" in refusal(model, tmp_path, size="16x8")


def test_an_operator_that_no_output_needs_does_not_matter(tmp_path):
    graph = Graph()
    graph.add("Erf", "x")
    assert (networks.run(graph.model(graph.add("Relu", "x")), PICTURE, tmp_path)[0] == 2).all()


def external(location, offset=4):
    model = one_node("Conv", "x", WEIGHTS)
    tensor = model.graph.initializer[0]
    tensor.ClearField("raw_data")
    tensor.data_location = onnx.TensorProto.EXTERNAL
    tensor.external_data.add(key="location", value=str(location))
    tensor.external_data.add(key="offset", value=str(offset))
    return model


@pytest.fixture
def folder(tmp_path):
    """A model's folder, with weights inside it and beside it."""
    for name in ("model/data", "model-other"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "weights").write_bytes(b"skip" + WEIGHTS.tobytes())
    (tmp_path / "model/link").symlink_to("../model-other")
    return tmp_path / "model"


def test_external_data_is_read_from_the_models_folder(folder):
    assert list(networks.run(external("data/weights"), PICTURE, folder)[0][0, :, 0, 0]) == [6, 24]


def test_external_data_is_read_from_nowhere_else(folder):
    outside = folder.parent / "model-other/weights"
    for location in ("../model-other/weights", "link/weights", outside):
        assert "outside the model's folder" in refusal(external(location), folder)


def test_missing_external_data_is_named(folder):
    assert "data/gone: No such file" in refusal(external("data/gone"), folder)
    assert "too short" in refusal(external("data/weights", offset=5), folder)
    assert "too short" in refusal(external("data"), folder)
    assert "is not a number" in refusal(external("data/weights", offset=-1), folder)
