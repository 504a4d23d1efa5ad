# SPDX-License-Identifier: LGPL-2.1-or-later
"""24 hours of a tiny RTSP stream through lookout-count, run fast, with the camera and the broker
each cut 50 times, after 20 kills. It fails unless the totals equal the sum of the events."""

import tempfile
from pathlib import Path

from support import counting
from support.bench import print_table
from support.endurance import endure

FPS, SPEED, KILLS, CUTS = 1, 500, 20, 50
DAY = 24 * 3600

with tempfile.TemporaryDirectory() as name:
    clip = counting.encode(Path(name) / "walk.mkv", counting.there_and_back(), fps=FPS)
    outcome = endure(Path(name), clip, SPEED, KILLS, CUTS, DAY * FPS)

header = ["Hours", "Most files open", "Outages", "Crossings", "Of those at the broker"]
row = [
    outcome.frames / FPS / 3600,
    outcome.open_files,
    outcome.outages,
    outcome.crossings,
    outcome.published,
]
for cut in (1, 10, 25, CUTS):
    header.append(f"MB at cut {cut}")
    row.append(outcome.megabytes[cut - 1])
print_table("A day of lookout-count; the totals equal the sum of the events", header, [row])
