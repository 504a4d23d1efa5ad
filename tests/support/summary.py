# SPDX-License-Identifier: LGPL-2.1-or-later
"""Adds up the results that tests/run left in a folder, and names what was skipped."""

import collections
import re
import sys
from pathlib import Path
from xml.etree import ElementTree


def junit_results(path):
    for case in ElementTree.parse(path).iter("testcase"):
        name, skipped = case.get("name"), case.find("skipped")
        if case.find("failure") is not None or case.find("error") is not None:
            yield "failed", name, ""
        elif skipped is not None:
            output = case.findtext("system-out", "").strip().rpartition("\n")[2]
            yield "skipped", name, skipped.get("message") or output
        else:
            yield "passed", name, ""


def step_results(log):
    """A step reports in JUnit XML, in TAP, or only by its exit status."""
    if log.with_suffix(".xml").exists():
        results = list(junit_results(log.with_suffix(".xml")))
    else:
        lines = re.findall(
            r"^(ok|not ok) - (.*?)(?: # SKIP (.*))?$", log.read_text(errors="replace"), re.M
        )
        results = [
            ("skipped" if why else "passed" if word == "ok" else "failed", name, why)
            for word, name, why in lines
        ]
    failed = log.with_suffix(".failed").exists()
    if not results or (failed and all(outcome != "failed" for outcome, _, _ in results)):
        results.append(("failed" if failed else "passed", log.stem, ""))
    return [(outcome, f"{log.stem}: {name}", why) for outcome, name, why in results]


def main(folder):
    results = [result for log in sorted(folder.glob("*.log")) for result in step_results(log)]
    for wanted in ("skipped", "failed"):
        for outcome, name, why in results:
            if outcome == wanted:
                print(f"{outcome.upper()} {name}" + (f" ({why})" if why else ""))
    counts = collections.Counter(outcome for outcome, _, _ in results)
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    return counts["failed"] > 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
