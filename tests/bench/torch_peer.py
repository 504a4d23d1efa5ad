# SPDX-License-Identifier: LGPL-2.1-or-later
"""YuNet in PyTorch, built from its ONNX file, as the peer of the GPU backend."""

import statistics
import time

import onnx
import torch
from torch.nn import functional

SHAPE_ARITHMETIC = {"Shape", "Gather", "Unsqueeze", "Concat", "Constant"}


def layer(node, weights):
    """The function that does `node`, of its inputs that are not constant."""
    options = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
    if node.op_type == "Conv":
        kernel, bias = (weights[name] for name in node.input[1:])
        kernel = kernel.contiguous(memory_format=torch.channels_last)
        window = (options["strides"], options["pads"][:2], 1, options["group"])
        return lambda x: functional.conv2d(x, kernel, bias, *window)
    return {
        "Add": torch.add,
        "MaxPool": lambda x: functional.max_pool2d(x, 2),
        "Relu": torch.relu,
        "Reshape": lambda x: x.flatten(1, 2),
        "Resize": lambda x: functional.interpolate(x, scale_factor=2),
        "Sigmoid": torch.sigmoid,
        "Transpose": lambda x: x.permute(options["perm"]),
    }[node.op_type]


def load_yunet(path, dtype):
    graph = onnx.load(path).graph
    weights = {
        each.name: torch.tensor(onnx.numpy_helper.to_array(each)).to("cuda", dtype)
        for each in graph.initializer
    }
    layers = [
        (layer(node, weights), node.input[: 2 if node.op_type == "Add" else 1], node.output[0])
        for node in graph.node
        if node.op_type not in SHAPE_ARITHMETIC
    ]
    first, last = graph.input[0].name, [each.name for each in graph.output]

    def network(picture):
        values = {first: picture}
        for function, inputs, output in layers:
            values[output] = function(*[values[name] for name in inputs])
        return [values[name] for name in last]

    return network


@torch.inference_mode()
def time_yunet(path, width, height):
    """Milliseconds for the network alone: fp16, channels last, compiled, replayed as a graph."""
    torch.backends.cudnn.benchmark = True
    network = torch.compile(load_yunet(path, torch.float16), fullgraph=True)
    picture = 255 * torch.rand(1, 3, height, width, device="cuda", dtype=torch.float16)
    picture = picture.contiguous(memory_format=torch.channels_last)
    for _ in range(3):
        network(picture)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        network(picture)

    times = []
    for _ in range(1000):
        start = time.perf_counter()
        graph.replay()
        torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)
