# SPDX-License-Identifier: LGPL-2.1-or-later
"""motionblobs on footage that goes wrong: moved cameras, blocked views, lost packets."""

import cv2
import numpy as np
import pytest
from support import clips, paths
from support.pipeline import Gst, Pipeline, make_caps, rects, run

WIDTH, HEIGHT = 320, 240
FPS = 10


@pytest.fixture(scope="module", params=["photo", "texture"])
def scene(request):
    """Wider than the frame."""
    if request.param == "photo":
        return cv2.resize(cv2.imread(str(paths.CLIPS / "building.jpg"), 0), (WIDTH + 200, HEIGHT))
    return texture(1)


def texture(seed):
    noise = np.random.default_rng(seed).standard_normal((HEIGHT, WIDTH + 200))
    blurred = cv2.GaussianBlur(noise, (0, 0), 4)
    return np.clip(128 + 45 * blurred / blurred.std(), 0, 255).astype(np.uint8)


def view(scene, x=0):
    return cv2.warpAffine(scene, np.float32([[1, 0, -x], [0, 1, 0]]), (WIDTH, HEIGHT))


def with_walker(picture, step):
    picture = picture.copy()
    picture[150:210, 40 + 4 * step : 60 + 4 * step] = 0
    return picture


def assert_recovers(trouble, rest):
    """No boxes 3 s after the trouble, and then a walker is found."""
    walk = [with_walker(rest, step) for step in range(3)]
    frames = run("motionblobs", trouble + [rest] * 4 * FPS + walk, fps=FPS).frames[len(trouble) :]
    assert not any(frame.boxes for frame in frames[3 * FPS : 4 * FPS])
    assert sum(box["area"] for box in frames[-1].boxes) > 20 * 60 / 2


@pytest.mark.parametrize("speed", [0.2, 1, 4, 10])
def test_pan(scene, speed):
    pan = [view(scene, speed * step) for step in [0] * FPS + [*range(2 * FPS)]]
    assert_recovers(pan, pan[-1])


@pytest.mark.parametrize("slides", [False, True])
@pytest.mark.parametrize("share, value", [(0.5, 30), (0.65, None), (0.8, 200)])
def test_something_fills_the_view_and_leaves(scene, share, value, slides):
    rest = view(scene)
    thing = view(texture(2)) if value is None else np.full_like(rest, value)

    def blocked(part):
        width = round(part * share * WIDTH)
        return np.hstack([thing[:, WIDTH - width :], rest[:, width:]])

    entry = [blocked(step / FPS) for step in range(FPS * slides)]
    assert_recovers([rest] * FPS + entry + [blocked(1)] * 4 * FPS + entry[::-1], rest)


def test_someone_who_stands_still_is_kept(scene):
    frames = run("motionblobs", [view(scene)] * FPS + [with_walker(view(scene), 0)] * 80, fps=FPS)
    assert all(len(frame.boxes) == 1 for frame in frames.frames[FPS:])


def counts_at(sizes, pictures):
    """Takes the sizes in turn, for two seconds each."""
    with Pipeline("motionblobs ! boxtrack ! boxcount lines=door:0.5,0,0.5,1", fps=FPS) as pipeline:
        for i, picture in enumerate(pictures):
            size = sizes[i // (2 * FPS) % len(sizes)]
            pipeline.send(cv2.resize(picture, size, interpolation=cv2.INTER_AREA))
        result = pipeline.finish()
    door = result.frames[-1].meta["counts"]["door"]
    return door["in"], door["out"], len(result.named("boxtrack")) // 2


def test_resolution_changes_every_two_seconds(scene):
    """Each walker is at another place when it does."""
    rest = view(scene) // 2 + 100
    steps = [*range(-10, 65), *range(64, -11, -1)] * 2
    pictures = [rest] * 5 + [with_walker(rest, step) for step in steps]
    assert counts_at([(320, 240), (160, 120), (400, 300)], pictures)[:2] == (2, 2)


@pytest.mark.unsanitized
def test_resolution_changes_among_people():
    pictures = clips.read_frames(paths.VTEST, 0, 300)
    constant = counts_at([(768, 576)], pictures)
    changing = counts_at([(768, 576), (384, 288), (640, 480)], pictures)
    assert changing[:2] == pytest.approx(constant[:2], abs=1) and min(constant) > 1
    assert changing[2] <= constant[2] + 3


def rtp_packets(picture, encoder):
    """Six seconds of a still scene: the caps, and each packet with its time."""
    noise = np.random.default_rng(1).integers(-2, 3, (4, *picture.shape))
    caps = make_caps(picture[: len(picture) * 2 // 3], "I420", FPS)
    options = "tune=zerolatency speed-preset=veryfast key-int-max=15 bitrate=500"
    with Pipeline(
        f"x264enc {options} {encoder} ! rtph264pay config-interval=-1", fps=FPS
    ) as sender:
        for i in range(6 * FPS):
            sender.send(np.clip(picture + noise[i % 4], 0, 255).astype(np.uint8), caps)
        packets = sender.finish().frames
    return packets[0].sample.get_caps().to_string(), [(p.data, p.buffer.pts) for p in packets]


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    "encoder", ["threads=1", "threads=3", "threads=1 option-string=slice-max-size=1200"]
)
def test_lost_packets(encoder):
    """2% of the packets of H.264 over RTP are lost, with one slice in a frame and with several."""
    picture = cv2.resize(cv2.imread(str(paths.CLIPS / "home.jpg")), (480, 368))
    caps, packets = rtp_packets(cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420), encoder)
    small_slices = "slice-max-size" in encoder
    damaged, bad_starts = 0, []
    for seed in range(7 if small_slices else 4):
        lost = np.random.default_rng(seed).random(len(packets)) < 0.02
        with Pipeline("rtph264depay ! avdec_h264 max-threads=1 ! motionblobs") as receiver:
            for (data, pts), is_lost in zip(packets, lost, strict=True):
                buffer = Gst.Buffer.new_wrapped(data)
                buffer.pts = pts
                if not is_lost:
                    receiver.send(buffer, caps, stamp=False)
            frames = receiver.finish().frames
        boxed = [(i, rects(frame.boxes)) for i, frame in enumerate(frames) if frame.boxes]
        if small_slices and packets[lost.argmax()][1] == packets[0][1]:
            bad_starts.append(bool(boxed))
        else:
            assert not boxed
        changes = [cv2.absdiff(frame.pixels, frames[0].pixels).max() for frame in frames]
        damaged += max(changes) > 80 or len(frames) < 6 * FPS
    assert damaged
    # A known limit: a small slice that the very first frame lacks is not always recognised.
    assert not small_slices or not all(bad_starts)
