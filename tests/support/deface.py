# SPDX-License-Identifier: LGPL-2.1-or-later
"""deface, the peer of lookout-redact. LOOKOUT_DEFACE names one that is installed already."""

import functools
import os
import subprocess
import sys
from pathlib import Path

from support import paths

# With ONNX Runtime it is faster than with OpenCV alone.
PACKAGES = "deface==1.5.0", "onnx", "onnxruntime"


@functools.cache
def program():
    venv = paths.BUILD / "deface"
    path = Path(os.environ.get("LOOKOUT_DEFACE", venv / "bin" / "deface"))
    if not path.exists():
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin" / "pip", "install", "-q", *PACKAGES], check=True)
    return path


def run(*words):
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "1"}
    subprocess.run([program(), *words], check=True, capture_output=True, env=environment)
