import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest

from companion.history import export
from companion.history.fairness import Spins
from companion.history.log import result
from companion.history.wins import Wins
from companion.table import matches, moves, plain_spinner
from tests.support.tables import (
    as_csv,
    fix,
    play,
    spins_by_player,
    start,
    undo,
    win_gigamons,
    wins_by_game,
)


def stored_matches(table):
    return table.read(lambda store: list(store.matches()))


def test_wins_count_shared_ones_and_leave_out_hidden_and_unfinished_games(table):
    win_gigamons(table)
    matches.hide(table, win_gigamons(table, seat=1).match.id, True)
    start(table, "gigamons", ("MIA", "Leo"))
    play(table, "pair:geomon", "done", "pair:hydromon", "done")
    table.play(table.snapshot.revision, moves.end)
    start(table, "gigamons")
    assert wins_by_game(stored_matches(table)) == {
        "gigamons": [Wins("MIA", 2, 2, 1), Wins("Leo", 2, 1, 1)]
    }


def test_undone_cardboard_and_plain_spins_are_not_counted(table, spins):
    spins += [6, 2, 4]
    start(table)
    play(table, "spin", "nothing", "spin")
    undo(table, 3)
    play(table, "spin")
    plain_spinner.use_spinner(table, "spin")
    start(table, rules={"spinner": "cardboard"})
    play(table, "spin:3")
    assert spins_by_player(stored_matches(table)) == [Spins("Mia", (0, 0, 0, 0, 0, 1))]


def test_a_light_battle_spin_is_the_movers(table, spins):
    spins += [1, 5]
    start(table, light=True)
    play(table, "spin", "battle")
    assert spins_by_player(stored_matches(table)) == [Spins("Mia", (1, 0, 0, 0, 1, 0))]


def test_the_chance_matches_the_chi_squared_table():
    # 10.8 here; tables put 10.0 at 7.5% and 11.07 at 5%, for five degrees of freedom.
    assert Spins("", (17, 3, 12, 8, 11, 9)).chance == pytest.approx(0.0555, abs=0.001)


@pytest.mark.parametrize(
    ("counts", "compared", "verdict"),
    [
        ((0, 0, 0, 0, 0, 29), 1, "too few"),
        ((12, 8, 10, 9, 11, 10), 1, "fair"),
        ((2, 2, 2, 2, 2, 30), 9, "unusual"),
        ((6, 7, 8, 8, 9, 22), 1, "unusual"),
        ((6, 7, 8, 8, 9, 22), 9, "fair"),
    ],
)
def test_the_verdict(counts, compared, verdict):
    assert Spins("", counts).verdict(compared) == verdict


def test_the_finish_says_something_true_of_each_child(table, spins):
    spins += [1, 1, 5, 1, 1]
    start(table, players=("Mia", "Leo", "Ada"))
    play(table, "spin", "card:gargoyle", "spin", "space:battle", "spin", "card:night")
    play(table, "spin", "nothing", "spin", "card:gargoyle")
    praise = table.play(table.snapshot.revision, moves.end).playing.praise
    assert praise == ("found 2 Gargoyles", "won a battle", "was great company")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ('Zoë, "Z"', 'Zoë, "Z"'),
        ("=1+1", "'=1+1"),
        ("@me", "'@me"),
        ("007", "'007"),
        ("May 5", "'May 5"),
        ("true", "'true"),
        ("Mia 2", "Mia 2"),
    ],
)
def test_names_stay_text_in_a_spreadsheet(table, name, cell):
    start(table, players=(name, "Leo"))
    fix(table, {"villains:0": 2})
    raw = as_csv(table).encode()
    assert raw.startswith(b"\xef\xbb\xbf")
    row = next(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))
    assert (row["player"], row["score"], row["result"]) == (cell, "-2", "unfinished")


def test_the_json_export_has_every_game_with_its_log(table):
    win_gigamons(table, ("Женя", "Leo"))
    start(table)
    old = json.loads(table.read(lambda store: "".join(export.as_json(store))))["matches"][1]
    assert (old["players"], old["winners"]) == (["Женя", "Leo"], [0])
    assert "Fixed (Gigamons): Geomon from Nobody to Женя." in old["log"]


def test_the_bg_stats_link_carries_the_play(table):
    match = win_gigamons(table, ("A&B #1", "Leo"), seat=1).match
    sent = json.loads(parse_qs(urlsplit(export.bg_stats_link(match)).query)["data"][0])
    players = [(p["name"], p["score"], p["rank"], p["winner"]) for p in sent["players"]]
    assert players == [("A&B #1", 0, 2, False), ("Leo", 3, 1, True)]
    assert sent["game"]["bggId"] == 170969


@pytest.mark.parametrize(
    ("winners", "said"),
    [
        (None, "Unfinished"),
        ((), "Well played!"),
        ((1,), "B wins!"),
        ((0, 1, 2), "A, B and C share the win!"),
    ],
)
def test_the_result_in_words(winners, said):
    assert result(winners, "ABC", False) == said
