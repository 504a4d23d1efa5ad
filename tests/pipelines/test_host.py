# SPDX-License-Identifier: LGPL-2.1-or-later
"""The plugin inside someone else's process: its threads and its log."""

import os
import re
import subprocess
import sys

import pytest
from support.pipeline import launch

APPLICATION = """
import os, gi
gi.require_version("Gst", "1.0")
from gi.repository import Gst
before = os.sched_getaffinity(0)
Gst.init([])
chain = "videotestsrc num-buffers=2 ! vjfacedetect name=d backend=cpu ! fakesink"
pipeline = Gst.parse_launch(chain)
seen = []
def note(*_):
    seen.append(os.sched_getaffinity(0))
    return Gst.PadProbeReturn.OK
pipeline.get_by_name("d").get_static_pad("src").add_probe(Gst.PadProbeType.BUFFER, note)
pipeline.set_state(Gst.State.PLAYING)
pipeline.get_bus().timed_pop_filtered(60 * Gst.SECOND, Gst.MessageType.EOS)
print(seen == [before] * 2 and os.sched_getaffinity(0) == before)
pipeline.set_state(Gst.State.NULL)
"""
CHAIN = "videotestsrc num-buffers=9 pattern=ball ! vjfacedetect ! motionblobs ! boxtrack ! fakesink"


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="there is one core")
@pytest.mark.parametrize("setting", ["OMP_PROC_BIND=true", "OMP_PLACES=cores"])
def test_no_thread_of_the_application_is_pinned(setting):
    environment = os.environ | dict([setting.split("=")])
    command = [sys.executable, "-c", APPLICATION]
    assert subprocess.check_output(command, env=environment, text=True) == "True\n"


def log(categories):
    environment = os.environ | {"GST_DEBUG": categories, "GST_DEBUG_NO_COLOR": "1"}
    return launch(*CHAIN.split(), env=environment).stderr


@pytest.mark.parametrize("categories", ["vjfacedetect:4", "lookout:4"])
def test_info_says_what_was_chosen(categories):
    text = log(categories)
    assert "loaded the model" in text and "memory:SystemMemory" in text
    assert re.search(r"running on .*\(backend (cpu|cuda)\)", text) and "boxes in" not in text
    assert ("<motionblobs0>" in text) == (categories == "lookout:4")


def test_log_gives_each_frame():
    text = log("boxtrack:6")
    assert len(re.findall(r"frame \d+ at [\d.]+ s: \d+ boxes in [\d.]+ ms", text)) == 9
    assert re.search(r"motion at \d+,\d+, \d+x\d+", text)
