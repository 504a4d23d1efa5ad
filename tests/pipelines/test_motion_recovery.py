# SPDX-License-Identifier: LGPL-2.1-or-later
"""motionblobs on footage that goes wrong: moved cameras, blocked views, changes of size."""

import cv2
import numpy as np
import pytest
from support import clips, paths
from support.pipeline import Pipeline, run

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
