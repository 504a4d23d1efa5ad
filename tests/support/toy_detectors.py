# SPDX-License-Identifier: LGPL-2.1-or-later
"""Small ONNX networks with the inputs and outputs of each family of detectors.

Each finds the cells of its coarsest grid that are red (class 0) or blue (class 1), with a score of
0.81, and gives them a box of BOX, offset from the cell's corner. So a wrong channel order, scale,
padding or grid shows in the boxes.
"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

CELL = 32
SIZE = (192, 128)
STRIDES = (8, 16, 32)
BOX = (-4, 4, 48, 24)
CENTER = (20, 16)
KEYPOINTS = [(8, 8), (24, 8), (16, 16), (12, 24), (20, 24)]
RED, BLUE = (255, 0, 0), (0, 0, 255)


class Graph:
    def __init__(self, bgr, full, size=SIZE):
        self.nodes, self.constants, self.size = [], [], size
        self.redness = np.array([-1, 0, 1] if bgr else [1, 0, -1]) / full

    def constant(self, value, kind=np.float32):
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, kind), name))
        return name

    def op(self, kind, *inputs, name=None, **attributes):
        name = name or f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def head(self, stride, values):
        """Planes of constant + gain * redness, from (constant, gain) pairs; only at CELL."""
        pooled = self.op("AveragePool", "in", kernel_shape=[stride] * 2, strides=[stride] * 2)
        bias, gains = np.array(values, float).T
        weights = np.outer(gains * (stride == CELL), self.redness)[:, :, None, None]
        return self.op("Conv", pooled, self.constant(weights), self.constant(bias))

    def table(self, values, strides=STRIDES):
        """1 x values x cells."""
        shape = self.constant([1, len(values), -1], np.int64)
        levels = [self.op("Reshape", self.head(stride, values), shape) for stride in strides]
        return self.op("Concat", *levels, axis=2)

    def placed(self, values, strides=STRIDES, axes=(0, 1)):
        """table(), with each cell's corner added to the values of `axes`, as x, y, x, y."""
        width, height = self.size
        corners = np.hstack([np.mgrid[:height:s, :width:s].reshape(2, -1)[::-1] for s in strides])
        grid = np.zeros((1, len(values), corners.shape[1]))
        for index, axis in enumerate(axes):
            grid[0, axis] = corners[index % 2]
        return self.op("Add", self.table(values, strides), self.constant(grid))

    def rows(self, table, name=None):
        return self.op("Transpose", table, perm=[0, 2, 1], name=name)

    def save(self, path, outputs, kind=TensorProto.FLOAT, **metadata):
        width, height = self.size or ("width", "height")
        if kind != TensorProto.FLOAT:
            self.nodes.insert(0, helper.make_node("Cast", ["half"], ["in"], to=TensorProto.FLOAT))
            outputs = [self.op("Cast", name, to=kind) for name in outputs]
        name = "in" if kind == TensorProto.FLOAT else "half"
        graph = helper.make_graph(
            self.nodes,
            "toy",
            [helper.make_tensor_value_info(name, kind, [1, 3, height, width])],
            [helper.make_tensor_value_info(name, kind, None) for name in outputs],
            self.constants,
        )
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)
        helper.set_model_props(model, metadata)
        onnx.save(model, str(path))
        return path


def fixed(*constants):
    return [(value, 0) for value in constants]


def scores(gain):
    return [(0, gain), (0, -gain)]


IN_PIXELS = fixed(*CENTER, *BOX[2:])
IN_CELLS = fixed(*np.divide(CENTER, CELL), *np.log(np.divide(BOX[2:], CELL)))


def yunet(path):
    """Takes any size, and finds only red."""
    graph = Graph(bgr=True, full=255, size=None)
    heads = {
        "kps": fixed(*np.ravel(KEYPOINTS) / CELL),
        "bbox": IN_CELLS,
        "obj": fixed(0.81),
        "cls": [(0, 0.81)],
    }
    outputs = [
        graph.rows(graph.table(values, [stride]), f"{name}_{stride}")
        for name, values in heads.items()
        for stride in STRIDES
    ]
    return graph.save(path, outputs)


def fastestdet(path):
    graph = Graph(bgr=True, full=1)
    shares = np.divide(BOX[2:], SIZE)
    box = fixed(*np.arctanh(np.divide(CENTER, CELL)), *np.log(shares / (1 - shares)))
    values = [*fixed(0.9 ** (1 / 0.6)), *box, *scores(0.9 ** (1 / 0.4))]
    return graph.save(path, [graph.head(CELL, values)])


def yolov5(path):
    """Its three anchors give the same box, which suppression must make one."""
    graph = Graph(bgr=False, full=1)
    table = graph.placed([*IN_PIXELS, *fixed(0.9), *scores(0.9)], np.repeat(STRIDES, 3).tolist())
    return graph.save(path, [graph.rows(table)])


def yolov8(path, extra=0, size=SIZE, foreign=False, **options):
    """`extra` classes are never found. `foreign` adds an operator that the native engine lacks."""
    graph = Graph(bgr=False, full=1, size=size)
    table = graph.placed([*IN_PIXELS, *scores(0.81), *fixed(*[0] * extra)])
    if foreign:
        table = graph.op("Shrink", table, lambd=0.001)
    return graph.save(path, [table], **options)


def yolov8_pose(path):
    graph = Graph(bgr=False, full=1)
    points = fixed(*np.ravel([(x, y, 1) for x, y in KEYPOINTS]))
    axes = [0, 1, *(6 + 3 * point + axis for point in range(5) for axis in (0, 1))]
    table = graph.placed([*IN_PIXELS, *scores(0.81), *points], axes=axes)
    return graph.save(path, [table], task="pose", kpt_shape="[5, 3]")


def yolov8_segment(path):
    graph = Graph(bgr=False, full=1)
    table = graph.placed([*IN_PIXELS, *scores(0.81), *fixed(5, 5, 5)])
    return graph.save(path, [table, graph.head(8, fixed(0, 0, 0))])


def yolox(path):
    graph = Graph(bgr=True, full=255)
    return graph.save(path, [graph.rows(graph.table([*IN_CELLS, *fixed(0.9), *scores(0.9)]))])


def yolox_decoded(path):
    graph = Graph(bgr=True, full=255)
    return graph.save(path, [graph.rows(graph.placed([*IN_PIXELS, *fixed(0.9), *scores(0.9)]))])


def end_to_end(path):
    graph = Graph(bgr=False, full=1)
    x, y, width, height = BOX
    tables = [
        graph.placed([*fixed(x, y, x + width, y + height), score, (number, 0)], [CELL], range(4))
        for number, score in enumerate(scores(0.81))
    ]
    return graph.save(path, [graph.rows(graph.op("Concat", *tables, axis=2))])


def picture(*cells, size=SIZE, scale=1):
    """A grey RGB picture, with (column, row, colour) cells."""
    pixels = np.full((size[1], size[0], 3), 100, np.uint8)
    for column, row, color in cells:
        pixels[row * CELL : (row + 1) * CELL, column * CELL : (column + 1) * CELL] = color
    return pixels.repeat(scale, 0).repeat(scale, 1)


def box_at(column, row, scale=1):
    x, y, width, height = BOX
    return tuple(scale * v for v in (column * CELL + x, row * CELL + y, width, height))
