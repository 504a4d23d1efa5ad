# SPDX-License-Identifier: LGPL-2.1-or-later
"""The source is laid out in layers, and includes point one way."""

import re

import pytest
from support import paths

# A folder may include itself and the folders in the rows above it.
LAYERS = [
    ["kernels/core"],
    ["kernels/results"],
    ["kernels/image", "kernels/mask"],
    ["kernels/cascade", "kernels/hog", "kernels/net", "kernels/skin", "kernels/motion"],
    ["kernels/track", "kernels/count"],
    ["kernels/redact", "kernels/draw"],
    ["kernels/formats"],
    ["kernels/train", "kernels/publish"],
    ["gst/cuda", "gst/meta"],
    ["gst/base"],
    ["gst/elements"],
]
ROW = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}


def sources(*tops):
    files = (file for top in tops for file in (paths.ROOT / top).glob("*/**/*"))
    return [file for file in files if file.suffix in (".c", ".h", ".cu", ".cuh")]


def folder_of(file):
    return "/".join(file.relative_to(paths.ROOT).parts[:2])


def wrong_includes(folder, text):
    for header in re.findall(r'^#include "([^"]+)"', text, re.MULTILINE):
        for target in (f"{top}/{header.split('/')[0]}" for top in ("kernels", "gst")):
            own = target == folder and folder != "gst/elements"
            if target in ROW and not own and ROW[target] >= ROW[folder]:
                yield header
        if ".." in header:
            yield header


def test_includes_point_up():
    wrong = [
        f"{file.relative_to(paths.ROOT)}: {header}"
        for file in sources("kernels", "gst")
        for header in wrong_includes(folder_of(file), file.read_text())
    ]
    assert not wrong


@pytest.mark.parametrize(
    "folder, header",
    [
        ("kernels/core", "results/box.h"),
        ("kernels/hog", "cascade/model.h"),
        ("kernels/draw", "base/element.h"),
        ("gst/elements", "elements/boxtrack.c"),
    ],
)
def test_a_wrong_include_is_found(folder, header):
    assert list(wrong_includes(folder, f'#include "{header}"\n')) == [header]


def test_kernels_know_nothing_of_gstreamer():
    assert not [file for file in sources("kernels") if "#include <gst/" in file.read_text()]


def test_only_meta_and_cuda_ask_for_the_version():
    asking = {
        folder_of(file)
        for file in sources("gst", "tools")
        if re.search(r"GST_CHECK_VERSION|gst_version\(", file.read_text())
    }
    assert asking <= {"gst/meta", "gst/cuda"}


@pytest.mark.parametrize("file", sorted(paths.ROOT.glob("gst/elements/*.c")), ids=lambda f: f.stem)
def test_an_element_starts_with_its_documentation(file):
    block = re.match(r"/\* SPDX[^\n]*\n/\*\*(.*?)\*/", file.read_text(), re.DOTALL)[1]
    assert f"SECTION:element-{file.stem}" in block and "gst-launch-1.0" in block
