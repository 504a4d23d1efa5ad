# SPDX-License-Identifier: LGPL-2.1-or-later
"""How well hogdetect and the mask of motionblobs find people, with default properties."""

import tempfile
from pathlib import Path

import cv2
from support import bench, masks, paths, photos, tracking

COLUMNS = ["ap", "recall", "false_alarms"]


def models(folder):
    peer = cv2.HOGDescriptor()
    peer.setSVMDetector(peer.getDefaultPeopleDetector())
    peer.save(f"{folder}/opencv.yml")
    for name, model in (("lookout-person",) * 2, ("OpenCV's", folder / "opencv.yml")):
        scores = photos.score(f"hogdetect model={model}", "people/penn-fudan")
        yield [name, *map(scores.get, COLUMNS)]


def walkers(folder):
    counts, tracks = tracking.count_in_vtest({"x": (0.5, 0, 0.5, 1)}, folder, "hogdetect upscale=2")
    scores = tracking.score([(tracking.PETS, tracks)])
    yield [scores["idf1"], scores["mota"], counts["x"]["in"], counts["x"]["out"]]


def main():
    if not paths.DATA.is_dir():
        print("\nPeople: skipped; LOOKOUT_DATA names the folder of the labelled sets")
        return
    with tempfile.TemporaryDirectory() as folder:
        bench.print_table("hogdetect on Penn-Fudan", ["Model", *COLUMNS], models(Path(folder)))
        bench.print_table(
            "hogdetect upscale=2 ! boxtrack on vtest.avi",
            ["IDF1", "MOTA", "In at x=0.5", "Out"],
            walkers(Path(folder)),
        )
    rows = [
        [method, masks.hall_and_monitor_f1(f"motionblobs method={method}")]
        for method in ("background", "difference")
    ]
    bench.print_table("The mask of motionblobs on HallAndMonitor", ["method", "F1"], rows)


if __name__ == "__main__":
    main()
