# SPDX-License-Identifier: LGPL-2.1-or-later
"""A real Mosquitto and a real RTSP server, each on a free port of the loopback address."""

import getpass
import json
import os
import shutil
import socket
import subprocess
import threading
import time

from support import paths

HOST = "127.0.0.1"
PATIENCE = 60  # seconds
POLL = 0.1
MOSQUITTO = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin") or "mosquitto"


def wait_for(condition, patience=PATIENCE):
    """What `condition` returns, once that is true."""
    for _ in range(round(patience / POLL)):
        if result := condition():
            return result
        time.sleep(POLL)
    raise TimeoutError("it did not happen")


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def end(process):
    if process:
        process.kill()
        process.wait()


def make_certificate(folder, name, address=HOST):
    """One that is its own authority."""
    certificate, key = folder / f"{name}.crt", folder / f"{name}.key"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    names = ["-subj", f"/CN={name}", "-addext", f"subjectAltName=IP:{address}"]
    command = ["openssl", *options.split(), *names, "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    return certificate, key


class Broker:
    """Mosquitto, with a subscriber to all topics whose session outlasts a restart. The subscriber
    has a port of its own, so `login` and `tls` apply only to the client under test."""

    def __init__(self, folder, login=None, tls=None):
        self.port, self.own_port = free_port(), free_port()
        self.messages = []  # (topic, payload, QoS)
        self.process = self.subscriber = None
        lines = ["per_listener_settings true", f"user {getpass.getuser()}", "persistence true"]
        lines += [f"persistence_location {folder}/", "max_queued_messages 0", "log_dest none"]
        lines += [f"listener {self.own_port} {HOST}", "allow_anonymous true"]
        lines += [f"listener {self.port} {HOST}", f"allow_anonymous {str(not login).lower()}"]
        if login:
            subprocess.run(["mosquitto_passwd", "-c", "-b", folder / "logins", *login], check=True)
            lines += [f"password_file {folder / 'logins'}"]
        if tls:
            lines += [f"certfile {tls[0]}", f"keyfile {tls[1]}"]
        self.config = folder / "mosquitto.conf"
        self.config.write_text("\n".join(lines) + "\n")

    def __enter__(self):
        self.start()
        session = self.subscribe("-c", "-i", "tests")
        subprocess.run([*session, "-E"], check=True)
        self.subscriber = subprocess.Popen(session, stdout=subprocess.PIPE, text=True)
        threading.Thread(target=self.collect, daemon=True).start()
        return self

    def __exit__(self, *_):
        end(self.subscriber)
        end(self.process)

    def subscribe(self, *more):
        address = ["-h", HOST, "-p", str(self.own_port)]
        return ["mosquitto_sub", *address, "-q", "1", "-t", "#", "-F", "%j", *more]

    def collect(self):
        with self.subscriber.stdout as lines:
            for message in map(json.loads, lines):
                self.messages.append((message["topic"], message["payload"] or "", message["qos"]))

    def start(self):
        self.process = subprocess.Popen([MOSQUITTO, "-c", self.config])
        wait_for(lambda: is_listening(self.port))

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def latest(self, topic):
        return next((payload for at, payload, _ in self.messages[::-1] if at == topic), None)

    def events(self, source="camera"):
        topic = f"lookout/{source}/events"
        return [json.loads(payload) for at, payload, _ in self.messages if at == topic]

    def retained(self):
        """What a new subscriber is told."""
        done = subprocess.run(self.subscribe("--retained-only", "-W", "1"), capture_output=True)
        messages = map(json.loads, done.stdout.splitlines())
        return {message["topic"]: message["payload"] for message in messages}


class RtspCamera:
    """Plays an H.264 clip round and round, `speed` times as fast as its timestamps say."""

    def __init__(self, clip, speed=1, login=None):
        self.port = free_port()
        self.url = f"rtsp://{HOST}:{self.port}/live"
        self.words = [clip, str(self.port), str(speed), *(login or ())]
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        end(self.process)

    def start(self):
        # The server is Debian's, and must not find the libraries of another GStreamer under test.
        script = paths.ROOT / "tests" / "support" / "rtsp_server.py"
        self.process = subprocess.Popen(
            ["/usr/bin/python3", script, *self.words], stdin=subprocess.PIPE, bufsize=0, env={}
        )
        wait_for(lambda: is_listening(self.port))

    def stop(self):
        end(self.process)

    def cut(self):
        """Hangs up on every client, and goes on listening."""
        self.process.stdin.write(b"\n")
