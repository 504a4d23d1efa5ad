# SPDX-License-Identifier: LGPL-2.1-or-later
"""Sends frames with very many ROI metas, as another detector's, through elements.

    python3 -m support.crowd COUNT LAYOUT DESCRIPTION

Prints how many boxes each frame has at the end. A program, so that a test can cap its resources.
"""

import sys

import numpy as np

from support.pipeline import Gst, GstVideo, Pipeline, make_buffer, make_caps

WIDTH, HEIGHT = 1280, 720
FRAMES = 2


def layout(name, count):
    """Rows of x, y, width, height."""
    random = np.random.default_rng(1)
    if name == "apart":
        at = random.permutation(count)
        return np.c_[at % (WIDTH // 3) * 3, at // (WIDTH // 3) * 3, np.full((count, 2), 2)]
    if name == "strewn":
        return random.integers((0, 0, 8, 8), (WIDTH - 64, HEIGHT - 64, 64, 64), (count, 4))
    assert name == "heap"
    return np.c_[random.integers(0, 200, (count, 2)), np.full((count, 2), 500)]


def main(count, name, description):
    picture = np.random.default_rng(2).integers(0, 256, (HEIGHT, WIDTH), np.uint8)
    crowd = make_buffer(picture)
    for rect in layout(name, int(count)).tolist():
        GstVideo.buffer_add_video_region_of_interest_meta(crowd, "face", *rect)
    roi = GstVideo.video_region_of_interest_meta_api_get_type()
    with Pipeline(description) as pipeline:
        for _ in range(FRAMES):
            frame = pipeline.push(Gst.Buffer.copy_deep(crowd), make_caps(picture))
            if not frame:
                sys.exit(pipeline.result.error)
            is_text = not frame.sample.get_caps().to_string().startswith("video/")
            print(frame.data.count(b'"label"') if is_text else frame.buffer.get_n_meta(roi))


if __name__ == "__main__":
    main(*sys.argv[1:])
