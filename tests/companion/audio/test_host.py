"""What the host says."""

import random
import re
from itertools import pairwise

import pytest

from companion.audio.host import LINES, standings
from companion.audio.names import spoken_names
from companion.audio.sounds import SOUNDS, samples
from companion.audio.speech import aloud, script, to_say
from companion.games import GAMES
from companion.i18n import languages
from companion.model.preferences import Person, Preferences
from tests.support.rules import NAMES
from tests.support.tables import change, fix, play, play_randomly, start


def said(table, language="en"):
    return to_say(table.snapshot, script(table.snapshot), language)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_line_that_can_come_again_has_another_wording_in_each_language(game):
    for name, line in {**LINES, **game.script.lines}.items():
        for language in languages():
            texts = [aloud([line.wording(times)], language) for times in range(9)]
            assert all(one != other for one, other in pairwise(texts) if one), name


@pytest.mark.parametrize("game", ["gargoyles", "gigamons"])
def test_whole_games_are_told_with_no_gap_and_no_bare_one_in_german(table, game):
    rng = random.Random(4)
    for seats in (2, 3, 4):
        start(table, game, NAMES[:seats], first=None)
        while table.snapshot.playing.view.prompt:
            play_randomly(table, rng, 1)
            german = said(table, "de")
            assert not re.search(r"\b(player|other|spaces|number|elemon|n)\b|\b1 \w", german), (
                german
            )
            assert german or not table.snapshot.spun


def test_a_number_is_said_with_its_own_child_and_then_who_is_next(table, spins):
    spins += [3, 1, 2]
    start(table, keeping="turns")
    play(table, "spin")
    assert said(table) == "Mia, move your pawn 3 spaces. Now it's Leo!"
    play(table, "spin")
    assert said(table, "de") == "Leo dreht eine 1! Du bist dran Mia!"


def test_an_unanswered_turn_is_not_held_against_anyone(table, spins):
    spins += [3, 2]
    start(table)
    play(table, "spin")
    change(table, "go_on")
    assert said(table) == "We will count up at the end. Leo can go 2!"


def test_it_tells_of_a_new_lead_and_of_the_last_cards_once(table):
    start(table)
    change(table, "correct", {"pile": 4}, True)
    play(table, "spin", "card:gargoyle")
    assert "That puts Mia in the lead! Only three cards are left!" in said(table)
    play(table, "spin", "card:night")
    assert not re.search("lead|front|three", said(table))


def test_it_tells_who_is_one_tile_from_a_gigamon(table):
    start(table, "gigamons")
    play(table, "pair:electromon")
    assert "One more Electromon, and Mia gets a Gigamon!" in said(table)


def test_the_finish_says_why_who_won_and_a_good_word_for_each(table):
    start(table)
    change(table, "correct", {"pile": 1}, True)
    play(table, "spin", "card:gargoyle", "spin", "space:castle")
    assert said(table).startswith("Leo reached a castle with no cards left. Mia wins!")
    assert said(table).endswith("Mia found a Gargoyle. Leo reached the last castle.")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Mia has minus 3 points. Leo has one point. Ada has no points."),
        ("fr", "Mia a moins 3 points. Leo a un point. Ada a zéro point."),
        ("de", "Mia hat minus 3 Punkte. Leo hat einen Punkt. Ada hat null Punkte."),
    ],
)
def test_scores_follow_each_languages_grammar(table, language, words):
    start(table, players=("Mia", "Leo", "Ada"))
    playing = fix(table, {"villains:0": 3, "gargoyles:1": 1})
    assert to_say(table.snapshot, standings(playing), language).startswith(words)
    assert aloud(["Anne-Marie: -3"], "fr") == "Anne-Marie: moins 3!"


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("MIA", "Mia."),
        ("Mia & Dad", "Mia und Dad."),
        ("Thảo", "Thao."),
        ("Маша 2", "Fisch."),
        ("Łukasz", "Lukasz."),
        ("ZOË 2", "Zoë 2!"),
        ("JJ", "Fisch."),
        ("🦄", "Fisch."),
        ("Leo 🦄", "Leo."),
        ("{1}&", "Fisch."),
        ("Женя", "Schenja."),
    ],
)
def test_a_name_is_said_as_a_name_or_else_by_its_symbol(name, spoken):
    preferences = Preferences(people=(Person("Женя", say_as="Schenja"),))
    assert aloud(spoken_names(preferences, [name], ["fish"]), "de") == spoken


def test_every_sound_is_short_and_its_own():
    made = [samples(sound, 8000) for sound in SOUNDS]
    assert len(set(made)) == len(SOUNDS)
    assert all(any(sound) and len(sound) / 2 / 8000 < 1.2 for sound in made)
