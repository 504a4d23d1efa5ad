# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-redact's output is its input, but for the faces and the tags. FFmpeg is the judge."""

import subprocess

import cv2
import numpy as np
import pytest
from PIL import Image, ImageCms
from support.redaction import (
    ffmpeg,
    frame_times,
    hidden_share,
    probe,
    read_gray,
    redact,
    scene,
    write_video,
)

PICTURE = "-f lavfi -i testsrc2=s=64x64:r=25:d={}"
SOUND = "-f lavfi -i sine=f={}:d={}:beep_factor=3"
FACE = (20, 30)


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """H.264 with B-frames and one key frame, and AAC."""
    path = tmp_path_factory.mktemp("clip") / "clip.mp4"
    return ffmpeg(f"{PICTURE.format(3)} {SOUND.format(440, 3)} -g 250 -crf 10", path)


def assert_same_video(source, target, tolerance=0.0011):
    before, after = read_gray(source), read_gray(target)
    assert after.shape == before.shape
    assert np.abs(after.astype(int) - before).mean((1, 2)).max() < 5
    assert frame_times(target) == pytest.approx(frame_times(source), abs=tolerance)


def length(path):
    return float(probe(path)["format"]["duration"])


def samples(path, track=0):
    return np.frombuffer(ffmpeg(f"-i {path} -map 0:a:{track} -f s16le", "-"), np.int16)


def packets(path, track=0):
    return ffmpeg(f"-i {path} -map 0:a:{track} -c copy -f data", "-")


def test_an_mp4_keeps_its_frames_length_and_sound(clip, tmp_path):
    done = redact(clip, tmp_path / "out.mp4")
    assert "75 frames, 0 tracks hidden, 0 frames covered whole" in done.stdout and not done.stderr
    assert_same_video(clip, tmp_path / "out.mp4")
    assert length(tmp_path / "out.mp4") == pytest.approx(length(clip), abs=0.002)
    assert packets(tmp_path / "out.mp4") == packets(clip)
    assert np.array_equal(samples(tmp_path / "out.mp4"), samples(clip))


@pytest.mark.parametrize("cut", ["-ss 2", "-ss 0.9 -t 1"])
@pytest.mark.unsanitized
def test_a_trimmed_mp4(clip, tmp_path, cut):
    """An MP4 cut with `ffmpeg -ss 4 -c copy`: plays, with the frames that the input shows."""
    source = ffmpeg(f"{cut} -i {clip} -c copy", tmp_path / "in.mp4")
    redact(source, tmp_path / "out.mp4")
    assert_same_video(source, tmp_path / "out.mp4", tolerance=0.021)
    before, after = samples(source), samples(tmp_path / "out.mp4")
    assert len(after) == len(before) and np.abs(after - before.astype(int)).mean() < 30


@pytest.mark.parametrize(
    "name, options",
    [
        ("no-edit-list.mp4", "-use_editlist 0"),
        ("fragments.mp4", "-g 10 -movflags frag_keyframe+empty_moov"),
        ("late.ts", "-c:v libx264 -c:a mp2 -output_ts_offset 5000"),
        ("camcorder.m2ts", "-c:v libx264 -c:a ac3"),
        ("pcm.mov", "-c:a pcm_s24le"),
    ],
)
@pytest.mark.unsanitized
def test_picture_and_sound_stay_in_step(tmp_path, name, options):
    def onset(path):
        sound = ffmpeg(f"-i {path} -vn -af aresample=8000:async=1:first_pts=0 -f s16le", "-")
        return np.argmax(np.frombuffer(sound, np.int16) > 8000) / 8000

    tone = "-f lavfi -i aevalsrc=gt(t\\,0.5)*sin(3000*t):d=1:s=48000"
    source = ffmpeg(f"{PICTURE.format(1)} {tone} {options}", tmp_path / name)
    redact(source, tmp_path / "out.mp4")
    assert_same_video(source, tmp_path / "out.mp4")
    assert onset(tmp_path / "out.mp4") == pytest.approx(onset(source), abs=0.002)


@pytest.mark.unsanitized
def test_b_frames_in_an_avi(tmp_path):
    source = ffmpeg(f"{PICTURE.format(1)} -c:v mpeg4 -bf 2", tmp_path / "in.avi")
    redact(source, tmp_path / "out.mp4")
    assert np.diff(frame_times(tmp_path / "out.mp4")) == pytest.approx([0.04] * 24)


@pytest.mark.parametrize("kind", ["mp4", "mkv"])
@pytest.mark.unsanitized
def test_a_variable_rate(tmp_path, kind):
    """A variable-rate clip whose last frames are far apart: every frame, and the same length."""
    chosen = "select=lt(n\\,20)+eq(n\\,60)+eq(n\\,120)+eq(n\\,190)"
    source = ffmpeg(f"{PICTURE.format(8)} -vf {chosen} -vsync vfr", tmp_path / f"in.{kind}")
    redact(source, tmp_path / f"out.{kind}")
    assert_same_video(source, tmp_path / f"out.{kind}")
    assert length(tmp_path / f"out.{kind}") == pytest.approx(length(source), abs=0.002)
    assert "varies" in redact(source, tmp_path / "out.avi", status=1).stderr


@pytest.mark.parametrize(
    "kind, name, codecs",
    [
        ("MOV", "mov", ["h264", "aac"]),
        ("mkv", "matroska", ["h264", "aac"]),
        ("webm", "webm", ["vp9", "opus"]),
        ("ts", "mpegts", ["h264", "aac"]),
        ("avi", "avi", ["h264", "aac"]),
    ],
)
@pytest.mark.unsanitized
def test_containers(clip, tmp_path, kind, name, codecs):
    target = tmp_path / f"out.{kind}"
    redact(clip, target)
    found = probe(target)
    assert name in found["format"]["format_name"]
    assert [stream["codec_name"] for stream in found["streams"]] == codecs
    assert "creation_time" not in str(found)
    assert float(found["format"]["duration"]) == pytest.approx(3, abs=0.05)
    redact(target, tmp_path / "back.mp4")
    assert_same_video(clip, tmp_path / "back.mp4", tolerance=0.03)
    assert len(samples(tmp_path / "back.mp4")) > 2.9 * 44100


@pytest.mark.unsanitized
def test_every_sound_track_is_copied(tmp_path):
    inputs = f"{PICTURE.format(1)} {SOUND.format(300, 1)} -itsoffset 0.4 {SOUND.format(900, 2)}"
    tracks = "-map 0 -map 1 -map 2 -map 1 -c:a:0 flac -c:a:1 ac3 -c:a:2 pcm_s24le"
    source = ffmpeg(f"{inputs} {tracks} -metadata:s:a:1 language=fra", tmp_path / "in.mkv")
    redact(source, tmp_path / "out.mkv")
    for track in range(3):
        assert packets(tmp_path / "out.mkv", track) == packets(source, track)
    assert "track 1 (audio/x-flac) cannot be copied" in redact(source, tmp_path / "o.mp4").stdout
    for target in ("out.mkv", "o.mp4"):
        late = probe(tmp_path / target)["streams"][2]
        assert float(late["start_time"]) == pytest.approx(0.4, abs=0.01)
        assert late["tags"]["language"] in ("fra", "fre")
    redact(source, tmp_path / "silent.mkv", "--no-audio")
    assert len(probe(tmp_path / "silent.mkv")["streams"]) == 1


@pytest.mark.parametrize(
    "name, options",
    [
        ("hlg.mp4", "-c:v libx265 -x265-params log-level=none -pix_fmt yuv420p10le {hlg}"),
        ("prores.mov", "-c:v prores_ks -pix_fmt yuv422p10le {hd}"),
        ("full.mkv", "-pix_fmt yuvj420p {hd}"),
        ("422.mkv", "-pix_fmt yuv422p"),
        ("wide.mp4", "-pix_fmt yuv420p -vf setsar=4/3"),
        ("odd.mp4", "-pix_fmt yuv444p -vf scale=191:111,setsar=1"),
    ],
)
@pytest.mark.unsanitized
def test_size_colorimetry_and_depth(tmp_path, name, options):
    hlg = "-colorspace bt2020nc -color_primaries bt2020 -color_trc arib-std-b67"
    hd = "-colorspace bt709 -color_primaries bt709 -color_trc bt709"
    source = write_video(tmp_path / name, [scene(FACE)] * 2, options.format(hlg=hlg, hd=hd))
    redact(source, tmp_path / "out.mp4", "--style", "fill")
    before, after = (probe(path)["streams"][0] for path in (source, tmp_path / "out.mp4"))
    keys = "width height pix_fmt sample_aspect_ratio r_frame_rate color_range color_space"
    keys = [key for key in [*keys.split(), "color_transfer", "color_primaries"] if key in before]
    assert {key: after[key] for key in keys} == {key: before[key] for key in keys}
    frames = read_gray(tmp_path / "out.mp4")
    assert hidden_share(frames[0], FACE) == 1 and abs(int(frames[0, 100, 180]) - 128) < 3


@pytest.mark.parametrize("degrees", [90, 180])
@pytest.mark.unsanitized
def test_a_phone_video(tmp_path, degrees):
    stored = np.ascontiguousarray(np.rot90(scene(FACE), -degrees // 90))
    plain = write_video(tmp_path / "plain.mp4", [stored] * 3)
    (tmp_path / "words.srt").write_text("1\n00:00:00,000 --> 00:00:00,100\nSecret words\n")
    tags = "location=+48.85+002.29/", "creation_time=2020-01-02T03:04:05Z", "make=Secret"
    options = f"-c copy -c:s mov_text -timecode 01:02:03:04 -metadata:s:v rotate={degrees}"
    options += "".join(f" -metadata {tag}" for tag in tags)
    source = ffmpeg(f"-i {plain} -i {tmp_path}/words.srt {options}", tmp_path / "in.mov")
    assert len(probe(source)["streams"]) == 3 and read_gray(source).shape == (3, 112, 192)

    redact(source, tmp_path / "out.mov", "--style", "fill")
    frames, found = read_gray(tmp_path / "out.mov"), probe(tmp_path / "out.mov")
    assert frames.shape == (3, 112, 192) and hidden_share(frames[0], FACE) == 1
    assert len(found["streams"]) == 1 and "creation_time" not in str(found)
    for secret in (b"Secret", b"48.85", b"2020"):
        assert secret not in (tmp_path / "out.mov").read_bytes()


@pytest.fixture(scope="module")
def joined(tmp_path_factory):
    """The packets of two transport streams, of five frames each and two sizes."""
    folder = tmp_path_factory.mktemp("joined")
    small = write_video(folder / "a.ts", [scene(FACE)] * 5, "-pix_fmt yuv420p -bf 0")
    large = [cv2.resize(scene(FACE), None, fx=1.5, fy=1.5)] * 5
    large = write_video(folder / "b.ts", large, "-pix_fmt yuv420p -bf 0 -output_ts_offset 0.2")
    return np.frombuffer(small.read_bytes() + large.read_bytes(), np.uint8).reshape(-1, 188)


@pytest.mark.unsanitized
def test_a_change_of_size(joined, tmp_path):
    packets = joined.copy()
    video = (packets[:, 1] & 0x1F == 1) & (packets[:, 2] == 0)  # FFmpeg's first PID is 0x100
    packets[video, 3] = packets[video, 3] & 0xF0 | np.arange(video.sum()) % 16  # one numbering
    packets.tofile(tmp_path / "in.ts")
    assert "size changes" in redact(tmp_path / "in.ts", tmp_path / "o.mp4", "--style=fill").stdout
    frames = read_gray(tmp_path / "o.mp4")
    assert frames.shape == (10, 112, 192) and all(hidden_share(f, FACE) == 1 for f in frames)


@pytest.mark.unsanitized
def test_frames_are_not_lost_in_silence_at_a_join(joined, tmp_path):
    """GStreamer 1.28 drops frames where the packets' numbers start again, and 1.22 does not."""
    joined.tofile(tmp_path / "in.ts")
    said = redact(tmp_path / "in.ts", tmp_path / "a.mp4", "--accept-damage").stdout
    assert ("damaged" in said) == (len(frame_times(tmp_path / "a.mp4")) < 10)
    if "damaged" in said:
        assert "joined" in redact(tmp_path / "in.ts", tmp_path / "b.mp4", status=1).stderr


def exiftool(*words):
    return subprocess.check_output(["exiftool", *map(str, words)], text=True)


def test_a_photo_with_tags(tmp_path):
    """`in.jpg out.jpg`, with GPS tags and a thumbnail: a JPEG, upright, with neither."""
    source, target, thumbnail = (tmp_path / name for name in ("in.jpg", "out.jpg", "thumb.jpg"))
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    stored = Image.fromarray(np.rot90(scene(FACE)[:, :, ::-1]))
    stored.save(source, quality=95, icc_profile=profile)
    stored.resize((28, 48)).save(thumbnail)
    tags = "-Orientation#=6", "-GPSLatitude=48.85", "-Make=Secret", "-Comment=Secret"
    exiftool(*tags, f"-ThumbnailImage<={thumbnail}", "-overwrite_original", source)
    assert "Thumbnail Image" in exiftool(source)

    assert "1 frame, 1 track hidden" in redact(source, target, "--style", "fill").stdout
    with Image.open(target) as photo:
        assert (photo.format, photo.size) == ("JPEG", (192, 112))
        assert photo.info["icc_profile"] == profile
        assert hidden_share(np.asarray(photo.convert("L")), FACE) == 1
    assert not any(word in exiftool(target) for word in ("GPS", "Thumb", "Secret", "Orientation"))
    assert target.read_bytes().count(b"\xff\xd8\xff") == 1


@pytest.mark.parametrize("kind", ["png", "tiff"])
def test_a_lossless_photo_changes_only_at_the_face(tmp_path, kind):
    picture = np.dstack([scene(FACE, size=(191, 111)), np.full((111, 191), 255, np.uint8)])
    picture[:, 150:, 3] = 100 if kind == "png" else 255
    cv2.imwrite(str(tmp_path / "in.png"), picture)
    redact(tmp_path / "in.png", tmp_path / f"out.{kind}", "--shape", "ellipse")
    after = cv2.imread(str(tmp_path / f"out.{kind}"), cv2.IMREAD_UNCHANGED)
    assert np.array_equal(after[:, 100:], picture[:, 100:])
    assert after[48:68, 38:58, 1].std() < picture[48:68, 38:58, 1].std() / 2
