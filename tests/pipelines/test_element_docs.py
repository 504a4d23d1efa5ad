# SPDX-License-Identifier: LGPL-2.1-or-later
"""The tables of properties in docs/ say what gst-inspect-1.0 does."""

import re
import subprocess

import pytest
from support import paths

INHERITED = set(
    "name parent qos blocksize async sync enable-last-sample last-sample max-bitrate max-lateness"
    " processing-deadline render-delay stats throttle-time ts-offset".split()
)
INDEX = (paths.ROOT / "docs" / "elements.md").read_text()
ELEMENTS = sorted(page.stem for page in paths.ROOT.glob("docs/elements/*.md"))


def inspect(name):
    paths.use_built_plugin()
    return subprocess.check_output(["gst-inspect-1.0", "--no-colors", name], text=True)


def inspected_defaults(element):
    text = inspect(element).partition("Element Properties:")[2].partition("Element Actions:")[0]
    parts = re.split(r"^  ([\w-]+) *: ", text, flags=re.MULTILINE)
    return {
        name: re.search(r"Default: *(.*)", about)[1].strip()
        for name, about in zip(parts[1::2], parts[2::2], strict=True)
        if name not in INHERITED
    }


def table_defaults(text):
    tables = re.findall(r"^\| (?:Property|Name) \| Default \|.*\n((?:\|.*\n)+)", text, re.MULTILINE)
    rows = (row.split("|") for table in tables for row in table.splitlines()[1:])
    return {name: row[2].strip() for row in rows for name in re.findall(r"`([\w-]+)`", row[1])}


def documented_defaults(element, properties):
    sections = dict(re.findall(r"^## ([^\n]*)\n(.*?)(?=^## |\Z)", INDEX, re.MULTILINE | re.DOTALL))
    text = sections["Every analyser"] if "backend" in properties else ""
    text += sections["Every detector"] if "gate" in properties else ""
    return table_defaults(text + (paths.ROOT / "docs" / "elements" / f"{element}.md").read_text())


def normal(default):
    word = default.rpartition(", ")[2].strip('`"')
    try:
        return float(word)
    except ValueError:
        return "" if word in ("null", "empty", "none", "unset", "all") else word


def test_every_element_is_listed():
    built = sorted(re.findall(r"^  (\w+): ", inspect("lookout"), re.MULTILINE))
    assert built == sorted(re.findall(r"^\| \[`(\w+)`\]", INDEX, re.MULTILINE)) == ELEMENTS


@pytest.mark.parametrize("element", ELEMENTS)
def test_properties_and_defaults(element):
    actual = inspected_defaults(element)
    documented = documented_defaults(element, actual)
    assert sorted(documented) == sorted(actual)
    stated = {
        name: normal(text) for name, text in documented.items() if text not in ("by element", "")
    }
    assert stated == {name: normal(actual[name]) for name in stated}


def test_links_lead_somewhere():
    pages = [
        paths.ROOT / "README.md",
        *paths.ROOT.glob("docs/**/*.md"),
        *paths.ROOT.glob("cascades/**/*.md"),
    ]
    broken = [
        f"{page.name}: {target}"
        for page in pages
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
        if not (page.parent / target).exists()
    ]
    assert not broken
