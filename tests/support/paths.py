# SPDX-License-Identifier: LGPL-2.1-or-later
"""Where the build and the sample data are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("LOOKOUT_BUILD", ROOT / "build")).resolve()
CLIPS = Path(os.environ.get("LOOKOUT_CLIPS", "/usr/share/doc/opencv-doc/examples/data"))
OPENCV_DATA = Path(os.environ.get("LOOKOUT_OPENCV_DATA", "/usr/share/opencv4"))
MEGAMIND = CLIPS / "Megamind.avi"
VTEST = CLIPS / "vtest.avi"

# The labelled research sets, which may not be redistributed. Tests that need them skip without.
DATA = Path(os.environ.get("LOOKOUT_DATA", ROOT.parent / "shared" / "data"))
SCORE = DATA.parent / "tools" / "score"

# Other people's networks, which stay out of the repository. Tests that need them skip without.
MODELS = Path(os.environ.get("LOOKOUT_TEST_MODELS", ROOT.parent / "shared" / "models"))


def cascade(name):
    return (
        OPENCV_DATA / ("lbpcascades" if name.startswith("lbp") else "haarcascades") / f"{name}.xml"
    )


def use_built_plugin():
    """Makes GStreamer, in this process and its children, load the plugin from the build."""
    os.environ["GST_PLUGIN_PATH"] = str(BUILD / "gst")
    os.environ["GST_REGISTRY"] = str(BUILD / "tests" / "registry.bin")
    os.environ["LOOKOUT_MODELS"] = str(MODELS)
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
