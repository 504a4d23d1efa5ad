# SPDX-License-Identifier: LGPL-2.1-or-later
"""A still scene as H.264 over RTP, with packets lost on the way."""

import cv2
import numpy as np

from support import paths
from support.pipeline import Gst, Pipeline, make_caps

FPS = 10
FRAMES = 60
KEY_INTERVAL = 15
SIZE = (480, 368)
SLICINGS = {
    "one slice": "slices=1",
    "three slices": "slices=3",
    "slices of 1200 bytes": "slice-max-size=1200",
}
# With several threads, x264 makes another stream in each run.
ENCODER = (
    f"x264enc threads=1 tune=zerolatency speed-preset=veryfast key-int-max={KEY_INTERVAL} "
    "bitrate=500 option-string=cpu-independent=1:"
)


def photo(name):
    return cv2.resize(cv2.imread(str(paths.CLIPS / name)), SIZE)


class StillStream:
    def __init__(self, name, slicing, length=FRAMES):
        picture = cv2.cvtColor(photo(name), cv2.COLOR_BGR2YUV_I420)
        noise = np.random.default_rng(1).integers(-2, 3, (4, *picture.shape))
        caps = make_caps(picture[: SIZE[1]], "I420", FPS)
        chain = f"{ENCODER}{SLICINGS[slicing]} ! rtph264pay config-interval=-1"
        with Pipeline(chain, fps=FPS) as sender:
            for i in range(length):
                sender.send(np.clip(picture + noise[i % 4], 0, 255).astype(np.uint8), caps)
            packets = sender.finish().frames
        self.length = length
        self.caps = packets[0].sample.get_caps().to_string()
        self.packets = [(packet.data, packet.buffer.pts) for packet in packets]

    def random_losses(self, seed):
        """The numbers of 2% of the packets."""
        return set(np.flatnonzero(np.random.default_rng(seed).random(len(self.packets)) < 0.02))

    def first_frame(self):
        """The numbers of its packets."""
        return [i for i, (_, pts) in enumerate(self.packets) if pts == self.packets[0][1]]

    def receive(self, lost):
        """The frames that motionblobs gives without the packets numbered `lost`."""
        with Pipeline("rtph264depay ! avdec_h264 max-threads=1 ! motionblobs") as receiver:
            for i, (data, pts) in enumerate(self.packets):
                if i not in lost:
                    buffer = Gst.Buffer.new_wrapped(data)
                    buffer.pts = pts
                    receiver.send(buffer, self.caps, stamp=False)
            return receiver.finish().frames
