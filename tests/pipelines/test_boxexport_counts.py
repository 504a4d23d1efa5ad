# SPDX-License-Identifier: LGPL-2.1-or-later
"""boxexport's events and totals."""

import csv
import datetime
import io
import json

import pytest
from support.pipeline import run

VIDEO = (
    "videotestsrc pattern=black num-buffers=50 {} ! video/x-raw,width=320,height=240,framerate=25/1"
)
COUNT = "boxcount lines==door:0.5,0,0.5,1"
EVENTS = "time,position,source,event,name,track,label,direction,dwell"
TOTALS = "start,end,source,name,label,in,out,max-occupancy,mean-dwell"


@pytest.fixture
def export(tmp_path):
    """Ten people cross the line, the last of them in the last frames."""
    path = tmp_path / "walk.csv"
    rows = [
        f"{frame},{track},{150 + 12 * (frame - 4 * track - 6)},{20 * track},20,20\n"
        for track in range(1, 11)
        for frame in range(4 * track + 1, 4 * track + 10)
    ]
    path.write_text("frame,track,x,y,w,h\n" + "".join(rows))

    def export(rest, source=""):
        result = run(f"{VIDEO.format(source)} ! boximport location={path} ! {COUNT} {rest}")
        return b"".join(frame.data for frame in result.frames if frame.buffer.get_size()).decode()

    return export


def rows_of(text, header):
    assert text.splitlines()[0] == header
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.parametrize("rate", [5, 25, 50])
def test_each_crossing_is_written_once_at_any_rate(export, rate):
    resampled = f"! videorate ! video/x-raw,framerate={rate}/1 ! boxexport"
    rows = rows_of(export(f'{resampled} format=events source-id="gate, 1"'), EVENTS)
    crossings = [row for row in rows if row["event"] == "cross"]
    assert [int(row["track"]) for row in crossings] == list(range(1, 11))
    for track, row in enumerate(crossings, 1):
        assert 0 <= float(row.pop("position")) * 25 - (4 * track + 6) <= 3
        expected = ["", "gate, 1", "cross", "'=door", str(track), "person", "in", ""]
        assert list(row.values()) == expected
    lines = map(json.loads, export(resampled).splitlines())
    events = [event for line in lines for event in line.get("events", [])]
    assert [e["track"] for e in events if e["event"] == "cross"] == list(range(1, 11))


def test_a_file_with_a_recording_date(export, tmp_path):
    dated = '! taginject tags="datetime=(datetime)2024-03-01T10:00:00Z"'
    row = next(
        r
        for r in rows_of(export("! boxexport format=events", dated), EVENTS)
        if r["name"] == "'=door"
    )
    since = datetime.datetime.fromisoformat(row["time"]) - datetime.datetime(
        2024, 3, 1, 10, tzinfo=datetime.UTC
    )
    assert since.total_seconds() == pytest.approx(float(row["position"]), abs=0.001)


def test_totals_add_up_to_the_events(export):
    rows = rows_of(export("period=1 ! boxexport format=totals"), TOTALS)
    door = [row for row in rows if row["name"] == "'=door"]
    assert [row["start"] for row in door] == ["00:00:00", "00:00:01"]
    assert sum(int(row["in"]) for row in door) == 10
    assert {(row["out"], row["max-occupancy"], row["mean-dwell"]) for row in door} == {
        ("0", "", "")
    }
    assert max(int(row["max-occupancy"]) for row in rows if row["name"] == "frame") >= 2
