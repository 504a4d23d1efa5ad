#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Reads boxes from an appsink and events from the bus.

usage: read_boxes.py FILE_OR_URI
"""

import sys

import gi

gi.require_version("Gst", "1.0")
from gi.repository import Gst

PIPELINE = """uridecodebin name=source ! videoconvert ! motionblobs ! boxtrack
    ! boxcount lines="door:0.5,0,0.5,1" ! appsink name=sink sync=false emit-signals=true"""


def say(line: str) -> None:
    """One write for each line, since two threads print."""
    sys.stdout.write(line + "\n")


def on_sample(sink: Gst.Element) -> Gst.FlowReturn:
    buffer = sink.emit("pull-sample").get_buffer()
    for box in buffer.get_custom_meta("LookoutMeta").get_structure()["boxes"].array:
        confidence = box["confidence"] if box.has_field("confidence") else 0
        track = box["track"] if box.has_field("track") else 0
        say(
            f"{buffer.pts / Gst.SECOND:.2f} s: {box['label']} {box['width']}x{box['height']} "
            f"at {box['x']},{box['y']}, confidence {confidence:.2f}, track {track}"
        )
    return Gst.FlowReturn.OK


def play(location: str) -> None:
    pipeline = Gst.parse_launch(PIPELINE)
    uri = location if Gst.uri_is_valid(location) else Gst.filename_to_uri(location)
    pipeline.get_by_name("source").props.uri = uri
    pipeline.get_by_name("sink").connect("new-sample", on_sample)
    pipeline.set_state(Gst.State.PLAYING)
    try:
        while True:
            # Python sees Ctrl-C only between calls.
            message = pipeline.get_bus().timed_pop(Gst.SECOND // 10)
            if not message:
                continue
            if message.type == Gst.MessageType.EOS:
                return
            if message.type == Gst.MessageType.ERROR:
                sys.exit(message.parse_error().gerror.message)
            event = message.get_structure()
            if message.has_name("boxcount") and event["event"] == "cross":
                say(f"track {event['track']} crossed {event['name']}: {event['direction']}")
    finally:
        pipeline.set_state(Gst.State.NULL)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Gst.init([])
    play(sys.argv[1])
