#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Counts on several cameras or files in one process, where they share one team of threads and the
GPU. Each has its own pipeline, so one that fails does not stop the others.

usage: count_cameras.py NAME=FILE_OR_URI...
"""

import signal
import sys

import gi

gi.require_version("Gst", "1.0")
from gi.repository import GLib, Gst

PIPELINE = """uridecodebin name=source ! videoconvert ! queue name=queue max-size-buffers=1
    ! motionblobs ! boxtrack ! boxcount lines="door:0.5,0,0.5,1" ! fakesink"""


class Counter:
    def __init__(self) -> None:
        self.loop = GLib.MainLoop()
        self.pipelines: dict[str, Gst.Element] = {}
        self.failed = False

    def add(self, name: str, location: str) -> None:
        pipeline = self.pipelines[name] = Gst.parse_launch(PIPELINE)
        uri = location if Gst.uri_is_valid(location) else Gst.filename_to_uri(location)
        pipeline.get_by_name("source").props.uri = uri
        pipeline.get_bus().add_watch(GLib.PRIORITY_DEFAULT, self.on_message, name)
        # A live source cannot preroll. It must drop frames when they come too fast; a file waits.
        if pipeline.set_state(Gst.State.PAUSED) == Gst.StateChangeReturn.NO_PREROLL:
            pipeline.get_by_name("queue").props.leaky = "downstream"
        pipeline.set_state(Gst.State.PLAYING)

    def on_message(self, _bus: Gst.Bus, message: Gst.Message, name: str) -> bool:
        event = message.get_structure()
        if message.has_name("boxcount") and event["name"] == "door":
            print(f"{name}: {event['event']}: in {event['in']}, out {event['out']}", flush=True)
        if message.type == Gst.MessageType.ERROR:
            print(f"{name}: {message.parse_error().gerror.message}", file=sys.stderr)
            self.failed = True
        elif message.type != Gst.MessageType.EOS:
            return True
        self.pipelines.pop(name).set_state(Gst.State.NULL)
        if not self.pipelines:
            self.loop.quit()
        return False

    def finish(self) -> bool:
        """Ends every stream, which makes boxcount post its totals."""
        for pipeline in self.pipelines.values():
            pipeline.send_event(Gst.Event.new_eos())
        return False


if __name__ == "__main__":
    cameras = dict(word.split("=", 1) for word in sys.argv[1:] if "=" in word)
    if not cameras or len(cameras) != len(sys.argv) - 1:
        sys.exit(__doc__)
    Gst.init([])
    counter = Counter()
    for camera in cameras.items():
        counter.add(*camera)
    GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGINT, counter.finish)
    counter.loop.run()
    sys.exit(counter.failed)
