# SPDX-License-Identifier: LGPL-2.1-or-later
"""The page of lookout-count in Chromium, and what its server refuses."""

import contextlib
import json
import re
import socket

import pytest
from selenium.webdriver.common.keys import Keys
from support import counting
from support.browser import Browser
from support.counting import DOOR, FILES, Running
from support.servers import HOST, RtspCamera, wait_for

TOKEN = "correct horse"
LINE = json.dumps([{"name": "gate", "points": [0.4, 0, 0.4, 1]}])


@pytest.fixture(scope="module")
def camera(tmp_path_factory):
    clip = tmp_path_factory.mktemp("clip") / "walk.mkv"
    with RtspCamera(counting.encode(clip, counting.there_and_back()), speed=4) as camera:
        yield camera


@pytest.fixture(scope="module")
def program(camera, tmp_path_factory):
    with Running(camera.url, *DOOR, *FILES, cwd=tmp_path_factory.mktemp("out")) as program:
        program.wait_for_crossings()
        yield program
        program.stop()
        assert "CRITICAL" not in program.output and "WARNING" not in program.output


def saved(config, name):
    found = re.search(rf"^{re.escape(name)} = (.*)", config.read_text(), re.MULTILINE)
    return [float(number) for number in found[1].split(",")] if found else []


def near(*numbers):
    return pytest.approx(numbers, abs=0.02)


@pytest.mark.unsanitized
def test_from_drawing_a_line_to_seeing_it_count(camera, tmp_path):
    config, name = tmp_path / "shop.ini", '<img src> "&'
    start = f"# Our shop\nmodel = motion\n\n[camera front]\ninput = {camera.url}  # by the till\n"
    config.write_text(start)
    config.chmod(0o600)
    words = ("--config", config, *FILES)
    with Browser() as page, Running(*words, cwd=tmp_path, LOOKOUT_TOKEN=TOKEN) as program:
        page.resize(1280, 900)
        page.get(program.url)
        page.one("input").send_keys(TOKEN, Keys.ENTER)
        wait_for(lambda: page.text("#status"))
        assert "token" not in page.current_url
        page.get_log("browser")
        page.open(program.url)

        page.one("#add-line").click()
        page.stroke((0.5, 0.1), (0.5, 0.5), (0.5, 0.95))
        wait_for(lambda: saved(config, "door") == near(0.5, 0.1, 0.5, 0.95))
        wait_for(lambda: int(page.text(".total .in dd")) and int(page.text(".total .out dd")))
        assert page.value(".bar.peak", "offsetHeight") > 100
        wait_for(lambda: page.value("#boxes rect", "tagName"))

        def arrow_points_right():
            return page.value(".arrow", "getBBox().x") > page.value(".outline", "getBBox().x") - 1

        assert arrow_points_right()
        page.one(".swap").click()
        wait_for(lambda: saved(config, "door") == near(0.5, 0.95, 0.5, 0.1))
        assert not arrow_points_right()
        page.stroke((0.5, 0.3), (0.6, 0.3))
        page.stroke((0.6, 0.1), (0.7, 0.2))
        wait_for(lambda: saved(config, "door") == near(0.6, 0.95, 0.7, 0.2))

        page.one(".name").send_keys(Keys.CONTROL, "a", Keys.NULL, "a=b", Keys.ENTER)
        wait_for(lambda: "Not saved: a name cannot hold '='" in page.text("#hint"))
        wait_for(lambda: page.value(".name", "value") == "door")
        page.one(".name").send_keys(Keys.CONTROL, "a", Keys.NULL, name, Keys.ENTER)
        wait_for(lambda: saved(config, name) and page.text("#charted") == name)

        page.resize(390, 800, phone=True)
        assert page.value("html", "scrollWidth") <= 390
        page.one("#add-zone").click()
        for corner in [(0.1, 0.5), (0.4, 0.5), (0.4, 0.9), (0.1, 0.9), (0.1, 0.5)]:
            page.stroke(corner, pointer="touch")
        wait_for(lambda: saved(config, "zone") == near(0.1, 0.5, 0.4, 0.5, 0.4, 0.9, 0.1, 0.9))
        page.stroke((0.1, 0.5), (0.1, 0.4), (0.1, 0.2), pointer="touch")
        wait_for(lambda: saved(config, "zone")[:2] == near(0.1, 0.2))
        wait_for(lambda: int(page.text(".total.zone .in dd")))

        page.one(".remove").click()
        page.switch_to.alert.accept()
        wait_for(lambda: not saved(config, name))
        fetch = "fetch(arguments[0]).then((answer) => answer.text()).then(arguments[1])"
        link = page.value("a[download='events.csv']", "href")
        assert ",front,cross,door," in page.execute_async_script(fetch, link)
        assert not [line for line in page.get_log("browser") if "400" not in line["message"]]
        program.stop()
        wait_for(lambda: page.text("#status") == "No connection")
    assert config.read_text().startswith(start) and config.stat().st_mode & 0o777 == 0o600


def test_metrics_and_downloads(program):
    text = program.request("/metrics").body.decode()
    sample = r'lookout_\w+(\{\w+="[^"]*"(,\w+="[^"]*")*\})? \d+'
    assert all(re.fullmatch(rf"# (HELP|TYPE) \w+ .+|{sample}", line) for line in text.splitlines())
    assert 'lookout_crossings_total{source="camera",name="door",direction="in"}' in text
    assert b",camera,door," in program.request("/today.csv").body
    assert program.request("/totals.csv").body.startswith(b"start,end,")
    assert program.request("/picture.jpg").body.startswith(b"\xff\xd8")
    assert program.request("/state.json").status == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.example:80"},
        {"Origin": "http://other.example"},
        {"Origin": f"http://{HOST}:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_other_sites_neither_read_nor_change(program, headers):
    for path in ("/status", "/picture.jpg", "/events.csv", "/metrics"):
        assert program.request(path, **headers).status == 403
    assert program.request("/shapes", "PUT", LINE, **headers).status == 403
    assert b"gate" not in program.request("/status").body


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", b"the request"),
        ("[" * 1000, b"the request"),
        ('{"name": "a"}', b"not an array"),
        ('[{"name": "a", "points": [0, 0, 2, 1]}]', b"not a fraction"),
        ('[{"name": "a", "points": [0, 0, "1", 1]}]', b"value 3"),
        ('[{"name": "a\\nevents", "points": [0, 0, 1, 1]}]', b"control character"),
        ('[{"name": "frame", "points": [0, 0, 1, 1]}]', b"is taken"),
    ],
)
def test_wrong_shapes_change_nothing(program, body, cause):
    response = program.request("/shapes", "PUT", body)
    assert response.status == 400 and cause in response.body
    assert b'"door"' in program.request("/status").body


@pytest.mark.parametrize("header", [{"Content_Length": 10**10}, {"Transfer_Encoding": "chunked"}])
def test_a_large_request_is_refused_before_its_body(program, header):
    assert program.request("/shapes", "PUT", **header).status == 413


def test_slow_clients_hold_nothing_up(program):
    with contextlib.ExitStack() as stack:
        address = (HOST, program.port)
        clients = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(100)]
        for client in clients[-10:]:
            client.sendall(b"GET /status HT")
        program.wait_for_crossings()
        assert clients[0].recv(1) == b""


def test_connections_leave_nothing_open(program):
    before = program.open_files()
    for _ in range(30):
        program.request("/metrics")
        program.request("/shapes", "PUT", Content_Length=10**9)
    program.wait(lambda: program.open_files() <= before)


def test_the_token_guards_everything(camera, tmp_path):
    config = tmp_path / "new.ini"
    with Running(camera.url, *DOOR, "--config", config, "--token", TOKEN) as program:
        for path in ("/", "/status", "/picture.jpg", "/metrics", "/today.csv", "/?token=wrong"):
            assert program.request(path).status == 401
        assert program.request("/shapes", "PUT", LINE, Authorization="Bearer no").status == 401
        login = {"Authorization": f"Bearer {TOKEN}"}
        assert program.request("/status", Host="rebound.example", **login).status == 403
        assert program.request("/shapes", "PUT", LINE, **login).status == 204
        assert TOKEN not in program.output
    assert config.read_text() == "[lookout-count]\nversion = 1\n\n[lines]\ngate = 0.4,0.0,0.4,1.0\n"
