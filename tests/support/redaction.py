# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs lookout-redact, makes its inputs with FFmpeg, and reads its outputs the same way."""

import functools
import json
import subprocess

import cv2
import numpy as np

from support import paths

PROGRAM = paths.BUILD / "tools" / "lookout-redact"
CASCADE = str(paths.cascade("lbpcascade_frontalface"))  # the quickest to load and to run
PATIENCE = 300
paths.use_built_plugin()


def command(*words, model=CASCADE):
    return [PROGRAM, *map(str, words), "--model", model]


def redact(*words, model=CASCADE, status=0, **options):
    done = subprocess.run(
        command(*words, model=model), capture_output=True, text=True, timeout=PATIENCE, **options
    )
    assert done.returncode == status, done.stderr
    return done


def ffmpeg(words, output, stdin=None):
    """`words` are split at spaces; a list is taken as it is."""
    words = words.split() if isinstance(words, str) else words
    done = subprocess.run(
        ["ffmpeg", "-v", "error", "-y", *map(str, words), output], input=stdin, capture_output=True
    )
    assert done.returncode == 0 and not done.stderr, done.stderr
    return done.stdout if output == "-" else output


def probe(path, *words):
    words = words or ("-show_format", "-show_streams")
    return json.loads(
        subprocess.check_output(["ffprobe", "-v", "error", "-of", "json", *words, path])
    )


def frame_times(path):
    """Seconds from the start of the file."""
    found = probe(path, "-select_streams", "v", "-show_entries", "frame=pts_time:format=start_time")
    start = float(found["format"]["start_time"])
    return [float(frame["pts_time"]) - start for frame in found["frames"]]


def read_gray(path):
    """Every frame, upright."""
    pictures = ffmpeg(
        ["-i", path, *"-vsync passthrough -pix_fmt gray -f yuv4mpegpipe".split()], "-"
    )
    header, _, frames = pictures.partition(b"\n")
    width, height = (int(word[1:]) for word in header.split()[1:3])
    rows = np.frombuffer(frames, np.uint8).reshape(-1, len(b"FRAME\n") + width * height)
    return rows[:, len(b"FRAME\n") :].reshape(-1, height, width)


def write_video(path, frames, options="-pix_fmt yuv420p -preset ultrafast -crf 12", fps=25):
    height, width = frames[0].shape[:2]
    source = f"-f rawvideo -pix_fmt bgr24 -s {width}x{height} -r {fps} -i - {options}"
    return ffmpeg(source, path, b"".join(frame.tobytes() for frame in frames))


def read_boxes(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@functools.cache
def head(side):
    """The astronaut's head, with no black in it. Her face is the middle half."""
    picture = cv2.imread(str(paths.ROOT / "docs" / "astronaut.jpg"))
    classifier = cv2.CascadeClassifier(str(paths.cascade("haarcascade_frontalface_default")))
    x, y, width, _ = max(classifier.detectMultiScale(picture, 1.1, 8), key=lambda box: box[2])
    crop = cv2.getRectSubPix(picture, (3 * width // 2,) * 2, (x + width / 2, y + width / 2))
    return np.maximum(cv2.resize(crop, (side, side), interpolation=cv2.INTER_AREA), 48)


def scene(*corners, size=(192, 112), side=56, shade=128):
    """A plain picture with a head at each of the top left `corners`; later ones are in front."""
    picture = np.full((size[1], size[0], 3), shade, np.uint8)
    for x, y in corners:
        picture[y : y + side, x : x + side] = head(side)
    return picture


def hidden_share(gray, corner, side=56):
    """How much of the middle of the face at `corner` is black."""
    x, y = corner
    return (
        gray[y + side // 3 : y + side - side // 3, x + side // 3 : x + side - side // 3] < 24
    ).mean()
