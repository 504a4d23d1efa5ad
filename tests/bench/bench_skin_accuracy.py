# SPDX-License-Identifier: LGPL-2.1-or-later
"""skinmask method=adaptive behind nndetect. cascades/skin/fit.py scores the fixed methods."""

from support import bench, paths, skin

PIPELINE = "nndetect ! skinmask method=adaptive"

if paths.DATA.is_dir() and paths.MODELS.is_dir():
    bench.print_table(
        f"{PIPELINE} on Pratheepan",
        ["Light", "F1", "Recall", "Recall, Y < 100", "Recall, Y < 60"],
        ([light, *skin.score(PIPELINE, light).values()] for light in skin.LIGHTS),
    )
else:
    print("\nSkin: skipped; LOOKOUT_DATA and LOOKOUT_TEST_MODELS name what it needs")
