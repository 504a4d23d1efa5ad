# SPDX-License-Identifier: LGPL-2.1-or-later
"""The limits of docs/limits.md. Each refusal comes within a cap on memory and on CPU time."""

import json
import os
import re
import resource
import struct
import subprocess
import sys
import time
import zlib

import pytest
from support import paths
from support.pipeline import PATIENCE, run

pytestmark = pytest.mark.unsanitized

MIB = 1 << 20
MEMORY = 640 * MIB
CPU_SECONDS = 20
SEEDS = paths.ROOT / "tests" / "fuzz" / "seeds"
CASCADE = (SEEDS / "cascade" / "haar.xml").read_text()
HOG = (SEEDS / "hog" / "odd.xml").read_text()
TREE = "<_><internalNodes>0 -1 0 0</internalNodes><leafValues>1 1</leafValues></_>"
STAGE = f"<_><stageThreshold>0</stageThreshold><weakClassifiers>{TREE}</weakClassifiers></_>"
PRINT_ERRORS = """
import sys
from support.pipeline import run
for description in sys.argv[1:]:
    print(run(description, may_fail=True).error)
"""


def capped(*command, memory=MEMORY):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    # Each thread's stack counts as memory.
    few_threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "2")
    return subprocess.run(
        list(map(str, command)),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        preexec_fn=cap,
        cwd=paths.ROOT / "tests",
        env=os.environ | few_threads,
    )


def refusal(*command):
    done = capped(*command)
    assert done.returncode > 0, done.stderr
    return done.stderr


def launch_refusal(*words):
    return refusal("gst-launch-1.0", "videotestsrc", "num-buffers=1", "!", *words, "!", "fakesink")


def write(path, content):
    """A number makes a file of that size which takes no room."""
    if isinstance(content, int):
        path.touch()
        os.truncate(path, content)
    else:
        path.write_text(content())
    return path


def chain_of(nodes):
    links = "".join(f"{(i + 1) % nodes or -nodes} {-i} 0 0 " for i in range(nodes))
    leaves = "1 " * (nodes + 1)
    return f"<_><internalNodes>{links}</internalNodes><leafValues>{leaves}</leafValues></_>"


def with_trees(trees):
    return CASCADE.replace("<weakClassifiers>", "<weakClassifiers>" + trees, 1)


def hog_with(**fields):
    text = HOG
    for name, value in fields.items():
        text = re.sub(f"<{name}>[^<]*", f"<{name}>{value}", text)
    return text


def frame_line(rest):
    return '{"frame":0,"boxes":[],' + rest + "}\n"


FILES = {
    "vjfacedetect model": [
        (64 * MIB + 1, "the limit is 67108864"),
        (lambda: "<a>" * 1000000, "nested 32 deep"),
        (lambda: "<a>" + "<b/>" * 3000000 + "</a>", "3000000 elements"),
        (lambda: CASCADE.replace("<width>12", "<width>257"), "a side may be 3 to 256"),
        (lambda: CASCADE.replace("<stages>", "<stages>" + STAGE * 999), "1001 stages"),
        (lambda: with_trees(chain_of(255) * 785), "the limits are 1000 and 200000"),
        (lambda: with_trees(chain_of(256)), "too many numbers"),
    ],
    "hogdetect model": [
        (128 * MIB + 1, "the limit is 134217728"),
        (lambda: "<a>" * 1000000, "nested 32 deep"),
        (lambda: "a: " + "[" * 1000000, "nested too deeply"),
        (lambda: "a:\n" + "".join(f" k{i}: 1\n" for i in range(257)), "too many fields"),
        (lambda: hog_with(winSize="6 516"), "the limit is 512 a side"),
        (lambda: hog_with(winSize="54 54", blockSize="54 54"), "the limit is 48 a side"),
        (lambda: hog_with(cellSize="1 1"), "in cells, is 6x6; the limit is 4"),
        (lambda: hog_with(nbins=19), "from 2 to 18"),
        (lambda: hog_with(winSize="510 510", nbins=18), "the limit is 262144"),
    ],
    "boximport location": [
        (1024 * MIB + 1, "limit of 1.0"),
        (lambda: "1" * (32 * MIB + 1), "line 1: the line is longer than the limit of 33554432"),
        (lambda: "1,1,1,1,1,1\n" * 100001, "line 100001: a frame has more than 100000 boxes"),
        (lambda: "1,1,1,1,1,1\n" + "1," * 256 + "1\n", "more than 256 cells"),
        (lambda: frame_line('"a":' + "[" * 1000000), "nested more than 16 deep"),
        (lambda: frame_line('"a":[' + "0," * 15000000 + "0]"), "more than 2000000 values"),
        (lambda: frame_line(f'"lost":["{"a" * 1025}"]'), "at most 1024 bytes"),
        (
            lambda: "frame,x,y,w,h,label\n" + "".join(f"0,0,0,1,1,a{i}\n" for i in range(4097)),
            "more than 4096 different labels",
        ),
        (lambda: "1,1,1000002,1,1,1\n", "past the limit of 1000000 pixels"),
    ],
    "boxcount config": [
        (4 * MIB + 1, "limit of 4.0"),
        (lambda: "[lines]\n" + "".join(f"a{i}=0,0,1,1\n" for i in range(1025)), "1024 at most"),
        (lambda: "[zones]\na=" + "0,0," * 4097 + "1,1", "more than 4096 points"),
        (lambda: "[lines]\n" + "a" * 129 + "=0,0,1,1", "longer than 128 bytes"),
    ],
}


@pytest.mark.parametrize(
    ("reader", "content", "cause"), [(name, *case) for name in FILES for case in FILES[name]]
)
def test_a_file_past_a_limit(tmp_path, reader, content, cause):
    element, setting = reader.split()
    path = write(tmp_path / "input", content)
    message = launch_refusal(element, f"{setting}={path}")
    path.unlink()
    assert str(path) in message and cause in message


def test_a_cascade_at_the_limits_is_taken(tmp_path):
    text = with_trees(chain_of(255)).replace("<stages>", "<stages>" + STAGE * 998)
    path = write(tmp_path / "model.xml", lambda: text.replace("<width>12", "<width>256"))
    run(f"videotestsrc num-buffers=1 ! video/x-raw,width=260,height=32 ! vjfacedetect model={path}")


@pytest.mark.parametrize(
    ("element", "setting", "cause"),
    [
        ("vjfacedetect", "model", "not a regular file"),
        ("hogdetect", "model", "not a regular file"),
        ("boximport", "location", "no memory to read it"),
        ("boxcount", "config", "larger than the limit"),
    ],
)
def test_a_file_with_no_end(element, setting, cause):
    assert cause in launch_refusal(element, f"{setting}=/dev/zero")


def test_too_many_rotations():
    assert "72 angles at most" in launch_refusal("vjfacedetect", "rotations=" + "1," * 72 + "1")


@pytest.mark.parametrize(("element", "model"), [("vjfacedetect", CASCADE), ("hogdetect", HOG)])
@pytest.mark.parametrize("entity", ["external", "nested"])
def test_xml_has_no_entities(tmp_path, element, model, entity):
    """Each model would be a good one if its entity were expanded."""
    (tmp_path / "outside").write_text("12")
    growth = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(10))
    definition = {
        "external": f'<!ENTITY side SYSTEM "{(tmp_path / "outside").as_uri()}">',
        "nested": f'<!ENTITY e0 " ">{growth}<!ENTITY side "12&e10;">',
    }[entity]
    text = model.replace("12<", "&side;<", 1).replace("?>", f"?><!DOCTYPE a [{definition}]>")
    path = write(tmp_path / "model.xml", lambda: text)
    message = launch_refusal(element, f"model={path}")
    assert re.search("line 1: .*DOCTYPE is not allowed", message)


@pytest.mark.parametrize("size", ["width=32769,height=16", "width=16385,height=16384"])
def test_a_frame_past_the_limit(size):
    """Not through gst-launch-1.0 1.22, which can hang on an error that precedes its main loop."""
    elements = "vjfacedetect skinmask motionblobs boxtrack boxcount boxfilter boxoverlay".split()
    elements += ["boxredact", "boxexport", "hogdetect model=fuzz/seeds/hog/odd.xml"]
    elements += ["boximport location=samples/boxes-v1.csv"]
    source = f"fakesrc num-buffers=1 ! video/x-raw,format=I420,{size},framerate=1/1"
    done = capped(sys.executable, "-c", PRINT_ERRORS, *(f"{source} ! {name}" for name in elements))
    assert done.stdout.count("limits are 32768 a side and 268435456 pixels") == len(elements), done


@pytest.mark.parametrize(
    ("description", "layout", "left"),
    [
        ("boxtrack ! boxcount lines=a:0.5,0,0.5,1 zones=b:0,0,1,0,1,1", "strewn", 100000),
        ("boxtrack", "heap", 100000),
        ("boxfilter labels=person", "apart", 0),
        ("boxfilter merge-overlap=0.5", "apart", 100000),
        ("boxfilter merge-overlap=0.5", "heap", 1),
        ("boxredact", "heap", 100000),
        ("boxoverlay", "strewn", 100000),
        ("boxexport", "strewn", 100000),
        ("vjfacedetect backend=cpu within=face min-size-width=200", "strewn", 100000),
    ],
)
def test_a_hundred_thousand_boxes_of_another_detector(description, layout, left):
    done = capped(
        sys.executable, "-m", "support.crowd", 100000, layout, description, memory=1024 * MIB
    )
    assert done.returncode == 0, done.stderr
    assert set(done.stdout.split()) == {str(left)}


def png_head(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(bytes(width + 1)))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("list.txt", 256 * MIB + 1, "limit of 256.0"),
        ("list.txt", lambda: "a" * (MIB + 1), "line 1: the line is longer than the limit"),
        ("labels.csv", lambda: "huge.png,0,0,1000001,9\n", "not a number up to 1000000"),
        ("labels.csv", lambda: "huge.png,0,0,24,24\n", "30000x30000 is too large"),
    ],
)
def test_training_input_past_a_limit(tmp_path, name, content, cause):
    (tmp_path / "huge.png").write_bytes(png_head(30000, 30000))
    options = ["--positives", write(tmp_path / name, content), "--negatives", tmp_path]
    options += ["--output", tmp_path / "model.xml", "--backend", "cpu"]
    assert cause in refusal(paths.BUILD / "tools" / "lookout-train", "cascade", *options)


def test_an_export_that_is_killed_is_read_up_to_its_last_whole_line(tmp_path):
    path = tmp_path / "boxes.jsonl"
    source = "videotestsrc pattern=ball ! video/x-raw,width=160,height=120"
    words = f"gst-launch-1.0 -q {source} ! motionblobs backend=cpu ! boxexport ! filesink".split()
    with subprocess.Popen([*words, f"location={path}"]) as process:
        while process.poll() is None and (not path.exists() or path.stat().st_size < 50000):
            time.sleep(0.01)
        process.kill()
    lines = [json.loads(line) for line in path.read_text().split("\n")[:-1]]
    assert [line["frame"] for line in lines] == list(range(len(lines)))
    replay = source.replace("pattern=ball", f"num-buffers={len(lines)}")
    frames = run(f"{replay} ! boximport location={path}").frames
    assert [len(frame.boxes) for frame in frames] == [len(line["boxes"]) for line in lines]
    assert any(line["boxes"] for line in lines)
