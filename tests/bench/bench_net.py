# SPDX-License-Identifier: LGPL-2.1-or-later
"""nndetect, from a decoded I420 frame to boxes, beside ONNX Runtime, OpenVINO and OpenCV DNN, which
are timed on the network alone. A peer that this Python cannot import is left out.

LOOKOUT_ROWS is a regular expression that picks rows, such as "fastestdet.* 1 thread" or "memory".
LOOKOUT_YOLO names a YOLO export with an input of 640x640, for rows of its own.
"""

import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

import cv2
import numpy as np
from support import bench, clips, paths

paths.use_built_plugin()
sys.modules["openvino_telemetry"] = None  # OpenVINO does without it, and then sends nothing

ROUNDS = int(os.environ.get("LOOKOUT_ROUNDS", "3"))
YUNET = paths.MODELS / "yunet_n_dynamic.onnx"
# The model, the frame, the network's input, and our precision.
WORKLOADS = {
    "yunet 1080p full": (YUNET, bench.FULL_HD, (1920, 1088), "full"),
    "yunet 1080p auto": (YUNET, bench.FULL_HD, (1920, 1088), "auto"),
    "yunet 360p auto": (YUNET, (640, 360), (640, 384), "auto"),
    "fastestdet 768x576 auto": (paths.MODELS / "FastestDet.onnx", (768, 576), (352, 352), "auto"),
}
if yolo := os.environ.get("LOOKOUT_YOLO"):
    WORKLOADS |= {
        f"{Path(yolo).stem} 768x576 {precision}": (Path(yolo), (768, 576), (640, 640), precision)
        for precision in ("full", "auto")
    }


def is_picked(row):
    return re.search(os.environ.get("LOOKOUT_ROWS", ""), row)


def open_onnxruntime(model, shape, threads, precision):
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    name = session.get_inputs()[0].name
    return lambda tensor: session.run(None, {name: tensor})


def open_openvino(model, shape, threads, precision):
    import openvino

    core = openvino.Core()
    network = core.read_model(model)
    network.reshape(shape)
    config = {"INFERENCE_NUM_THREADS": threads}
    if precision == "full":
        config["INFERENCE_PRECISION_HINT"] = "f32"
    request = core.compile_model(network, "CPU", config).create_infer_request()
    return lambda tensor: request.infer([tensor], share_inputs=True, share_outputs=True)


def open_opencv(model, shape, threads, precision):
    cv2.setNumThreads(threads)
    network = cv2.dnn.readNetFromONNX(str(model))
    outputs = network.getUnconnectedOutLayersNames()

    def infer(tensor):
        network.setInput(tensor)
        return network.forward(outputs)

    return infer


PEERS = {"ONNX Runtime": open_onnxruntime, "OpenVINO": open_openvino, "OpenCV DNN": open_opencv}


def warm_peer(opener, model, tensor, threads, precision):
    try:
        infer = opener(model, list(tensor.shape), threads, precision)
        infer(tensor)
    except (ImportError, cv2.error):
        return None
    return infer


def time_ours(options, description):
    return bench.time_ours("pipelines", options, 1, description)["ms"]


def compare(model, frame_size, input_size, precision, threads):
    """Medians of rounds in which each takes its turn, so that a slow spell hits all alike."""
    frames = clips.read_frames(paths.VTEST, stop=4, size=frame_size, format="I420")
    bgr = cv2.cvtColor(frames[0], cv2.COLOR_YUV2BGR_I420)
    tensor = cv2.dnn.blobFromImage(bgr, 1 if model == YUNET else 1 / 255, input_size)
    peers = [warm_peer(opener, model, tensor, threads, precision) for opener in PEERS.values()]
    element = f"nndetect model={model} precision={precision} backend=cpu n-threads={threads}"

    def rested(measure, *arguments):
        time.sleep(0.1 * (threads - 1))  # the last peer's threads spin for a while
        return measure(*arguments)

    with bench.frames_file(frames, "I420") as options:
        rounds = [
            [
                *(
                    rested(bench.time_peer, peer, [tensor], 0.3) if peer else np.nan
                    for peer in peers
                ),
                rested(time_ours, options, element),
            ]
            for _ in range(ROUNDS)
        ]
    *theirs, ours = (statistics.median(times) for times in zip(*rounds, strict=True))
    theirs = [None if np.isnan(ms) else ms for ms in theirs]
    fastest = min(filter(None, theirs), default=None)
    return [*theirs, ours, fastest and f"{fastest / ours:.2f}x"]


def speed_rows():
    for name, workload in WORKLOADS.items():
        for threads in (1, 2):
            if is_picked(row := f"{name}, {threads} thread{'s' * (threads > 1)}"):
                yield [row, *compare(*workload, threads)]


def peak_megabytes(element):
    source = "videotestsrc ! video/x-raw,format=I420,width=1920,height=1080"
    command = f"gst-launch-1.0 -q {source} ! {element} ! fakesink".split()
    with subprocess.Popen(command) as process:
        time.sleep(1)
        assert process.poll() is None, f"{element} does not run"
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.kill()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def memory_rows():
    empty = peak_megabytes("identity")
    for precision in ("full", "auto"):
        element = f"nndetect model={YUNET} precision={precision} backend=cpu n-threads=2"
        yield [f"yunet 1080p {precision}, 2 threads", peak_megabytes(element) - empty]


def main():
    if not paths.MODELS.is_dir():
        print("\nNetworks: skipped; LOOKOUT_TEST_MODELS names the folder of the models")
        return
    bench.print_table(
        "Networks on the CPU, ms a frame. With `full` the peers use 32 bits, else their defaults.",
        ["Workload", *PEERS, "nndetect", "Speed over the fastest peer"],
        speed_rows(),
    )
    if is_picked("memory"):
        bench.print_table("Peak memory above an empty pipeline", ["Workload", "MB"], memory_rows())


if __name__ == "__main__":
    main()
