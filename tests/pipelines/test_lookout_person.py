# SPDX-License-Identifier: LGPL-2.1-or-later
"""The built-in people model, with hogdetect's defaults, on labelled data and behind a gate."""

import cv2
import pytest
from support import clips, paths, photos, tracking
from support.pipeline import rects, run


@pytest.fixture(scope="module", autouse=True)
def built_in():
    error = run("videotestsrc num-buffers=1 ! hogdetect", may_fail=True).error
    if error and "lookout-person" in error:
        pytest.skip("built without the trained models")


@pytest.mark.unsanitized
def test_penn_fudan(data):
    assert photos.score("hogdetect", "people/penn-fudan")["ap"] >= 0.58


@pytest.mark.unsanitized
def test_tracks_the_first_walkers_of_vtest(data, tmp_path):
    count = 80
    rows = (tracking.PETS / "gt.txt").read_text().split()
    (tmp_path / "gt.txt").write_text("\n".join(r for r in rows if int(r.split(",")[0]) <= count))
    chain = f"{tracking.VTEST} ! identity eos-after={count + 1} ! hogdetect upscale=2 ! boxtrack"
    tracks = tracking.export(chain, tmp_path / "tracks.txt")
    assert tracking.score([(tmp_path, tracks)])["mota"] >= 0.55


@pytest.mark.unsanitized
def test_rgb_is_searched_as_its_grey():
    colour = clips.read_frames(paths.VTEST, 100, 101, format="RGB")[0]
    frames = run("hogdetect upscale=2", [colour, cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY)]).frames
    assert frames[0].boxes == frames[1].boxes != []


@pytest.mark.parametrize("narrowing", ["gate=motion", "within=motion"])
@pytest.mark.unsanitized
def test_motion_narrows_the_search_and_keeps_the_walkers(narrowing):
    pictures = clips.read_frames(paths.VTEST, 0, 40)

    def people(properties):
        chain = f"motionblobs ! hogdetect upscale=2 grouping=none interval=39 {properties}"
        last = run(chain, pictures, fps=10).frames[-1]
        return {rects([b])[0]: b["confidence"] for b in last.boxes if b["label"] == "person"}

    lax = "hit-threshold=-1"
    everywhere, narrowed = people(lax), people(f"{lax} {narrowing}")
    assert narrowed.items() < everywhere.items()
    assert max(narrowed.values()) == max(everywhere.values()) > 0.5
