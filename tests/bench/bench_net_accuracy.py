# SPDX-License-Identifier: LGPL-2.1-or-later
"""What nndetect finds in the labelled sets, and how well its people are tracked.

LOOKOUT_ROWS is a regular expression that picks rows.
"""

import os
import re
import tempfile
from pathlib import Path

from support import bench, paths, photos, tracking

COLUMNS = ["recall", "false_alarms", "ap", "recall_at_20_false"]
FACE_SETS = ["faces/fddb", "faces/wider", "faces/cmu-mit"]
UNSURE = "min-confidence=0.05"
PEOPLE = "nndetect model=fastestdet labels=person"
FACE_ROWS = [
    "nndetect",
    f"nndetect {UNSURE} precision=full",
    f"nndetect {UNSURE} precision=reduced",
    f"nndetect {UNSURE} mirror=true",
    f"nndetect {UNSURE} model=yunet-small precision=full",
    f"nndetect {UNSURE} model=yunet-small precision=reduced",
]
PEOPLE_ROWS = [PEOPLE, f"{PEOPLE} {UNSURE} precision=full", f"{PEOPLE} {UNSURE} precision=reduced"]
TRACKING_ROWS = [PEOPLE, f"{PEOPLE} tiles=2x2", f"motionblobs ! {PEOPLE} within=motion"]


def picked(rows, table):
    return [row for row in rows if re.search(os.environ.get("LOOKOUT_ROWS", ""), f"{table} {row}")]


def photo_rows(rows, sets):
    for row in picked(rows, Path(sets[0]).parent):
        yield [f"`{row}`", *map(photos.score(row, *sets).get, COLUMNS)]


def tracking_rows(folder):
    for row in picked(TRACKING_ROWS, "tracking"):
        pipeline = f"{tracking.VTEST} ! {row} ! boxfilter labels=person ! boxtrack"
        scores = tracking.score([(tracking.PETS, tracking.export(pipeline, folder / "tracks.txt"))])
        yield [f"`{row}`", scores["idf1"], scores["mota"]]


def main():
    if not paths.DATA.is_dir() or not paths.MODELS.is_dir():
        print("\nNetworks: skipped; LOOKOUT_DATA and LOOKOUT_TEST_MODELS name what they need")
        return
    header = ["Detector", *COLUMNS]
    bench.print_table("Faces, all three sets", header, photo_rows(FACE_ROWS, FACE_SETS))
    bench.print_table("Penn-Fudan", header, photo_rows(PEOPLE_ROWS, ["people/penn-fudan"]))
    with tempfile.TemporaryDirectory() as folder:
        bench.print_table(
            "Before boxtrack, on vtest.avi",
            ["Detector", "IDF1", "MOTA"],
            tracking_rows(Path(folder)),
        )


if __name__ == "__main__":
    main()
