# SPDX-License-Identifier: LGPL-2.1-or-later
"""In how many pictures vjfacedetect gives exactly detectMultiScale's boxes, with its defaults."""

import cv2
from support import bench, clips, faces, paths, photos
from support.pipeline import rects, run

CHUNK = 50


def compare(name, pictures):
    same = {"RGB": 0, "GRAY8": 0}
    for start in range(0, len(pictures), CHUNK):
        rgb = pictures[start : start + CHUNK]
        gray = [cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) for picture in rgb]
        expected = list(map(faces.opencv_finds, gray))
        for format, given in (("RGB", rgb), ("GRAY8", gray)):
            frames = run("vjfacedetect", given).frames
            same[format] += sum(rects(f.boxes) == e for f, e in zip(frames, expected, strict=True))
    return [name, len(pictures), *same.values()]


def rows():
    for clip in (paths.MEGAMIND, paths.VTEST):
        yield compare(clip.name, clips.read_frames(clip, format="RGB"))
    for name in ("fddb", "wider", "cmu-mit") if paths.DATA.is_dir() else ():
        yield compare(name, list(photos.read(f"faces/{name}").values()))


if __name__ == "__main__":
    bench.print_table(
        f"Beside OpenCV {cv2.__version__}",
        ["Source", "Pictures", "Same, RGB", "Same, GRAY8"],
        rows(),
    )
