# SPDX-License-Identifier: LGPL-2.1-or-later
"""boxexport and boximport."""

import csv
import datetime
import io
import json
import os
import re
import subprocess

import numpy as np
import pytest
from support import paths
from support.pipeline import Gst, GstVideo, Pipeline, launch, make_buffer, rects, run

SAMPLES = {name: paths.ROOT / f"tests/samples/boxes-v1.{name}" for name in ("jsonl", "csv", "mot")}
HEADER = "frame,pts,label,x,y,width,height,confidence,track\n"
AWKWARD_LABELS = ['say "hi"', "a,b;c", "<b>x</b>", "=1+1", "'=x", "-1", "né \\ 顔", " edge "]


def video(frames=4, size=(320, 240)):
    caps = f"video/x-raw,format=GRAY8,width={size[0]},height={size[1]},framerate=25/1"
    return f"videotestsrc pattern=black num-buffers={frames} ! {caps}"


def text_of(result):
    buffers = (frame.buffer for frame in result.frames)
    return b"".join(b.extract_dup(0, b.get_size()) for b in buffers if b.get_size()).decode()


def without_positions(text):
    """The sample is from before that key."""
    return re.sub(r'"position":[\d.]+,', "", text)


def export(path, options="", **shape):
    return text_of(run(f'{video(**shape)} ! boximport location="{path}" ! boxexport {options}'))


@pytest.fixture
def load(tmp_path):
    """Imports the text or bytes that it is given."""

    def load(content, options="", **shape):
        path = tmp_path / "my boxes"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return run(f'{video(**shape)} ! boximport location="{path}" {options}', may_fail=True)

    return load


def boxes_of(result):
    assert result.error is None
    return [frame.boxes for frame in result.frames]


@pytest.mark.parametrize("format", SAMPLES)
def test_each_format_is_written_as_its_sample(format):
    text = export(SAMPLES["jsonl"], f"format={format}")
    assert without_positions(text) == SAMPLES[format].read_text()


def test_the_later_keys_survive_a_round_trip():
    """position, keypoints, an event's label and by-label."""
    sample = paths.ROOT / "tests/samples/boxes-v1-position.jsonl"
    assert export(sample, frames=2) == sample.read_text()


@pytest.mark.parametrize("format", ["csv", "mot"])
def test_tables_survive_a_round_trip(format):
    lines = export(SAMPLES[format], f"format={format}").splitlines()
    assert sorted(lines) == sorted(SAMPLES[format].read_text().splitlines())


def test_counts_and_events_come_back_as_fields():
    meta = run(f"{video(1)} ! boximport location={SAMPLES['jsonl']}").frames[0].meta
    line = json.loads(SAMPLES["jsonl"].read_text().splitlines()[0])
    assert (meta["counts"], meta["events"]) == (line["counts"], line["events"])


def test_a_replay_is_counted_afresh():
    chain = f"boximport location={SAMPLES['jsonl']} ! boxcount lines=door:0.9,0,0.9,1"
    meta = run(f"{video(1)} ! {chain}").frames[0].meta
    assert list(meta["counts"]) == ["door", "frame"] and meta["counts"]["door"]["in"] == 0


def test_each_frame_gives_one_buffer_of_whole_lines():
    result = run(f"{video()} ! boximport location={SAMPLES['csv']} ! boxexport format=mot")
    assert [frame.buffer.pts for frame in result.frames] == [i * 40_000_000 for i in range(4)]
    assert [frame.buffer.get_size() > 0 for frame in result.frames] == [True, True, False, True]


def test_labels_source_and_time():
    options = 'labels=face source-id="gate 1" wall-clock=true'
    line = json.loads(export(SAMPLES["jsonl"], options, frames=1))
    row = next(csv.DictReader(io.StringIO(export(SAMPLES["jsonl"], f"{options} format=csv"))))
    assert line["analysed"] == [box["label"] for box in line["boxes"]] == [row["label"]] == ["face"]
    for record in line, row:
        assert record["source"] == "gate 1"
        age = datetime.datetime.now(datetime.UTC) - datetime.datetime.fromisoformat(record["time"])
        assert 0 <= age.total_seconds() < 3600


def test_foreign_boxes_without_timestamps():
    buffer = make_buffer(np.zeros((40, 40), np.uint8))
    GstVideo.buffer_add_video_region_of_interest_meta(buffer, "cat\n", 1, 2, 3, 4)
    caps = "video/x-raw,format=GRAY8,width=40,height=40,framerate=0/1"
    with Pipeline("boxexport name=export") as pipeline:
        line = json.loads(pipeline.push(buffer, caps, stamp=False).data)
        pipeline["export"].props.format = "mot"
        assert pipeline.push(buffer, caps, stamp=False).data == b"2,-1,2,3,3,4,-1,-1,-1,-1\n"
        pipeline["export"].props.format = "csv"
        assert pipeline.push(buffer, caps, stamp=False).data.decode() == (
            f'{HEADER}2,,"cat ",1,2,3,4,,\n'
        )
    assert (line["pts"], line["analysed"], line["boxes"][0]["label"]) == (None, [], "cat\n")


def test_a_file_keeps_its_header_through_a_seek(tmp_path):
    path = tmp_path / "out.csv"
    pipeline = Gst.parse_launch(f"{video()} ! boxexport format=csv ! filesink location={path}")
    pipeline.set_state(Gst.State.PAUSED)
    pipeline.get_state(Gst.CLOCK_TIME_NONE)
    assert pipeline.seek_simple(Gst.Format.TIME, Gst.SeekFlags.FLUSH, Gst.SECOND)
    pipeline.set_state(Gst.State.PLAYING)
    pipeline.get_bus().timed_pop_filtered(60 * Gst.SECOND, Gst.MessageType.EOS)
    pipeline.set_state(Gst.State.NULL)
    assert path.read_text() == HEADER


@pytest.fixture
def awkward(tmp_path):
    boxes = [
        {"label": label, "x": i, "y": i, "width": 9, "height": 9, "confidence": 0.25}
        for i, label in enumerate(AWKWARD_LABELS)
    ]
    path = tmp_path / "awkward.jsonl"
    path.write_text(json.dumps({"frame": 0, "boxes": boxes}))
    return path


def test_text_stays_text(awkward, load):
    """Labels with quotes, commas, <b>, a leading =, or accents: valid JSON and CSV; text stays
    text in a spreadsheet."""
    line = json.loads(export(awkward, frames=1))
    assert [box["label"] for box in line["boxes"]] == AWKWARD_LABELS
    table = export(awkward, "format=csv")
    cells = [row["label"] for row in csv.DictReader(io.StringIO(table))]
    assert cells == ["'" * (label[0] in "='-") + label for label in AWKWARD_LABELS]
    assert [box["label"] for box in boxes_of(load(table))[0]] == AWKWARD_LABELS


@pytest.mark.parametrize("format", SAMPLES)
def test_decimal_commas_in_the_locale(format, comma_locale):
    """A locale with decimal commas: valid JSON and CSV."""
    words = f"{video()} ! boximport location={SAMPLES['jsonl']} ! boxexport format={format}"
    text = launch(*words.split(), "!", "fdsink", env=comma_locale).stdout
    assert without_positions(text) == SAMPLES[format].read_text()


@pytest.fixture(scope="module")
def comma_locale(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    command = ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE"]
    if subprocess.run(command, capture_output=True).returncode:
        pytest.skip("the locale de_DE cannot be made; Debian has its source in locales")
    env = os.environ | {"LOCPATH": str(folder), "LC_ALL": "de_DE"}
    assert subprocess.check_output(["locale", "decimal_point"], env=env) == b",\n"
    return env


SAVED_AS = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "no last line end": str.rstrip,
}
TABLE_SAVED_AS = {
    "semicolons": lambda text: text.replace(",", ";").replace(".", ","),
    "tabs": lambda text: text.replace(",", "\t"),
    "spaces": lambda text: text.replace(",", ", "),
    "title": lambda text: "Boxes of each frame, 2024,,\n,,,\n" + text + ",,,,\n",
    "upper-case header": lambda text: text.replace(HEADER, HEADER.upper()),
    "quotes": lambda text: '"' + text.replace(",", '","').replace("\n", '"\n"')[:-1],
}


@pytest.mark.parametrize(
    "format, way",
    [(format, way) for format in SAMPLES for way in SAVED_AS]
    + [(format, way) for format in ("csv", "mot") for way in TABLE_SAVED_AS],
)
def test_files_as_people_save_them(load, format, way):
    text = SAMPLES[format].read_text()
    result = load((SAVED_AS | TABLE_SAVED_AS)[way](text))
    assert boxes_of(result) == boxes_of(load(text))
    assert not result.warnings


def test_mot_rows_out_of_order_and_out_of_the_frame(load):
    rows = "frame,id,x,y,w,h,conf\n2,0,-9.4,231,30,30,1\n1,5,2,3,4,5,1\n2,5,400,1,9,9,1\n"
    result = load(rows + "2,6,1,1,9,9,1\n", "label=car", frames=3)
    assert [rects(boxes) for boxes in boxes_of(result)] == [
        [(1, 2, 4, 5)],
        [(0, 0, 9, 9), (0, 230, 20, 10)],
        [],
    ]
    assert [box["track"] for box in result.frames[1].boxes] == [6, 7]
    assert all(frame.meta["analysed"] == ["car"] for frame in result.frames)


def test_scores_that_are_not_probabilities_keep_their_order(load):
    scores = [-3, 0, 0.5, 24.2, 93.6]
    rows = "".join(f"1,-1,{i + 1},1,9,9,{score}\n" for i, score in enumerate(scores))
    found = [box["confidence"] for box in boxes_of(load(rows))[0]]
    assert found == sorted(set(found)) and 0 < found[0] < found[1] == 0.5 < found[-1] < 1


def test_boxes_follow_the_size_of_the_video(load):
    box = boxes_of(load(SAMPLES["jsonl"].read_text(), size=(640, 480)))[0][0]
    assert rects([box]) == [(20, 240, 60, 160)]
    assert (box["area"], box["speed"]) == (6600, pytest.approx(122))


def test_a_second_import_keeps_ids_apart(load):
    text = SAMPLES["jsonl"].read_text()
    boxes = boxes_of(load(text, f"! boximport location={SAMPLES['jsonl']}"))[0]
    assert [(box["id"], box.get("parent")) for box in boxes] == [
        (1, None),
        (3, 1),
        (4, None),
        (6, 4),
    ]


@pytest.mark.parametrize("format", SAMPLES)
def test_an_export_cut_by_a_kill_is_read_up_to_its_last_whole_line(load, format):
    *whole, last = SAMPLES[format].read_text().splitlines(keepends=True)
    expected = boxes_of(load("".join(whole)))
    for length in range(1, last.rindex(","), 5):
        result = load("".join(whole) + last[:length])
        assert boxes_of(result) == expected
        assert f"line {len(whole) + 1}: it is cut short" in result.warnings[0]


LINE = '{"frame":0,"boxes":[]}\n'
REFUSED = [
    ("Dear reader,\nhello\n", "line 1: this is not a box file"),
    (b"\x89PNG\r\n", "line 1: this is neither UTF-8"),
    ("1,2,3", "line 1: the only line is not whole"),
    ("1,-1,x,1,9,9\n", 'line 1: x is "x"'),
    ("1,-1,1,1,9,9\n\n1,-1,1,1\n", "line 3: width is missing"),
    ("0,-1,1,1,9,9\n", "line 1: frame must be a whole number from 1"),
    ("1,-1,1,1,nan,9\n", 'line 1: width is "nan"'),
    ("1,-1,1,1,-9,9\n", "line 1: a box has a negative width"),
    ("1,-1,1e9,1,9,9\n", "line 1: a box's place or size is past the limit"),
    ("1,-1,0.1,0.1,0.2,0.2\n", "line 1: a box is smaller than a pixel"),
    ("frame,x,y,width\n", 'line 1: the header has no column "height"'),
    (HEADER + "0,0,a,1,1,9,9,93,\n", "line 2: confidence must be from 0 to 1"),
    (HEADER + "0,0,a,1,1,9,9,0,5,1\n", "line 2: the row has 10 cells"),
    (HEADER + '0,0,"a,1,1,9,9,,\n', "line 2: the row has a stray quote"),
    (LINE + '{"frame":1,\n', "line 2: the JSON object does not end"),
    (LINE + '{"frame" 1}\n', "line 2: this is not one valid JSON object"),
    ('{"frame":0,"boxes":[],"events":[{"dwell":2e308}]}\n', 'line 1: "events" holds a number'),
    (LINE + '{"frame":1,"boxes":[],"a":"\\udc00"}\n', "line 2: this is not one valid JSON object"),
    (LINE + LINE, "line 2: frame 0 is on line 1 too"),
    ('{"version":2}\n', "line 1: this is version 2"),
    ('{"frame":"0","boxes":[]}\n', 'line 1: "frame" must be a number'),
    ('{"frame":0,"boxes":[{"x":1}]}\n', 'line 1: "y" is missing'),
    ('{"a":' + "[" * 100000, "line 1: the JSON is nested"),
    ("1,-1,1,1,9,9\n" * 100001, "line 100001: a frame has more than 100000 boxes"),
]


@pytest.mark.parametrize("content, message", REFUSED, ids=[message for _, message in REFUSED])
def test_a_bad_file_is_an_error_that_names_the_place(load, content, message):
    assert f"my boxes, {message}" in load(content).error


@pytest.mark.parametrize("option, message", [("", "set it"), ("location=absent", "absent: No")])
def test_no_file(option, message):
    done = launch(*f"{video()} ! boximport {option} ! fakesink".split())
    assert done.returncode and message in done.stderr


def test_location_set_while_playing():
    picture = np.zeros((240, 320), np.uint8)
    with Pipeline(f"boximport name=import location={SAMPLES['mot']}") as pipeline:
        assert len(pipeline.push(picture).boxes) == 1
        pipeline["import"].props.location = str(SAMPLES["csv"])
        assert len(pipeline.push(picture).boxes) == 2
        pipeline["import"].props.location = "absent"
        assert [len(pipeline.push(picture).boxes) for _ in range(2)] == [0, 1]
        assert "absent" in pipeline.result.warnings[0]


def test_the_motchallenge_files(data):
    for path in sorted(data.glob("tracking/TUD-Campus/*.txt")):
        rows = np.loadtxt(path, delimiter=",")
        found = export(path, "format=mot", frames=71, size=(640, 480))
        frames = np.loadtxt(io.StringIO(found), delimiter=",")[:, 0]
        assert frames.tolist() == sorted(rows[:, 0])


def test_a_config_file_as_people_type_it(tmp_path):
    config = tmp_path / "shop.ini"
    config.write_text('[lines]\ndoor = "0.5,0,0.5,1"  # front\n')
    meta = run(f"{video(1)} ! boxcount config={config}").frames[0].meta
    assert meta["lines"] == [{"name": "door", "points": [0.5, 0, 0.5, 1]}]
