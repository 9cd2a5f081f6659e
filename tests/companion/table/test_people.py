"""One child is one person, however the name was typed."""

import pytest

from companion.errors import BadInput
from companion.model.names import tidy
from companion.model.setup import set_up
from companion.table import people
from companion.table.matches import start as start_match
from companion.typed_text import person_key
from tests.support.tables import change, play, spins_by_player, start, win_gigamons, wins_by_game

SAME = [
    ("İpek", "ipek"),
    ("Işık", "IŞIK"),
    ("Jo’s gran", "Jo's gran"),
    ("Kim", "Ｋｉｍ"),
    ("Ada", "A\u200bda"),
    ("Zoë", "ZOE\u0308"),
    ("Anne\u2011Lise", "anne-lise"),
]


def matches(table):
    return table.read(lambda store: list(store.matches()))


def wins(table):
    return {row.name: row.won for row in wins_by_game(matches(table))["gigamons"]}


@pytest.mark.parametrize(("one", "other"), SAME)
def test_two_spellings_are_one_row_one_chart_one_suggestion_and_one_seat(table, one, other):
    for name in (one, other):
        win_gigamons(table, (name, "Leo"))
        start(table, players=(name, "Leo"))
        play(table, "spin")
    assert sorted(wins(table).values()) == [0, 2]
    assert [spins.total for spins in spins_by_player(matches(table))] == [2]
    assert len(table.snapshot.preferences.recent_players) == 2
    assert tidy([one, other])[1].endswith(" 2")


def test_accents_tell_people_apart():
    assert person_key("Zoë") != person_key("Zoe")


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\ufe0f", "\u0301", "\u115f \u200d"])
def test_a_name_with_nothing_to_see_is_blank(blank):
    assert tidy([blank, "Leo"]) == ("Player 1", "Leo")


def test_a_stand_in_that_is_taken_gives_way_to_another():
    assert tidy(["Player 2", ""]) == ("Player 2", "Player 3")


def test_a_name_that_is_too_long_is_named():
    with pytest.raises(BadInput, match="“Maximiliana Wolfeschlege…” is too long"):
        tidy(["Leo", "Maximiliana Wolfeschlegel"])


def test_a_slip_that_is_corrected_is_no_longer_suggested_but_another_child_is(table):
    start(table, players=("Ada", "Leo"))
    start(table, players=("Mai", "Leo"))
    change(table, "rename", ["Mia", "Ben"])
    assert table.snapshot.preferences.recent_players == ["Mia", "Ben", "Leo", "Ada"]


def test_two_spellings_can_be_merged_and_parted_again_after_a_restart(open_table):
    table = open_table()
    for name in ("Mia", "Mai", "MAI"):
        win_gigamons(table, (name, "Leo"))
    assert people.respell(table, "mai", "Mia").playing.match.names == ("Mia", "Leo")
    assert wins(table) == {"Mia": 3, "Leo": 0}
    assert table.snapshot.preferences.recent_players == ["Mia", "Leo"]
    table = open_table()
    assert [(done.old, done.new) for done in table.read(people.respellings)] == [("mai", "Mia")]
    people.undo_respelling(table)
    assert [match.names[0] for match in matches(table)] == ["MAI", "Mai", "Mia"]
    assert (table.read(people.respellings), len(table.snapshot.preferences.recent_players)) == (
        [],
        3,
    )


def test_a_respelling_reaches_a_player_who_joined_and_undo_spares_a_later_rename(table):
    start(table)
    change(table, "join", "Ad")
    assert people.respell(table, "Ad", "Ada").playing.match.names[2] == "Ada"
    change(table, "rename", ["Mia", "Leo", "Adele"])
    assert people.undo_respelling(table).playing.match.names[2] == "Adele"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Mia", "leo", "played each other in game 1"),
        ("Eve", "Ada", "No game has that name"),
        ("Mia", "Mia", "No game has that name"),
        ("Mia", " ", "Type the name"),
    ],
)
def test_a_respelling_that_cannot_be_changes_nothing(table, old, new, cause):
    before = start(table)
    with pytest.raises(BadInput, match=cause):
        people.respell(table, old, new)
    assert table.snapshot is before


def chosen(table, name):
    person = table.snapshot.preferences.person(name)
    return person.symbol, person.say_as


def test_undoing_a_merge_gives_each_child_their_own_choices_back(table):
    for name in ("Mia", "Mai"):
        win_gigamons(table, (name, "Leo"))
    people.introduce(table, "Mai", "fish", "My")
    people.respell(table, "Mai", "Mia")
    assert chosen(table, "Mia") == ("fish", "My")
    people.undo_respelling(table)
    assert (chosen(table, "Mia"), chosen(table, "Mai")) == (("", ""), ("fish", "My"))


def test_a_friend_who_takes_over_a_seat_gets_nobodys_spoken_name(table):
    start(table)
    people.introduce(table, "Mia", "fish", "Mee-ah")
    change(table, "rename", ["Ada", "Leo"])
    assert (chosen(table, "Ada"), chosen(table, "Mia")) == (("", ""), ("fish", "Mee-ah"))


def test_two_children_can_swap_symbols(table):
    start(table)
    assert people.introduce(table, "Mia", "heart", None).playing.match.symbols == ("star", "heart")
    assert people.introduce(table, "Leo", "star", None).playing.match.symbols == ("heart", "star")


def test_a_symbol_of_a_seat_with_no_name_lasts_for_a_rematch_and_reaches_no_other_child(table):
    start_match(table, set_up("gigamons", ["", ""]), symbols=["fish", ""])
    assert change(table, "rematch").match.symbols == ("fish", "heart")
    assert start(table, players=("", "")).playing.match.symbols == ("star", "heart")


def test_every_spoken_name_is_kept(table):
    for number in range(30):
        people.introduce(table, f"Child {number}", None, f"Kid {number}")
    assert chosen(table, "Child 0") == ("", "Kid 0")


def test_a_respelling_reaches_the_youngest_who_is_remembered(table):
    start(table, "gigamons", ("Leo", "Mai"), first=1)
    people.respell(table, "Mai", "Mia")
    assert table.snapshot.preferences.youngest_of("gigamons", ("Leo", "Mia")) == 1
