#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Writes one playable file for each spell of motion, starting a few seconds before it.

usage: record_motion.py FILE_OR_URI FOLDER [SECONDS_OF_PRE_ROLL]

A camera is v4l2:///dev/video0 or rtsp://... The video is always being encoded, and its last
seconds wait in memory. Matroska stays playable even if this program is killed.
"""

import contextlib
import sys
import time
from collections import deque
from pathlib import Path

import gi

gi.require_version("Gst", "1.0")
from gi.repository import Gst

PIPELINE = """uridecodebin name=source ! videoconvert ! motionblobs gap=2 ! videoconvert
    ! videoscale ! video/x-raw,format=I420,width=[2,16384,2],height=[2,16384,2]
    ! x264enc speed-preset=veryfast tune=zerolatency key-int-max=15
    ! video/x-h264,stream-format=avc ! appsink name=sink sync=false max-buffers=8"""


def running_time(sample: Gst.Sample) -> int:
    return int(sample.get_segment().to_running_time(Gst.Format.TIME, sample.get_buffer().pts))


class Recording:
    def __init__(self, folder: Path, start: int) -> None:
        self.path = folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{start // Gst.MSECOND:09}.mkv"
        self.start = start
        self.pipeline = Gst.parse_launch(
            "appsrc name=frames format=time ! matroskamux ! filesink name=file"
        )
        self.pipeline.get_by_name("file").props.location = str(self.path)
        self.pipeline.set_state(Gst.State.PLAYING)

    def write(self, sample: Gst.Sample) -> None:
        buffer = sample.get_buffer().copy_deep()
        buffer.pts = buffer.dts = running_time(sample) - self.start
        frame = Gst.Sample.new(buffer, sample.get_caps(), None, None)
        self.pipeline.get_by_name("frames").emit("push-sample", frame)

    def close(self) -> None:
        self.pipeline.get_by_name("frames").emit("end-of-stream")
        ends = Gst.MessageType.EOS | Gst.MessageType.ERROR
        message = self.pipeline.get_bus().timed_pop_filtered(Gst.CLOCK_TIME_NONE, ends)
        self.pipeline.set_state(Gst.State.NULL)
        if message.type == Gst.MessageType.ERROR:
            sys.exit(message.parse_error().gerror.message)
        print(self.path, flush=True)


class Recorder:
    def __init__(self, folder: Path, pre_roll: float) -> None:
        self.folder = folder
        self.pre_roll = pre_roll * Gst.SECOND
        self.groups: deque[list[Gst.Sample]] = deque()  # each starts with a key frame
        self.events: deque[tuple[int, str]] = deque()  # they are posted ahead of their frames
        self.recording: Recording | None = None

    def remember(self, sample: Gst.Sample) -> None:
        if not sample.get_buffer().has_flags(Gst.BufferFlags.DELTA_UNIT):
            self.groups.append([])
        self.groups[-1].append(sample)
        oldest = running_time(sample) - self.pre_roll
        while len(self.groups) > 1 and running_time(self.groups[1][0]) <= oldest:
            self.groups.popleft()

    def take(self, sample: Gst.Sample) -> None:
        self.remember(sample)
        if self.recording:
            self.recording.write(sample)
        while self.events and self.events[0][0] <= running_time(sample):
            self.stop()
            if self.events.popleft()[1] == "start":
                self.start()

    def start(self) -> None:
        self.recording = Recording(self.folder, running_time(self.groups[0][0]))
        for group in self.groups:
            for sample in group:
                self.recording.write(sample)

    def stop(self) -> None:
        recording, self.recording = self.recording, None
        if recording:
            recording.close()


def record(location: str, recorder: Recorder) -> None:
    pipeline = Gst.parse_launch(PIPELINE)
    uri = location if Gst.uri_is_valid(location) else Gst.filename_to_uri(location)
    pipeline.get_by_name("source").props.uri = uri
    pipeline.set_state(Gst.State.PLAYING)
    ended = False
    try:
        while True:
            sample = pipeline.get_by_name("sink").emit("try-pull-sample", Gst.SECOND // 10)
            if ended and not sample:
                return
            while message := pipeline.get_bus().pop():
                ended |= message.type == Gst.MessageType.EOS
                if message.type == Gst.MessageType.ERROR:
                    sys.exit(message.parse_error().gerror.message)
                if message.has_name("motionblobs"):
                    event = message.get_structure()
                    recorder.events.append((event["running-time"], event["event"]))
            if sample:
                recorder.take(sample)
    finally:
        pipeline.set_state(Gst.State.NULL)
        recorder.stop()


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    Gst.init([])
    Path(sys.argv[2]).mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(KeyboardInterrupt):
        seconds = float(sys.argv[3]) if len(sys.argv) == 4 else 3
        record(sys.argv[1], Recorder(Path(sys.argv[2]), seconds))
