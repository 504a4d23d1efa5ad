# SPDX-License-Identifier: LGPL-2.1-or-later
"""nndetect on the GPU, from a 1080p I420 frame to boxes, beside PyTorch on the network alone.

LOOKOUT_YOLO names a YOLO export, for a row of its own.
"""

import os
from pathlib import Path

from support import bench, clips, paths

YUNET = paths.MODELS / "yunet_n_dynamic.onnx"
ON_DEVICE = "cudaupload ! video/x-raw(memory:CUDAMemory) ! "


def measure(options, description, streams=1):
    return bench.time_ours("pipelines", options, streams, description, backend="cuda")


def time_model(options, model):
    element = f"nndetect name=timed backend=cuda model={model}"
    return [
        model.stem,
        measure(options, ON_DEVICE + element)["ms"],
        measure(options, f"{ON_DEVICE}{element} precision=full")["ms"],
        measure(options, element)["ms"],
        measure(options, element, 16)["fps"],
        time_pytorch() if model == YUNET else None,
    ]


def time_pytorch():
    try:
        from bench import torch_peer
    except ImportError:
        return None
    return torch_peer.time_yunet(YUNET, 1920, 1088)


def main():
    paths.use_built_plugin()
    models = [YUNET, paths.MODELS / "FastestDet.onnx"]
    models += [Path(yolo)] if (yolo := os.environ.get("LOOKOUT_YOLO")) else []
    frames = clips.read_frames(paths.MEGAMIND, 20, 260, 30, size=bench.FULL_HD, format="I420")
    with bench.frames_file(frames, "I420") as options:
        if not YUNET.is_file() or not measure(options, "identity"):
            print("\nNetworks on the GPU: skipped; they need a GPU and LOOKOUT_TEST_MODELS")
            return
        bench.print_table(
            "Networks on the GPU, ms a frame",
            ["Model", "CUDAMemory", "With `full`", "System memory", "16 streams, fps", "PyTorch"],
            (time_model(options, model) for model in models),
        )


if __name__ == "__main__":
    main()
