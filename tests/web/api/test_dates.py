"""A box that has no time from the network."""

import json
from contextlib import closing

import pytest

from companion.store import Store
from companion.store.dates import Dates
from companion.table import Table
from tests.support.tables import start
from web.app import create_app

NEW_YEAR = 1_798_761_600  # 2027


@pytest.fixture
def offline(tmp_path):
    with closing(Table(Store(tmp_path, dates=Dates(lambda: False)))) as table:
        yield table


def dates(phone):
    with phone.get("/export/games.json") as answer:
        return [match["started_utc"][:10] for match in json.loads(answer.data)["matches"]]


def start_at(phone, seconds):
    body = {"game": "gigamons", "players": ["Mia", "Leo"]}
    return phone.post("/api/matches", json=body, headers={"X-Phone-Time": seconds})


def test_with_no_time_a_game_has_no_date_but_its_steps_have_an_age(offline):
    start(offline)
    phone = create_app(offline).test_client()
    assert dates(phone) == [""]
    for path in ("/history", "/history/1"):
        assert "<time" not in phone.get(path).text
    assert phone.get("/api/timeline").json["moments"][0]["when"].endswith("s ago")


def test_the_first_believable_phone_gives_the_date(offline):
    phone = create_app(offline).test_client()
    for seconds in ("nan", "1e99", 5, NEW_YEAR, NEW_YEAR + 10**7):
        assert start_at(phone, seconds).status_code == 200
    assert dates(phone) == ["2027-01-01", "2027-01-01", "", "", ""]


def test_a_stranger_gives_no_date(offline):
    phone = create_app(offline, table_code="1234").test_client()
    phone.post("/api/join", json={"code": "0"}, headers={"X-Phone-Time": NEW_YEAR})
    assert offline.dates.source == "none"


def test_the_networks_time_outranks_a_phones(table):
    start_at(create_app(table).test_client(), NEW_YEAR + 10**9)
    assert table.snapshot.playing.match.started < NEW_YEAR + 10**9 - 1
