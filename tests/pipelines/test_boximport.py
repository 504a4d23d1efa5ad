# SPDX-License-Identifier: LGPL-2.1-or-later
"""boximport on other programs' files: their columns, their formats, their times, and their fit."""

import json
import subprocess

import numpy as np
import pytest
from support.pipeline import Gst, Pipeline, make_buffer, rects, run

BOX = (200, 100, 60, 50)


def video(frames=4, size=(320, 240), pattern="black"):
    caps = f"video/x-raw,format=GRAY8,width={size[0]},height={size[1]},framerate=25/1"
    return f"videotestsrc pattern={pattern} num-buffers={frames} ! {caps}"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "boxes"


@pytest.fixture
def load(path):
    """Imports text, JSON, or a folder given as {name: text} with `folder`."""

    def load(content, options="", folder=False, **shape):
        if folder:
            for name, text in content.items():
                (path / name).parent.mkdir(exist_ok=True, parents=True)
                (path / name).write_text(text)
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content, indent=1))
        return run(f"{video(**shape)} ! boximport location={path} {options}", may_fail=True)

    return load


def found(result, *keys):
    """(frame, rectangle, *keys) for every box."""
    assert result.error is None
    return [
        (number, *rects([box]), *(box.get(key) for key in keys))
        for number, frame in enumerate(result.frames)
        for box in frame.boxes
    ]


def searched(result):
    return [bool(frame.meta["analysed"]) for frame in result.frames]


HEADERS = [
    ("frame,id,x1,y1,x2,y2\n0,7,200,100,260,150", 0, "person", 7),
    ("id,frame,x,y,w,h\n7,2,200,100,60,50", 2, "person", 7),
    ("frame,id,label,x,y,w,h\n1,7,car,200,100,60,50", 1, "car", 7),
    ("frame,id,x,y,w,h\n0,7,200,100,60,50", 0, "person", 7),
    ("Frame,Class,bbox_x,bbox_y,bbox_w,bbox_h\n1,car,200,100,60,50", 1, "car", None),
    ("frame,class,xmin,ymin,xmax,ymax\n1,car,200,100,260,150", 1, "car", None),
    ("frameNo,x0,y0,x1,y1\n1,200,100,260,150", 1, "person", None),
    ("Frame ID;Track ID;Center X (px);Center Y (px);W;H\n1;7;230;125;60;50", 1, "person", 7),
    ("frame,x_center,y_center,width,height\n1,.71875,.520833,.1875,.208333", 1, "person", None),
    ("time,left,top,right,bottom\n0.08,200,100,260,150", 2, "person", None),
    ("timestamp,left,top,right,bottom\n00:00:00.120,200,100,260,150", 3, "person", None),
    ("time_ms,x,y,w,h,track\n40,200,100,60,50,None", 1, "person", None),
    ("file,width,height,xmin,ymin,xmax,ymax\nf_02.jpg,640,480,400,200,520,300", 1, "person", None),
    (",frame,class_id,class_name,x,y,w,h\n0,1,2,car,200,100,60,50", 1, "car", None),
    ("# frame x1 y1 x2 y2\n1.0e0 2.0e2 1.0e2 2.6e2 1.5e2", 1, "person", None),
    ('frame,label,x,y,w,h\n1," face ",200,100,60,50', 1, "face", None),
    ('frame,note,x,y,w,h\n1,"two\n\n# lines, ""quoted""",200,100,60,50', 1, "person", None),
    ("frame,cls,x,y,w,h\n1.0,3.0,200,100,60,50", 1, "3", None),
    ('Frame,ID,Box\n1,7,"[200, 100, 60, 50]"', 1, "person", 7),
    ("frame,id,x1,y1,x2,y2\n1,7,200,100,260,150\n2,7,-1,-1,-1,-1", 1, "person", 7),
    ("image,x,y,w,h\nclip_mp4-2_jpg.rf.7357a9.jpg,200,100,60,50", 1, "person", None),
    ('frame,label,x,y,w,h\n1,5" nail,200,100,60,50', 1, '5" nail', None),
]


@pytest.mark.parametrize("text, frame, label, track", HEADERS)
def test_a_header_is_read_by_its_names(load, text, frame, label, track):
    result = load(text + "\n")
    assert found(result, "label", "track") == [(frame, BOX, label, track)]
    assert not result.warnings


@pytest.mark.parametrize("header", ["img,cls,a,b,c,d", "img,cls,left,top,right,bottom"])
def test_columns_that_cannot_be_placed(load, header):
    text = f"{header}\n1,2,200,100,260,150\n"
    error = load(text).error
    assert header.replace(",", ", ") in error and "columns=" in error
    names = zip(["frame", "label", "x1", "y1", "x2", "y2"], header.split(","), strict=True)
    given = ",".join(f"{key}={name}" for key, name in names)
    assert found(load(text, f'columns="{given}"'), "label") == [(1, BOX, "2")]
    assert 'no column "absent"' in load(text, 'columns="frame=absent"').error


def test_columns_by_number(load):
    given = 'columns="track=1,frame=2,x1=4,y1=5,x2=6,y2=7"'
    assert found(load("7,1,car,200,100,260,150\n", given), "track") == [(1, BOX, 7)]
    assert "is not KEY=NAME" in load("", 'columns="colour=3"').error


def test_a_dot_that_may_group_thousands(load):
    def x_of(other):
        result = load(f"frame;x;y;w;h\n0;1.100;5;40;40\n1;{other};5;40;40\n", size=(1280, 48))
        return result.error or found(result)[0][1][0]

    assert (x_of("1.200,5"), x_of("12,5"), x_of("12.5")) == (1100, 1100, 1)
    assert 'line 2: x is "1.100", and nothing in the file shows' in x_of("12")


def test_track_0_is_a_track(load):
    rows = [f"{f},{t},{100 + 8 * f},{20 + 100 * t},20,40" for f in range(12) for t in (0, 1)]
    text = "\n".join(["frame,track,x,y,w,h", *rows, ""])
    result = load(text, "! boxcount lines=door:0.5,0,0.5,1", frames=12)
    assert result.frames[-1].meta["counts"]["door"]["in"] == 2


def test_tracks_with_names(load):
    text = "frame,track,x,y,w,h\n0,ann,1,1,9,9\n0,4,1,20,9,9\n1,bob,1,1,9,9\n2,ann,1,1,9,9\n"
    assert [track for *_, track in found(load(text), "track")] == [5, 4, 6, 5]


@pytest.mark.parametrize("row", ["30", "30,,,,", "30,nan,nan,nan,nan"])
def test_a_row_with_only_a_frame(load, row):
    result = load(f"frame,x,y,w,h\n0,200,100,60,50\n{row}\n", frames=31)
    assert found(result) == [(0, BOX)] and all(searched(result)) and not result.warnings


def test_first_frame(load):
    assert found(load("frame,x,y,w,h\n11,200,100,60,50\n", "first-frame=10")) == [(1, BOX)]
    assert found(load("0,7,201,101,60,50\n", "first-frame=0")) == [(0, BOX)]


FLAT = dict(frame=1, label="car", x=200, y=100, width=60, height=50)
CORNERS = dict(x1=200, y1=100, x2=260, y2=150)
COCO = dict(image_id=2, category_id=3, bbox=list(BOX), score=0.9, id=55)
JSON_FILES = {
    "flat": ([FLAT], "car"),
    "flat lines": (json.dumps(FLAT) + "\n", "car"),
    "our frames": ([dict(frame=0, boxes=[]), dict(frame=1, boxes=[FLAT])], "car"),
    "nested": (dict(frames=[dict(frame=1, objects=[dict(name="car", box=CORNERS)])]), "car"),
    "by frame": ({"0": [], "1": [dict(xyxy=list(CORNERS.values()))]}, "person"),
    "by name": ({"f_0.jpg": [], "f_1.jpg": [BOX]}, "person"),
    "frames within": (dict(fps=25, frames={"1": [dict(cls="car", bbox=BOX)]}), "car"),
    "by time": ([dict(time=0, faces=[]), dict(time=0.04, faces=[dict(bbox=BOX)])], "person"),
    "COCO results": ([COCO], "3"),
    "COCO": (
        dict(
            annotations=[COCO | dict(image_id=9, bbox=[400, 200, 120, 100])],
            images=[dict(id=9, file_name="frame_000001.PNG", width=640, height=480)]
            + [dict(id=8, file_name="frame_000000.PNG")],
            categories=[dict(id=3, name="car")],
        ),
        "car",
    ),
}


@pytest.mark.parametrize("name", JSON_FILES)
def test_json(load, name):
    content, label = JSON_FILES[name]
    assert found(load(content), "label", "track") == [(1, BOX, label, None)]


def test_layouts_that_names_leave_open(load):
    content = [dict(frame=1, bbox=[200, 100, 260, 150])]
    assert "may be corners" in load(content).error
    assert found(load(content, 'columns="xyxy=bbox"')) == [(1, BOX)]
    text = "frame,x,y,w,h\n1,0.875,0.5,0.25,0.5\n"
    assert "look like centres" in load(text).error
    assert found(load(text, 'columns="cx=x,cy=y"')) == [(1, (240, 60, 80, 120))]
    text = "frame,x,y,w,h\n" + "".join(f"{n},30.25,90.5,60.5,50\n" for n in range(4))
    assert "look like centres" in load(text).error
    assert "its columns are: frame, a" in load([dict(frame=1, a=2)]).error


@pytest.mark.parametrize("start, other", [("video,frame", "b,1"), ("n,image", "a,b_1.jpg")])
def test_several_videos_in_one_file(load, start, other):
    text = f"{start},x,y,w,h\n{other.replace('b', 'a')},1,1,9,9\n{other},1,1,9,9\n"
    assert "line 3: the boxes are of several videos" in load(text).error


YOLO = "0.71875 0.520833 0.1875 0.208333"


@pytest.mark.parametrize(
    "files, expected",
    [
        ({"clip_2.txt": f"0 {YOLO} 0.5\n"}, ("person", 0.5, None)),
        ({"labels/clip_2.txt": f"2 {YOLO} 7\n"}, ("2", None, 7)),
        ({"0.txt": "", "1.txt": f"1 {YOLO} 0.5 7", "classes.txt": "bus\ncar"}, ("car", 0.5, 7)),
        ({"obj_train_data/frame_000001.txt": f"0 {YOLO}", "obj.names": "car"}, ("car", None, None)),
    ],
)
def test_yolo_folder(load, files, expected):
    result = load(files, folder=True)
    assert found(result, "label", "confidence", "track") == [(1, BOX, *expected)]
    assert all(searched(result))


@pytest.mark.parametrize(
    "files, cause",
    [
        ({"a_1.txt": "", "b_1.txt": ""}, "not frames of one video"),
        ({"a_1.txt": "\n0 200 100 60 50"}, "a_1.txt, line 2: the box is not in fractions"),
        ({"notes.txt": ""}, "no YOLO files"),
    ],
)
def test_bad_yolo_folder(load, files, cause):
    assert cause in load(files, folder=True).error


CVAT = """<?xml version="1.0" encoding="windows-1252"?>
<annotations><version>1.1</version>
<meta><task><stop_frame>19</stop_frame>
  <original_size><width>640</width><height>480</height></original_size></task></meta>
<track id="0" label="caf\xe9 &amp; bar">
  <box frame="1" outside="0" xtl="400" ytl="200" xbr="520" ybr="300"><attribute/></box>
  <box frame="3" outside="1" xtl="440" ytl="200" xbr="560" ybr="300"/>
  <polygon frame="5" outside="0" points="400,200;520,250;450,300"/>
  <polygon frame="6" outside="1" points="400,200;520,250;450,300"/>
</track></annotations>
"""


def test_cvat(path, load):
    path.write_text(CVAT, "cp1252")
    result = run(f"{video(20)} ! boximport location={path}")
    boxes = [(1, BOX), (2, (210, 100, 60, 50)), (5, BOX)]
    assert found(result, "label", "track") == [(*box, "café & bar", 1) for box in boxes]
    assert all(searched(result)) and not result.warnings
    assert "truncated" in load(CVAT[:-30]).error
    assert "boxes, line 6: a number of the <box>" in load(CVAT.replace('"520"', '"x"')).error


def test_interpolate(load):
    text = "frame,track,x,y,w,h\n0,3,10,10,20,20\n1,,99,99,9,9\n4,3,50,10,28,20\n"
    assert len(found(load(text, frames=6))) == 3
    boxes = [box for box in found(load(text, "interpolate=true", frames=6), "track") if box[2]]
    assert boxes == [(f, (10 + 10 * f, 10, 20 + 2 * f, 20), 3) for f in range(5)]


def numbered(frames, times=None):
    """A file in which the box of frame n is at x = n."""
    if times:
        return "time,x,y,w,h\n" + "".join(f"{times[n]},{n},0,9,9\n" for n in frames)
    return "frame,x,y,w,h\n" + "".join(f"{n},{n},0,9,9\n" for n in frames)


def xs(frames):
    return [[box["x"] for box in frame.boxes] for frame in frames]


def numbers_of(frames):
    return [[round(frame.buffer.pts / 40_000_000)] for frame in frames]


EVEN = [n / 25 for n in range(50)]


@pytest.mark.parametrize("times", [None, EVEN], ids=["frames", "times"])
@pytest.mark.parametrize(
    "dropper",
    [
        "identity drop-probability=0.5",
        "queue leaky=downstream max-size-buffers=1 ! identity sleep-time=2000",
    ],
)
def test_frames_dropped_upstream(path, times, dropper):
    path.write_text(numbered(range(50), times))
    frames = run(f"{video(50)} ! {dropper} ! boximport location={path}").frames
    assert xs(frames) == numbers_of(frames) != []


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    path = tmp_path_factory.mktemp("clip") / "clip.mov"
    source = video(50, (64, 48)).replace("GRAY8", "I420")
    pipeline = Gst.parse_launch(f"{source} ! jpegenc ! qtmux ! filesink location={path}")
    pipeline.set_state(Gst.State.PLAYING)
    assert pipeline.get_bus().timed_pop_filtered(60 * Gst.SECOND, Gst.MessageType.EOS)
    pipeline.set_state(Gst.State.NULL)
    return path


@pytest.mark.parametrize("times", [None, EVEN], ids=["frames", "times"])
@pytest.mark.parametrize("seconds, first", [(1.2, 30), (1.23, 30), (0, 0)])
def test_a_seek(path, clip, times, seconds, first):
    """A seek into the middle of a frame cuts off its start."""
    path.write_text(numbered(range(50), times))
    chain = f"filesrc location={clip} ! qtdemux ! jpegdec ! boximport location={path}"
    pipeline = Pipeline(chain, feed=False)
    pipeline.bin.set_state(Gst.State.PAUSED)
    pipeline.bin.get_state(Gst.CLOCK_TIME_NONE)
    flags = Gst.SeekFlags.FLUSH | Gst.SeekFlags.ACCURATE
    assert pipeline.bin.seek_simple(Gst.Format.TIME, flags, round(seconds * Gst.SECOND))
    with pipeline:
        result = pipeline.finish()
    assert xs(result.frames) == [[n] for n in range(first, 50)] and not result.warnings


def test_files_that_are_joined(path, clip):
    path.write_text(numbered(range(100)))
    part = f"filesrc location={clip} ! qtdemux ! jpegdec ! join."
    scale = "videoscale ! video/x-raw,width=128"
    result = run(f"{part} {part} concat name=join ! {scale} ! boximport location={path}")
    assert xs(result.frames) == [[n] for n in range(100)] and not result.warnings


UNEVEN = [0, 0.04, 0.05, 0.06, 0.5, 0.54, 1.3, 1.31, 1.4]


def play_uneven(path, frames, rate, options=""):
    with Pipeline(f"boximport location={path} {options}") as pipeline:
        for n in frames:
            buffer = make_buffer(np.zeros((16, 32), np.uint8))
            buffer.pts = round(UNEVEN[n] * Gst.SECOND)
            buffer.duration = round(UNEVEN[n + 1] * Gst.SECOND) - buffer.pts
            caps = f"video/x-raw,format=GRAY8,width=32,height=16,framerate={rate}"
            pipeline.send(buffer, caps, stamp=False)
        return pipeline.finish()


@pytest.mark.parametrize("rate", ["0/1", "25/1"])
def test_a_variable_rate(path, rate):
    boxed = [0, 2, 3, 5, 7]
    for times in None, UNEVEN:
        path.write_text(numbered(boxed, times))
        assert xs(play_uneven(path, range(8), rate).frames) == [
            [n] * (n in boxed) for n in range(8)
        ]
    assert xs(play_uneven(path, [0, 1, 2, 5, 7], rate).frames) == [[0], [], [2], [5], [7]]

    path.write_text(numbered(boxed))
    result = play_uneven(path, [0, 1, 2, 3, 5, 7], rate)
    assert xs(result.frames)[4:] == [[], []] and searched(result)[4:] == [False, False]
    assert "which frame is which" in result.warnings[0]


def encode(path, *options):
    """Two seconds in which frame n has the grey 16 + 4 n, with sound that starts first."""
    picture = "color=s=64x32:r=25:d=2,geq=lum=16+4*N:cb=128:cr=128"
    inputs = ["-f", "lavfi", "-i", picture, "-f", "lavfi", "-i", "sine=d=2"]
    subprocess.run(["ffmpeg", "-v", "error", *inputs, *options, "-crf", "4", path], check=True)
    return f"filesrc location={path} ! decodebin ! video/x-raw"


@pytest.mark.unsanitized
@pytest.mark.parametrize("name", ["a.mkv", "a.ts"])
def test_containers_whose_first_frame_is_late(path, name):
    source = encode(path.with_name(name), "-c:v", "libx264", "-c:a", "aac")
    path.write_text(numbered(range(50)))
    result = run(f"{source} ! identity drop-probability=0.3 ! boximport location={path}")
    assert xs(result.frames) == [[round((f.pixels[0, 0] - 16) / 4)] for f in result.frames] != []


@pytest.mark.unsanitized
def test_pauses_in_a_video_that_states_a_constant_rate(path):
    pauses = ["-vf", "select='lt(n,9)+not(mod(n,3))'", "-fps_mode", "vfr", "-an"]
    source = f"{encode(path.with_name('a.mkv'), *pauses)} ! boximport location={path}"
    path.write_text(numbered(range(23)))
    guessed, told = run(source), run(f"{source} match=count")
    assert xs(guessed.frames) == xs(told.frames) == [[n] for n in range(23)]
    assert "frames are counted" in guessed.warnings[0] and not told.warnings


@pytest.mark.parametrize(
    "times, options, frames",
    [
        (["0.04", "0.12"], "", [1, 3]),
        (["40", "120"], "", [1, 3]),
        (["0.04", "0.12"], "match=frame", [0, 1]),
        (["1700000000.1", "1700000000.2"], "", [0, 1]),
        (["2024-05-01 10:00:00", "2024-05-01 10:00:01"], "", [0, 1]),
    ],
)
def test_times_beside_frames(load, times, options, frames):
    text = "frame,timestamp,x,y,w,h\n" + "".join(f"{n},{t},1,1,9,9\n" for n, t in enumerate(times))
    assert [frame for frame, _ in found(load(text, options))] == frames


def test_a_spreadsheet_error_is_no_comment(load):
    assert 'line 3: time is "#REF!"' in load("time,x,y,w,h\n#0,1,1,9,9\n#REF!,1,1,9,9\n").error


def test_match_needs_its_column(load):
    assert "needs a time" in load(numbered([0]), "match=time").error
    assert "needs a frame" in load(numbered([0], EVEN), "match=frame").error


def test_a_file_of_another_rate(load):
    result = load(numbered(range(40), [n / 20 for n in range(40)]), frames=49)
    assert xs(result.frames) == [[round(n * 0.8)] for n in range(49)]


LARGE = "".join(f"{n},{300 + 20 * n},400,90,90\n" for n in range(30))
MISFITS = {
    "empty": ("", "is empty", 0),
    "only a header": ("frame,x,y,w,h\n", "is empty", 0),
    "three times the size": ("frame,x,y,w,h\n0,9,9,90,90\n" + LARGE, "another size", 0),
    "ends early": (numbered(range(10)), "ends before the video", 10),
    "starts late": (numbered([200, 201]), "starts after the video", 0),
    "left over": (numbered(range(90)), "goes on long after", 30),
}


@pytest.mark.parametrize("name", MISFITS)
def test_a_file_that_does_not_fit(load, name):
    """It gives one warning, and boxredact does not pass bare what it does not cover."""
    text, warning, covered = MISFITS[name]
    result = load(text, frames=30)
    assert [warning in said for said in result.warnings] == [True]
    assert searched(result) == [n < covered for n in range(30)]
    hidden = load(text, "! boxredact style=fill", frames=30, pattern="white")
    assert [frame.pixels[-1, -1] > 200 for frame in hidden.frames] == searched(result)


def test_skipped_frames_are_not_vouched_for(load):
    rows = "frame,track,x,y,w,h\n" + "".join(f"{n},1,{n},0,9,9\n" for n in range(0, 40, 5))
    assert searched(load(rows, frames=36)) == [n % 5 == 0 for n in range(36)]
    assert all(searched(load(rows, "interpolate=true", frames=36)))


def test_options_set_while_playing(path):
    path.write_text(numbered(range(9)))
    picture = np.zeros((16, 32), np.uint8)
    with Pipeline(f"boximport name=import location={path}") as pipeline:
        pipeline.push(picture)
        pipeline["import"].props.first_frame = 3
        pipeline.push(picture)
        pipeline["import"].props.match = "time"
        pipeline.push(picture)
    assert xs(pipeline.result.frames) == [[0], [4], [5]]
    assert "needs a time" in pipeline.result.warnings[0]
