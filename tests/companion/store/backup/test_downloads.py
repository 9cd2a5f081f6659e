import csv
import errno
import io
from unittest import mock

import pytest

from companion.table import moves
from tests.support.tables import start
from web.app import create_app

FILES = ["games.csv", "games.json", "backup.db"]


@pytest.fixture
def phone(table):
    for _ in range(12):
        start(table, players=("Zoë", "a;b,c"))
        table.play(table.snapshot.revision, moves.choose, "spin", table.draw)
    return create_app(table).test_client()


def test_the_csv_comes_with_either_separator(phone):
    def cells(query, separator):
        with phone.get(f"/export/games.csv{query}") as answer:
            return list(
                csv.reader(io.StringIO(answer.data.decode("utf-8-sig")), delimiter=separator)
            )

    rows = cells("", ",")
    assert (len(rows), len(rows[0]), rows[2][5]) == (25, 10, "a;b,c")
    assert cells("?separator=semicolon", ";") == cells("?separator=comma", ",") == rows
    refused = phone.get("/export/games.csv?separator=tab")
    assert (refused.status_code, "semicolon" in refused.json["error"]) == (400, True)


@pytest.mark.parametrize("name", FILES)
def test_work_stops_as_soon_as_the_phone_has_left(phone, name):
    has_left = mock.Mock(side_effect=[False, False, True])
    answer = phone.get(f"/export/{name}", environ_base={"waitress.client_disconnected": has_left})
    assert (answer.status_code, answer.data, has_left.call_count) == (499, b"", 3)


@pytest.mark.parametrize("name", FILES)
def test_no_room_for_the_file_is_a_refusal(phone, name):
    with mock.patch("tempfile.gettempdir", side_effect=OSError(errno.ENOSPC, "")):
        answer = phone.get(f"/export/{name}")
    assert (answer.status_code, "no room" in answer.json["error"]) == (503, True)
