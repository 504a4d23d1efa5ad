# SPDX-License-Identifier: LGPL-2.1-or-later
"""GStreamer's RTSP server as a camera on the loopback address. Each client gets the clip from its
start, again and again. A line on standard input hangs up on them all.

usage: rtsp_server.py CLIP.mkv PORT SPEED [USER PASSWORD]
"""

import itertools
import os
import sys
import time

import gi

gi.require_version("Gst", "1.0")
gi.require_version("GstRtspServer", "1.0")
from gi.repository import GLib, Gst, GstRtspServer


def read_packets(clip):
    pipeline = Gst.parse_launch(f"filesrc location={clip} ! matroskademux ! appsink sync=false")
    sink = pipeline.children[0]
    pipeline.set_state(Gst.State.PLAYING)
    samples = list(iter(lambda: sink.emit("pull-sample"), None))
    pipeline.set_state(Gst.State.NULL)
    return samples[0].get_caps(), [sample.get_buffer().copy_deep() for sample in samples]


def feed(factory, media, caps, packets, speed):
    _, frames, seconds = caps.get_structure(0).get_fraction("framerate")
    numbers, start = itertools.count(), time.monotonic()

    def push(source, size):
        nonlocal start
        number = next(numbers)
        packet = packets[number % len(packets)].copy_deep()
        packet.pts = packet.dts = number * seconds * Gst.SECOND // frames
        early = start + packet.pts / Gst.SECOND / speed - time.monotonic()
        if early > 0.005:
            time.sleep(early)
        elif early < -0.2:
            start -= early  # A camera does not make up for lost time.
        source.emit("push-buffer", packet)

    source = media.get_element().get_by_name("feed")
    source.props.caps = caps
    source.connect("need-data", push)
    # A client's PLAY turns it on.
    media.connect("new-state", lambda *_: media.set_rate_control(speed == 1))


def ask_for_login(server, factory, user, password):
    token = GstRtspServer.RTSPToken()
    token.set_string("media.factory.role", "viewer")
    auth = GstRtspServer.RTSPAuth()
    auth.add_basic(GstRtspServer.RTSPAuth.make_basic(user, password), token)
    server.set_auth(auth)
    rights = "viewer, media.factory.access=true, media.factory.construct=true"
    factory.add_role_from_structure(Gst.Structure.new_from_string(rights))


def hang_up(descriptor, condition, server):
    if not os.read(descriptor, 1):
        os._exit(0)
    server.client_filter(lambda *_: GstRtspServer.RTSPFilterResult.REMOVE)
    return True


def main(clip, port, speed, *login):
    Gst.init(None)
    factory = GstRtspServer.RTSPMediaFactory()
    factory.set_launch("( appsrc name=feed format=time ! rtph264pay name=pay0 pt=96 )")
    factory.connect("media-configure", feed, *read_packets(clip), float(speed))
    server = GstRtspServer.RTSPServer(address="127.0.0.1", service=port)
    server.get_mount_points().add_factory("/live", factory)
    if login:
        ask_for_login(server, factory, *login)
    server.attach(None)
    GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, hang_up, server)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(*sys.argv[1:])
