# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs lookout-count, makes clips for it, and reads what it writes."""

import collections
import csv
import http.client
import os
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from support import paths
from support.pipeline import Pipeline
from support.servers import HOST, PATIENCE, end, wait_for

PROGRAM = paths.BUILD / "tools" / "lookout-count"
DOOR = ("--model", "motion", "--line", "door:0.5,0,0.5,1")
FILES = ("--events", "events.csv", "--totals", "totals.csv", "--state", "state.json")
WIDTH, HEIGHT = 128, 96


def there_and_back(rest=5):
    """A figure crosses the picture to the right and then to the left."""
    frames = []
    for places in (range(-20, WIDTH + 10, 7), range(WIDTH + 6, -20, -7)):
        for x in [-100] * rest + list(places):
            frame = np.full((HEIGHT, WIDTH, 3), 150, np.uint8)
            frame[30:70, max(x, 0) : max(x + 18, 0)] = (20, 20, 120)
            frames.append(frame)
    return frames


def encode(path, frames, fps=10, quality="quantizer=20 pass=quant"):
    """H.264 in Matroska, with no reordered frames, as a camera sends it."""
    description = (
        f"videoconvert ! video/x-raw,format=I420 ! x264enc {quality} tune=zerolatency "
        f"speed-preset=veryfast key-int-max={4 * fps} threads=1 ! "
        f"matroskamux ! tee name=t ! queue ! filesink location={path} t. ! queue"
    )
    with Pipeline(description, fps=fps) as pipeline:
        for frame in frames:
            pipeline.send(frame)
        assert pipeline.finish_all().error is None
    return path


def run(*words, cwd=None, status=0, **env):
    command = [PROGRAM, *map(str, words)]
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | env, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == status, done.stderr
    return done


class Running:
    """lookout-count in the background, with its page on a port that the system picks."""

    def __init__(self, *words, cwd=None, serve=f"{HOST}:0", **env):
        self.command = [PROGRAM, *map(str, words), *(["--serve", serve] if serve else [])]
        self.options = {"cwd": cwd, "env": os.environ | env}
        self.serves = serve

    def __enter__(self):
        self.log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            self.command, stdout=self.log, stderr=self.log, **self.options
        )
        if self.serves:
            self.port = int(self.wait_for_output(r"the page is at http://.*:(\d+)/")[1])
            self.url = f"http://{HOST}:{self.port}/"
        return self

    def __exit__(self, *_):
        end(self.process)
        self.log.close()

    @property
    def output(self):
        return Path(self.log.name).read_text()

    def wait(self, condition, patience=PATIENCE):
        def checked():
            assert self.process.poll() is None, self.output
            return condition()

        return wait_for(checked, patience)

    def wait_for_output(self, pattern):
        return self.wait(lambda: re.search(pattern, self.output))

    def stop(self):
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, self.output

    def request(self, path, method="GET", body=None, **headers):
        """The response, with its `body` read."""
        connection = http.client.HTTPConnection(HOST, self.port, timeout=PATIENCE)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def metric(self, name, **labels):
        """The sum of the samples that have those labels."""
        lines = self.request("/metrics").body.decode().splitlines()
        wanted = [f'{key}="{value}"' for key, value in labels.items()]
        return sum(
            int(line.rpartition(" ")[2])
            for line in lines
            if line.startswith(f"lookout_{name}") and all(label in line for label in wanted)
        )

    def wait_for_crossings(self, more=2, **labels):
        before = self.metric("crossings_total", **labels)
        self.wait(lambda: self.metric("crossings_total", **labels) >= before + more)

    def megabytes(self, field="VmRSS"):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6

    def open_files(self):
        return len(os.listdir(f"/proc/{self.process.pid}/fd"))

    def cpu_seconds(self):
        return cpu_seconds(self.process)


def cpu_seconds(process):
    """Of the threads that are still there, to the nanosecond."""
    files = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def rows(path):
    with open(path, newline="") as file:
        return list(csv.DictReader(file, strict=True))


def sum_of_events(path):
    """By source, name and direction."""
    ways = {"enter": "in", "exit": "out"}
    return collections.Counter(
        (row["source"], row["name"], ways.get(row["event"], row["direction"]))
        for row in rows(path)
        if row["name"]
    )


def sum_of_totals(path):
    sums = collections.Counter()
    for row in rows(path):
        for way in ("in", "out"):
            sums[row["source"], row["name"], way] += int(row[way])
    return +sums
