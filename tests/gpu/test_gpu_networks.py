# SPDX-License-Identifier: LGPL-2.1-or-later
"""The raw outputs of real networks on the GPU, against the C reference."""

import math

import numpy as np
import pytest
from support import bench, clips, paths

NETWORKS = [
    ("yunet_n_dynamic.onnx", "608x352", 1),
    ("yunet_s_dynamic.onnx", "96x160", 1),
    ("FastestDet.onnx", "352x352", 1 / 255),
]
# Of the largest value of each output.
TOLERANCES = {"full": 1e-3, "reduced": 5e-2}


@pytest.fixture(scope="module")
def frame():
    frames = clips.read_frames(paths.MEGAMIND, 20, 21, format="I420")
    with bench.frames_file(frames, "I420") as options:
        yield options


@pytest.mark.parametrize(("name", "size", "scale"), NETWORKS)
def test_outputs_are_those_of_the_reference(frame, tmp_path, name, size, scale):
    if not (paths.MODELS / name).is_file():
        pytest.skip("the models are absent; LOOKOUT_TEST_MODELS names their folder")

    def outputs(backend, precision):
        path = tmp_path / "outputs"
        words = ["dump", paths.MODELS / name, size, precision, scale, path]
        if not (result := bench.time_ours("engine", frame, *words, backend=backend)):
            pytest.skip("there is no NVIDIA GPU")
        ends = np.cumsum([math.prod(shape) for shape in result["shapes"]])
        return np.split(np.fromfile(path, np.float32), ends[:-1])

    on_gpu = {precision: outputs("cuda", precision) for precision in TOLERANCES}
    for i, expected in enumerate(outputs("c", "full")):
        for precision, tolerance in TOLERANCES.items():
            error = np.abs(on_gpu[precision][i] - expected).max()
            assert error <= tolerance * np.abs(expected).max(), (precision, i)
