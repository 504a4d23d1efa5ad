# SPDX-License-Identifier: LGPL-2.1-or-later
"""boxcount's by-label, period and state-file."""

import datetime
import json
import os
import re
import shutil
import subprocess

import pytest
from support import paths
from support.pipeline import launch, run
from support.tracking import box, importing, replaying

DOOR = "lines=door:0.5,0,0.5,1"
QUEUE = "zones=queue:0.25,0.5,0.5,0.5,0.5,1,0.25,1"


def walkers(count, labels=("person",)):
    """One crosses the door in each second, half way through it."""
    return [
        [box(205 + 20 * step, label=labels[n % len(labels)], track=n + 1)]
        for n in range(count)
        for step in range(10)
    ]


def periods(result, name="door"):
    return [m for m in result.named("boxcount") if (m["event"], m["name"]) == ("period", name)]


def door_total(result):
    total = next(
        m for m in result.named("boxcount") if (m["event"], m["name"]) == ("total", "door")
    )
    return total["in"], total["out"]


def test_periods_by_label(tmp_path):
    source = replaying(tmp_path / "boxes", walkers(5, ("person", "person", "dog")) + [[]] * 25)
    plain = periods(run(f"{source} ! boxcount {DOOR} period=2"))
    assert [(m["start"], m["end"], m["in"]) for m in plain] == [
        (0, 2, 2),
        (2, 4, 2),
        (4, 6, 1),
        (6, 7.5, 0),
    ]
    assert not any(m["dated"] or "label" in m for m in plain)

    result = run(f"{source} ! boxcount {DOOR} {QUEUE} period=4 by-label=true labels=person,dog")
    assert [(m["start"], m["label"], m["in"]) for m in periods(result)] == [
        (0, "person", 3),
        (0, "dog", 1),
        (4, "person", 1),
        (4, "dog", 0),
    ]
    first = periods(result, "queue")[0]
    assert (first["in"], first["out"], first["max-occupancy"]) == (3, 3, 1)
    assert first["dwell"] == pytest.approx(0.5)
    assert result.frames[-1].meta["counts"]["door"] == {
        "in": 5,
        "out": 0,
        "by-label": {"person": {"in": 4, "out": 0}, "dog": {"in": 1, "out": 0}},
    }
    assert not periods(run(f"{source} ! boxcount {DOOR}"))


@pytest.mark.parametrize(
    "start, period, end",
    [
        ("2025-01-31T22:59:58Z", 86400, "2025-02-01T00:00:00+01:00"),
        ("2025-10-26T00:59:58Z", 3600, "2025-10-26T02:00:00+01:00"),
    ],
)
def test_periods_follow_the_local_clock(tmp_path, start, period, end):
    dated = f'taginject tags="datetime=(datetime){start}"'
    description = f"{replaying(tmp_path / 'boxes', walkers(5))} ! {dated}"
    words = f"{description} ! boxcount {DOOR} period={period} ! fakesink".split()
    done = subprocess.run(
        ["gst-launch-1.0", "-m", *words],
        env=os.environ | {"TZ": "CET-1CEST,M3.5.0,M10.5.0/3"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    rows = re.findall(
        r"period, name=\(string\)door.*? end=\(double\)([\d.e+]+).*? in=\(uint\)(\d+)", done.stdout
    )
    boundary = datetime.datetime.fromisoformat(end).timestamp()
    assert [(float(at) - boundary, int(count)) for at, count in rows] == [(0, 2), (3, 3)]


def test_counts_go_on_from_the_state_file(tmp_path):
    source = replaying(tmp_path / "boxes", walkers(3))
    counter = f"boxcount state-file={tmp_path / 'state'}"
    assert door_total(run(f"{source} ! {counter} {DOOR}")) == (3, 0)
    run(f"{source} ! {counter} lines=other:0,0,1,1")
    result = run(f"{source} ! {counter} {DOOR} period=60")
    assert door_total(result) == (6, 0) and not result.warnings
    assert [m["in"] for m in periods(result)] == [3]


def test_version_1_opens_whole(tmp_path):
    state = shutil.copy(paths.ROOT / "tests/samples/count-state-v1.json", tmp_path)
    source = replaying(tmp_path / "boxes", walkers(1))
    result = run(f"{source} ! boxcount {DOOR} {QUEUE} state-file={state} period=3600 by-label=true")
    assert result.frames[-1].meta["counts"]["door"]["by-label"] == {"person": {"in": 15, "out": 17}}
    old = periods(result)[0]
    assert (old["start"], old["end"], old["in"], old["out"]) == (1738310400, 1738312200, 3, 1)
    left = next(m for m in result.named("boxcount") if m["event"] == "exit")
    assert (left["name"], left["track"], left["dwell"], left["out"]) == ("queue", 31, 12.5, 5)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: "\0" * len(text),
        lambda text: text.replace('"in":14', '"in":-14'),
    ],
)
def test_a_damaged_state_file_is_set_aside(tmp_path, damage):
    state = tmp_path / "state"
    damaged = damage((paths.ROOT / "tests/samples/count-state-v1.json").read_text())
    source = replaying(tmp_path / "boxes", walkers(1))
    for name in ("state.damaged", "state.2.damaged"):
        state.write_text(damaged)
        result = run(f"{source} ! boxcount {DOOR} state-file={state}")
        assert len(result.warnings) == 1 and name in result.warnings[0]
        assert (tmp_path / name).read_text() == damaged
        assert door_total(result) == (1, 0)


@pytest.mark.parametrize(
    "name, message",
    [("later", "version 2"), ("absent/state", "absent/state"), (".", "not a regular file")],
)
def test_a_state_file_that_cannot_be_used_is_an_error(tmp_path, name, message):
    later = '{"format":"lookout-boxcount","version":2}'
    (tmp_path / "later").write_text(later)
    words = f"videotestsrc num-buffers=1 ! boxcount state-file={tmp_path}/{name} ! fakesink"
    done = launch(*words.split())
    assert done.returncode and message in done.stderr
    assert (tmp_path / "later").read_text() == later


@pytest.mark.unsanitized
def test_killed_again_and_again(tmp_path):
    """Each crossing that was announced is in the state, and none is announced twice."""
    state = tmp_path / "state"
    video = (
        "videotestsrc is-live=true pattern=black ! video/x-raw,width=640,height=480,format=GRAY8"
    )
    source = f"{video},framerate=200/1 ! {importing(tmp_path / 'boxes', walkers(200))}"
    command = (
        f"gst-launch-1.0 -m {source} ! boxcount {DOOR} period=0.2 state-file={state} ! fakesink"
    )
    announced, summed = [], 0
    for crossings in (3, 1, 6, 2, 5):
        with subprocess.Popen(command.split(), stdout=subprocess.PIPE, text=True) as process:
            until = len(announced) + crossings
            for line in process.stdout:
                found = re.search(r"(cross|period), name=\(string\)door.* in=\(uint\)(\d+)", line)
                if found and found[1] == "cross":
                    announced.append(int(found[2]))
                summed += int(found[2]) if found and found[1] == "period" else 0
                if len(announced) == until:
                    process.kill()
        saved = json.loads(state.read_text())
        assert saved["counts"][0]["in"] >= announced[-1]
        assert summed + saved["period"][0]["in"] <= saved["counts"][0]["in"]
    assert announced == sorted(set(announced)) and len(announced) >= 17
    assert saved["counts"][0]["in"] <= len(announced) + 5 * 20
