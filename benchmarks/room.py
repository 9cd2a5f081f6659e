"""Phones on bare sockets, so that the client's own work hides little."""

import json
import random
import socket
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from secrets import token_hex

from tests.families.box_of_tiles import RealTiles
from tests.support.daemon import Daemon
from tests.support.rules import NAMES

_END_OF_A_STATE = b"}\n\n"
_PING = b"event: ping\ndata: {}\n\n"


class Room:
    def __init__(self, daemon: Daemon, phones: int, languages: Sequence[str] = ("en",)) -> None:
        """The phones take the languages in turn."""
        self.daemon, self._tapper = daemon, daemon.connect()
        self._phones = [
            socket.create_connection(("127.0.0.1", daemon.port), 20) for _ in range(phones)
        ]
        for phone, language in zip(self._phones, cycle(languages)):
            request = f"GET /api/events?lang={language} HTTP/1.1\r\nHost: localhost\r\n\r\n"
            phone.sendall(request.encode())
        self._hear()
        self.answer = b""

    def close(self) -> None:
        for connection in (self._tapper, *self._phones):
            connection.close()

    def post(self, route: str, body: dict[str, object]) -> float:
        """The seconds until the sender has its answer and every phone has the new state."""
        sent = json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "Idempotency-Key": token_hex(8)}
        began = time.perf_counter()
        self._tapper.request("POST", f"/api/{route}", sent, headers)
        self._hear()
        response = self._tapper.getresponse()
        self.answer = response.read()
        took = time.perf_counter() - began
        assert response.status == 200, self.answer
        return took

    def tap(self, choice: str) -> float:
        return self.post("actions", {"revision": self.state.get("revision"), "choice": choice})

    @property
    def state(self) -> dict:
        return json.loads(self.answer or b"{}")

    def gigamons(self, rng: random.Random, pause: float = 0) -> Iterator[float]:
        """Plays one whole game, and yields how long each tap took. `pause` follows its start."""
        self.post("matches", {"game": "gigamons", "players": NAMES})
        tiles = RealTiles(rng)
        time.sleep(pause)
        while prompt := self.state["match"]["prompt"]:
            yield self.tap(tiles.answer_to(prompt))

    def endless_gigamons(self, pause: float = 0) -> Iterator[float]:
        rng = random.Random(1)
        while True:
            yield from self.gigamons(rng, pause)

    def _hear(self) -> None:
        for phone in self._phones:
            heard = b""
            while _END_OF_A_STATE not in heard.replace(_PING, b""):
                if not (more := phone.recv(65536)):
                    raise ConnectionError("a stream ended")
                heard += more
