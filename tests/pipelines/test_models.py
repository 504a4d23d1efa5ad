# SPDX-License-Identifier: LGPL-2.1-or-later
"""lookout-models, against a server on this machine."""

import os
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support import paths

FILE = "yunet_n_dynamic.onnx"
SIZE = 322906


class Handler(BaseHTTPRequestHandler):
    """Serves `server.body`; the first part of the path says how."""

    def do_GET(self):
        self.server.requests.append(self.path)
        way = self.path.split("/")[1]
        if way in ("moved", "loop"):
            self.send_response(302)
            self.send_header("Location", f"/files/{FILE}" if way == "moved" else self.path)
            self.end_headers()
        elif way == "missing":
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Length", str(len(self.server.body)))
            self.end_headers()
            self.wfile.write(self.server.body[: 1000 if way == "cut" else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.requests = bytes(SIZE), []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "gst-lookout" / "models"


@pytest.fixture
def tool(tmp_path, server):
    def call(*words, url=f"{server.url}/files", folders=""):
        env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        env |= {
            "XDG_CACHE_HOME": str(tmp_path),
            "LOOKOUT_MODELS": folders,
            "LOOKOUT_MODELS_URL": url,
        }
        command = [paths.BUILD / "tools" / "lookout-models", *words]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)

    return call


def test_the_list_gives_size_licence_and_source(tool):
    rows = {line.split()[0]: line for line in tool("list").stdout.splitlines()}
    assert {"yunet", "yunet-small", "fastestdet"} <= set(rows)
    for part in ("323 kB", "Apache-2.0", "absent", "ShiqiYu/libfacedetection.train"):
        assert part in rows["yunet"]


def test_the_catalogue_has_the_sums_of_the_makers_files(tool, models):
    rows = tool("list", folders=str(models)).stdout.splitlines()[1:]
    assert rows and all(" present " in row for row in rows)


@pytest.mark.parametrize("way", ["files", "moved"])
def test_a_model_is_fetched_once(tool, server, cache, models, way):
    server.body = (models / FILE).read_bytes()
    done = tool("fetch", "yunet", url=f"{server.url}/{way}/")
    assert done.returncode == 0 and "Apache-2.0" in done.stderr and "%" not in done.stderr
    assert [file.read_bytes() for file in cache.iterdir()] == [server.body]
    assert tool("path", "YuNet").stdout == f"{cache / FILE}\n"
    server.requests.clear()
    assert tool("fetch", "yunet").returncode == 0 and not server.requests


def test_a_damaged_copy_in_the_cache_is_replaced(tool, server, cache, models):
    server.body = (models / FILE).read_bytes()
    cache.mkdir(parents=True)
    (cache / FILE).write_bytes(server.body[:100])
    assert "differs" in tool("list").stdout
    assert "100%" in tool("fetch", "--progress", "yunet").stderr
    assert (cache / FILE).read_bytes() == server.body


@pytest.mark.parametrize(
    ("way", "size", "cause"),
    [
        ("files", SIZE, "SHA-256"),
        ("files", SIZE + 5000, "longer than"),
        ("cut", SIZE, f"after 1000 of {SIZE} bytes"),
        ("missing", SIZE, "404"),
        ("loop", SIZE, "redirects"),
    ],
)
def test_a_bad_download_leaves_nothing(tool, server, cache, way, size, cause):
    server.body = bytes(size)
    done = tool("fetch", "yunet", url=f"{server.url}/{way}")
    assert done.returncode == 1 and cause in done.stderr
    assert not list(cache.iterdir())


def test_without_a_network_the_error_names_the_address(tool, cache):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        done = tool("fetch", "yunet", url=url)
    assert done.returncode == 1 and f"cannot fetch 'yunet' from {url}/{FILE}" in done.stderr
    assert not list(cache.iterdir())


def test_folders_come_before_the_cache_and_are_never_written(tool, tmp_path, cache):
    own = tmp_path / "own"
    for folder in (own, cache):
        folder.mkdir(parents=True)
        (folder / FILE).write_bytes(b"mine")
    folders = f"{tmp_path / 'absent'}::{own}"
    assert tool("path", "yunet", folders=folders).stdout == f"{own / FILE}\n"
    done = tool("fetch", "yunet", folders=folders)
    assert done.returncode == 1 and "not the makers' file" in done.stderr
    assert (own / FILE).read_bytes() == b"mine"


def test_the_path_of_an_absent_model_gives_the_command(tool):
    done = tool("path", "fastestdet")
    assert (done.returncode, done.stdout) == (1, "")
    assert "lookout-models fetch fastestdet" in done.stderr


@pytest.mark.parametrize(
    "words", ["", "get yunet", "fetch", "fetch yunet nope", "path yunet yunet", "list --nope"]
)
def test_a_wrong_command_line_exits_with_2(tool, server, words):
    done = tool(*words.split())
    assert done.returncode == 2 and done.stderr and not server.requests
