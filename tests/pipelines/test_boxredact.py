# SPDX-License-Identifier: LGPL-2.1-or-later
import numpy as np
import pytest
from support import clips, paths
from support.pipeline import Gst, GstVideo, Pipeline, make_buffer, make_caps, rects, run
from support.replay import SKIPPED, replay

WIDTH, HEIGHT = 320, 240
PICTURE = np.random.default_rng(1).integers(100, 256, (HEIGHT, WIDTH), np.uint8)
FACE = (40, 60, 40, 40)
UPSIDE_DOWN = "taginject tags=image-orientation=rotate-180"


@pytest.fixture
def detector(tmp_path):
    """Makes an element that reports, frame by frame, the rectangles that it is given."""
    return lambda *frames, **options: replay(tmp_path, frames, **options)


def filled(frame):
    """The bounds of what style=fill painted: None, "all" or a rectangle."""
    black = frame.pixels == 0
    if black.all():
        return "all"
    y, x = np.nonzero(black)
    return (x.min(), y.min(), np.ptp(x) + 1, np.ptp(y) + 1) if len(x) else None


def redact(upstream, n_frames, settings=""):
    result = run(f"{upstream} ! boxredact style=fill margin=0 {settings}", [PICTURE] * n_frames)
    return [filled(frame) for frame in result.frames], result.warnings


def contains(outer, inner):
    x, y, width, height = inner
    return (0 <= x - outer[0] <= outer[2] - width) and (0 <= y - outer[1] <= outer[3] - height)


def with_roi(rect):
    buffer = make_buffer(PICTURE)
    GstVideo.buffer_add_video_region_of_interest_meta(buffer, "face", *rect)
    return buffer


@pytest.mark.parametrize("style", ["pixelate", "blur", "fill"])
def test_styles_hide_the_box_and_its_margin_alone(detector, style):
    after = run(f"{detector([FACE])} ! boxredact style={style}", [PICTURE]).frames[0].pixels
    inside = np.zeros(PICTURE.shape, bool)
    inside[50:110, 30:90] = True
    assert np.array_equal(after[~inside], PICTURE[~inside])
    assert after[inside].std() < PICTURE.std() / 10
    assert abs(after[inside].mean() - (style != "fill") * PICTURE[inside].mean()) < 1


def test_strength_follows_the_box(detector):
    for side in (24, 60, 200):
        frame = run(f"{detector([(0, 0, side, side)])} ! boxredact margin=0", [PICTURE]).frames[0]
        assert len(np.unique(frame.pixels[:side, :side])) <= 16


def test_a_shared_buffer_is_left_as_it_was(detector):
    buffer = make_buffer(PICTURE)
    with Pipeline(f"{detector([FACE])} ! boxredact style=fill margin=0") as pipeline:
        assert filled(pipeline.push(buffer, make_caps(PICTURE))) == FACE
    assert buffer.extract_dup(0, buffer.get_size()) == PICTURE.tobytes()


def test_hold(detector):
    covers, warnings = redact(detector([FACE], *[[]] * 7), 8, "hold=0.2")
    assert all(contains(cover, FACE) for cover in covers[:6])
    assert covers[6:] == [None, None] and not warnings


def test_labels(detector):
    both = f"{detector([FACE])} ! {detector([(200, 100, 50, 90)], label='person')}"
    assert redact(both, 1, "labels=face") == ([FACE], [])
    assert redact(both, 1) == ([(40, 60, 210, 130)], [])


def test_skipped_frames_are_covered_where_the_face_goes(detector):
    path = [(20 + 6 * i, 60, 40, 40) for i in range(15)]
    frames = [SKIPPED if i % 5 else [rect] for i, rect in enumerate(path)]
    covers, warnings = redact(detector(*frames), 15)
    assert all(map(contains, covers[5:], path[5:])) and not warnings


def test_a_search_vouches_only_for_the_hold(detector):
    covers, warnings = redact(detector(SKIPPED, [], *[SKIPPED] * 4, []), 7, "hold=0.1")
    assert covers == ["all", None, None, None, "all", "all", None]
    assert len(warnings) == 1 and "interval" in warnings[0]


@pytest.mark.parametrize(
    "upstream, why",
    [
        ("identity", "no detector"),
        ("{motion}", "searched for face"),
        ("{face} ! videocrop left=20", "videocrop"),
        ("{face} ! videocrop left=20 ! videoscale ! video/x-raw,width=320,height=240", "videocrop"),
        ("{face} ! videoflip video-direction=90r", "videoflip"),
        ("{face} ! videoflip video-direction=horiz ! queue", "videoflip"),
        (f"{{face}} ! {UPSIDE_DOWN} ! videoflip video-direction=auto", "videoflip"),
        (
            "{face} ! videoscale add-borders=false"
            " ! video/x-raw,width=320,height=320,pixel-aspect-ratio=1/1",
            "borders",
        ),
    ],
)
def test_fails_closed(detector, upstream, why):
    """No detector upstream (and `foreign` unset), or the boxes were lost on the way: the whole
    frame is covered, with one warning that says why."""
    frames = [FACE], [], [FACE]
    upstream = upstream.format(face=detector(*frames), motion=detector(*frames, label="motion"))
    covers, warnings = redact(upstream, 3, "labels=face")
    assert covers == ["all"] * 3
    assert len(warnings) == 1 and why in warnings[0]
    covers, warnings = redact(upstream, 3, "labels=face on-lost=pass")
    assert "all" not in covers and len(warnings) == 1


def test_a_flip_inside_a_bin_is_seen(detector):
    with Pipeline(f"{detector([FACE])} ! identity name=a identity name=b ! boxredact") as pipeline:
        flip = Gst.parse_bin_from_description("videoflip video-direction=vert", True)
        pipeline.bin.add(flip)
        assert pipeline["a"].link(flip) and flip.link(pipeline["b"])
        flip.sync_state_with_parent()
        assert filled(pipeline.push(PICTURE)) == "all"


@pytest.mark.parametrize(
    "upstream, expected",
    [
        ("videoflip video-direction=horiz ! {}", FACE),
        ("{} ! videoflip video-direction=auto ! videocrop", FACE),
        ("{} ! videoconvert ! videoscale ! video/x-raw,width=160,height=120", (20, 30, 20, 20)),
    ],
)
def test_harmless_elements(detector, upstream, expected):
    assert redact(upstream.format(detector([FACE])), 1) == ([expected], [])


@pytest.mark.parametrize("foreign, without_boxes", [("true", None), ("false", "all")])
def test_foreign(foreign, without_boxes):
    with Pipeline(f"boxredact style=fill margin=0 hold=0 foreign={foreign}") as pipeline:
        assert filled(pipeline.push(with_roi(FACE), make_caps(PICTURE))) == FACE
        assert filled(pipeline.push(PICTURE)) == without_boxes


def test_a_hold_outlives_a_change_of_size(detector):
    with Pipeline(f"{detector([FACE], [])} ! boxredact style=fill margin=0") as pipeline:
        pipeline.push(PICTURE)
        cover = filled(pipeline.push(np.tile(PICTURE, (2, 2))))
    assert contains(cover, (80, 120, 80, 80)) and cover[2] < 90


def test_a_seek_forgets_boxes_and_searches(detector):
    with Pipeline(f"{detector([FACE], SKIPPED, [])} ! boxredact name=r style=fill") as pipeline:
        pipeline.push(PICTURE)
        segment = Gst.Segment()
        segment.init(Gst.Format.TIME)
        for event in (
            Gst.Event.new_flush_start(),
            Gst.Event.new_flush_stop(True),
            Gst.Event.new_segment(segment),
        ):
            pipeline["r"].get_static_pad("sink").send_event(event)
        assert [filled(pipeline.push(PICTURE)) for _ in range(2)] == ["all", None]


@pytest.mark.parametrize("format", ["I420", "NV12", "UYVY", "P010_10LE", "BGR", "xRGB"])
def test_formats(detector, format):
    convert = "videoconvert chroma-mode=none dither=none ! video/x-raw,format="
    description = f"{convert}{format} ! {detector([FACE])} ! boxredact style=fill margin=0"
    picture = np.dstack([PICTURE, PICTURE // 2, PICTURE // 3])
    after = run(f"{description} ! {convert}RGB", [picture]).frames[0].pixels
    assert after[60:100, 40:80].max() <= 2 and (after.max(2) <= 2).sum() == 40 * 40


@pytest.fixture(scope="module")
def megamind():
    """Frames 99 to 119: one shot, in which a man lowers his head."""
    return clips.read_frames(paths.MEGAMIND, 99, 120)


def test_missed_faces_stay_covered(megamind):
    """Megamind.avi frames 105 to 115, where the cascade misses a face: still covered."""
    frames = run("vjfacedetect ! boxredact style=fill", megamind, fps=24).frames[6:17]
    assert any(not frame.boxes for frame in frames)
    for frame in frames:
        assert not frame.pixels[150:320, 385:555].any() and frame.pixels[:, :200].any()


@pytest.mark.parametrize("style", ["pixelate", "blur", "fill"])
@pytest.mark.unsanitized
def test_no_face_is_found_again(megamind, style):
    """The detector is run on the output: it finds no face that was covered."""
    pictures = megamind[::2] + clips.read_frames(paths.MEGAMIND, 1, 270, 30)
    description = f"vjfacedetect ! boxredact style={style} hold=0 ! vjfacedetect label=again"
    labels = [box["label"] for frame in run(description, pictures).frames for box in frame.boxes]
    assert labels.count("face") >= 15 and "again" not in labels


def test_a_detector_with_an_interval(megamind):
    result = run("vjfacedetect interval=4 ! boxredact style=fill", megamind[:6])
    face = rects(result.frames[0].boxes)[0]
    assert not result.warnings and not result.frames[1].boxes
    for frame in result.frames:
        x, y, width, height = face
        assert not frame.pixels[y : y + height, x : x + width].any() and filled(frame) != "all"


def test_a_mask_alone_is_no_search():
    result = run("skinmask ! boxredact", [np.dstack([PICTURE] * 3)])
    assert filled(result.frames[0]) == "all" and len(result.warnings) == 1


def test_only_the_wanted_detector_must_follow_a_flip(megamind):
    flip, motion, face = "videoflip video-direction=horiz", "motionblobs", "vjfacedetect"
    for order, warnings in [((motion, flip, face), 0), ((face, flip, motion), 1)]:
        result = run(" ! ".join([*order, "boxredact labels=face"]), megamind[:1])
        assert len(result.warnings) == warnings == (filled(result.frames[0]) == "all")


def test_a_tracker_upstream(detector):
    path = [(20 + 6 * i, 60, 40, 40) for i in range(16)]
    frames = [[rect] if i < 10 else [] for i, rect in enumerate(path)]
    covers, warnings = redact(f"{detector(*frames)} ! boxtrack", 16)
    assert all(map(contains, covers, path)) and not warnings
    assert redact("boxtrack", 1)[0] == ["all"]


# No version of GStreamer lets boxes tell this from borders that misplaced them.
RESHAPE = "videoscale add-borders=false ! video/x-raw,width=320,height=480,pixel-aspect-ratio=1/1"


def test_a_prediction_does_not_make_up_for_lost_boxes(detector):
    covers, _ = redact(f"{detector(*[[FACE]] * 5, [], [])} ! {RESHAPE} ! boxtrack", 7)
    assert covers == ["all"] * 7


def test_another_label_does_not_make_up_for_lost_boxes(detector):
    people = detector(*[[(200, 100, 50, 90)]] * 2, label="person")
    assert redact(f"{detector([FACE], [])} ! {RESHAPE} ! {people}", 2)[0] == ["all"] * 2


def test_boxes_that_arrive_whole_again_end_the_doubt(detector):
    whole = detector(SKIPPED, [FACE], name="whole")
    covers, _ = redact(f"{detector([FACE], [])} ! {RESHAPE} ! {whole}", 2)
    assert covers[0] == "all" and covers[1] != "all"
