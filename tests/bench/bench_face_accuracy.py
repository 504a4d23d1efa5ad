# SPDX-License-Identifier: LGPL-2.1-or-later
"""What vjfacedetect finds in the labelled face sets, with and without its aids."""

import numpy as np
from support import bench, clips, faces, paths
from support.pipeline import rects, run

ANY_SIZE = "min-size-width=0 min-size-height=0"
COLUMNS = ["recall", "false_alarms", "ap", "recall_at_20_false"]


def score(description, sets):
    found = {}
    for name, photos in sets.items():
        frames = run(description, list(photos.values())).frames
        found[name] = {file: frame.boxes for file, frame in zip(photos, frames, strict=True)}
    return list(map(faces.score(found).get, COLUMNS))


def models(sets):
    stock = (faces.DEFAULT, "haarcascade_frontalface_alt2", "lbpcascade_frontalface")
    for name, model in [*((name, paths.cascade(name)) for name in stock), ("lookout-face",) * 2]:
        detector = f"vjfacedetect model={model} scale-factor=1.1 min-neighbors=1 {ANY_SIZE}"
        yield [name, *score(detector, sets)]


def aids(sets):
    detector = f"vjfacedetect scale-factor=1.2 {ANY_SIZE}"
    colour = {name: sets[name] for name in ("fddb", "wider")}
    yield ["none", *score(detector, colour)]
    yield ["gate=skin", *score(f"skinmask ! {detector} gate=skin", colour)]
    yield ["interpolation=nearest", *score(f"{detector} interpolation=nearest", colour)]
    yield ['rotations="-25,25"', *score(f'{detector} rotations="-25,25"', colour)]


def small_faces(photos):
    """The scorer ignores faces under 24 pixels, which are the point here."""
    labels = np.genfromtxt(paths.DATA / "faces/wider/labels.csv", str, delimiter=",")[1:]
    truth = [(file, list(map(int, box))) for file, *box, ignore in labels if ignore == "0"]
    for upscale in (1, 1.5, 2):
        frames = run(
            f"vjfacedetect scale-factor=1.2 {ANY_SIZE} upscale={upscale}", list(photos.values())
        ).frames
        found = {file: rects(frame.boxes) for file, frame in zip(photos, frames, strict=True)}
        hits = sum(
            any(faces.overlap(box, face) >= 0.3 for box in found[file.rpartition("/")[2]])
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
    sets = {name: faces.photos(name) for name in ("fddb", "wider", "cmu-mit")}
    bench.print_table("FDDB and WIDER, scale 1.2, 3 neighbours", ["Aid", *COLUMNS], aids(sets))
    bench.print_table(
        "WIDER, faces of every size",
        ["upscale", "Faces found", "Boxes"],
        small_faces(sets["wider"]),
    )
    bench.print_table("All three sets, scale 1.1, 1 neighbour", ["Model", *COLUMNS], models(sets))


if __name__ == "__main__":
    main()
