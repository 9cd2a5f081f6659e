"""The real daemon under waitress, with phones that misbehave."""

import json
import socket

import pytest

from companion.i18n import translate
from tests.support.daemon import Daemon, Stream
from web.api.stream import MOST_STREAMS
from web.common.refusals import TOO_BIG


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("server"), panel="none") as daemon:
        yield daemon
        assert "Traceback" not in daemon.stderr


def test_a_stream_sends_the_state_at_once_and_after_each_change(daemon):
    phone = Stream(daemon)
    assert phone.next_state() == daemon.state
    started = daemon.start_game(players=("Zoë\u2028x", "Leo"))
    assert phone.next_state() == started
    phone.close()


def test_forgotten_tabs_make_room_and_never_block_a_tap(daemon):
    tabs = [Stream(daemon) for _ in range(3 * MOST_STREAMS)]
    idle = [socket.create_connection(("127.0.0.1", daemon.port)) for _ in range(200)]
    started = daemon.start_game()
    assert tabs[0].next_state()["revision"] < started["revision"]
    assert tabs[0].next_state() is None
    assert [tabs[-1].next_state(), tabs[-1].next_state()][1] == started
    for connection in (*tabs, *idle):
        connection.close()


def test_a_phone_that_stops_reading_holds_up_no_other(daemon):
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", daemon.port))
        stalled.sendall(b"GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
        phone, state = Stream(daemon), daemon.start_game("gigamons", ("🦄" * 24, "🐉" * 24))
        for _ in range(400):
            state = daemon.post("actions", revision=state["revision"], choice="miss")
            while phone.next_state() != state:
                pass
        assert state["match"]["turn"] == 0
        phone.close()


@pytest.mark.parametrize(
    ("raw", "status"),
    [
        (b"nonsense\r\n\r\n", 400),
        (b"POST /api/undo HTTP/1.1\r\nContent-Length: x\r\n\r\n", 400),
        (b"POST /api/undo HTTP/1.1\r\nTransfer-Encoding: zip\r\n\r\n", 400),
        (b"POST /api/undo HTTP/1.1\r\nContent-Length: 30000000\r\n\r\n", 413),
        (b"GET / HTTP/1.1\r\nCookie: " + b"x" * 16_400, 431),
        (b"GET /%ff%00 HTTP/1.0\r\n\r\n", 404),
    ],
    ids=["no method", "length", "encoding", "30 MB", "headers", "path"],
)
def test_what_is_not_even_http_gets_the_same_kind_of_refusal(daemon, raw, status):
    with socket.create_connection(("127.0.0.1", daemon.port), timeout=20) as connection:
        connection.sendall(raw)
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert (int(head.split()[1]), list(json.loads(body))) == (status, ["error"])


def test_a_body_too_big_to_read_is_refused_in_the_language_asked_for(daemon):
    connection = daemon.connect()
    connection.request("POST", "/api/undo?lang=fr", headers={"Content-Length": "30000000"})
    assert json.load(connection.getresponse())["error"] == translate(TOO_BIG, "fr") != TOO_BIG
    connection.close()
