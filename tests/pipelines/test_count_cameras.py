# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-count on RTSP cameras that fail, with a broker that does too."""

import signal
from datetime import datetime

import pytest
from support import counting
from support.counting import DOOR, FILES, Running, rows, sum_of_events, sum_of_totals
from support.endurance import endure
from support.servers import HOST, Broker, RtspCamera, make_certificate, wait_for

SPEED = 8
PASSWORD = "p@ss/w#rd%41"


@pytest.fixture(scope="module")
def walk(tmp_path_factory):
    return counting.encode(tmp_path_factory.mktemp("clip") / "walk.mkv", counting.there_and_back())


def outages(folder, source="camera"):
    return [
        (row["event"], datetime.fromisoformat(row["time"]), row["dwell"])
        for row in rows(folder / "events.csv")
        if row["source"] == source and not row["name"]
    ]


def test_a_silent_camera_leaves_a_gap_and_the_other_counts_on(walk, tmp_path):
    with RtspCamera(walk, SPEED) as front, RtspCamera(walk, SPEED) as back:
        (tmp_path / "shop.ini").write_text(
            f"[camera front]\ninput={front.url}\ntimeout=2\n[camera back]\ninput={back.url}\n"
            "[camera unplugged]\ninput=/dev/null\n"
        )
        words = ("--config", "shop.ini", *DOOR, *FILES, "--period", "1s")
        with Running(*words, cwd=tmp_path) as program:
            program.wait_for_crossings(source="front")
            front.process.send_signal(signal.SIGSTOP)
            program.wait_for_output("front: offline.*no frame has come")
            assert program.metric("camera_up") == 1
            assert 'occupancy{source="front"' not in program.request("/metrics").body.decode()
            program.wait_for_crossings(source="back")
            front.process.send_signal(signal.SIGCONT)
            program.wait_for_crossings(source="front")
            program.stop()

    *_, (down, since, _), (up, until, seconds), (stopped, _, _) = outages(tmp_path, "front")
    assert (down, up, stopped) == ("offline", "online", "offline")
    assert float(seconds) == pytest.approx((until - since).total_seconds(), abs=0.01)
    assert float(seconds) > 2
    for row in rows(tmp_path / "totals.csv"):
        start, end = map(datetime.fromisoformat, (row["start"], row["end"]))
        assert row["source"] == "back" or end <= since or start >= until
    assert [event for event, *_ in outages(tmp_path, "unplugged")] == ["offline"]
    assert sum_of_totals(tmp_path / "totals.csv") == sum_of_events(tmp_path / "events.csv")


def test_a_picture_that_has_frozen_is_an_outage(tmp_path):
    still = counting.encode(tmp_path / "still.mkv", counting.there_and_back()[:1] * 10)
    with (
        RtspCamera(still) as camera,
        Running(camera.url, *DOOR, *FILES, "--frozen-after", "0.5", cwd=tmp_path) as program,
    ):
        program.wait(lambda: program.output.count("the picture has frozen"))
        assert program.metric("camera_up") == 0
        program.stop()
    assert [event for event, *_ in outages(tmp_path)] == ["offline"]


def test_passwords_open_the_camera_and_the_broker_and_show_nowhere(walk, tmp_path):
    tls = make_certificate(tmp_path, "broker")
    folder = tmp_path / "out"
    folder.mkdir()
    with (
        RtspCamera(walk, SPEED, login=("viewer", "p@ss/w#rdA")) as camera,
        Broker(tmp_path, login=("shop", "hunter2"), tls=tls) as broker,
    ):
        (tmp_path / "shop.ini").write_text(
            f"mqtt = {HOST}:{broker.port}\nmqtt-username = shop\nmqtt-ca-file = broker.crt\n"
            f"[camera right]\ninput = {camera.url.replace('//', f'//viewer:{PASSWORD}@')}\n"
            f"[camera wrong]\ninput = {camera.url.replace('//', '//viewer:letmein@')}\n"
            f"[camera query]\ninput = {camera.url}/none?user=viewer&password=opensesame\n"
        )
        words = ("--config", tmp_path / "shop.ini", *DOOR, *FILES)
        with Running(*words, cwd=folder, LOOKOUT_MQTT_PASSWORD="hunter2") as program:
            program.wait(lambda: broker.events("right") and broker.events("query"))
            program.wait_for_output("wrong: offline.*(?i:authorized)")
            wait_for(lambda: broker.latest("lookout/right/available") == "online")
            assert broker.latest("lookout/wrong/available") == "offline"
            shown = [program.request(path).body.decode() for path in ("/status", "/metrics")]
            program.stop()
            shown.append(program.output)
        wait_for(lambda: broker.latest("lookout/right/available") == "offline")
    shown += [str(broker.messages), *(file.read_text() for file in folder.iterdir())]
    for secret in ("w#rd", "w%23rd", "letmein", "opensesame", "hunter2"):
        assert secret not in "".join(shown)


def test_totals_equal_the_events_through_cuts_and_kills(walk, tmp_path):
    outcome = endure(tmp_path, walk, speed=40, kills=3, cuts=2, frames=600)
    assert outcome.crossings > 20
    assert outcome.outages >= 2
