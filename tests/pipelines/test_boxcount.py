# SPDX-License-Identifier: LGPL-2.1-or-later
import numpy as np
import pytest
from support import tracking
from support.pipeline import Pipeline, launch, run
from support.tracking import PETS, box, importing, replaying

DOOR = 'lines="door:0.5,0,0.5,1"'
QUEUE = 'zones="queue:0.25,0.5,0.5,0.5,0.5,1,0.25,1"'
WALK = [[box(5 + 10 * i)] for i in range(50)]
PICTURE = np.zeros((480, 640), np.uint8)
TIMES = {"timestamp", "stream-time", "running-time", "duration"}


def messages(result, name):
    found = [fields for fields in result.named("boxcount") if fields["name"] == name]
    assert all(fields.keys() >= TIMES for fields in found)
    return [{key: fields[key] for key in fields.keys() - TIMES} for fields in found]


def counts(result):
    return result.frames[-1].meta["counts"]


def test_messages_and_meta(tmp_path):
    result = run(f"{replaying(tmp_path / 'boxes', WALK)} ! boxtrack ! boxcount {DOOR} {QUEUE}")
    crossing = {"event": "cross", "name": "door", "track": 1, "direction": "in"}
    assert messages(result, "door") == [
        {**crossing, "in": 1, "out": 0},
        {"event": "total", "name": "door", "in": 1, "out": 0},
    ]
    left = {"name": "queue", "in": 1, "out": 1, "occupancy": 0, "dwell": pytest.approx(1.6)}
    assert messages(result, "queue") == [
        {"event": "enter", "name": "queue", "track": 1, "in": 1, "out": 0, "occupancy": 1},
        {"event": "exit", "track": 1, **left},
        {"event": "total", **left},
    ]
    assert counts(result) == {
        "door": {"in": 1, "out": 0},
        "queue": {"occupancy": 0},
        "frame": {"occupancy": 1},
    }
    crossing["label"] = "person"
    assert sum(crossing in frame.meta.get("events", []) for frame in result.frames) == 1
    assert result.frames[0].meta["lines"] == [{"name": "door", "points": [0.5, 0, 0.5, 1]}]


def test_crossing_while_hidden(tmp_path):
    """A walker crosses while hidden for half a second: one count."""
    frames = [[] if 28 <= i < 33 else boxes for i, boxes in enumerate(WALK)]
    result = run(f"{replaying(tmp_path / 'boxes', frames)} ! boxtrack ! boxcount {DOOR}")
    assert counts(result)["door"] == {"in": 1, "out": 0}


@pytest.mark.parametrize(
    "properties, crossed_in, crossed_out",
    [
        ('lines="door:0.5,1,0.5,0"', 0, 1),
        ('lines="door:0.5,0,0.5,0.6"', 0, 0),
        ('lines="door:0.5,0,0.5,0.6" anchor=centre', 1, 0),
        (f"{DOOR} labels=cat", 0, 0),
    ],
)
def test_follows_its_properties(tmp_path, properties, crossed_in, crossed_out):
    result = run(f"{replaying(tmp_path / 'boxes', WALK)} ! boxtrack ! boxcount {properties}")
    assert counts(result)["door"] == {"in": crossed_in, "out": crossed_out}


def test_two_counters_add_up(tmp_path):
    second = 'boxcount name=second lines="side:0.5,1,0.5,0"'
    result = run(f"{replaying(tmp_path / 'boxes', WALK)} ! boxtrack ! boxcount {DOOR} ! {second}")
    assert list(counts(result)) == ["door", "frame", "side", "second.frame"]
    events = [event for frame in result.frames for event in frame.meta.get("events", [])]
    assert [event["name"] for event in events] == ["frame", "second.frame", "door", "side"]
    assert len(result.frames[0].meta["lines"]) == 2


def test_counts_a_replay_afresh(tmp_path):
    first = f"{replaying(tmp_path / 'boxes', WALK)} ! boxtrack ! boxcount {DOOR}"
    export = tracking.export(first, tmp_path / "export", "jsonl")
    replay = f"{tracking.blank(len(WALK))} ! boximport location={export}"
    result = run(f'{replay} ! boxcount lines="door:0.5,1,0.5,0"')
    assert counts(result) == {"door": {"in": 0, "out": 1}, "frame": {"occupancy": 1}}


def test_without_a_tracker(tmp_path):
    result = run(f"{replaying(tmp_path / 'boxes', WALK)} ! boxcount {DOOR} {QUEUE}")
    assert result.frames[20].meta["counts"]["queue"] == {"occupancy": 1}
    assert counts(result)["frame"] == {"occupancy": 1}
    assert len(result.warnings) == 1 and "put boxtrack before boxcount" in result.warnings[0]


def test_changes_while_playing(tmp_path):
    source = importing(tmp_path / "boxes", WALK)
    with Pipeline(f"{source} ! boxtrack ! boxcount name=counter {DOOR}", fps=10) as pipeline:
        counter = pipeline["counter"]
        for _ in range(40):
            pipeline.push(PICTURE)
        counter.props.lines = "side:0,0,1,1;door:0.5,0,0.5,1"
        assert pipeline.push(PICTURE).meta["counts"]["door"]["in"] == 1
        counter.props.lines = "door:0.5"
        assert "side" in pipeline.push(PICTURE).meta["counts"]
        assert "line 'door'" in pipeline.result.warnings[0]
        counter.emit("reset")
        assert pipeline.push(PICTURE).meta["counts"] == {
            "side": {"in": 0, "out": 0},
            "door": {"in": 0, "out": 0},
            "frame": {"occupancy": 1},
        }


def test_config_in_utf16(tmp_path):
    config = tmp_path / "shop.ini"
    config.write_text("[lines]\r\nentrée=0.5,0,0.5,1\r\n", "utf-16")
    source = replaying(tmp_path / "boxes", WALK)
    result = run(f"{source} ! boxtrack ! boxcount config={config} {QUEUE}")
    assert counts(result).keys() == {"entrée", "queue", "frame"}
    assert counts(result)["entrée"]["in"] == 1


@pytest.mark.parametrize(
    "properties, message",
    [
        ("lines=door:0.5,0,0.5", "line 'door': it needs 4 numbers"),
        ("zones=queue:0,0,640,0,0,480", "zone 'queue': value 3, '640', is not a fraction"),
        ("lines=a:0,0,1,1 zones=a:0,0,1,0,1,1", "two lines or zones are named 'a'"),
        ("zones=frame:0,0,1,0,1,1", "the name 'frame' is taken"),
        ("config=absent.ini", "absent.ini"),
    ],
)
def test_bad_settings_are_errors(properties, message):
    done = launch(*f"videotestsrc num-buffers=1 ! boxcount {properties} ! fakesink".split())
    assert done.returncode != 0 and message in done.stderr


def test_a_label_that_flickers(tmp_path):
    """One vehicle is `car` or `truck` at random on each frame: one track, one crossing."""
    labels = np.random.default_rng(3).choice(["car", "truck"], 40, p=[0.6, 0.4])
    frames = [[box(20 + 12 * i, 200, 120, 60, str(label))] for i, label in enumerate(labels)]
    source = replaying(tmp_path / "boxes", frames)
    result = run(f"{source} ! boxtrack ! boxcount {DOOR} by-label=true")
    assert [each["event"] for each in result.named("boxtrack")] == ["new", "ended"]
    assert counts(result)["door"] == {"in": 1, "out": 0, "by-label": {"car": {"in": 1, "out": 0}}}
    assert len(run(f'{source} ! boxtrack confusable=""').named("boxtrack")) > 2


@pytest.mark.parametrize("when", [2, 3, 20])
def test_one_bad_box(tmp_path, when):
    """Someone stands near a line and a zone, and one box is 70% too tall: no event."""
    frames = [[box(200, 125, height=170 if i == when else 100)] for i in range(30)]
    source = replaying(tmp_path / "boxes", frames)
    result = run(f"{source} ! boxtrack ! boxcount lines=door:0,0.5,1,0.5 {QUEUE}")
    assert [each["event"] for each in messages(result, "door") + messages(result, "queue")] == [
        "total"
    ] * 2


@pytest.mark.parametrize("missed", [20, 40])
def test_missed_in_a_zone(tmp_path, missed):
    """Someone stays in a zone and is missed several times: one entry, and the whole dwell."""
    stay = ([[box(200, 250)]] * 20 + [[]] * missed) * 4
    result = run(f"{replaying(tmp_path / 'boxes', stay)} ! boxtrack ! boxcount {QUEUE}")
    enter, leave, _ = messages(result, "queue")
    assert (enter["event"], leave["event"], leave["track"]) == ("enter", "exit", 1)
    assert leave["dwell"] == pytest.approx((len(stay) - missed) / 10, abs=0.5)


def test_lines_are_on_the_upright_picture(tmp_path):
    """Turned clockwise, a walk up the stored picture is one to the right."""
    frames = [[box(200, 400 - 10 * i, 100, 40)] for i in range(40)]
    source = f"{replaying(tmp_path / 'boxes', frames)} ! taginject tags=image-orientation=rotate-90"
    result = run(f"{source} ! boxtrack ! boxcount lines=door:0.5,0.45,0.5,1")
    assert counts(result)["door"] == {"in": 1, "out": 0}
    assert result.frames[0].meta["lines"][0]["points"] == [0.45, 0.5, 1, 0.5]


@pytest.mark.unsanitized
def test_people_in_vtest(data, tmp_path):
    lines = {f"x{share}": (share, 0, share, 1) for share in (0.3, 0.5, 0.7)}
    found, tracks = tracking.count_in_vtest(lines, tmp_path)
    for name, line in lines.items():
        crossings = (found[name]["in"], found[name]["out"])
        assert crossings == pytest.approx(tracking.true_crossings(PETS, line), abs=2)
    scores = tracking.score([(PETS, tracks)])
    assert scores["idf1"] >= 0.58 and scores["mota"] >= 0.60
