"""Any game: the spinner, the turns and the score sheet."""

import math
from collections import Counter
from dataclasses import replace
from urllib.parse import unquote

import pytest

from companion.audio.speech import script, to_say
from companion.errors import BadInput
from companion.games.spinners import Spinner
from companion.history import export, fairness
from companion.history.wins import wins_by_title
from companion.table.spins import throw
from tests.support.tables import as_csv, change, fix, play, start, undo

SIX = ("Mia", "Leo", "Ana", "Tom", "Zoe", "Ben")
COLOURS = ["red", "blue", "basket", "crow"]


def begin(table, players=SIX[:3], **rules):
    return start(table, "any", players, rules=rules).playing


def scores(playing):
    return [player.score for player in playing.view.players]


def said(table, language="en"):
    return to_say(table.snapshot, script(table.snapshot), language)


def test_a_spin_passes_the_turn_and_points_leave_it_alone(table, spins):
    begin(table, SIX)
    spins.append(4)
    assert (play(table, "spin").view.turn, said(table)) == (1, "Mia gets 4! Now it's Leo!")
    playing = change(table, "add_points", 5, -15)
    assert (playing.view.turn, scores(playing)) == (1, [0, 0, 0, 0, 0, -15])
    assert playing.view.prompt.takes_points == (0, 1, 2, 3, 4, 5)
    assert (scores(undo(table)), table.snapshot.undone) == ([0] * 6, "{5}: -15")
    assert len(set(playing.match.symbols)) == 6


@pytest.mark.parametrize("rules", [{"faces": 20, "dice": 2}, {"faces": 17}, {"faces": COLOURS}])
def test_undo_going_back_and_a_restart_never_give_a_new_spin(open_table, rules):
    table = open_table()
    first = begin(table, **rules).step.id
    thrown = [play(table, "spin").step.thrown for _ in range(8)]
    undo(table, 3)
    change(table, "redo")
    change(table, "rewind", first)
    table = open_table()
    assert not any(map(any, table.snapshot.playing.match.spin_counts))
    change(table, "add_points", 0, 2)
    assert [play(table, "spin").step.thrown for _ in range(8)] == thrown
    counted = [sum(of) for of in zip(*table.snapshot.playing.match.spin_counts, strict=True)]
    assert Counter(map(sum, thrown)) == {n: count for n, count in enumerate(counted, 1) if count}


def test_every_face_can_come_up_and_no_other(table):
    match = begin(table, faces=20, dice=2).match
    assert {die for _ in range(600) for die in throw(match, None)} == set(range(1, 21))


@pytest.mark.parametrize(("wins", "winners"), [("highest", (1,)), ("lowest", (0, 2))])
def test_the_target_offers_the_end_and_the_points_decide(table, wins, winners):
    begin(table, wins=wins, target=50, faces=0)
    assert change(table, "add_points", 1, 49).view.prompt.ending is None
    assert change(table, "add_points", 1, 1).view.prompt.ending == "End the game"
    assert play(table, "next").view.turn == 1
    match = change(table, "end").match
    assert (match.winners, match.is_won) == (winners, True)
    assert f'"highestWins":{str(wins == "highest").lower()}' in unquote(export.bg_stats_link(match))
    assert fix(table, {"score:0": -3, "score:2": 60}).view.winners == (2 * (wins == "highest"),)


def test_a_game_with_no_points_counts_by_title_whoever_is_named(table):
    for title, winner in (("Orchard", "everyone"), ("orchard ", "nobody"), ("Ludo", "player:2")):
        begin(table, title=title, wins="named")
        with pytest.raises(BadInput, match="takes no points"):
            change(table, "add_points", 0, 1)
        assert change(table, "end").view.prompt.id == "winner"
        play(table, winner)
    matches = table.read(lambda store: list(store.matches()))
    wins = {
        title: [(one.won, one.played) for one in players]
        for (_, title), players in wins_by_title(matches).items()
    }
    assert wins == {"Ludo": [(1, 1), (0, 1), (0, 1)], "orchard": [(1, 2)] * 3}
    assert as_csv(table, matches[1:2]).count('"lost"') == 3


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ({"title": "x" * 31}, "up to 30"),
        ({"title": 5}, "is text"),
        *(({"faces": faces}, "2 to 20") for faces in (1, 21, -1, True, 6.0, "6")),
        *(({"faces": words}, "2 to 12 words") for words in ([], ["a"], ["a"] * 13)),
        *(({"faces": ["a", word]}, "Word 2") for word in ("", " \u200b", "x" * 13, 4)),
        ({"dice": 3}, "1 or 2 dice"),
        ({"dice": 2, "faces": COLOURS}, "only 1 with words"),
        ({"wins": ["most"]}, "highest, lowest, named"),
        *(({"target": target}, "target.*1 to 99999") for target in (0, 100_000, "5", 2.5)),
        ({"target": 5, "wins": "named"}, "no target"),
        ({"faces": [{"word": "a", "colour": "mauve"}, "b"]}, "red / orange"),
        ({"faces": [{"word": "a", "picture": ["sun"]}, "b"]}, "apple / pear"),
        ({"faces": [{"word": "a", "size": 3}, "b"]}, "word, picture, colour"),
        *(
            ({"again_on": spins}, "again_on")
            for spins in ([7], [True], 6, "double", [1, 2, 3, 4, 5, 6])
        ),
        *(({"rounds": rounds}, "rounds") for rounds in (0, 100, "3")),
        ({"rounds": 3, "wins": "named"}, "rounds"),
        *(({"teams": teams}, "teams") for teams in ([0, 1], [0, 0, 0], [0, 1, "a"], 2, [])),
        ({"timer": 4}, "timer.*5 to 600"),
        ({"every": 5, "faces": 0}, "needs a spinner"),
        ({"every": 5, "timer": 30}, "do not go together"),
        ({"colour": "red"}, "title, faces, dice"),
    ],
)
def test_a_rule_past_its_limits_is_refused(table, rules, why):
    with pytest.raises(BadInput, match=why):
        begin(table, **rules)
    assert table.snapshot.revision == 0


def test_a_seventh_player_and_a_score_out_of_bounds_change_nothing(table):
    with pytest.raises(BadInput, match="2 to 6 players, not 7"):
        begin(table, (*SIX, "Ada"))
    with pytest.raises(BadInput, match="2 to 4 players, not 5"):
        start(table, players=SIX[:5])
    begin(table, SIX[:5], faces=12)
    change(table, "join", "Ben")
    change(table, "add_points", 5, 99_999)
    before = table.snapshot
    for method, *details in (("join", "Ada"), ("add_points", 5, 1), ("add_points", 6, 1)):
        with pytest.raises(BadInput):
            change(table, method, *details)
    assert table.snapshot == before
    change(table, "name_turn", 5)
    assert sum(play(table, "spin").match.spin_counts[5]) == 1


def test_whoever_sits_out_is_passed_over(table):
    begin(table, wins="named")
    assert change(table, "sit_out", 0).view.turn == 1
    assert play(table, "spin", "spin").view.turn == 1
    change(table, "end")
    assert play(table, "everyone").view.winners == (0, 1, 2)
    assert fix(table, {"over": 0}).view.prompt.id == "spin"


def test_the_shelf_keeps_each_title_once_until_it_is_taken_off(open_table):
    table = open_table()
    for title, faces in (("Ludo", 6), ("", 4), ("Orchard", COLOURS), ("LUDO", 8)):
        begin(table, title=title, faces=faces)
    table = open_table()
    shelf = [(one.title, one.rules["faces"]) for one in table.snapshot.preferences.shelf]
    assert shelf == [("Ludo", 6), ("Orchard", 4)]
    table.prefer(lambda old: old.unshelving("ludo"))
    assert change(table, "rematch").variant.spinner == Spinner(8)
    assert [one.title for one in table.snapshot.preferences.shelf] == ["Orchard"]


def test_the_familys_words_are_not_translated_and_name_no_player(table):
    begin(table, title="=Spin {0}", faces=["Spin {1}"] * 2)
    match = play(table, "spin").match
    assert "Mia hat: Spin 1" in said(table, "de")
    assert '"\'=Spin {0}"' in as_csv(table, [match])
    assert change(table, "sit_out", 2).step.events[-1].text == "The spin was Spin {1}."


def test_each_spinner_is_judged_by_its_own_odds(table):
    match, two_dice = begin(table, SIX[:2], dice=2).match, Spinner(6, 2)
    fair = replace(match, spin_counts=((0, *(10 * n for n in two_dice.ways)), (0, *[33] * 11)))
    other = replace(begin(table, SIX[:2], faces=3).match, spin_counts=((5, 5, 5), (5, 5, 4)))
    found = fairness.spins_by_spinner([fair, other])[0]
    verdicts = {
        spinner: [one.verdict() for one in its.players.values()] for spinner, its in found.items()
    }
    assert verdicts == {two_dice: ["fair", "unusual"], Spinner(3): ["fair", "too few"]}
    # Chi-squared of 4 with one degree of freedom is two sigma, and with two it is e to the -x/2.
    assert fairness.Spins("", (60, 40), Spinner(2)).chance == pytest.approx(0.0455, abs=1e-4)
    assert fairness.Spins("", (20, 5, 5), Spinner(3)).chance == pytest.approx(math.exp(-7.5))
