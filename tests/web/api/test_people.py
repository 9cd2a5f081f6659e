"""Symbols, and how names are said."""

import pytest

from companion.table import people
from tests.support.tables import change, play, start, undo, win_gigamons


def choose(client, name, **choice):
    return client.post("/api/people", json={"name": name, **choice})


def symbols(client):
    return [player["symbol"] for player in client.get("/api/state").json["match"]["players"]]


def test_choices_are_remembered_by_person_across_spellings(client, table):
    win_gigamons(table)
    choose(client, " mia", symbol="moon")
    choose(client, "MIA", say_as="Mee-ah")
    assert symbols(client) == ["star", "heart"]  # a finished game keeps those that it had
    people.respell(table, "Mia", "Mya")
    answer = client.get("/api/people").json
    assert answer["people"][0] == {
        "name": "Mya",
        "symbol": "moon",
        "say_as": "Mee-ah",
        "spoken": "Mee-ah.",
    }
    assert len(answer["symbols"]) == 8
    start(table, players=("Leo", "mya"), first=1)
    assert symbols(client) == ["star", "moon"]
    assert client.get("/api/state?lang=fr").json["speech"].count("Mee-ah") == 1


def test_no_two_players_of_a_match_share_a_symbol(client, table):
    for name in ("Mia", "Leo", "Ada"):
        choose(client, name, symbol="heart")
    start(table, players=("Ben", "Leo", "Mia"))
    assert symbols(client) == ["star", "heart", "triangle"]
    choose(client, "Ben", symbol="triangle")
    change(table, "join", "Ada")
    assert symbols(client) == ["star", "heart", "triangle", "square"]
    undo(table)
    choose(client, "Eve", symbol="fish")
    change(table, "join", "Eve")
    play(table, "spin")
    assert symbols(client) == ["star", "heart", "triangle", "fish"]


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"name": "Mia", "symbol": "dragon"}, "one of: star"),
        ({"name": "Mia", "say_as": "a" * 41}, "up to 40"),
        ({"name": "Mia"}, "or both"),
        ({"name": " ", "symbol": "star"}, "Type the name"),
    ],
)
def test_what_cannot_be_chosen_is_refused(client, table, choice, cause):
    answer = client.post("/api/people", json=choice)
    assert (answer.status_code, cause in answer.json["error"]) == (400, True)
    assert table.snapshot.preferences.people == ()
