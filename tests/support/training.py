# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs lookout-train and lookout-eval, and draws a small world for them to learn."""

import json
import os
import re
import subprocess

import cv2
import numpy as np

from support import paths

PATIENCE = 300
WINDOW = 14
STAGE = re.compile(
    r"stage \d+ of \d+: (?P<trees>\d+) trees.*?(?P<positives>\d+) of \d+ positives.*"
    r"mining (?P<mining>[\d.]+) s, features (?P<features>[\d.]+) s, boosting (?P<boosting>[\d.]+) s"
    r"(?:; (?P<sent>\d+) bytes sent)?"
)


def options(**named):
    pairs = ((f"--{name.replace('_', '-')}", value) for name, value in named.items())
    return [str(word) for pair in pairs for word in pair]


def train_command(ranks=1, **named):
    launcher = ["mpirun", "-n", str(ranks), "--oversubscribe", "--bind-to", "none"]
    launcher += ["--allow-run-as-root"] if os.geteuid() == 0 else []
    program = [str(paths.BUILD / "tools" / "lookout-train"), "cascade", *options(**named)]
    return launcher + program if ranks > 1 else program


def finish(command, may_fail=False, timeout=PATIENCE, **how):
    done = subprocess.run(command, capture_output=True, text=True, timeout=timeout, **how)
    assert done.returncode in ((0, 1) if may_fail else (0,)), done.stderr
    return done


def stages(log):
    """The figures in each stage's line of progress."""
    found = (match.groupdict("0") for match in STAGE.finditer(log))
    return [{name: float(value) for name, value in stage.items()} for stage in found]


def eval_command(**named):
    return [str(paths.BUILD / "tools" / "lookout-eval"), *options(**named)]


def evaluate(**named):
    return json.loads(finish([*eval_command(**named), "--json"]).stdout)


def clutter(random, width, height):
    coarse = random.uniform(0, 255, (height // 4 + 2, width // 4 + 2))
    picture = cv2.resize(coarse, (width, height)) + random.normal(0, 8, (height, width))
    return picture.clip(0, 255).astype(np.uint8)


def add_badge(random, picture, x, y, side):
    """Blends in the thing to be found: a bright disc with two dark dots and a bar."""
    badge = np.full((64, 64), 70, np.uint8)
    cv2.circle(badge, (32, 32), 28, 220, -1)
    for centre in (20, 24), (44, 24):
        cv2.circle(badge, centre, 7, 20, -1)
    cv2.rectangle(badge, (20, 43), (44, 49), 20, -1)
    part, share = picture[y : y + side, x : x + side], random.uniform(0.5, 0.7)
    part[:] = (
        share * cv2.resize(badge, (side, side), interpolation=cv2.INTER_AREA) + (1 - share) * part
    )
    return picture


def make_world(folder):
    """crops/, clutter/, and scenes/ with labels.csv."""
    random = np.random.default_rng(1)
    for name in "crops", "clutter", "scenes":
        (folder / name).mkdir()
    for i in range(150):
        crop = add_badge(random, clutter(random, WINDOW, WINDOW), 0, 0, WINDOW)
        cv2.imwrite(str(folder / "crops" / f"{i:03}.png"), crop)
    for i in range(23):
        cv2.imwrite(str(folder / "clutter" / f"{i:02}.png"), clutter(random, 150 + i, 140))
    rows = ["file,x,y,w,h"]
    for i in range(10):
        scene = clutter(random, 120, 60)
        for left in 4, 64:
            x, y, side = left + random.integers(20), random.integers(4, 24), random.integers(18, 30)
            add_badge(random, scene, x, y, side)
            rows.append(f"scenes/{i}.png,{x},{y},{side},{side}")
        cv2.imwrite(str(folder / "scenes" / f"{i}.png"), scene)
    (folder / "labels.csv").write_text("\n".join(rows) + "\n")
    return folder
