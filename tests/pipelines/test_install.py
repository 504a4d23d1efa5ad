# SPDX-License-Identifier: LGPL-2.1-or-later
"""What `meson install` puts down works away from the checkout."""

import json
import os
import re
import subprocess

import pytest
from support import paths
from support.pipeline import Gst, launch

pytestmark = pytest.mark.unsanitized


def output_of(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("destdir")
    # `ninja uninstall` needs the log of the last real installation.
    log = paths.BUILD / "meson-logs" / "install-log.txt"
    kept = log.exists() and log.rename(log.with_suffix(".kept"))
    try:
        output_of("meson", "install", "-C", paths.BUILD, "--no-rebuild", "--destdir", root)
    finally:
        log.unlink(missing_ok=True)
        if kept:
            kept.rename(log)
    return root


def only(root, pattern):
    (path,) = root.rglob(pattern)
    return path


def test_the_plugin_goes_where_gstreamer_looks(root):
    options = json.loads(output_of("meson", "introspect", "--buildoptions", paths.BUILD))
    values = {option["name"]: option["value"] for option in options}
    if values["prefix"] != "/usr/local" or values["plugin_dir"]:
        pytest.skip("this build names its own place")
    folder = "/" / only(root, "libgstlookout.so").parent.relative_to(root)
    assert folder.samefile(os.path.dirname(Gst.Registry.get().find_plugin("app").get_filename()))


def test_a_pipeline_runs_from_there(root, tmp_path):
    folder = only(root, "libgstlookout.so").parent
    env = os.environ | {"GST_PLUGIN_PATH": str(folder), "GST_REGISTRY": str(tmp_path / "registry")}
    assert str(folder) in output_of("gst-inspect-1.0", "lookout", env=env)
    words = (
        f"filesrc location={paths.MEGAMIND} ! decodebin ! video/x-raw ! identity eos-after=10"
        " ! vjfacedetect ! hogdetect ! boxtrack ! boxredact ! boxoverlay ! boxexport ! fdsink"
    )
    done = launch(*words.split(), env=env, cwd=tmp_path, check=True)
    last = json.loads(done.stdout.splitlines()[-1])
    assert any(box["label"] == "face" and box.get("track") for box in last["boxes"])


@pytest.mark.parametrize(
    "program", [f"lookout-{name}" for name in ("train", "eval", "models", "redact", "count")]
)
def test_programs_and_their_pages(root, program):
    if not (paths.BUILD / "tools" / program).exists():
        pytest.skip(f"{program} was not built")
    assert output_of(only(root, f"bin/{program}"), "--version").startswith(program)
    assert only(root, f"man/man1/{program}.1").stat().st_size


def test_nothing_depends_on_cuda(root):
    needed = re.findall(r"NEEDED.*", output_of("readelf", "-d", only(root, "libgstlookout.so")))
    assert needed and not [line for line in needed if "cuda" in line]


def test_notices_come_along(root):
    docs = only(root, "doc/gst-lookout")
    assert "Intel Corporation" in only(docs, "*.NOTICE").read_text()
    assert (docs / "COPYING").exists() and (docs / "docs" / "install.md").exists()
    for recipe in (paths.ROOT / "cascades").glob("*/README.md"):
        assert "Provenance" in (docs / recipe.relative_to(paths.ROOT)).read_text()


def test_the_debian_package_has_the_version_of_the_build():
    version = json.loads(output_of("meson", "introspect", "--projectinfo", paths.BUILD))["version"]
    assert (paths.ROOT / "debian" / "changelog").read_text().startswith(f"gst-lookout ({version})")
