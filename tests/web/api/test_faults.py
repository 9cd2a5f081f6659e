"""What the server says stays true when the disk, a stored game or Spinbox itself is at fault."""

import threading
from dataclasses import replace
from unittest import mock

import pytest

from companion.errors import NotSaved
from companion.games import GAMES
from companion.store import Store
from companion.table import matches
from tests.support.daemon import until
from tests.support.tables import play, start, win_gigamons
from web.api.state import Reader, StateJson
from web.api.stream import Streams
from web.app import create_app


def test_only_a_stored_change_carries_its_key(client, table):
    revision = start(table, "gigamons").revision
    tap = {"json": {"revision": revision, "choice": "miss"}, "headers": {"Idempotency-Key": "k"}}
    with mock.patch.object(Store, "save", side_effect=NotSaved("Full.")):
        assert client.post("/api/actions", **tap).status_code == 503
    assert [client.get("/api/state").json[field] for field in ("saving", "key")] == [False, None]
    assert client.post("/api/actions", **tap).json["key"] == "k"


def test_the_streams_outlive_a_state_that_cannot_be_described(table, caplog):
    start(table, "gigamons")
    heard, states = [], StateJson()
    threading.Thread(
        target=Streams(table, states).serve, args=(heard.append, Reader()), daemon=True
    ).start()
    until(lambda: heard)
    with mock.patch.object(states, "of", side_effect=KeyError):
        play(table, "miss")
        until(lambda: "could not be described" in caplog.text)
    revision = play(table, "miss").step.id
    until(lambda: b'"revision":%d' % revision in heard[-1])


@pytest.mark.parametrize("is_on_the_table", [False, True])
def test_a_game_of_an_unknown_kind_is_listed_and_kept(open_table, is_on_the_table):
    table = open_table()
    with mock.patch.dict(GAMES, dragons=replace(GAMES["gigamons"], id="dragons")):
        start(table, "dragons")
        stored = play(table, "pair:electromon")
        if not is_on_the_table:
            win_gigamons(table)
    client = create_app(table := open_table()).test_client()
    pages = ("", "new", "history", "wins", "rigged", "players", "api/timeline")
    for page in (*pages, "export/games.csv", "export/games.json", "export/backup.db"):
        assert client.get(f"/{page}").status_code == 200, page
    assert "cannot read this game" in client.get("/history").text
    revision = start(table).revision
    for refused in (
        client.get("/history/1"),
        client.post("/api/resume", json={"match": 1, "revision": revision}),
        client.post("/api/rewind", json={"step": stored.step.id, "revision": revision}),
    ):
        assert (refused.status_code, "cannot read" in refused.json["error"]) == (400, True)
    assert matches.resumable(table) is None
    assert table.read(lambda store: store.match(1)) == stored.match


def test_two_boxes_on_one_host_keep_their_own_cookies(table):
    names = set()
    for port in (8080, 8081):
        client = create_app(table, table_code="1234").test_client()
        answer = client.post("/api/join", json={"code": "1234"}, base_url=f"http://box:{port}")
        names.add(answer.headers["Set-Cookie"].partition("=")[0])
    assert len(names) == 2


def test_back_from_a_past_game_leads_to_where_one_came_from(client, table):
    for _ in range(3):
        win_gigamons(table)
    assert "/history/1?from=%2Fhistory%3Fbefore%3D2" in client.get("/history?before=2").text
    for match, origin in ((1, "/history?before=2"), (3, "/watch")):
        page = client.get(f"/history/{match}", query_string={"from": origin}).text
        assert f'class="round" href="{origin}"' in page


def test_the_tv_has_an_address_and_a_code_that_holds_no_secret(table):
    client = create_app(table, invite=lambda: "http://10.0.0.7/?code=4821").test_client()
    assert ">http://10.0.0.7/watch<" in client.get("/invite").text
    with mock.patch("web.pages.phones._qr_code", side_effect=lambda link, alone: link):
        assert client.get("/watch/code.svg").text == "http://10.0.0.7/"
