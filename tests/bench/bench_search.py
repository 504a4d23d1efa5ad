# SPDX-License-Identifier: LGPL-2.1-or-later
"""What `reuse` gains, and what turning and stretching the picture cost, on one thread."""

import tempfile

import cv2
import numpy as np
from support import bench, clips, footage, paths

MODELS = {
    "Haar": ["cascade", "haarcascade_frontalface_default"],
    "LBP": ["cascade", paths.cascade("lbpcascade_frontalface_improved")],
    "HOG": ["hog", "lookout-person"],
}


def one_thing_moving():
    """A patch of 48x48 crosses a still frame."""
    still = clips.read_frames(paths.VTEST, 0, 1, size=bench.FULL_HD)[0]
    frames = [still.copy() for _ in range(32)]
    for index, frame in enumerate(frames):
        x, y = 800 + 8 * index, 450 + 4 * index
        frame[y : y + 48, x : x + 48] = still[350:398, 620:668]
    return frames


def luma_of(path):
    """The luma of 50 frames as their decoder gives it."""
    capture = cv2.VideoCapture(str(path))
    size = [int(capture.get(key)) for key in (cv2.CAP_PROP_FRAME_HEIGHT, cv2.CAP_PROP_FRAME_WIDTH)]
    data = footage.decode(path, "-vf", "trim=start_frame=50:end_frame=100,extractplanes=y")
    return list(np.frombuffer(data, np.uint8).reshape(-1, *size))


def through_h264(path, crf):
    with tempfile.NamedTemporaryFile(suffix=".mp4") as file:
        options = ["-preset", "veryfast", "-bf", 0, "-crf", crf, "-pix_fmt", "yuv420p", file.name]
        footage.ffmpeg(clips.read_frames(path, 0, 100, format="RGB"), *options)
        return luma_of(file.name)


def speed_ups(frames, feature):
    with bench.frames_file(frames) as options:
        times = [bench.time_ours("search", options, *model, feature) for model in MODELS.values()]
    return [time["without"] / time["with"] for time in times]


def reuse_rows():
    changing = clips.read_frames(paths.VTEST, 0, 4, size=bench.FULL_HD)
    yield ["1080p, still, with one small thing moving", *speed_ups(one_thing_moving(), "reuse")]
    yield [
        "1080p, every pixel changes",
        *speed_ups([f ^ i for i, f in enumerate(changing)], "reuse"),
    ]
    yield ["vtest.avi", *speed_ups(luma_of(paths.VTEST), "reuse")]
    yield ["vtest.avi as H.264, CRF 28", *speed_ups(through_h264(paths.VTEST, 28), "reuse")]
    yield ["Megamind.avi", *speed_ups(luma_of(paths.MEGAMIND), "reuse")]


def cost_rows():
    upright = clips.read_frames(paths.VTEST, 0, 200, 50, size=bench.FULL_HD)
    for name, feature, frames in [
        ("Stored on its side", "turn", [np.rot90(frame) for frame in upright]),
        ("1440x1080, pixels of 4:3", "stretch", [cv2.resize(f, (1440, 1080)) for f in upright]),
    ]:
        yield [name, *(1 / ratio for ratio in speed_ups(frames, feature))]


if __name__ == "__main__":
    bench.print_table("Times as fast with reuse", ["Clip", *MODELS], reuse_rows())
    bench.print_table("Time, beside the upright 1080p picture's", ["Picture", *MODELS], cost_rows())
