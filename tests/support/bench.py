# SPDX-License-Identifier: LGPL-2.1-or-later
"""What the benchmarks share: timing our programs and their peers on the same frames."""

import contextlib
import json
import statistics
import subprocess
import tempfile
import time

from support import paths

FULL_HD = (1920, 1080)
SKIPPED = 77


@contextlib.contextmanager
def frames_file(frames, format="GRAY8"):
    """Yields the options that give `frames` to a timing program."""
    height, width = frames[0].shape[:2]
    height = height * 2 // 3 if format == "I420" else height
    with tempfile.NamedTemporaryFile() as file:
        for frame in frames:
            file.write(frame.tobytes())
        file.flush()
        yield ["--frames", file.name, "--size", f"{width}x{height}", "--format", format]


def time_ours(name, options, *words, backend="cpu", threads=1):
    """The JSON of `bench-<name>`, or None if this machine lacks the backend."""
    command = [paths.BUILD / "tests" / f"bench-{name}", *options, *words]
    command += ["--backend", backend, "--threads", threads]
    done = subprocess.run(list(map(str, command)), capture_output=True)
    if done.returncode == SKIPPED:
        return None
    if done.returncode:
        raise RuntimeError(f"bench-{name} failed: {done.stderr.decode()}")
    return json.loads(done.stdout)


def time_peer(function, frames, seconds=0.5):
    """Milliseconds a frame of the median pass, as the timing programs measure it."""
    function(frames[0])
    passes = []
    while sum(passes) < seconds:
        start = time.perf_counter()
        for frame in frames:
            function(frame)
        passes.append(time.perf_counter() - start)
    return 1000 * statistics.median(passes) / len(frames)


def take_turns(*timers, rounds=5):
    """Each timer's median. They take turns, so that a slow spell of the machine hits all alike."""
    times = zip(*([timer() for timer in timers] for _ in range(rounds)), strict=True)
    return [None if None in each else statistics.median(each) for each in times]


def timer(name, options, *words, **where):
    """A function that gives the milliseconds of `time_ours`, or None."""
    return lambda: (time_ours(name, options, *words, **where) or {}).get("ms")


def print_table(title, header, rows):
    """Prints Markdown. A cell of None is a backend that this machine lacks."""

    def cell(value):
        if isinstance(value, float):
            return f"{value:.3g}" if value < 100 else f"{value:.0f}"
        return "-" if value is None else str(value)

    print(f"\n{title}\n\n| {' | '.join(header)} |\n|{' --- |' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(cell, row))} |", flush=True)
