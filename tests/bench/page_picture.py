# SPDX-License-Identifier: LGPL-2.1-or-later
"""Makes docs/counting-page.png: the page of lookout-count on a drawn shop, seen from above. The
boxes are found by the program; the earlier hours of the day are made up.

usage: page_picture.py [FOLDER]    With a folder, it also saves the page as a phone shows it.
"""

import json
import signal
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
from support import counting, paths
from support.browser import Browser
from support.servers import RtspCamera, wait_for

WIDTH, HEIGHT, FRAMES = 800, 450, 110
HOUR = 17
VISITORS = [0] * 8 + [9, 21, 34, 47, 68, 61, 39, 44, 58, 31] + [0] * 6
CONFIG = """model = motion
anchor = centre
events = events.csv
totals = totals.csv
state = state.json
[lines]
door = 0.27,0.24,0.27,0.76
[zones]
queue = 0.55,0.6,0.9,0.6,0.9,0.8,0.55,0.8
"""
# Coat, hair, and the places passed as (frame, x, y).
WALKERS = [
    ((196, 48, 43), (48, 32, 24), [(5, -40, 170), (45, 330, 170), (80, 700, 150), (95, 850, 150)]),
    ((28, 78, 170), (196, 150, 60), [(25, -40, 180), (100, 560, 200), (108, 850, 200)]),
    ((20, 120, 80), (24, 22, 22), [(5, 850, 300), (30, 660, 315), (108, 640, 315)]),
    ((110, 50, 150), (120, 66, 30), [(8, 850, 220), (40, 520, 250), (108, -40, 295)]),
    ((225, 120, 10), (70, 70, 74), [(5, -40, 280), (50, 480, 315), (108, 560, 315)]),
]


def draw_shop():
    chance = np.random.default_rng(2)
    shop = np.full((HEIGHT, WIDTH, 3), (214, 196, 168), np.uint8)

    def block(x, y, width, height, colour):
        cv2.rectangle(shop, (x, y), (x + width, y + height), [int(c) for c in colour], -1)

    for y in range(0, HEIGHT, 25):
        for x in range(-(y * 7 % 140), WIDTH, 140):
            block(x, y, 138, 23, np.array([226, 208, 180]) + chance.integers(-5, 6))
    block(0, 0, 120, HEIGHT, (150, 153, 157))
    for y in range(0, HEIGHT, 40):
        for x in range(0, 120, 40):
            block(x, y, 37, 37, np.array([174, 177, 180]) + chance.integers(-4, 5))
    for y in (0, 340):
        block(116, y, 16, 110, (70, 74, 82))
    goods = [(214, 96, 77), (240, 190, 80), (104, 160, 110), (92, 140, 190), (236, 232, 224)]
    for left in (250, 430, 610):
        block(left, 0, 166, 66, (126, 92, 62))
        for x in range(left + 6, left + 156, 20):
            for y in (6, 35):
                block(x, y, 14, 23, goods[chance.integers(len(goods))])
    block(430, 380, 310, 70, (126, 92, 62))
    block(436, 386, 298, 64, (240, 236, 228))
    block(640, 398, 56, 36, (62, 66, 74))
    block(646, 403, 44, 14, (150, 205, 220))
    for y in (50, 400):
        for x, dy in chance.integers(-15, 16, (22, 2)):
            green = (60, int(chance.integers(110, 160)), 70)
            cv2.circle(shop, (175 + x, y + dy), 11, green, -1, cv2.LINE_AA)
    return shop


def draw_walker(frame, number, coat, hair, route):
    times, xs, ys = zip(*route, strict=True)
    before, here = (
        np.array([np.interp(at, times, xs), np.interp(at, times, ys)])
        for at in (number - 1, number)
    )
    step = here - before
    angle = np.arctan2(step[1], step[0])
    ahead, aside = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    stride = np.sin(number) * min(np.hypot(*step), 8) * 2

    def oval(forward, sideways, size, colour):
        centre = here + forward * ahead + sideways * aside
        cv2.ellipse(frame, (centre, size, np.degrees(angle)), colour, -1, cv2.LINE_AA)

    for side in (-1, 1):
        oval(side * stride, side * 9, (26, 13), (36, 38, 48))
        oval(-side * stride / 2, side * 24, (28, 13), [0.8 * c for c in coat])
    oval(0, 0, (29, 56), coat)
    oval(5, 0, (22, 21), (205, 150, 115))
    oval(1, 0, (24, 24), hair)


def draw_clip(path):
    shop = draw_shop()
    frames = [shop.copy() for _ in range(FRAMES)]
    for number, frame in enumerate(frames):
        for walker in WALKERS:
            draw_walker(frame, number, *walker)
    return counting.encode(path, frames)


def write_morning(path, day):
    def count(name, zone, went_in, went_out):
        today = {"in": went_in, "out": went_out, "dwell": 74.0 * sum(went_out) * zone}
        return {
            "name": name,
            "zone": zone,
            "in": sum(went_in),
            "out": sum(went_out),
            "today": today,
        }

    leavers = [
        (4 * n + VISITORS[hour - 1]) // 5 * (hour <= HOUR) for hour, n in enumerate(VISITORS)
    ]
    buyers = [n // 2 for n in VISITORS]
    camera = json.loads((paths.ROOT / "tests/samples/lookout-count-v1.state").read_text())
    camera["events"]["rows"] = ""
    camera["cameras"][0] |= {
        "day": day,
        "period": [],
        "watched": [3600] * 14 + [2300] + [3600] * 9,
        "counts": [count("door", False, VISITORS, leavers), count("queue", True, buyers, buyers)],
    }
    path.write_text(json.dumps(camera))


def main(folder):
    behind = time.gmtime().tm_hour - HOUR
    write_morning(folder / "state.json", time.strftime("%F", time.gmtime()))
    (folder / "shop.ini").write_text(CONFIG)
    with (
        Browser() as page,
        RtspCamera(draw_clip(folder / "shop.mkv")) as camera,
        counting.Running(
            camera.url, "--config", folder / "shop.ini", TZ=f"SHOP{behind}"
        ) as program,
    ):
        page.resize(1100, 850)
        page.open(program.url)
        wait_for(lambda: int(page.value("#boxes", "childElementCount")) >= 2 * len(WALKERS))
        time.sleep(2.6)
        program.process.send_signal(signal.SIGSTOP)
        time.sleep(0.5)
        page.save_screenshot(paths.ROOT / "docs" / "counting-page.png")
        for other in sys.argv[1:]:
            dark = {"features": [{"name": "prefers-color-scheme", "value": "dark"}]}
            page.execute_cdp_cmd("Emulation.setEmulatedMedia", dark)
            page.resize(390, 1000, phone=True)
            time.sleep(0.5)
            page.save_screenshot(Path(other) / "phone.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
