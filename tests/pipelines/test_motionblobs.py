# SPDX-License-Identifier: LGPL-2.1-or-later
import cv2
import numpy as np
import pytest
from support import clips, paths
from support.masks import hall_and_monitor_f1, masks_of
from support.pipeline import Gst, Pipeline, launch, rects, run

WIDTH, HEIGHT = 384, 288
FPS = 10


@pytest.fixture(scope="module")
def square():
    """A real scene with nobody in it."""
    frames = clips.read_frames(paths.VTEST, 0, 150, 21, size=(WIDTH, HEIGHT), format="RGB")
    return np.median(frames, axis=0).astype(np.uint8)


@pytest.fixture(params=["RGB", "I420", "GRAY8"])
def motionblobs(request):
    return f"videoconvert ! video/x-raw,format={request.param} ! motionblobs"


def paint(picture, rect, value=(25, 20, 30)):
    x, y, width, height = rect
    picture = picture.copy()
    picture[y : y + height, x : x + width] = value
    return picture


def scale(picture, gain):
    return np.clip(picture * gain, 0, 255).astype(np.uint8)


def to_grey(picture, share=1):
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)[..., None]
    return np.rint(share * grey + (1.0 - share) * picture).astype(np.uint8)


def walker(step):
    """On the road."""
    return (220 + 4 * step, 116, 14, 40)


def film(pictures, noise=2):
    """Adds the noise of a sensor."""
    random = np.random.default_rng(1)
    grain = (random.standard_normal(pictures[0].size * 2) * noise).round().astype(np.int16)
    for picture in pictures:
        part = grain[random.integers(picture.size) :][: picture.size].reshape(picture.shape)
        yield np.clip(picture + part, 0, 255).astype(np.uint8)


def boxes_of(description, pictures, noise=2, fps=FPS):
    return [rects(f.boxes) for f in run(description, film(pictures, noise), fps=fps).frames]


def assert_one_each(found, wanted):
    assert [len(boxes) for boxes in found] == [1] * len(wanted)
    assert np.abs(np.array(found)[:, 0] - wanted).max() <= 3


def events(result):
    return [(m["event"], m["timestamp"] * FPS // Gst.SECOND) for m in result.named("motionblobs")]


LIGHTS = {
    "brighter": lambda picture, share: scale(picture, 1 + 0.3 * share),
    "darker": lambda picture, share: scale(picture, 1 - 0.5 * share),
    "night mode": to_grey,
    "day mode": lambda picture, share: to_grey(picture, 1 - share),
}


@pytest.mark.parametrize("steps", [1, 3])
@pytest.mark.parametrize("light", LIGHTS)
def test_change_of_light(square, motionblobs, light, steps):
    """Brightness times 1.3 or 0.5, in one step or over three frames; colour turning to grey (night
    mode): no blobs; a walker just afterwards is found."""
    change = [LIGHTS[light](square, step / steps) for step in [0] * 4 + [*range(1, steps + 1)]]
    walk = [LIGHTS[light](paint(square, walker(step)), 1) for step in range(4)]
    found = boxes_of(motionblobs, change + walk)
    assert not any(found[: len(change)])
    assert_one_each(found[len(change) :], [walker(step) for step in range(4)])


@pytest.mark.parametrize("light", LIGHTS)
def test_walker_is_kept_through_a_change_of_light(square, light):
    walk = [LIGHTS[light](paint(square, walker(step)), int(step > 3)) for step in range(12)]
    found = boxes_of("motionblobs", [LIGHTS[light](square, 0)] * 3 + walk)
    assert_one_each(found[3:], [walker(step) for step in range(12)])


def test_light_that_drifts_and_comes_back(square):
    gains = 1 + 0.4 * np.sin(np.arange(60) / 8)
    assert not any(boxes_of("motionblobs", [scale(square, gain) for gain in gains], fps=30))


def test_lamp_on_a_part_of_the_scene(square):
    lit = square.copy()
    lit[170:270, 100:220] = scale(lit[170:270, 100:220], 1.8)
    assert not any(boxes_of("motionblobs", [square] * 3 + [lit] * 6 + [square] * 6))


def shadowed(picture, step):
    x = 150 + 6 * step
    picture = picture.copy()
    picture[60:200, x : x + 70] = scale(picture[60:200, x : x + 70], 0.6)
    return picture


def rainy(picture, step):
    random, picture = np.random.default_rng(step), picture.copy()
    for x, y, length in random.integers((0, 0, 15), (WIDTH, HEIGHT, 45), (25, 3)).tolist():
        cv2.line(picture, (x, y), (x + length // 5 * (step % 2), y + length), (235,) * 3, 1 + x % 2)
    return picture


def clocked(picture, step):
    picture = paint(picture, (4, 4, 100, 26), 0)
    return cv2.putText(picture, f"{step * 1111:05}", (8, 26), 0, 0.8, (255,) * 3, 4)


@pytest.mark.parametrize("nuisance", [shadowed, rainy, clocked])
def test_nuisances(square, motionblobs, nuisance):
    """A shadow at 0.6 of the brightness; one-frame streaks, like rain; a clock burnt into a corner
    under `ignore`: no blobs; a small distant walker still is one."""
    description = f"{motionblobs} ignore=0,0,0.3,0,0.3,0.12,0,0.12"
    assert not any(boxes_of(description, [square] * 3 + [nuisance(square, i) for i in range(10)]))

    path = [(320 + step, 130, 4, 12) for step in range(8)]
    walk = [paint(nuisance(square, step), rect) for step, rect in enumerate(path)]
    found = boxes_of(description, [square] * 3 + walk)[4:]
    assert [len(boxes) for boxes in found] == [1] * 7
    assert np.median(np.abs(np.array(found)[:, 0] - path[1:]).max(axis=1)) <= 2


def test_streaks_that_the_edge_cuts_short(square, motionblobs):
    """Two fall on one place by chance. What stays there for longer is an object."""
    stub = (216, HEIGHT - 9, 4, 9)
    found = boxes_of(motionblobs, [square] * 3 + [paint(square, stub, 235)] * 4)
    assert not any(found[:5])
    assert_one_each(found[5:], [stub] * 2)


def test_streaks_in_a_small_frame():
    wall = np.full((180, 240), 110, np.uint8)
    rain = [paint(wall, (20 + 13 * i, 30, 4, 40), 235) for i in range(10)]
    assert not any(boxes_of("motionblobs", [wall] * 3 + rain))


def test_ignore_and_drop_shadows_are_what_hides_those(square):
    assert all(boxes_of("motionblobs", [clocked(square, step) for step in range(4)])[2:])
    wall = np.full_like(square, 150)
    assert boxes_of("motionblobs drop-shadows=false", [wall, shadowed(wall, 0)])[1]


@pytest.mark.parametrize("fps", [2, 10, 60])
def test_no_lasting_ghost(square, motionblobs, fps):
    """Someone in view in the first frame walks off: no lasting ghost."""
    found = boxes_of(motionblobs, [paint(square, walker(step)) for step in range(16)], fps=fps)
    assert_one_each(found[7:], [walker(step) for step in range(7, 16)])


@pytest.mark.parametrize("fps", [2, 25])
def test_what_stays_is_absorbed_in_time_and_leaves_no_ghost(square, fps):
    stay = [paint(square, walker(0))] * (5 * fps)
    found = boxes_of("motionblobs absorb=4", [square] * 12 + stay + [square] * 4, fps=fps)[12:]
    assert_one_each(found[: 3 * fps], [walker(0)] * (3 * fps))
    assert not found[5 * fps - 1] and not found[-1]


def test_heavy_noise(square):
    found = boxes_of("motionblobs", [square] * 8 + [paint(square, walker(0))] * 2, noise=14)
    assert not any(found[:8])
    assert_one_each(found[8:], [walker(0)] * 2)


def test_a_patch_that_flickers_is_learnt(square):
    values = np.random.default_rng(2).integers(150, 210, 70)
    pictures = [paint(square, (250, 130, 40, 40), value) for value in [150, *values]]
    found = boxes_of("motionblobs", pictures)
    assert any(found[:20]) and not any(found[50:])


def test_a_cut_starts_afresh(square):
    other = square[::-1]
    result = run("motionblobs", [square, square, other, other, paint(other, (250, 130, 14, 30))])
    assert [len(frame.boxes) for frame in result.frames] == [0, 0, 0, 0, 1]
    assert [masks_of(frame)["motion"]["blind"] for frame in result.frames] == [
        True,
        False,
        True,
        False,
        False,
    ]


def test_a_large_object_is_no_change_of_light(square):
    rect = (0, 100, WIDTH, 130)
    (box,) = boxes_of("motionblobs", [square] * 3 + [paint(square, rect, 250)])[3]
    assert np.abs(np.array(box) - rect).max() <= 2


BLANK = np.full((100, 200), 100, np.uint8)
TWO = paint(paint(BLANK, (10, 20, 10, 30), 200), (30, 40, 20, 20), 130)


@pytest.mark.parametrize(
    "settings, wanted",
    [
        ("", [(10, 20, 10, 30, 300), (30, 40, 20, 20, 400)]),
        ("threshold=30", [(10, 20, 10, 30, 300)]),
        ("min-area=0.016", [(30, 40, 20, 20, 400)]),
        ("max-area=0.016", [(10, 20, 10, 30, 300)]),
        ("merge-distance=0.06", [(10, 20, 40, 40, 700)]),
        ("ignore=0,0,0.2,0,0.2,1,0,1", [(40, 40, 10, 20, 200)]),
    ],
)
@pytest.mark.parametrize("method", ["difference", "background"])
def test_properties(method, settings, wanted):
    frames = run(f"motionblobs method={method} {settings}", [BLANK, TWO]).frames
    assert frames[0].boxes == [] and frames[0].meta["analysed"] == ["motion"]
    boxes = frames[1].boxes
    assert [(*rect, box["area"]) for rect, box in zip(rects(boxes), boxes, strict=True)] == wanted
    assert all(box["label"] == "motion" and 0.5 < box["confidence"] <= 1 for box in boxes)


@pytest.mark.parametrize("cleanup", [True, False])
def test_difference_is_the_classic_chain(cleanup):
    pictures = clips.read_frames(paths.VTEST, 0, 4, size=(359, 288))
    description = f"motionblobs method=difference min-area=0 cleanup={cleanup} output=mask"
    for i, frame in enumerate(run(description, pictures).frames[1:]):
        mask = cv2.threshold(cv2.absdiff(*pictures[i : i + 2]), 20, 255, cv2.THRESH_BINARY)[1]
        if cleanup:
            mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((3, 3)))
        assert np.array_equal(frame.pixels, mask)
        assert sum(box["area"] for box in frame.boxes) == np.count_nonzero(mask) > 0
        for (x, y, width, height), box in zip(rects(frame.boxes), frame.boxes, strict=True):
            rows, columns = np.nonzero(mask[y : y + height, x : x + width])
            assert box["centroid"] == pytest.approx([x + columns.mean(), y + rows.mean()])


def test_start_and_stop():
    """EOS during motion: `stop` is posted."""
    pictures = [TWO if on == "#" else BLANK for on in "..##..#.....##"]
    result = run("motionblobs gap=0.3", pictures, fps=FPS)
    assert events(result) == [("start", 2), ("stop", 9), ("start", 12), ("stop", 13)]


def test_flush_ends_motion_and_forgets_the_scene():
    with Pipeline("motionblobs name=motion", fps=FPS) as pipeline:
        pipeline.push(BLANK)
        assert pipeline.push(TWO).boxes
        pad = pipeline["motion"].sinkpad
        segment = pad.get_sticky_event(Gst.EventType.SEGMENT, 0)
        for event in (Gst.Event.new_flush_start(), Gst.Event.new_flush_stop(False), segment):
            pad.send_event(event)
        assert not pipeline.push(TWO).boxes
        assert events(pipeline.finish()) == [("start", 1), ("stop", 1)]


def test_changes_while_playing():
    with Pipeline("motionblobs name=motion") as pipeline:
        for size in (np.s_[:, :], np.s_[:1, :1], np.s_[:77, :59]):
            for color in (lambda grey: grey, lambda grey: np.dstack([grey] * 3)):
                assert not pipeline.push(color(BLANK[size]), stamp=False).boxes
                found = pipeline.push(color(TWO[size]), stamp=False).boxes
                assert len(found) == (2 if TWO[size].size > 1 else 0)
        pipeline["motion"].props.method = "difference"
        assert not pipeline.push(TWO).boxes
        pipeline["motion"].props.ignore = "0,0,0.12,0,0.12,1,0,1"
        assert len(pipeline.push(BLANK).boxes) == 1
        pipeline["motion"].props.ignore = "0,0,oops"
        assert len(pipeline.push(TWO).boxes) == 1
        assert "ignore" in pipeline.finish().warnings[0]


def test_bad_ignore_is_an_error_that_names_the_place():
    done = launch(*"videotestsrc num-buffers=1 ! motionblobs ignore=0,0,1,0,1,x ! fakesink".split())
    assert done.returncode and "'ignore'" in done.stderr and "x" in done.stderr


def test_mask_of_hall_and_monitor(data):
    assert hall_and_monitor_f1("motionblobs") >= 0.75


@pytest.mark.parametrize("milliseconds", [100, 300, 600])
def test_sensitivity_returns_after_noise_at_any_frame_rate(milliseconds):
    plain = np.full((64, 64), 120, np.uint8)
    pictures = [*film([plain] * 150, noise=10), *[plain] * 200]
    pictures += [paint(plain, (20 + step, 20, 20, 20), 150) for step in range(3)]
    caps = f"video/x-raw,format=GRAY8,width=64,height=64,framerate=1000/{milliseconds}"
    with Pipeline("motionblobs", fps=1000 / milliseconds) as pipeline:
        for picture in pictures:
            pipeline.send(picture, caps)
        assert_one_each([rects(pipeline.finish().frames[-1].boxes)], [(22, 20, 20, 20)])
