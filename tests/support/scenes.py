# SPDX-License-Identifier: LGPL-2.1-or-later
"""Small clips for running whole programs, and stand-ins for their cameras and windows."""

import os

import cv2
import numpy as np

from support import clips, paths

SIZE = (320, 240)
FPS = 10


def write_clip(path, frames):
    writer = cv2.VideoWriter(
        str(path), cv2.VideoWriter_fourcc(*"MJPG"), FPS, frames[0].shape[1::-1]
    )
    for frame in frames:
        writer.write(frame)
    writer.release()
    return path


def faces():
    """Two seconds of a face, dimmed so that what is drawn on it stands out."""
    frames = clips.read_frames(paths.MEGAMIND, 10, 30, size=SIZE, format="RGB")
    return [(frame[..., ::-1] * 0.7).astype(np.uint8) for frame in frames]


def still(seconds):
    return [np.full((SIZE[1], SIZE[0], 3), 150, np.uint8) for _ in range(seconds * FPS)]


def walk(rightwards=True):
    """Three seconds in which a figure crosses the picture."""
    frames = still(3)
    for i, frame in enumerate(frames):
        frame[90:170, 20 + 8 * i : 50 + 8 * i] = (90, 20, 20)
    return frames if rightwards else frames[::-1]


def stand_in_env(clip, window, **more):
    """The environment in which gst-launch-1.0 is stand_ins/gst-launch-1.0."""
    path = f"{paths.ROOT / 'tests/support/stand_ins'}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": path, "CAMERA_CLIP": str(clip), "WINDOW_FILE": str(window)} | more


def read_window(path):
    return np.fromfile(path, np.uint8).reshape(-1, SIZE[1], SIZE[0], 3)


def is_drawn_on(frame):
    """Whether a frame of faces() has a caption's plate: a long run of light, strong colour."""
    light = (frame.max(axis=2) > 200) & (np.ptp(frame, axis=2) > 50)
    return cv2.erode(light.astype(np.uint8), np.ones((1, 20)), borderValue=0).any()
