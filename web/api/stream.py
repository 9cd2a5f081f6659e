"""Live updates as server-sent events.

Each stream parks one of the server's threads, but one thread writes to them all: waking a thread
for each phone would slow every tap. After a tap that is the tap's own thread, and otherwise the
sender. A write only fills the server's buffer, so a slow phone holds up no other.
"""

import logging
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Response

from companion.model.snapshot import Snapshot
from companion.table import Table
from web.api.state import Reader, StateJson

_log = logging.getLogger(__name__)

MOST_STREAMS = 24
PING_SECONDS = 5
PING = b"event: ping\ndata: {}\n\n"  # named, since a script cannot see comments


@dataclass(eq=False)
class _Phone:
    write: Callable[[bytes], object]
    serial: int
    reader: Reader
    done: threading.Event = field(default_factory=threading.Event)


class Streams:
    def __init__(self, table: Table, state_json: StateJson) -> None:
        self._table, self._json = table, state_json
        self._lock = threading.Lock()  # over the list, and over every write
        self._phones: list[_Phone] = []
        self._sender: threading.Thread | None = None

    def serve(self, write: Callable[[bytes], object], reader: Reader) -> None:
        """Returns when the phone has gone or made room, or the table is closed."""
        with self._lock:
            snapshot = self._table.snapshot
            write(b"retry: 1000\n" + self._event(snapshot, reader))
            self._phones.append(phone := _Phone(write, snapshot.serial, reader))
            if len(self._phones) > MOST_STREAMS:
                self._drop(self._phones[0])  # the oldest: a browser never retries a refused stream
            if self._sender is None:
                self._sender = threading.Thread(
                    target=self._send, args=(snapshot.serial,), daemon=True
                )
                self._sender.start()
        phone.done.wait()

    def catch_up(self, ping: bool = False) -> int:
        """Writes the latest state to each phone that lacks it, and returns its serial."""
        with self._lock:
            snapshot, events = self._table.snapshot, dict[Reader, bytes]()
            for phone in list(self._phones):
                if self._table.closed:
                    self._drop(phone)
                elif phone.serial != snapshot.serial:
                    if phone.reader not in events:
                        events[phone.reader] = self._event_or_ping(snapshot, phone.reader)
                    phone.serial = snapshot.serial
                    self._write(phone, events[phone.reader])
                elif ping:
                    self._write(phone, PING)
            return snapshot.serial

    def _send(self, seen: int) -> None:
        while True:
            seen = self.catch_up(ping=self._table.wait(seen, PING_SECONDS).serial == seen)
            with self._lock:
                if not self._phones:
                    self._sender = None
                    return

    def _event(self, snapshot: Snapshot, reader: Reader) -> bytes:
        return b"event: state\ndata: %b\n\n" % self._json.of(snapshot, reader)

    def _event_or_ping(self, snapshot: Snapshot, reader: Reader) -> bytes:
        try:
            return self._event(snapshot, reader)
        except Exception:
            _log.exception("A state could not be described. The phones will get the next one.")
            return PING

    def _write(self, phone: _Phone, event: bytes) -> None:
        try:
            phone.write(event)
        except Exception:  # each server has its own word for a phone that has gone
            self._drop(phone)

    def _drop(self, phone: _Phone) -> None:
        self._phones.remove(phone)
        phone.done.set()


class StreamResponse(Response):
    """Hands WSGI's `write` to the streams, since an iterator can be fed only by its own thread."""

    def __init__(self, streams: Streams, reader: Reader) -> None:
        # Without the header, nginx would hold the events back until its buffer is full.
        headers = {"X-Accel-Buffering": "no"}
        super().__init__(iter(()), headers=headers, content_type="text/event-stream")
        self._streams, self._reader = streams, reader

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        write = start_response(self.status, self.get_wsgi_headers(environ).to_wsgi_list())
        if environ["REQUEST_METHOD"] == "GET":
            self._streams.serve(write, self._reader)
        return ()
