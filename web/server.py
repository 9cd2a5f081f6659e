"""waitress, tuned for phones that hold a stream open and then vanish."""

import json
import logging
import socket
import threading
from typing import cast
from urllib.parse import parse_qsl

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask

from companion.i18n import ENGLISH, msg, translate
from web.api.stream import MOST_STREAMS
from web.common.bodies import MOST_BYTES
from web.common.refusals import TOO_BIG, WENT_WRONG

SPARE_THREADS = 8  # for taps and pages, whatever the streams do
GIVE_UP_MS = 20_000  # on a phone that acknowledges nothing
UNREADABLE: str = msg("That is not a request Spinbox can read.")

TUNING = {
    "threads": MOST_STREAMS + SPARE_THREADS,
    "channel_request_lookahead": 1,  # keeps reading, and so notices a closed stream
    "channel_timeout": 15,
    "cleanup_interval": 5,
    "connection_limit": 800,
    "outbuf_high_watermark": 1 << 30,  # so that a write to a stalled phone never blocks
    "asyncore_use_poll": True,
    "max_request_header_size": MOST_BYTES,
    # Flask holds the real limit. Reading on a little lets the sender hear the refusal.
    "max_request_body_size": 16 * MOST_BYTES,
    "log_socket_errors": False,
    "ident": "Spinbox",
}


class _RefusalTask(ErrorTask):
    """What waitress refuses before Flask sees it gets the same kind of answer."""

    def execute(self) -> None:
        code = self.request.error.code  # type: ignore[attr-defined]
        if code in (413, 431):
            self.status, sentence = f"{code} Too Large", TOO_BIG
        elif code == 500:
            self.status, sentence = "500 Internal Server Error", WENT_WRONG
        else:
            self.status, sentence = "400 Bad Request", UNREADABLE
        asked = dict(parse_qsl(getattr(self.request, "query", "")))  # if it was read that far
        body = json.dumps({"error": translate(sentence, asked.get("lang", ENGLISH))}).encode()
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    """waitress has no setting for its refusals, which is why its version is capped."""

    error_task_class = _RefusalTask


def serve(app: Flask, listener: socket.socket) -> None:
    """Serves in the background until the process ends."""
    # waitress times idle connections by the wall clock, so after a jump back the kernel must.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, GIVE_UP_MS)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a line for every busy moment
    server = cast(BaseWSGIServer, create_server(app, sockets=[listener], **TUNING))  # type: ignore[arg-type]
    server.channel_class = _Channel
    threading.Thread(target=server.run, name="web", daemon=True).start()
