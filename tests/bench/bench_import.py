# SPDX-License-Identifier: LGPL-2.1-or-later
"""The time and memory that boximport takes to read a million boxes, in each format.

LOOKOUT_BOXES sets another number, and LOOKOUT_FORMATS names some of the formats."""

import os
import subprocess
import tempfile
from pathlib import Path

from support import bench, paths

TRACKS = 10
CYCLE = 1000  # frames after which the boxes repeat
PLACES = [
    [(t + 1, (f * 7 + t * 170) % 1800 + 0.25, (f * 3 + t * 90) % 900 + 0.5) for t in range(TRACKS)]
    for f in range(CYCLE)
]


def frames(count, box, separator=""):
    """Each frame's number and text, made of `box` for each track; @ stands for the number."""
    texts = [separator.join(box(*place) for place in places) for places in PLACES]
    return ((n, texts[n % CYCLE].replace("@", str(n))) for n in range(1, count // TRACKS + 1))


def rows(head, box, separator="", tail=""):
    def write(path, count):
        with path.open("w") as file:
            file.write(head)
            file.writelines(separator * (n > 1) + text for n, text in frames(count, box, separator))
            file.write(tail)

    return write


def jsonl(path, count):
    def box(t, x, y):
        place = f'"x":{x:.0f},"y":{y:.0f},"width":30,"height":80'
        measures = f'"confidence":0.93,"track":{t},"direction":12.5,"speed":61.25'
        return f'{{"id":{t},"label":"person",{place},{measures}}}'

    with path.open("w") as file:
        for n, boxes in frames(count, box, ","):
            file.write(f'{{"version":1,"frame":{n},"pts":{n * 40000000},"position":{n / 25},')
            file.write(f'"width":1920,"height":1080,"analysed":["person"],"boxes":[{boxes}]}}\n')


def cvat(path, count):
    with path.open("w") as file:
        file.write("<annotations>\n")
        for track in range(TRACKS):
            file.write(f'<track id="{track}" label="person">\n')
            for n in range(count // TRACKS):
                _, x, y = PLACES[n % CYCLE][track]
                file.write(f'  <box frame="{n}" outside="0" occluded="0" keyframe="1" xtl="{x}" ')
                file.write(f'ytl="{y}" xbr="{x + 30}" ybr="{y + 80}" z_order="0"></box>\n')
            file.write("</track>\n")
        file.write("</annotations>\n")


def yolo(path, count):
    path.mkdir()
    for n, text in frames(count, lambda t, x, y: f"0 {x / 1920:g} {y / 1080:g} 0.02 0.07 0.93\n"):
        (path / f"clip_{n}.txt").write_text(text)


FORMATS = {
    "mot": rows("", lambda t, x, y: f"@,{t},{x},{y},30.5,80.25,0.93,-1,-1,-1\n"),
    "csv": rows(
        "frame,track_id,class,x1,y1,x2,y2,conf\n",
        lambda t, x, y: f"@,{t},person,{x},{y},{x + 30},{y + 80},0.93\n",
    ),
    "jsonl": jsonl,
    "coco": rows(
        "[",
        lambda t,
        x,
        y: f'{{"image_id":@,"category_id":1,"bbox":[{x},{y},30.5,80.25],"score":0.93}}',
        ",",
        "]",
    ),
    "cvat": cvat,
    "yolo": yolo,
}


def measure(path):
    """Seconds and peak megabytes of a whole gst-launch-1.0 that plays one frame."""
    video = "videotestsrc num-buffers=1 ! video/x-raw,width=1920,height=1080"
    words = (
        f"/usr/bin/time -f %e,%M gst-launch-1.0 -q {video} ! boximport location={path} ! fakesink"
    )
    env = os.environ | {"GST_PLUGIN_PATH": str(paths.BUILD / "gst")}
    done = subprocess.run(words.split(), capture_output=True, text=True, check=True, env=env)
    seconds, kilobytes = done.stderr.split()[-1].split(",")
    return float(seconds), int(kilobytes) * 1024 / 1e6


def measure_all(count):
    for name in os.environ.get("LOOKOUT_FORMATS", " ".join(FORMATS)).split():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / name
            FORMATS[name](path, count)
            size = sum(file.stat().st_size for file in Path(folder).rglob("*")) / 1e6
            yield [name, size, *measure(path)]


def main():
    count = int(os.environ.get("LOOKOUT_BOXES", 1000000))
    header = ["Format", "File, MB", "Seconds", "Memory, MB"]
    bench.print_table(f"Reading {count} boxes", header, measure_all(count))


if __name__ == "__main__":
    main()
