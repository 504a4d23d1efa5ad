# SPDX-License-Identifier: LGPL-2.1-or-later
"""nndetect on an NVIDIA GPU finds what it finds on the CPU. LOOKOUT_H264 is as in
test_gpu_pipelines.py."""

import pytest
from support import paths
from test_gpu_pipelines import CUDA, clip, export, launch

__all__ = ["clip"]

pytestmark = pytest.mark.skipif(
    not paths.MODELS.is_dir(), reason="the networks are absent; LOOKOUT_TEST_MODELS names them"
)

SOURCES = {"CUDAMemory": CUDA, "system memory": "cudadownload ! video/x-raw"}
SURE = 0.6


def is_among(box, boxes, pixels, confidence):
    return any(
        box["label"] == other["label"]
        and abs(box["confidence"] - other["confidence"]) <= confidence
        and all(abs(box[key] - other[key]) <= pixels for key in ("x", "y", "width", "height"))
        for other in boxes
    )


def assert_agree(ours, theirs, pixels=1, confidence=0.002):
    """A box near the threshold, or one of two that nearly tie, may fall either way."""
    matches = [
        is_among(box, other, pixels, confidence)
        for pair in zip(ours, theirs, strict=True)
        for frame, other in (pair, pair[::-1])
        for box in frame
        if box.get("confidence", 0) >= SURE
    ]
    assert len(matches) > 10 and sum(matches) >= 0.95 * len(matches)


def detect(clip, source, description):
    return export(f"{clip} ! {SOURCES[source]} ! {description}")[0]


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize(
    "detector",
    [
        "nndetect",
        "nndetect max-side=400 tiles=2x2 mirror=true",
        "nndetect model=fastestdet labels=person",
        "skinmask ! nndetect gate=skin",
        "motionblobs ! nndetect within=motion",
        "taginject tags=image-orientation=flip-rotate-0 ! nndetect",
    ],
)
def test_the_gpu_finds_what_the_cpu_finds(clip, source, detector):
    cpu = detect(clip, "system memory", f"{detector} precision=full backend=cpu")
    assert_agree(detect(clip, source, f"{detector} precision=full backend=cuda"), cpu)


def test_reduced_precision_stays_close(clip):
    full, reduced = (
        detect(clip, "CUDAMemory", f"nndetect backend=cuda precision={precision}")
        for precision in ("full", "reduced")
    )
    assert_agree(reduced, full, pixels=5, confidence=0.02)


def test_onnxruntime_takes_frames_from_the_device(clip):
    probe = "videotestsrc num-buffers=1 ! nndetect engine=onnxruntime backend=cpu ! fakesink"
    if launch(probe, check=False).returncode:
        pytest.skip("ONNX Runtime is absent; LOOKOUT_ONNXRUNTIME names its library")
    native = detect(clip, "CUDAMemory", "nndetect precision=full")
    assert_agree(detect(clip, "CUDAMemory", "nndetect engine=onnxruntime backend=cuda"), native)


def test_adaptive_skin_is_the_same_on_the_gpu(clip):
    def blobs(backend):
        skinmask = f"skinmask method=adaptive cleanup=true blobs=true backend={backend}"
        return detect(clip, "CUDAMemory", f"nndetect backend=cpu ! {skinmask}")

    on_gpu = blobs("cuda")
    assert on_gpu == blobs("cpu")
    assert any(box["label"] == "skin" for frame in on_gpu for box in frame)
