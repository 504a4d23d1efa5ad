# SPDX-License-Identifier: LGPL-2.1-or-later
"""A long run of lookout-count, in which the camera and the broker are cut and it is killed."""

import random
import time
from dataclasses import dataclass, field

from support.counting import DOOR, FILES, Running, rows, sum_of_events, sum_of_totals
from support.servers import HOST, Broker, RtspCamera, wait_for


@dataclass
class Outcome:
    frames: int = 0
    crossings: int = 0
    published: int = 0  # different crossings that the broker passed on
    outages: int = 0
    open_files: int = 0
    megabytes: list = field(default_factory=list)  # after each cut, in the last life


def cut_both(program, camera, broker, frames):
    """Cuts the broker, and in its absence the camera; `frames` are counted in between."""

    def count_frames(more):
        goal = program.metric("frames_total") + more
        program.wait(lambda: program.metric("frames_total") >= goal, patience=60 + more / 50)

    program.wait(lambda: program.metric("mqtt_up"))
    count_frames(frames / 2)
    broker.stop()
    outages = program.metric("outages_total")
    camera.cut()
    program.wait(lambda: program.metric("outages_total") > outages)
    broker.start()
    count_frames(frames / 2)


def endure(folder, clip, speed, kills, cuts, frames):
    """The kills come first, so that one process has all the cuts and at least `frames`. Asserts
    that the totals, the events, the last line printed and the broker agree."""
    outcome, chance = Outcome(), random.Random(1)
    with RtspCamera(clip, speed) as camera, Broker(folder) as broker:
        words = (camera.url, *DOOR, *FILES, "--period", "1s", "--mqtt", f"{HOST}:{broker.port}")
        for _ in range(kills):
            with Running(*words, cwd=folder) as program:
                program.wait_for_crossings()
                time.sleep(chance.uniform(0.2, 1))
        with Running(*words, cwd=folder) as program:
            for _ in range(cuts):
                cut_both(program, camera, broker, frames / cuts)
                outcome.megabytes.append(program.megabytes())
                outcome.open_files = max(outcome.open_files, program.open_files())
            outcome.frames = program.metric("frames_total")
            program.stop()
            printed = program.output.splitlines()[-1]

        sums = sum_of_events(folder / "events.csv")
        assert sums == sum_of_totals(folder / "totals.csv")
        went_in, went_out = sums["camera", "door", "in"], sums["camera", "door", "out"]
        assert printed == f"door in={went_in} out={went_out}"
        wait_for(lambda: broker.latest("lookout/camera/door/in") == str(went_in))
        wait_for(lambda: broker.latest("lookout/camera/door/out") == str(went_out))

    events = rows(folder / "events.csv")
    crossings = [(row["time"], int(row["track"])) for row in events if row["event"] == "cross"]
    published = {(each["time"], each["track"]) for each in broker.events() if "track" in each}
    assert len(set(crossings)) == len(crossings) and published <= set(crossings)
    outcome.crossings, outcome.published = len(crossings), len(published)
    outcome.outages = sum(row["event"] == "online" for row in events)
    return outcome
