# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs pipelines as an application would, and collects what comes out."""

import subprocess
import time
from dataclasses import dataclass, field

import gi
import numpy as np

from support import paths

gi.require_version("Gst", "1.0")
gi.require_version("GstVideo", "1.0")
from gi.repository import Gst, GstVideo

paths.use_built_plugin()
Gst.init(None)

PATIENCE = 300  # seconds before a pipeline counts as hung


def plain(value):
    """A GstStructure or any GValue, as dicts and lists."""
    if isinstance(value, Gst.Structure):
        names = (value.nth_field_name(i) for i in range(value.n_fields()))
        return {name: plain(value.get_value(name)) for name in names}
    if isinstance(value, Gst.ValueArray | Gst.ValueList):
        return [plain(item) for item in value.array]
    return value


def rects(boxes):
    return [(box["x"], box["y"], box["width"], box["height"]) for box in boxes]


def make_buffer(pixels):
    """A buffer of GRAY8 or packed pixels, its rows padded as GStreamer's defaults have them."""
    rows = np.ascontiguousarray(pixels).reshape(len(pixels), -1)
    return Gst.Buffer.new_wrapped(np.pad(rows, ((0, 0), (0, -rows.shape[1] % 4))).tobytes())


def make_caps(pixels, format=None, fps=25):
    height, width = pixels.shape[:2]
    format = format or ("GRAY8" if pixels.ndim == 2 else "RGB")
    return f"video/x-raw,format={format},width={width},height={height},framerate={fps}/1"


class Frame:
    """A buffer that reached the end of a pipeline."""

    def __init__(self, sample):
        self.sample = sample
        self.buffer = sample.get_buffer()

    @property
    def meta(self):
        """LookoutMeta, or None."""
        meta = self.buffer.get_custom_meta("LookoutMeta")
        return meta and plain(meta.get_structure())

    @property
    def boxes(self):
        return self.meta["boxes"]

    @property
    def rois(self):
        """The ROI metas whose ids run from 1."""
        found = []
        while roi := GstVideo.buffer_get_video_region_of_interest_meta_id(
            self.buffer, len(found) + 1
        ):
            found.append(roi)
        return found

    @property
    def data(self):
        return self.buffer.extract_dup(0, self.buffer.get_size())

    @property
    def pixels(self):
        """The first plane: height x width, with a third axis where a pixel has several bytes."""
        info = GstVideo.VideoInfo.new_from_caps(self.sample.get_caps())
        stride, step = info.stride[0], info.finfo.pixel_stride[0]
        rows = np.frombuffer(self.data, np.uint8)[: stride * info.height].reshape(-1, stride)
        shape = (info.height, info.width) + ((step,) if step > 1 else ())
        return rows[:, : info.width * step].reshape(shape)


@dataclass
class Result:
    frames: list = field(default_factory=list)
    messages: list = field(default_factory=list)  # element messages: (name, fields)
    warnings: list = field(default_factory=list)
    error: str | None = None

    def named(self, name):
        return [fields for found, fields in self.messages if found == name]


class Pipeline:
    """`description`, followed by an appsink. With `feed`, push() supplies its frames one by one."""

    def __init__(self, description, feed=True, fps=25):
        source = "appsrc name=feed format=time ! " if feed else ""
        self.bin = Gst.parse_launch(f"{source}{description} ! appsink name=end sync=false")
        self.result = Result()
        self.fps = fps
        self.pushed = 0
        self.all_ended = False

    def __enter__(self):
        self.bin.set_state(Gst.State.PLAYING)
        return self

    def __exit__(self, *_):
        self.bin.set_state(Gst.State.NULL)

    def __getitem__(self, name):
        return self.bin.get_by_name(name)

    def send(self, picture, caps=None, stamp=True):
        """Queues an array, or a Gst.Buffer with its `caps`."""
        buffer = picture if isinstance(picture, Gst.Buffer) else make_buffer(picture)
        if stamp:
            buffer.pts = round(self.pushed * Gst.SECOND / self.fps)
            buffer.duration = round(Gst.SECOND / self.fps)
        self.pushed += 1
        caps = Gst.Caps.from_string(caps or make_caps(picture, fps=self.fps))
        self["feed"].emit("push-sample", Gst.Sample.new(buffer, caps, None, None))

    def push(self, picture, caps=None, stamp=True):
        """send(), then pull()."""
        self.send(picture, caps, stamp)
        return self.pull()

    def pull(self):
        """The next frame; None at the end of the stream or after an error."""
        for _ in range(PATIENCE * 20):
            self.read_bus()
            if self.result.error:
                return None
            sample = self["end"].emit("try-pull-sample", 50 * Gst.MSECOND)
            self.read_bus()
            if sample:
                self.result.frames.append(Frame(sample))
                return self.result.frames[-1]
            if self["end"].props.eos and self.bin.get_state(0).state == Gst.State.PLAYING:
                self.read_bus()
                return None
        raise TimeoutError("the pipeline hangs")

    def finish(self):
        if self["feed"]:
            self["feed"].emit("end-of-stream")
        while self.pull():
            pass
        return self.result

    def finish_all(self):
        """finish(), and then waits for the sinks of the other branches."""
        self.finish()
        deadline = time.monotonic() + PATIENCE
        while not self.all_ended and not self.result.error:
            assert time.monotonic() < deadline, "a branch hangs"
            time.sleep(0.005)
            self.read_bus()
        return self.result

    def read_bus(self):
        while message := self.bin.get_bus().pop():
            if message.type == Gst.MessageType.ELEMENT:
                structure = message.get_structure()
                if structure.get_name() in ("facedetect", "motionblobs", "boxtrack", "boxcount"):
                    self.result.messages.append((structure.get_name(), plain(structure)))
            elif message.type == Gst.MessageType.EOS:
                self.all_ended = True
            elif message.type == Gst.MessageType.WARNING:
                self.result.warnings.append(message.parse_warning()[0].message)
            elif message.type == Gst.MessageType.ERROR and not self.result.error:
                self.result.error = message.parse_error()[0].message


def run(description, pictures=None, fps=25, may_fail=False):
    """Plays `description` to its end, feeding it `pictures` if there are any."""
    with Pipeline(description, feed=pictures is not None, fps=fps) as pipeline:
        for picture in pictures if pictures is not None else ():
            pipeline.send(picture)
        result = pipeline.finish()
    assert may_fail or result.error is None, result.error
    return result


def launch(*words, **options):
    """Runs `gst-launch-1.0 -q`; returns the finished process, with its output as text."""
    command = ["gst-launch-1.0", "-q", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)
