# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-count on files: its command line, its config, and what it keeps through a restart."""

import configparser
import json
import re
import shutil
import subprocess

import cv2
import numpy as np
import pytest
from support import clips, counting, paths
from support.counting import DOOR, FILES, Running, rows, run, sum_of_events, sum_of_totals

SAMPLES = paths.ROOT / "tests" / "samples"
ONCE = {("camera", "door", "in"): 1, ("camera", "door", "out"): 1}
NOWHERE = "rtsp://127.0.0.1:1/never-opened"


@pytest.fixture(scope="module")
def walk(tmp_path_factory):
    return counting.encode(tmp_path_factory.mktemp("clip") / "walk.mkv", counting.there_and_back())


def remux(clip, path, *options):
    subprocess.run(["ffmpeg", "-v", "error", "-i", clip, "-c", "copy", *options, path], check=True)
    return path


def test_a_file_gives_totals_events_and_pictures(walk, tmp_path):
    zone = ("--zone", "=till:0.3,0,0.7,0,0.7,1,0.3,1")
    pictures = ("--snapshots", "shots", "--heatmap", "heat.png")
    done = run(walk, *DOOR, *zone, *FILES, *pictures, "--period", "1s", cwd=tmp_path)
    assert done.stdout == "door in=1 out=1\n=till in=2 out=2 occupancy=0\n"
    assert done.stderr == ""

    events, totals = rows(tmp_path / "events.csv"), rows(tmp_path / "totals.csv")
    assert [row["direction"] for row in events if row["name"] == "door"] == ["in", "out"]
    assert {row["name"] for row in events} == {"door", "'=till"}
    assert sum_of_totals(tmp_path / "totals.csv") == sum_of_events(tmp_path / "events.csv")
    assert {row["max-occupancy"] for row in totals} == {"", "0", "1"}
    assert [row["start"] for row in totals[2::2]] == [row["end"] for row in totals[:-2:2]]

    shots = sorted((tmp_path / "shots").iterdir())
    assert len(shots) == 4
    assert all(cv2.imread(str(shot)).shape == (96, 128, 3) for shot in shots)
    colourful = np.ptp(cv2.imread(str(tmp_path / "heat.png")), axis=2) > 15
    assert colourful[30:].any() and not colourful[:10].any()


def test_periods_follow_the_recording_date_over_midnight(walk, tmp_path):
    clip = remux(walk, tmp_path / "dated.mp4", "-metadata", "creation_time=2025-03-01T22:59:57Z")
    run(clip, *DOOR, *FILES, cwd=tmp_path, TZ="CET-1")
    totals = [(row["start"], row["in"], row["out"]) for row in rows(tmp_path / "totals.csv")]
    assert totals == [
        ("2025-03-01T23:59:57+01:00", "1", "0"),
        ("2025-03-02T00:00:00+01:00", "0", "1"),
    ]


def test_lines_are_on_the_upright_picture(tmp_path):
    turned = [np.rot90(frame) for frame in counting.there_and_back()[:30]]
    stored = counting.encode(tmp_path / "stored.mkv", turned)
    clip = remux(stored, tmp_path / "phone.mp4", "-metadata:s:v", "rotate=270")
    assert run(clip, *DOOR).stdout == "door in=1 out=0\n"


@pytest.mark.unsanitized
def test_the_default_counts_people_and_nothing_else(walk, models, tmp_path):
    line = ("--line", "door:0.5,0,0.5,1")
    assert run(walk, *line).stdout == "door in=0 out=0\n"
    # Two people cross to the left in these four seconds.
    clip = tmp_path / "people.mkv"
    counting.encode(clip, clips.read_frames(paths.VTEST, 262, 302, format="RGB"))
    done = run(
        clip, *line, "--labels", "person,dog", "--tracks", "tracks.txt", *FILES, cwd=tmp_path
    )
    assert done.stdout.endswith(" out=2\n")
    totals = {row["label"]: row["out"] for row in rows(tmp_path / "totals.csv")}
    assert totals == {"person": "2", "dog": "0"}
    assert np.loadtxt(tmp_path / "tracks.txt", delimiter=",")[:, 0].max() == 40
    assert "persom" in run(NOWHERE, *line, "--labels", "persom", status=1).stderr


def test_a_second_run_adds_to_the_first(walk, tmp_path):
    run(walk, *DOOR, *FILES, cwd=tmp_path)
    events = tmp_path / "events.csv"
    events.write_bytes(b"\xef\xbb\xbf" + events.read_bytes().replace(b"\n", b"\r\n").strip())
    assert run(walk, *DOOR, *FILES, cwd=tmp_path).stdout == "door in=2 out=2\n"
    assert len({row["track"] for row in rows(events)}) == 4
    assert set(sum_of_totals(tmp_path / "totals.csv").values()) == {2}


def test_a_file_that_was_killed_is_not_counted_twice(walk, tmp_path):
    with Running(walk, *DOOR, *FILES, cwd=tmp_path) as program:
        program.wait(lambda: rows(tmp_path / "events.csv"))
        assert "is using" in run(walk, *DOOR, *FILES, cwd=tmp_path, status=1).stderr
        unfinished = json.loads((tmp_path / "state.json").read_text())["cameras"][0]["file"]
    if not unfinished:
        pytest.skip("the clip ended before the program could be killed")
    assert run(walk, *DOOR, *FILES, cwd=tmp_path).stdout == "door in=1 out=1\n"
    assert sum_of_events(tmp_path / "events.csv") == sum_of_totals(tmp_path / "totals.csv") == ONCE


@pytest.mark.parametrize("written", [0, 20, 1000])
def test_version_1_of_the_state_finishes_its_rows(walk, tmp_path, written):
    """The sample is of a process that was killed while it appended a row."""
    state = json.loads(
        shutil.copy(SAMPLES / "lookout-count-v1.state", tmp_path / "state.json").read_text()
    )
    header = "time,position,source,event,name,track,label,direction,dwell\n"
    (tmp_path / "events.csv").write_text(header + state["events"]["rows"][:written])
    assert run(walk, *DOOR, *FILES, cwd=tmp_path).stdout == "door in=42 out=39\n"
    events = rows(tmp_path / "events.csv")
    assert [row["event"] for row in events] == ["cross", "offline", "cross", "cross"]
    assert sum_of_totals(tmp_path / "totals.csv") == sum_of_events(tmp_path / "events.csv")


@pytest.mark.parametrize("damage", ["", '{"format":"lookout-count state","version":1}', "\0\xff"])
def test_a_damaged_state_is_set_aside(walk, tmp_path, damage):
    (tmp_path / "state.json").write_text(damage)
    done = run(walk, *DOOR, *FILES, cwd=tmp_path)
    assert done.stdout == "door in=1 out=1\n"
    assert (tmp_path / re.search(r"kept as (\S+),", done.stderr)[1]).read_text() == damage


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("state.json", '{"format":"lookout-count state","version":2}', "a later lookout-count"),
        ("events.csv", "frame,x,y\n1,2,3\n", "its first line is not time,position"),
    ],
)
def test_files_that_are_not_its_own_are_left_alone(walk, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    assert cause in run(walk, *DOOR, *FILES, cwd=tmp_path, status=1).stderr
    assert (tmp_path / name).read_text() == text


def test_rows_wait_while_their_file_cannot_be_written(walk, tmp_path):
    (tmp_path / "out").mkdir()
    with Running(walk, *DOOR, "--totals", "out/totals.csv", cwd=tmp_path) as program:
        shutil.rmtree(tmp_path / "out")
        program.wait_for_output("out/totals.csv cannot be written")
        assert program.metric("files_up") == 0
        (tmp_path / "out").mkdir()
        program.wait_for_output("being written again")
        program.stop()
    assert sum_of_totals(tmp_path / "out" / "totals.csv") == ONCE


@pytest.mark.parametrize("retype", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n")])
def test_version_1_of_the_config(walk, tmp_path, retype):
    shutil.copy(walk, tmp_path)
    text = (SAMPLES / "lookout-count-v1.ini").read_text()
    (tmp_path / "shop.ini").write_text(retype(text))
    done = run("--config", tmp_path / "shop.ini")
    assert done.stdout == "front/door in=1 out=1\nback room/till in=2 out=2 occupancy=0\n"
    assert {row["source"] for row in rows(tmp_path / "totals.csv")} == {"front", "back room"}


def test_the_config_of_boxcount(walk, tmp_path):
    (tmp_path / "lines.ini").write_text("[Lines]\ndoor: 50%; front=0.5;0;0.5;1;\n")
    done = run(walk, "--model", "motion", "--config", tmp_path / "lines.ini")
    assert done.stdout == "door: 50%; front in=1 out=1\n"


def test_one_bad_file_leaves_the_others(walk, tmp_path):
    (tmp_path / "bad.mkv").write_text("no video\n" * 100)
    (tmp_path / "two.ini").write_text(f"[camera a]\ninput=bad.mkv\n[camera b]\ninput={walk}\n")
    done = run("--config", tmp_path / "two.ini", *DOOR, status=1)
    assert done.stdout == "b/door in=1 out=1\n"
    assert "bad.mkv: " in done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "there is no input"),
        ([NOWHERE, NOWHERE], "there is one INPUT"),
        ([NOWHERE, "--line", "door:10,0,10,480"], "not a fraction"),
        ([NOWHERE, "--line", "a:0,0,1,1", "--zone", "a:0,0,1,1,0,1"], "two lines or zones"),
        ([NOWHERE, "--period", "1 week"], "period takes"),
        ([NOWHERE, "--period", "500ms"], "period takes"),
        ([NOWHERE, "--serve", "0.0.0.0:0"], "needs a token"),
        ([NOWHERE, "--serve", "0", "--token", "short"], "8 characters"),
        ([NOWHERE, "--events", "a.csv", "--totals", "./a.csv"], "a.csv"),
        ([NOWHERE, "--mqtt", "me:hunter2@127.0.0.1:1"], "a login goes in"),
        ([NOWHERE, "--mqtt-password=hunter2"], "Unknown option"),
        (["ftp://me:hunter2@127.0.0.1:1/"], "ftp:// is not read"),
        (["me:hunter2@127.0.0.1:1/live"], "must start with rtsp://"),
    ],
)
def test_a_wrong_command_line(words, cause, tmp_path):
    said = run(*words, cwd=tmp_path, status=2).stderr
    assert cause in said and "hunter2" not in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[lookout-count]\nversion = 2", "line 2: it is of version 2"),
        ("[camera a]\ninptu = x", "line 2: there is no setting 'inptu'"),
        ("[camera a]\nrtsp://me:hunter2@127.0.0.1:1/?a=b", "line 2: it is not a setting"),
        ("[camera a]\nserve = 80", "belongs under [lookout-count]"),
        ("[lookout-count]\nperiod = 1h\nPeriod = 2h", "line 3: 'period' is set twice"),
        ("[camera a]\n[lines b]", "no [camera b]"),
        ("[camera a]\n[camera b]\n[lines]\nd = 0,0,1,1", "write [lines NAME]"),
        ("[camera a]", "camera a: there is no input"),
    ],
)
def test_a_wrong_config(text, cause, tmp_path):
    (tmp_path / "bad.ini").write_text(text)
    said = run("--config", tmp_path / "bad.ini", status=2).stderr
    assert cause in said and "hunter2" not in said


def test_what_cannot_be_opened(walk, tmp_path):
    assert "absent.mkv: No such file" in run(tmp_path / "absent.mkv", status=1).stderr
    assert "absent.onnx" in run(walk, "--model", tmp_path / "absent.onnx", status=1).stderr
    assert "cannot be written" in run(walk, *DOOR, "--events", tmp_path / "a/b", status=1).stderr


def test_the_manual_has_every_option_and_the_guide_no_other():
    options = set(re.findall(r"--[a-z-]+", run("--help").stdout)) - {"--help"}
    manual = (paths.ROOT / "tools" / "lookout-count.1").read_text().replace("\\-", "-")
    assert options <= set(re.findall(r"--[a-z-]+", manual))
    guide = (paths.ROOT / "docs" / "counting-visitors.md").read_text()
    assert set(re.findall(r"(?<=[ `])--[a-z][a-z-]+", guide)) - {"--now"} <= options


def test_the_systemd_unit(tmp_path):
    text = (paths.BUILD / "tools" / "count" / "lookout-count.service").read_text()
    unit = configparser.ConfigParser(interpolation=None)
    unit.read_string(text)
    program = unit["Service"]["ExecStart"].split()[0]
    assert program.endswith("bin/lookout-count")
    if shutil.which("systemd-analyze"):
        (tmp_path / "count.service").write_text(text.replace(program, str(counting.PROGRAM)))
        command = ["systemd-analyze", "verify", "--man=no", tmp_path / "count.service"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0 and "count.service" not in done.stderr, done.stderr
