# SPDX-License-Identifier: LGPL-2.1-or-later
"""What vjfacedetect finds in the labelled face sets, with and without its aids."""

import numpy as np
from support import bench, clips, faces, paths, photos
from support.pipeline import rects, run

ANY_SIZE = "min-size-width=0 min-size-height=0"
COLOUR_SETS = ["faces/fddb", "faces/wider"]
SETS = [*COLOUR_SETS, "faces/cmu-mit"]
COLUMNS = ["recall", "false_alarms", "ap", "recall_at_20_false"]


def score(description, sets):
    return list(map(photos.score(description, *sets).get, COLUMNS))


def models():
    stock = (faces.DEFAULT, "haarcascade_frontalface_alt2", "lbpcascade_frontalface")
    for name, model in [*((name, paths.cascade(name)) for name in stock), ("lookout-face",) * 2]:
        detector = f"vjfacedetect model={model} scale-factor=1.1 min-neighbors=1 {ANY_SIZE}"
        yield [name, *score(detector, SETS)]


def aids():
    detector = f"vjfacedetect scale-factor=1.2 {ANY_SIZE}"
    yield ["none", *score(detector, COLOUR_SETS)]
    yield ["gate=skin", *score(f"skinmask ! {detector} gate=skin", COLOUR_SETS)]
    for aid in ("interpolation=nearest", 'rotations="-25,25"'):
        yield [aid, *score(f"{detector} {aid}", COLOUR_SETS)]


def small_faces():
    """The scorer ignores faces under 24 pixels, which are the point here."""
    labels = np.genfromtxt(paths.DATA / "faces/wider/labels.csv", str, delimiter=",")[1:]
    truth = [(file, list(map(int, box))) for file, *box, ignore in labels if ignore == "0"]
    for upscale in (1, 1.5, 2):
        detector = f"vjfacedetect scale-factor=1.2 {ANY_SIZE} upscale={upscale}"
        found = photos.search(detector, "faces/wider")
        hits = sum(
            any(faces.overlap(box, face) >= 0.3 for box in rects(found[file.rpartition("/")[2]]))
            for file, face in truth
        )
        yield [upscale, f"{hits} of {len(truth)}", sum(map(len, found.values()))]


def dim_video():
    bright = clips.read_frames(paths.MEGAMIND, step=3)
    dim = [(picture * 0.15).astype(np.uint8) for picture in bright]
    for name, pictures, equalize in (("as it is", bright, 0), ("0.15", dim, 0), ("0.15", dim, 1)):
        frames = run(f"vjfacedetect equalize={equalize}", pictures).frames
        yield [
            name,
            bool(equalize),
            f"{sum(bool(frame.boxes) for frame in frames)} of {len(frames)}",
        ]


def main():
    bench.print_table("Megamind.avi", ["Brightness", "equalize", "Frames with a face"], dim_video())
    if not paths.DATA.is_dir():
        print("\nThe research data sets are absent; LOOKOUT_DATA names their folder.")
        return
    bench.print_table("FDDB and WIDER, scale 1.2, 3 neighbours", ["Aid", *COLUMNS], aids())
    bench.print_table("WIDER, every size", ["upscale", "Faces found", "Boxes"], small_faces())
    bench.print_table("All three sets, scale 1.1, 1 neighbour", ["Model", *COLUMNS], models())


if __name__ == "__main__":
    main()
