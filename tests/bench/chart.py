# SPDX-License-Identifier: LGPL-2.1-or-later
"""Draws docs/performance.svg from the first table of docs/performance.md."""

import math
import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
SERIES = {"Peer": "#999999", "AVX-512": "#0072b2", "H200": "#009e73"}
LEFT, DECADE, BAR = 150, 110, 13
LEAST = 0.01


def first_table():
    lines = re.search(r"(^\|.*\n)+", (DOCS / "performance.md").read_text(), re.MULTILINE)[0]
    header, _, *rows = (
        [cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines.splitlines()
    )
    return [dict(zip(header, row, strict=True)) for row in rows]


def place(ms):
    return round(LEFT + DECADE * math.log10(ms / LEAST))


def text(x, y, words, anchor="start"):
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'


def bar(x, y, width, colour):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{BAR - 2}" fill="{colour}"/>'


def shapes(rows, bottom):
    for index, (name, colour) in enumerate(SERIES.items()):
        yield bar(LEFT + DECADE * index, 10, BAR, colour) + text(
            LEFT + DECADE * index + 18, 20, name
        )
    for ms in (0.01, 0.1, 1, 10, 100, 1000):
        yield f'<path d="M{place(ms)} 32V{bottom}" stroke="#dddddd"/>'
        yield text(place(ms), bottom + 16, f"{ms} ms", "middle")
    for index, row in enumerate(rows):
        top = 38 + index * BAR * (len(SERIES) + 1)
        yield text(LEFT - 8, top + 2 * BAR + 3, row["Core"], "end")
        for line, (name, colour) in enumerate(SERIES.items()):
            ms, y = row[name].split()[0], top + line * BAR
            yield bar(LEFT, y, place(float(ms)) - LEFT, colour)
            yield text(place(float(ms)) + 4, y + BAR - 3, ms)


if __name__ == "__main__":
    rows = first_table()
    bottom = 32 + len(rows) * BAR * (len(SERIES) + 1)
    size = f'width="{place(1000) + 70}" height="{bottom + 24}"'
    (DOCS / "performance.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="11">\n'
        f'<rect {size} fill="white"/>\n' + "\n".join(shapes(rows, bottom)) + "\n</svg>\n"
    )
