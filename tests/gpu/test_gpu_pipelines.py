# SPDX-License-Identifier: LGPL-2.1-or-later
"""Pipelines on an NVIDIA GPU. They need only gst-launch-1.0 and a font, to run on a bare GPU host.

LOOKOUT_H264 may name a raw H.264 stream of a second or so with faces, where there is no encoder.
"""

import hashlib
import json
import os
import re
import subprocess

import pytest
from support import paths

CUDA = "video/x-raw(memory:CUDAMemory)"
CHAIN = "motionblobs {0} ! queue ! skinmask {0} ! vjfacedetect gate=skin {0} ! boxfilter"


def launch(description, check=True, **env):
    paths.use_built_plugin()
    command = ["gst-launch-1.0", "-q", *description.split()]
    done = subprocess.run(command, capture_output=True, timeout=120, env=os.environ | env)
    assert not check or done.returncode == 0, done.stderr.decode()
    return done


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """The start of a pipeline, up to the decoder."""
    probe = "videotestsrc num-buffers=1 ! cudaupload ! vjfacedetect backend=cuda ! fakesink"
    if launch(probe, check=False).returncode:
        pytest.skip("there is no NVIDIA GPU, or no cudaupload")
    path = os.environ.get("LOOKOUT_H264") or tmp_path_factory.mktemp("gpu") / "clip.h264"
    if "LOOKOUT_H264" not in os.environ:
        launch(
            f"filesrc location={paths.MEGAMIND} ! avidemux ! decodebin ! identity eos-after=30"
            f" ! x264enc ! video/x-h264,stream-format=byte-stream ! filesink location={path}"
        )
    return f"filesrc location={path} ! h264parse ! nvh264dec"


def export(description, **env):
    """The frames' boxes, and what was logged."""
    done = launch(f"{description} ! boxexport ! fdsink", **env)
    boxes = [json.loads(line)["boxes"] for line in done.stdout.splitlines()]
    assert len(boxes) > 20
    return boxes, done.stderr.decode()


def digest(description):
    return hashlib.sha256(launch(f"{description} ! fdsink").stdout).hexdigest()


def uploads(log):
    return max(map(int, re.findall(r"pictures uploaded by this process: (\d+)", log)))


@pytest.fixture(scope="module")
def expected(clip):
    boxes, _ = export(f"{clip} ! video/x-raw ! {CHAIN.format('backend=cpu')}")
    assert {box["label"] for frame in boxes for box in frame} == {"face", "motion"}
    return boxes


def test_no_frame_crosses_the_bus(clip, expected):
    boxes, log = export(f"{clip} ! {CUDA} ! {CHAIN.format('')}", GST_DEBUG="lookout:5")
    assert boxes == expected
    assert uploads(log) == 0
    assert "running on NVIDIA" in log and "downloaded" not in log


def test_the_cpu_reads_cuda_memory(clip, expected):
    boxes, log = export(f"{clip} ! {CUDA} ! {CHAIN.format('backend=cpu')}", GST_DEBUG="lookout:5")
    assert boxes == expected
    assert "downloaded" in log


def test_a_chain_uploads_each_frame_once(clip, expected):
    boxes, log = export(
        f"{clip} ! video/x-raw ! {CHAIN.format('backend=cuda')}", GST_DEBUG="lookout:5"
    )
    assert boxes == expected
    assert uploads(log) == len(boxes)


@pytest.mark.parametrize("between", ["videobalance contrast=0", "boxredact style=fill"])
def test_changed_pixels_are_uploaded_again(clip, between):
    chain = "vjfacedetect {0} ! {1} ! vjfacedetect label=again {0}"
    cpu, cuda = (
        export(f"{clip} ! video/x-raw ! {chain.format(f'backend={b}', between)}")[0]
        for b in ("cpu", "cuda")
    )
    assert cuda == cpu


def test_pinned_buffers_are_offered(clip):
    source = "videotestsrc num-buffers=3 ! video/x-raw,width=1280,height=720"
    log = launch(
        f"{source} ! vjfacedetect backend=cuda ! fakesink", GST_DEBUG="bufferpool:6"
    ).stderr
    assert re.search(rb"lookoutpinnedpool.*(allocated|acquired) buffer", log)


def test_boxes_survive_upload_and_download(clip):
    detect = f"{clip} ! video/x-raw ! vjfacedetect ! boxtrack appearance=false"
    assert (
        export(f"{detect} ! cudaupload ! {CUDA} ! cudadownload ! video/x-raw")[0]
        == export(detect)[0]
    )


@pytest.mark.parametrize(
    "painter, format",
    [
        ("vjfacedetect ! boxoverlay", "NV12"),
        ("vjfacedetect display=true", "BGRA"),
        ("vjfacedetect ! boxredact", "P010_10LE"),
        ("skinmask output=masked", "I420"),
    ],
)
def test_painting_on_the_device(clip, painter, format):
    source = f"{clip} ! video/x-raw ! videoconvert ! video/x-raw,format={format}"
    # After a tee the frames are shared, so the painter has to copy them first.
    shared = "tee name=t ! queue ! fakesink t. ! queue"
    device = f"cudaupload ! {CUDA} ! {shared} ! {painter} ! cudadownload ! video/x-raw"
    plain, on_host, on_device = (
        digest(f"{source} ! {middle}") for middle in ("identity", painter, device)
    )
    assert on_host != plain
    assert on_device == on_host


def test_a_mask_from_the_device(clip):
    on_host, on_device = (
        launch(f"{clip} ! {caps} ! motionblobs output=mask backend={backend} ! fdsink").stdout
        for caps, backend in (("video/x-raw", "cpu"), (CUDA, "cuda"))
    )
    assert any(on_host)
    assert hash(on_device) == hash(on_host)


def test_a_missing_device_is_named(clip):
    done = launch(
        "videotestsrc ! vjfacedetect backend=cuda cuda-device-id=99 ! fakesink", check=False
    )
    assert done.returncode and b"no CUDA device 99" in done.stderr
