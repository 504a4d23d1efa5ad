#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Counts on an RTSP camera and prints jsonl, connecting again whenever the camera fails, ends or
goes silent. The counts carry on, since only the camera's own pipeline is made afresh.

usage: rtsp_reconnect.py rtsp://CAMERA [SECONDS_OF_SILENCE]
"""

import contextlib
import sys
import time

import gi

gi.require_version("Gst", "1.0")
from gi.repository import Gst

# Both ends drop old frames when the analysis is too slow, so that it stays live.
CAMERA = """rtspsrc name=source protocols=tcp latency=200 ! application/x-rtp,media=video
    ! decodebin ! videoconvert ! video/x-raw,format=I420
    ! appsink name=sink max-buffers=1 drop=true"""
ANALYSIS = """appsrc name=frames is-live=true format=time max-buffers=1 max-bytes=0
    leaky-type=downstream ! motionblobs ! boxtrack ! boxcount lines="door:0.5,0,0.5,1"
    ! boxexport wall-clock=true ! fdsink sync=false async=false"""
RETRY_SECONDS = 1


def ending_of(pipeline: Gst.Element) -> str | None:
    """Empties the bus; says why the pipeline has stopped, if it has."""
    while message := pipeline.get_bus().pop():
        if message.type == Gst.MessageType.ERROR:
            return str(message.parse_error().gerror.message)
        if message.type == Gst.MessageType.EOS:
            return "the stream ended"
    return None


def relay(camera: Gst.Element, analysis: Gst.Element, patience: float) -> str:
    """Passes frames on until the camera fails, and says how it did."""
    deadline = time.monotonic() + patience
    while not (ending := ending_of(camera)):
        if failure := ending_of(analysis):
            sys.exit(failure)
        sample = camera.get_by_name("sink").emit("try-pull-sample", Gst.SECOND // 10)
        if sample:
            deadline = time.monotonic() + patience
            # Each connection starts its timestamps anew; those of the analysis must go on.
            buffer = sample.get_buffer().copy_deep()
            buffer.pts, buffer.dts = analysis.get_current_running_time(), Gst.CLOCK_TIME_NONE
            frame = Gst.Sample.new(buffer, sample.get_caps(), None, None)
            analysis.get_by_name("frames").emit("push-sample", frame)
        elif time.monotonic() > deadline:
            return f"no frame for {patience:g} s"
    return ending


def watch(url: str, patience: float) -> None:
    analysis = Gst.parse_launch(ANALYSIS)
    analysis.set_state(Gst.State.PLAYING)
    while True:
        camera = Gst.parse_launch(CAMERA)
        camera.get_by_name("source").props.location = url
        camera.set_state(Gst.State.PLAYING)
        try:
            print(f"connecting again: {relay(camera, analysis, patience)}", file=sys.stderr)
        finally:
            camera.set_state(Gst.State.NULL)
        time.sleep(RETRY_SECONDS)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    Gst.init([])
    with contextlib.suppress(KeyboardInterrupt):
        watch(sys.argv[1], float(sys.argv[2]) if len(sys.argv) == 3 else 10)
