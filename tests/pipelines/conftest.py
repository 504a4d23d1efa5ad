# SPDX-License-Identifier: LGPL-2.1-or-later
import re
import shutil
import signal

import pytest
from support import paths
from support.pipeline import run

# Tests interrupt programs, which would inherit a background job's deafness to that.
signal.signal(signal.SIGINT, signal.default_int_handler)


# Whole programs, servers, and comparisons with OpenCV on long clips.
SLOW_FILES = re.compile(r"test_(count_|redact_|train|eval|dataset|printed|boxmqttsink|\w+_opencv)")


def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FILES.match(item.path.name):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def data():
    """The folder of the labelled research sets."""
    if not paths.DATA.is_dir():
        pytest.skip("the research data sets are absent; LOOKOUT_DATA names their folder")
    return paths.DATA


@pytest.fixture(scope="session")
def models():
    """The folder of the YuNet and FastestDet networks."""
    if not paths.MODELS.is_dir():
        pytest.skip("the networks are absent; LOOKOUT_TEST_MODELS names their folder")
    return paths.MODELS


@pytest.fixture(scope="session")
def gpu():
    result = run("videotestsrc num-buffers=1 ! vjfacedetect backend=cuda", may_fail=True)
    if result.error:
        pytest.skip(result.error)


@pytest.fixture
def mpi():
    if "LK_HAVE_MPI 1" not in (paths.BUILD / "config.h").read_text() or not shutil.which("mpirun"):
        pytest.skip("there is no MPI")
