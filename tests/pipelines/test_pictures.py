# SPDX-License-Identifier: LGPL-2.1-or-later
"""Pictures as they really come: turned, squeezed, deep, HDR and interlaced, through real codecs."""

import functools
import subprocess

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps
from support import clips, faces, footage, paths
from support.pipeline import Gst, GstVideo, Pipeline, launch, make_caps, rects, run

# Each tag, and how a file with it stores the upright picture.
STORED = {
    "rotate-0": lambda p: p,
    "rotate-90": lambda p: np.rot90(p, 1),
    "rotate-180": lambda p: np.rot90(p, 2),
    "rotate-270": lambda p: np.rot90(p, 3),
    "flip-rotate-0": np.fliplr,
    "flip-rotate-90": lambda p: np.fliplr(np.rot90(p, 1)),
    "flip-rotate-180": np.flipud,
    "flip-rotate-270": lambda p: np.fliplr(np.rot90(p, 3)),
}
EYES = f"vjfacedetect eyes-profile={paths.cascade('haarcascade_eye')}"


@functools.cache
def street(format="RGB"):
    """Part of a frame of vtest.avi, enlarged, with people in it."""
    frame = clips.read_frames(paths.VTEST, 0, 1, format=format)[0]
    return cv2.resize(frame[130:330, 220:540], (480, 304))


def store_rect(rect, shape, store):
    mask = np.zeros(shape[:2], np.uint8)
    x, y, width, height = rect
    mask[y : y + height, x : x + width] = 1
    return cv2.boundingRect(np.ascontiguousarray(store(mask)))


def assert_alike(found, expected, least=0.7):
    assert len(found) == len(expected) > 0
    assert all(max(faces.overlap(a, b) for b in found) > least for a in expected)


@functools.cache
def the_face():
    (face,) = rects(run("vjfacedetect", [faces.portrait("RGB")]).frames[0].boxes)
    return face


def send_tag(pipeline, orientation):
    tags = Gst.TagList.new_from_string(f"taglist,image-orientation={orientation}")
    pipeline["feed"].send_event(Gst.Event.new_tag(tags))


@pytest.mark.parametrize("detector", ["vjfacedetect", "hogdetect"])
def test_every_orientation_gives_the_upright_boxes_in_mid_stream(detector):
    upright = faces.portrait() if detector == "vjfacedetect" else street("GRAY8")
    with Pipeline(f"{detector} reuse=true") as pipeline:
        expected = rects(pipeline.push(upright).boxes)
        assert expected
        for tag, store in STORED.items():
            send_tag(pipeline, tag)
            found = rects(pipeline.push(store(upright)).boxes)
            assert sorted(found) == sorted(
                store_rect(r, upright.shape, store) for r in expected
            ), tag


@pytest.mark.parametrize("tag", STORED)
def test_the_tags_mean_what_videoflip_takes_them_to(tag):
    flip = f"taginject tags=image-orientation={tag} ! videoflip video-direction=auto"
    upright = faces.portrait()
    assert np.array_equal(run(flip, [STORED[tag](upright)]).frames[0].pixels, upright)


def test_eyes_are_found_in_the_top_of_a_turned_face():
    upright = cv2.resize(faces.portrait(), None, fx=2, fy=2)
    found = []
    for tag in ("rotate-0", "rotate-90"):
        result = run(f"taginject tags=image-orientation={tag} ! {EYES}", [STORED[tag](upright)])
        face = max(result.named("facedetect")[0]["faces"], key=lambda face: face["width"])
        found.append(tuple(face[f"eyes->{key}"] for key in ("x", "y", "width", "height")))
    assert found[1] == store_rect(found[0], upright.shape, STORED["rotate-90"])


def detail(picture, rect):
    """How much the middle of a rectangle changes from pixel to pixel."""
    x, y, width, height = rect
    part = picture[y + height // 4 : y + height * 3 // 4, x + width // 4 : x + width * 3 // 4]
    return np.abs(np.diff(part.astype(int), axis=0)).mean()


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_face_in_a_phone_video_is_boxed_and_hidden(tmp_path, degrees):
    store = STORED[f"rotate-{degrees}"]
    footage.ffmpeg([store(faces.portrait("RGB"))] * 2, "-pix_fmt", "yuv420p", tmp_path / "a.mp4")
    # FFmpeg's rotation is anticlockwise.
    rotate = ["-c", "copy", "-metadata:s:v", f"rotate={360 - degrees}", tmp_path / "b.mp4"]
    subprocess.run(["ffmpeg", "-v", "error", "-i", tmp_path / "a.mp4", *rotate], check=True)
    source = f"filesrc location={tmp_path}/b.mp4 ! decodebin"
    frames = run(f"{source} ! vjfacedetect ! boxredact style=fill").frames
    face = store_rect(the_face(), faces.portrait().shape, store)
    assert len(frames) == 2
    for frame in frames:
        assert_alike(rects(frame.boxes), [face])
        assert detail(frame.pixels, face) == 0


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_face_in_a_jpeg_with_exif_orientation_is_boxed_and_hidden(tmp_path, orientation):
    tags = ["rotate-0", "flip-rotate-0", "rotate-180", "flip-rotate-180"]
    tags += ["flip-rotate-270", "rotate-90", "flip-rotate-90", "rotate-270"]
    store, upright = STORED[tags[orientation - 1]], faces.portrait("RGB")
    exif = Image.Exif()
    exif[0x0112] = orientation
    photo, hidden = tmp_path / "photo.jpg", tmp_path / "hidden.jpg"
    Image.fromarray(store(upright)).save(photo, exif=exif, quality=95)
    with Image.open(photo) as image:
        assert np.abs(np.asarray(ImageOps.exif_transpose(image)) - upright.astype(int)).mean() < 3
    # Phones put further pictures behind the first.
    photo.write_bytes(photo.read_bytes() * 2)

    decode = f"filesrc location={photo} ! jpegparse ! jpegdec"
    found = rects(run(f"{decode} ! vjfacedetect").frames[0].boxes)
    assert_alike(found, [store_rect(the_face(), upright.shape, store)])

    done = launch(
        *f"{decode} ! videoflip video-direction=auto ! vjfacedetect ! boxredact style=fill "
        f"! videoconvert ! jpegenc snapshot=true ! filesink location={hidden}".split()
    )
    assert done.returncode == 0, done.stderr
    assert hidden.read_bytes().count(b"\xff\xd8\xff") == 1
    with Image.open(hidden) as image:
        assert not image.getexif()
        assert image.size == upright.shape[1::-1]
        assert detail(np.asarray(image), the_face()) < 0.1 < detail(upright, the_face())


@pytest.mark.parametrize("detector", ["vjfacedetect", "hogdetect min-confidence=0.8"])
@pytest.mark.parametrize(("across", "down"), [(2, 1), (1, 2)])
def test_a_squeezed_picture_gives_the_boxes_of_the_whole_one(detector, across, down):
    whole = faces.portrait() if detector == "vjfacedetect" else street("GRAY8")
    squeezed = cv2.resize(whole, None, fx=1 / across, fy=1 / down, interpolation=cv2.INTER_AREA)
    with Pipeline(detector) as pipeline:
        expected = rects(pipeline.push(whole).boxes)
        caps = f"{make_caps(squeezed)},pixel-aspect-ratio={across}/{down}"
        found = rects(pipeline.push(squeezed, caps).boxes)
    assert_alike([(x * across, y * down, w * across, h * down) for x, y, w, h in found], expected)


@pytest.mark.parametrize("detector", ["vjfacedetect", "hogdetect min-confidence=0.8"])
def test_an_interlaced_picture_gives_the_boxes_of_one_field(detector):
    whole = faces.portrait() if detector == "vjfacedetect" else street("GRAY8")
    combed = whole.copy()
    combed[1::2] = np.roll(whole, 30, axis=1)[1::2]
    with Pipeline(detector) as pipeline:
        expected = rects(pipeline.push(whole).boxes)
        found = rects(pipeline.push(combed, f"{make_caps(whole)},interlace-mode=interleaved").boxes)
    assert_alike(found, expected)


def convert_to(format):
    return f"videoconvert dither=none ! video/x-raw,format={format}"


def sink_formats():
    text = Gst.ElementFactory.find("vjfacedetect").get_static_pad_templates()[0].get_caps()
    listed = text.to_string().split("{")[1].split("}")[0]
    names = [name.replace("(string)", "").strip() for name in listed.split(",")]
    return [name for name in names if GstVideo.VideoFormat.from_string(name)]


@pytest.mark.parametrize("format", sink_formats())
def test_every_format_is_analysed_and_covered(format):
    """Nothing outside the box changes, so what lies there keeps its depth."""
    upright = faces.portrait("RGB")
    back = "videoconvert dither=none ! video/x-raw,format=AYUV64"
    before = run(f"{convert_to(format)} ! {back}", [upright]).frames[0].pixels
    found = f"{convert_to(format)} ! vjfacedetect ! boxtrack min-hits=1 ! boxredact style=fill"
    after = run(f"{found} ! {back}", [upright]).frames[0]
    assert_alike(rects(after.boxes), [the_face()])
    assert np.array_equal(after.pixels[:, :40], before[:, :40])
    x, y, width, height = the_face()
    black = after.pixels[y + height // 2, x + width // 2].view(np.uint16)[1:] / 256
    assert black[0] < 17
    assert np.abs(black[1:] - 128).max() < 1
    assert detail(after.pixels, the_face()) == 0
    if not format.startswith("GRAY"):
        assert_alike(skin_of(format), skin_of("Y444"))


@functools.cache
def skin_of(format):
    patch = np.full((64, 96, 3), (40, 90, 160), np.uint8)
    patch[16:48, 32:80] = (224, 172, 140)
    return rects(run(f"{convert_to(format)} ! skinmask blobs=true", [patch]).frames[0].boxes)


X265 = ["-c:v", "libx265", "-preset", "ultrafast", "-x265-params", "log-level=none:pools=none"]
BT2100 = ["-colorspace", "bt2020nc", "-color_primaries", "bt2020", "-color_trc"]
# A file's name, how the format that GStreamer decodes it to begins, and FFmpeg's options.
CODECS = {
    "hevc.mp4": ("I420_10LE", [*X265, "-pix_fmt", "yuv420p10le"]),
    "hevc-444-12.mp4": ("Y444_12LE", [*X265, "-pix_fmt", "yuv444p12le"]),
    "hlg.mp4": ("I420_10LE", [*X265, "-vf", footage.to_hdr("HLG"), *BT2100, "arib-std-b67"]),
    "pq.mp4": ("I420_10LE", [*X265, "-vf", footage.to_hdr("PQ"), *BT2100, "smpte2084"]),
    "h264.mp4": ("I420_10LE", ["-preset", "ultrafast", "-pix_fmt", "yuv420p10le"]),
    "vp9.webm": ("I420_10LE", ["-deadline", "realtime", "-crf", "20", "-pix_fmt", "yuv420p10le"]),
    "prores-422.mov": ("I422_10LE", ["-c:v", "prores", "-pix_fmt", "yuv422p10le"]),
    "prores-4444.mov": ("A444_1", ["-c:v", "prores", "-pix_fmt", "yuva444p10le"]),
    "ntsc-dv.mov": (
        "Y41B",
        ["-c:v", "dvvideo", "-pix_fmt", "yuv411p", "-s", "720x480", "-aspect", "4:3"],
    ),
}
README_PIPELINES = [
    "vjfacedetect ! boxoverlay ! videoconvert",
    'motionblobs ! boxtrack ! boxcount lines="door:0.5,0,0.5,1" ! boxexport',
    "vjfacedetect ! boxredact ! videoconvert ! x264enc speed-preset=ultrafast",
]


@pytest.mark.parametrize("name", CODECS)
def test_what_decoders_give_needs_no_converter(tmp_path, name):
    format, options = CODECS[name]
    pictures = [faces.portrait("RGB").copy() for _ in range(3)]
    pictures[2][200:250, 10:60] = 255
    footage.ffmpeg(pictures, *options, tmp_path / name)
    source = f"filesrc location={tmp_path / name} ! decodebin"
    for pipeline in README_PIPELINES:
        result = run(f"{source} ! {pipeline}")
        assert result.frames
        assert not result.warnings

    frames = run(f"{source} ! motionblobs method=difference ! vjfacedetect").frames
    caps = frames[0].sample.get_caps().get_structure(0)
    assert caps["format"].startswith(format)
    scale = np.tile([360 / caps["width"], 264 / caps["height"]], 2)
    for frame in frames:
        found = rects(box for box in frame.boxes if box["label"] == "face")
        assert_alike([rect * scale for rect in found], [the_face()])
    moved = rects(box for box in frames[2].boxes if box["label"] == "motion")
    assert_alike([rect * scale for rect in moved], [(10, 200, 50, 50)])


@pytest.mark.parametrize("transfer", footage.TRANSFERS)
def test_skin_keeps_its_colour_in_hdr(transfer):
    """Skin tones in the first row, and colours next to them in the second."""
    colours = [
        [(240, 200, 175), (224, 172, 140), (170, 120, 90), (120, 80, 55)],
        [(150, 150, 150), (120, 160, 90), (90, 120, 180), (170, 190, 70)],
    ]
    picture = np.kron(np.array(colours, np.uint8), np.ones((32, 32, 1), np.uint8))
    found = footage.find("skinmask blobs=true", *footage.raw_frames([picture], transfer))
    assert_alike(found[0], [(0, 0, 128, 32)], least=0.9)


@pytest.mark.unsanitized
def test_hdr_loses_little_recall(data):
    pictures = footage.on_one_canvas("faces/fddb")
    recalls = [
        footage.recall("faces/fddb", footage.find("vjfacedetect", *footage.raw_frames(pictures, t)))
        for t in (None, *footage.TRANSFERS)
    ]
    assert min(recalls) >= recalls[0] - 0.02 > 0.6


@pytest.mark.parametrize("detector", ["vjfacedetect min-neighbors=0", "hogdetect grouping=none"])
def test_reuse_changes_no_box(detector):
    still = faces.portrait() if detector.startswith("vj") else street("GRAY8")
    pictures = [still.copy() for _ in range(8)]
    for index, picture in enumerate(pictures[2:]):
        picture[90:130, 60 * index : 60 * index + 40] = 255
    plain, reused = (run(f"{detector} reuse={on}", pictures).frames for on in ("false", "true"))
    assert len({str(frame.boxes) for frame in plain}) > 1
    assert [frame.boxes for frame in reused] == [frame.boxes for frame in plain]


@pytest.mark.parametrize("element", ["vjfacedetect", "motionblobs", "boxoverlay", "boxredact"])
def test_a_source_that_can_give_any_format_gives_a_common_one(element):
    caps = run(f"videotestsrc num-buffers=1 ! {element}").frames[0].sample.get_caps()
    assert caps.get_structure(0).get_string("format") in ("ABGR", "BGRA", "RGBA", "ARGB")
