"""Every stored step, as the API and the Go back sheet get it."""

import time

import pytest

from tests.support.tables import change, play, start, undo, win_gigamons


def rows(client, query=""):
    return client.get(f"/api/timeline{query}").json["moments"]


def test_a_new_box_has_an_empty_timeline(client):
    assert client.get("/api/timeline").json == {"moments": [], "more": False}


def test_every_step_comes_once_and_the_newest_first_across_games_and_branches(client, table):
    made = [start(table, "gigamons").playing.step.id]
    made += (play(table, "miss").step.id for _ in range(110))
    undo(table, 5)
    made += [play(table, "pair:polymon").step.id, start(table).playing.step.id]
    first = client.get("/api/timeline").json
    rest = client.get(f"/api/timeline?before={first['moments'][-1]['step']}").json
    assert (len(first["moments"]), first["more"], rest["more"]) == (100, True, False)
    assert [row["step"] for row in first["moments"] + rest["moments"]] == made[::-1]
    assert [row["match"] for row in first["moments"][:2]] == [2, 1]


def test_a_row_has_its_entry_its_true_time_and_the_table(client, table, monkeypatch):
    for now, choice in ((1000, None), (1007, "pair:electromon"), (1090, "miss")):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        play(table, choice) if choice else start(table, "gigamons", ("Ana", "Leo"))
    monkeypatch.setattr(time, "time", lambda: 1128)
    miss, pair, first = rows(client)
    assert [(row["entry"], row["icon"], row["when"]) for row in (miss, pair, first)] == [
        ("after “Ana: No match”", "miss", "38 s ago"),
        ("after Ana's Electromon", "electromon", "2 min 1 s ago"),
        ("at the start", "refill", "2 min 8 s ago"),
    ]
    assert pair["text"] == (
        "Gigamons, 2 min 1 s ago, after Ana's Electromon. "
        "Ana 0 (Electromon: 2), Leo 0 and 31 tiles. Ana's turn"
    )
    assert (pair["players"][0]["holds"], pair["pile"]) == ({"electromon": 2}, 31)
    assert rows(client, "?lang=fr")[1]["entry"] == "après Electromon d’Ana"


def test_the_rows_round_a_spin_differ_and_so_do_a_move_and_a_battle(client, table, spins):
    spins += [4, 4]
    start(table)
    play(table, "spin", "space:battle", "spin")
    battle, _, move, first = ((row["entry"], row["icon"]) for row in rows(client))
    assert (move, battle) == (("after Mia spun 4", "move"), ("after Mia spun 4", "claw"))
    assert first[0] == "at the start"


def test_every_row_of_a_finished_game_says_so(client, table):
    win_gigamons(table)
    change(table, "rematch")
    assert [(row["match"], row["finished"]) for row in rows(client)] == [
        (2, False),
        (1, True),
        (1, True),
    ]


@pytest.mark.parametrize("before", ["-1", "x", "1.5", "9" * 30, "٣"])
def test_a_bad_step_is_refused(client, before):
    answer = client.get(f"/api/timeline?before={before}")
    assert (answer.status_code, answer.json["error"]) == (
        400,
        "“before” must be the number of a step.",
    )
