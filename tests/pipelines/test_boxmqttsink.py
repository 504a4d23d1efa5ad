# SPDX-License-Identifier: LGPL-2.1-or-later
"""boxmqttsink on a real Mosquitto."""

import json
import os
import re
import signal
import subprocess

import numpy as np
import pytest
from support.pipeline import PATIENCE, Gst, Pipeline, Result
from support.servers import HOST, Broker, end, free_port, make_certificate, wait_for
from support.tracking import box, importing, replaying

BLANK = np.zeros((480, 640), np.uint8)
COUNT = 'boxtrack ! boxcount name=count lines="door:0.5,0,0.5,1"'
LEG = [[box(x)] for x in range(200, 420, 20)]
ROUND = LEG + LEG[::-1]  # a crossing in, and one out


def sink(port, more=""):
    return f"boxmqttsink name=mqtt host={HOST} port={port} {more}"


class Feeding(Pipeline):
    """A visitor who goes to and fro, one round at a time. The sink has had each frame by the time
    that it comes out."""

    def __init__(self, folder, port, more=""):
        boxes = importing(folder / "boxes.jsonl", ROUND * 20)
        branches = f"tee name=t ! {sink(port, more)} async=false t. ! identity"
        super().__init__(f"{boxes} ! {COUNT} ! {branches}", fps=10)
        self["end"].set_property("async", False)

    def walk(self, rounds=1):
        for _ in range(rounds * len(ROUND)):
            assert self.push(BLANK)
        self.result.frames.clear()

    def walk_until(self, condition):
        def step():
            self.push(BLANK)
            return condition()

        wait_for(step)


def play(folder, port, more="", between="", count=COUNT):
    """Two rounds; returns the warnings and the error."""
    source = replaying(folder / "boxes.jsonl", ROUND * 2)
    pipeline = Gst.parse_launch(f"{source} ! {count} ! {between} {sink(port, more)}")
    pipeline.set_state(Gst.State.PLAYING)
    result, kinds = Result(), Gst.MessageType
    while not result.error:
        wanted = kinds.WARNING | kinds.ERROR | kinds.EOS
        message = pipeline.get_bus().timed_pop_filtered(PATIENCE * Gst.SECOND, wanted)
        if message.type == kinds.EOS:
            break
        if message.type == kinds.ERROR:
            result.error = message.parse_error()[0].message
        else:
            result.warnings.append(message.parse_warning()[0].message)
    pipeline.set_state(Gst.State.NULL)
    return result


def directions(broker):
    return [event["direction"] for event in broker.events() if event["event"] == "cross"]


@pytest.fixture
def broker(tmp_path):
    with Broker(tmp_path) as broker:
        yield broker


def test_events_totals_and_discovery(broker, tmp_path):
    slow = "videorate ! video/x-raw,framerate=2/1 !"
    assert not play(tmp_path, broker.port, between=slow).warnings
    wait_for(lambda: len(directions(broker)) == 4)
    assert directions(broker) == ["in", "out"] * 2
    crossing = next(event for event in broker.events() if event["event"] == "cross")
    assert crossing.keys() >= {"position", "source", "event", "name", "track", "direction"}
    assert {qos for *_, qos in broker.messages} == {1}

    retained = broker.retained()
    assert retained["lookout/camera/door/in"] == retained["lookout/camera/door/out"] == "2"
    assert retained["lookout/camera/frame/occupancy"] == "1"
    assert retained["lookout/camera/available"] == "offline"
    assert "lookout/camera/events" not in retained
    sensors = [json.loads(text) for topic, text in retained.items() if topic.endswith("/config")]
    assert len(sensors) == len({sensor["unique_id"] for sensor in sensors}) == 5
    for sensor in sensors:
        assert sensor["state_topic"] in retained and sensor["availability_topic"] in retained
        assert sensor["device"] == sensors[0]["device"] and sensor["origin"]["name"]
        is_level = sensor["state_topic"].endswith("occupancy")
        assert sensor["state_class"] == ("measurement" if is_level else "total_increasing")


def test_names_stay_in_their_level(broker, tmp_path):
    count = 'boxtrack ! boxcount lines="a/b+#:0.5,0,0.5,1;a%2Fb+#:0.4,0,0.4,1;Tür\x85:0,0,1,1"'
    assert not play(tmp_path, broker.port, 'topic=a/b/ source-id="../#"', count=count).warnings
    wait_for(lambda: broker.latest("a/b/..%2F%23/a%2Fb%2B%23/out") == "2")
    topics = set(broker.retained())
    assert {"a/b/..%2F%23/a%252Fb%2B%23/in", "a/b/..%2F%23/Tür%C2%85/in"} <= topics
    sensors = {topic for topic in topics if not topic.startswith("a/b/..%2F%23/")}
    assert len(sensors) == 9
    assert all(re.fullmatch(r"homeassistant/sensor/[\w-]+/config", at, re.ASCII) for at in sensors)


def test_a_broker_that_is_stopped_and_started(broker, tmp_path):
    with Feeding(tmp_path, broker.port, "max-queued=4 discovery=false") as pipeline:
        wait_for(lambda: broker.latest("lookout/camera/available"))
        pipeline.walk()
        wait_for(lambda: broker.latest("lookout/camera/door/out") == "1")
        broker.stop()
        while not pipeline.result.warnings:
            pipeline.walk()
        pipeline.walk(5)
        dropped = pipeline["mqtt"].props.dropped
        crossings = pipeline.pushed // len(LEG)
        assert dropped == crossings - 2 - 4
        broker.start()
        wait_for(lambda: broker.latest("lookout/camera/door/out") == str(crossings // 2))
        assert broker.latest("lookout/camera/available") == "online"
    positions = sorted({event["position"] for event in broker.events() if "direction" in event})
    assert len(positions) == 2 + 4 and positions[-1] > (crossings - 1) * len(LEG) / 10
    assert not [topic for topic, *_ in broker.messages if topic.startswith("homeassistant")]


def test_a_silent_broker_holds_up_no_frame(broker, tmp_path):
    with Feeding(tmp_path, broker.port) as pipeline:
        wait_for(lambda: broker.latest("lookout/camera/available"))
        broker.process.send_signal(signal.SIGSTOP)
        pipeline.walk(3)
        broker.process.send_signal(signal.SIGCONT)
        wait_for(lambda: directions(broker) == ["in", "out"] * 3)


def test_changes_while_playing(broker, tmp_path):
    with Feeding(tmp_path, broker.port) as pipeline:
        pipeline.walk_until(lambda: broker.latest("lookout/camera/door/in"))
        pipeline["count"].props.lines = ""
        pipeline.walk_until(lambda: broker.latest("lookout/camera/door/in") == "")
        pipeline["mqtt"].props.topic = "#"
        pipeline.walk_until(lambda: pipeline.result.warnings)
        pipeline["mqtt"].props.topic = "shop"
        pipeline.walk_until(lambda: broker.latest("shop/camera/available") == "online")
        assert broker.latest("lookout/camera/available") == "offline"
    assert not [topic for topic in broker.retained() if "door" in topic]


def test_the_last_will(broker):
    words = f"videotestsrc is-live=true ! boxcount ! {sink(broker.port)}".split()
    process = subprocess.Popen(["gst-launch-1.0", "-q", *words])
    try:
        wait_for(lambda: broker.latest("lookout/camera/available") == "online")
    finally:
        end(process)
    wait_for(lambda: broker.latest("lookout/camera/available") == "offline")


def test_tls_and_passwords(tmp_path):
    tls, stranger = make_certificate(tmp_path, "broker"), make_certificate(tmp_path, "stranger")
    with Broker(tmp_path, login=("shop", "hunter2"), tls=tls) as broker:
        for more, cause in [
            (f"ca-file={tls[0]} username=shop password=hunter3", "not authorised"),
            (f"ca-file={stranger[0]} username=shop password=hunter2", "TLS failed"),
            ("username=shop password=hunter2", "No connection"),
        ]:
            said = " ".join(play(tmp_path, broker.port, more).warnings)
            assert cause in said and "5 events have not" in said and "hunter" not in said
        assert not broker.messages

        login = f"ca-file={tls[0]} username=shop password=hunter2"
        words = (
            f"{replaying(tmp_path / 'boxes.jsonl', ROUND)} ! {COUNT} ! {sink(broker.port, login)}"
        )
        env = os.environ | {
            "GST_DEBUG": "lookout:9,box*:9",
            "GST_DEBUG_DUMP_DOT_DIR": str(tmp_path),
        }
        done = subprocess.run(
            ["gst-launch-1.0", "-vm", *words.split()], env=env, capture_output=True
        )
        wait_for(lambda: directions(broker) == ["in", "out"])
    graphs = b"".join(graph.read_bytes() for graph in tmp_path.glob("*.dot"))
    assert b"hunter2" not in done.stdout + done.stderr + graphs


def test_a_certificate_for_another_host_is_refused(tmp_path):
    tls = make_certificate(tmp_path, "other", address="127.0.0.2")
    with Broker(tmp_path, tls=tls) as broker:
        assert "TLS failed" in play(tmp_path, broker.port, f"ca-file={tls[0]}").warnings[0]
        assert not broker.messages


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("topic=a/+", "MQTT topic cannot"),
        ("password=hunter2", "needs a username"),
        ("ca-file=/absent.crt", "/absent.crt cannot be read"),
    ],
)
def test_wrong_settings(tmp_path, more, cause):
    assert cause in play(tmp_path, free_port(), more).error


def test_frames_with_no_counts_are_warned_of(broker, tmp_path):
    assert "put boxcount before" in play(tmp_path, broker.port, count="identity").warnings[0]
