"""What the box says, and when."""

import random
import re

import pytest

from companion.audio.tunes import CUES
from companion.model.snapshot import SPIN_SECONDS
from companion.model.symbols import SYMBOLS
from companion.table import people
from tests.families import children
from tests.families.evenings import seeded_box
from tests.support.tables import change, fix, play, start


def test_a_usual_turn_is_a_few_words_and_the_first_says_more(box, table, spins):
    spins += [4, 2]
    start(table)
    box.answer("spin").answer("card:gargoyle").settle()
    assert box.heard()[-3] == "Mia, move your pawn 4 spaces. If you land on a claw, take a card."
    box.answer("spin").settle()
    play(table, "card:gargoyle")
    assert box.settle().heard() == ["Leo can go 2!", "Well done! Mia is next!"]


@pytest.mark.parametrize("sync_seconds", [0, 1.5])
def test_the_number_is_never_said_before_the_reel_lands(box, table, sync_seconds):
    start(table)
    box.settle().heard()
    box.sync_seconds, pressed = sync_seconds, box.now
    at, _ = box.mash(6).settle().wait(3).said[0]
    assert at == pytest.approx(pressed + sync_seconds + SPIN_SECONDS)


def test_a_power_is_explained_in_full_only_the_first_time_in_a_game(box, table):
    def said_of_a_peek():
        play(table, "pair:hydromon")
        said = box.settle().heard()[-1]
        play(table, "done")
        return said

    start(table, "gigamons")
    first = said_of_a_peek()
    assert "Mia, look at four tiles, then press the big button." in first
    assert said_of_a_peek().count("Only Leo may look at four tiles.") == 1
    change(table, "rematch")
    change(table, "name_turn", 0)
    assert said_of_a_peek() == first


def test_it_reminds_once_and_then_keeps_quiet(box, table):
    start(table)
    box.settle().heard()
    assert box.wait(30).heard() == []
    assert box.wait(3000).heard() == ["Mia, spin!"]


def test_it_reads_the_menu_and_names_the_winner_in_the_boxs_language(build, table):
    start(table, players=("Mia", "Léo"))
    people.introduce(table, "Léo", None, "Lay-oh")
    box = build(language="de").settle()
    box.heard()
    assert box.menu().heard() == ["Menü. Tisch korrigieren."]
    fix(table, {"gargoyles:1": 2})
    change(table, "end")
    assert box.wait(1).heard()[-1].count("Lay-oh gewinnt!") == 1


def test_a_player_with_no_name_to_say_is_called_by_their_symbol(box, table):
    start(table, "gigamons", ("", "Женя"))
    assert "Player 1, turn over" in box.settle().heard()[-1]
    assert box.tap("main").settle().heard()[-1].count("Heart") == 1


def test_the_menu_sets_the_volume_and_turns_the_voice_off(box, table):
    start(table)
    volumes, box.say = [], lambda text, language, volume: volumes.append(volume)
    box.settle().menu().pick("Sound", "Volume 5")
    assert volumes[-1] == 5
    box.pick("Off").tap("undo", "undo", "undo")
    volumes.clear()
    assert box.answer("spin").wait(60).asks == (0, "landing")
    assert volumes == []


def test_a_child_chooses_a_symbol_on_the_box_and_keeps_it(box, table, open_table):
    start(table)
    box.settle().menu().pick("Symbols", "Leo")
    assert (box.pick("Fish").cues[-1], "Leo." in box.heard()) == ("fish", True)
    assert table.snapshot.playing.match.symbols == ("star", "fish")
    assert start(open_table(), players=("leo", "Ada")).playing.match.symbols == ("fish", "heart")


def test_each_symbol_has_its_tune_which_calls_its_player(box, table):
    assert len({CUES[symbol] for symbol in SYMBOLS}) == len(SYMBOLS) >= 8
    start(table, "gigamons")
    assert box.answer("miss").settle().cues[-1] == "heart"


def test_after_a_round_with_no_answer_one_press_goes_on_until_someone_answers(box, table):
    start(table)
    box.answer("spin")
    for _ in range(2):
        box.wait(10).tap("main").wait(10).tap("main")
    assert [box.wait(3).tap("main").view.turn for _ in range(3)] == [1, 0, 1]
    assert re.findall("Mia|Leo", box.wait(2).heard()[-1]) == ["Leo", "Mia"]
    box.answer("card:night").answer("spin")
    assert box.wait(10).tap("main").asks == (0, "landing")


@pytest.mark.parametrize("pad", [False, True])
@pytest.mark.parametrize("game", ["Gargoyles", "Gigamons"])
def test_children_alone_start_play_and_finish(tmp_path, game, pad):
    with seeded_box(tmp_path, pad=pad) as (box, _):
        afternoon = children.alone(box, random.Random(3), game, 2)
    assert (afternoon.finished, afternoon.presses_a_turn) == (True, 1)


def test_with_a_speaker_the_buzzer_rests(box, table):
    start(table)
    box.settle().cues.clear()
    box.plays_sounds = True
    box.answer("spin").answer("card:gargoyle").settle()
    change(table, "end")
    assert (box.settle().sounds, box.cues) == (["reel", "gargoyle", "win"], [])


def test_a_press_cuts_the_voice_short_but_not_one_during_the_reel(box, table):
    start(table)
    hushes = box.settle().press("main", 0.1).wait(0.2).hushes
    assert box.press("main", 0.1).hushes == hushes
    assert box.wait(3).tap("right").hushes == hushes + 1


@pytest.mark.parametrize("game", ["gargoyles", "gigamons"])
@pytest.mark.parametrize(
    ("kind", "button", "seconds"),
    [({}, "right", 1.5), ({"pad": True}, "dot", 0.1), ({"board": "one-button"}, "main", 3.2)],
)
def test_one_press_or_hold_tells_the_scores(build, table, game, kind, button, seconds):
    revision = start(table, game).revision
    box = build(**kind).settle()
    assert "Mia has no points. Leo has no points." in " ".join(
        box.press(button, seconds).wait(1).heard()
    )
    assert table.snapshot.revision == revision
