# SPDX-License-Identifier: LGPL-2.1-or-later
"""What lookout-redact hides, and how a user corrects it: by options, a file, or the review page."""

import json
import shutil

import cv2
import pytest
from support import paths
from support.redaction import hidden_share, read_boxes, read_gray, redact, scene, write_video

HOST, N_FRAMES = (8, 28), 40
UNSEEN = range(20, 26)


def guest_at(frame):
    return 100 + frame // 2, 20


@pytest.fixture(scope="module")
def interview(tmp_path_factory):
    """The host stays. The guest is blurred past finding until frame 16, and again in UNSEEN."""
    frames = [scene(HOST, guest_at(i)) for i in range(N_FRAMES)]
    for i in [*range(16), *UNSEEN]:
        frames[i][:, 90:] = cv2.blur(frames[i][:, 90:], (61, 1))
    for frame in frames[1::2]:
        frame[:, 90:] = cv2.add(
            frame[:, 90:], (8, 8, 8, 0)
        )  # so that the blur does not come as suddenly as a cut
    return write_video(tmp_path_factory.mktemp("clip") / "<b>&talk.mp4", frames)


def fill(source, folder, *words):
    done = redact(source, folder / "out.mp4", "--style=fill", "--overwrite", *words)
    return read_gray(folder / "out.mp4"), done.stdout


def test_a_track_is_covered_backwards_and_through_its_gaps(interview, tmp_path):
    frames, summary = fill(interview, tmp_path, "--boxes", tmp_path / "boxes.jsonl")
    assert "40 frames, 2 tracks hidden" in summary
    lines = read_boxes(tmp_path / "boxes.jsonl")
    seen = [any(b["track"] == 2 and not b.get("predicted") for b in x["boxes"]) for x in lines]
    assert not any(seen[i] for i in [*range(16), *UNSEEN]) and seen[16]
    assert all(hidden_share(frames[i], guest_at(i)) == 1 for i in range(4, N_FRAMES))
    assert hidden_share(frames[2], guest_at(2)) == 0
    for frame, line in zip(frames, lines, strict=True):
        for box in line["boxes"]:
            x, y = box["x"], box["y"]
            assert frame[y : y + box["height"], x : x + box["width"]].mean() < 4


def test_keep_and_add(interview, tmp_path):
    frames, summary = fill(interview, tmp_path, "--keep", "1", "--add", "0:00.2-0.4@70,90,20,16")
    assert "1 track hidden, 1 kept" in summary
    assert all(hidden_share(frame, HOST) == 0 for frame in frames)
    assert hidden_share(frames[30], guest_at(30)) == 1
    assert [i for i, frame in enumerate(frames) if frame[90:106, 70:90].max() < 24] == [
        *range(5, 11)
    ]


@pytest.mark.unsanitized
def test_hiding_wins_where_a_kept_face_meets_another(tmp_path):
    path = [(130 - 2 * i, 34) for i in range(64)]
    source = write_video(tmp_path / "in.mp4", [scene((66, 22), place) for place in path])
    frames, _ = fill(source, tmp_path, "--keep", "1")
    assert hidden_share(frames[0], (66, 22)) == 0
    assert all(hidden_share(frame, place) == 1 for frame, place in zip(frames, path, strict=True))


def test_a_kept_track_ends_at_a_cut(tmp_path):
    shots = [scene(HOST)] * 20 + [cv2.convertScaleAbs(scene(HOST), alpha=0.7)] * 5
    frames, summary = fill(write_video(tmp_path / "in.mp4", shots), tmp_path, "--keep", "1")
    assert "1 track hidden, 1 kept" in summary
    assert hidden_share(frames[0], HOST) == 0 and hidden_share(frames[20], HOST) == 1


def test_a_track_below_the_threshold_is_only_reported(tmp_path):
    source = write_video(tmp_path / "in.mp4", [scene(HOST)] * 2)
    redact(source, tmp_path / "a.mp4", "--boxes", tmp_path / "a.jsonl")
    best = max(
        box["confidence"] for line in read_boxes(tmp_path / "a.jsonl") for box in line["boxes"]
    )
    page = tmp_path / "page.html"
    frames, summary = fill(
        source, tmp_path, "--min-confidence", min(best + 0.01, 1), "--review", page
    )
    assert "0 tracks hidden" in summary and hidden_share(frames[0], HOST) == 0
    assert '"type":"weak"' in page.read_text()


def test_version_1_of_the_edits_file(interview, tmp_path):
    frames, summary = fill(
        interview, tmp_path, "--edits", paths.ROOT / "tests/samples/edits-v1.json"
    )
    assert "1 kept" in summary and hidden_share(frames[0], HOST) == 0
    assert frames[5, 90:106, 70:90].max() < 24 and frames[20, 90:106, 70:90].min() > 100


@pytest.mark.parametrize(
    "edits, why",
    [
        ({"keep": [1]}, "version"),
        ({"version": 2}, "version 2"),
        ({"version": 1, "hide": []}, "'hide'"),
        ({"version": 1, "keep": [1.5]}, "line 1"),
        ({"version": 1, "keep": [2]}, "no track 2"),
        (
            {"version": 1, "keep": [dict(track=1, time=0, x=120, y=9, width=40, height=40)]},
            "another",
        ),
        ({"version": 1, "add": [{"from": 0, "to": 0, "x": 5, "y": 5}]}, "width"),
        (
            {
                "version": 1,
                "add": [{"from": 0, "to": 0, "x": 500, "y": 5, "width": 9, "height": 9}],
            },
            "outside",
        ),
    ],
)
def test_edits_that_cannot_be_applied(tmp_path, edits, why):
    cv2.imwrite(str(tmp_path / "in.png"), scene(HOST))
    (tmp_path / "e.json").write_text(json.dumps(edits))
    done = redact(
        tmp_path / "in.png", tmp_path / "out.png", "--edits", tmp_path / "e.json", status=1
    )
    assert why in done.stderr and not (tmp_path / "out.png").exists()


@pytest.fixture
def browser(tmp_path):
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.ChromeOptions()
    for word in ("headless=new", "no-sandbox", "disable-gpu", "window-size=1200,900"):
        options.add_argument(f"--{word}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND")
    options.add_experimental_option("prefs", {"download.default_directory": str(tmp_path)})
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    with webdriver.Chrome(service=service, options=options) as driver:
        yield driver


@pytest.mark.unsanitized
def test_the_review_page(interview, tmp_path, browser):
    from selenium.webdriver import ActionChains
    from selenium.webdriver.support.wait import WebDriverWait

    def find(selector):
        return browser.find_elements("css selector", selector)

    page, edits = tmp_path / "page.html", tmp_path / "edits.json"
    assert "shows unhidden faces" in fill(interview, tmp_path, "--review", page)[1]
    assert page.stat().st_mode & 0o077 == 0
    browser.get(page.as_uri())
    assert "shows unhidden faces" in find("#warning")[0].text
    assert find("#name")[0].text == interview.name
    assert len(find("#tracks .card")) == 2
    assert all(image.get_property("naturalWidth") for image in find("img"))

    ActionChains(browser).click(find("#timeline")[0]).perform()
    assert find("#clock")[0].text.startswith(("0:00.6", "0:00.7", "0:00.8", "0:00.9"))
    find("#moments .begins .go")[0].click()
    assert find("#clock")[0].text.startswith("0:00.12") and len(find("#boxes .doubt")) == 1

    find("#keep-1")[0].click()
    stage = find("#stage")[0]
    scale = stage.size["width"] / 192
    drag = ActionChains(browser).move_to_element_with_offset(
        stage, round(8 * scale), round(-30 * scale)
    )
    drag.click_and_hold().move_by_offset(round(50 * scale), round(46 * scale)).release().perform()
    assert len(find("#added li")) == len(find("#boxes .added")) == len(find("#boxes .kept")) == 1
    find("#save")[0].click()
    WebDriverWait(browser, 60, 0.1).until(lambda _: edits.exists() and edits.stat().st_size)
    assert not browser.get_log("browser")

    frames, _ = fill(interview, tmp_path, "--edits", edits, "--threads", "1")
    assert all(hidden_share(frame, HOST) == 0 for frame in frames)
    assert all(hidden_share(frame, guest_at(i)) == 1 for i, frame in enumerate(frames))
