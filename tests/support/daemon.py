"""The real `spinbox` in a process of its own, on loopback."""

import http.client
import json
import re
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).parents[2]
SPINBOX = (sys.executable, "-m", "firmware")


class Daemon:
    def __init__(self, folder, *, panel="virtual", config="", port=0, command=SPINBOX, **popen):
        self.folder, self.data = Path(folder), Path(folder, "data")
        self.port, self.process, self.printed = port, None, ""
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "config.toml").write_text(config)
        self.command = command
        self._arguments = ["run", "--host", "127.0.0.1", "--panel", panel]
        self._arguments += ["--data-dir", self.data, "--config", self.folder / "config.toml"]
        self.env = popen.pop("env", None)
        self.cwd, self._popen = popen.pop("cwd", ROOT), popen

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def arguments(self):
        return [*self._arguments, "--port", str(self.port)]

    def launch(self):
        with (self.folder / "stderr").open("a") as stderr:
            command = [*self.command, *self.arguments]
            options = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True, **self._popen}
            self.process = subprocess.Popen(command, cwd=self.cwd, env=self.env, **options)

    def first_line(self):
        self.launch()
        return self.process.stdout.readline()

    def start(self):
        """A restart keeps the port, as a real box does."""
        self.printed = self.first_line()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.printed)
        assert found, self.stderr
        self.port = int(found[1])
        return self

    def stop(self):
        self.process.terminate()
        status = self.process.wait(20)
        self.kill()
        return status

    def kill(self):
        with self.process:
            self.process.kill()

    @property
    def stderr(self):
        return (self.folder / "stderr").read_text()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=20)

    def request(self, path, body=None):
        """The status, and the answer: parsed if it is JSON."""
        with closing(self.connect()) as connection:
            method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
            connection.request(method, path, sent, {"Content-Type": "application/json"})
            response = connection.getresponse()
            raw = response.read()
            is_json = response.getheader("Content-Type") == "application/json"
            return response.status, json.loads(raw) if is_json else raw

    @property
    def state(self):
        return self.request("/api/state")[1]

    def post(self, route, **body):
        status, answer = self.request(f"/api/{route}", body)
        assert status == 200, answer
        return answer

    def start_game(self, game="gargoyles", players=("Mia", "Leo"), first=0, **options):
        return self.post("matches", game=game, players=players, first=first, **options)

    def change(self, route, **body):
        return self.post(route, revision=self.state["revision"], **body)

    def play(self, *choices):
        return [self.change("actions", choice=choice) for choice in choices][-1]

    def press(self, button):
        for down in (True, False):
            self.post("panel/buttons", button=button, down=down)


class Stream:
    """A phone that listens to /api/events."""

    def __init__(self, daemon):
        self.connection = daemon.connect()
        self.connection.request("GET", "/api/events")
        self.response = self.connection.getresponse()

    def close(self):
        self.response.close()

    def next_state(self):
        """None once the stream has ended."""
        event = None
        while line := self.response.readline():
            if line.startswith(b"event: "):
                event = line[7:].strip()
            elif line.startswith(b"data: ") and event == b"state":
                return json.loads(line[6:])
        return None


def until(condition, seconds=30):
    """Waits for something that must happen. The limit only keeps a failure from hanging."""
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return result
