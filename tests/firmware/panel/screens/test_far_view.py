"""The screen as a child sees it from across the mat, and the help that a parent gets."""

import random
from dataclasses import replace
from itertools import combinations, product

import pytest
from PIL import ImageChops, ImageStat

from companion.games.view import Badge, Player
from companion.model.symbols import SYMBOLS
from firmware.panel.draw.canvas import Canvas
from firmware.panel.draw.icons import symbol
from firmware.panel.screens import stage
from firmware.panel.screens.scoreboard import STRIP_TOP, with_scoreboard
from tests.families import players as families
from tests.families.watcher import Watcher, scores_shown
from tests.support.rules import NAMES
from tests.support.tables import fix, start, win_gigamons
from tests.tours.golden import from_afar

EVERY_BOX = [{"board": "reference"}, {"board": "one-button"}, {"pad": True}]
each_box = pytest.mark.parametrize("kind", EVERY_BOX, ids=("four", "one", "pad"))


def with_players(playing, *players, turn=0):
    return replace(playing, view=replace(playing.view, players=players, turn=turn))


def past_its_first_games(table):
    for _ in range(3):
        start(table)


def is_helping(box):
    playing = box.controller.shown.playing
    return box.screen != stage.asked(playing, playing.view.prompt)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_score_reads_at_full_height_whatever_marks_it_has(table, seats):
    playing = start(table, players=NAMES[:seats]).playing
    sleep = (Badge("sleep", ""),)
    for score, badges in product(range(-12, 21), ((), sleep)):
        player = Player(score, badges=badges)
        frame = with_scoreboard(with_players(playing, *[player] * seats)).image
        assert scores_shown(frame, seats) == ([str(score)] * seats, {17})


def test_each_thing_that_the_scoreboard_tells_changes_it(table):
    playing, plain = start(table, players=NAMES).playing, Player(-12)
    marked = [
        plain,
        replace(plain, out=True),
        replace(plain, badges=(Badge("sleep", ""),)),
        replace(plain, score=None),
        *(Player(2, progress=(held, 3)) for held in range(3)),
    ]
    boards = [with_players(playing, *[one] * 4, turn=turn) for one in marked for turn in (0, 1)]
    assert len({with_scoreboard(one).image.tobytes() for one in boards}) == len(boards)


def test_gigamons_shows_the_kind_that_is_nearest_to_a_new_gigamon(table):
    start(table, "gigamons")
    held = {"elemons:0:geomon": 2, "elemons:0:polymon": 1, "elemons:1:aeromon": 2}
    view = fix(table, {**held, "owner:geomon": 1}).view
    assert [player.progress for player in view.players] == [(1, 3), (2, 3)]


def test_the_scoreboard_wanders_against_burn_in(table):
    playing = start(table).playing
    later = (replace(playing, match=replace(playing.match, seconds=180 * n)) for n in range(6))
    corners = {with_scoreboard(one).image.getbbox()[:2] for one in later}
    assert len(corners) == 6
    assert {y for _, y in corners} == {STRIP_TOP, STRIP_TOP + 1}


def test_no_two_symbols_look_alike_from_afar():
    def blurred(name):
        canvas = Canvas()
        canvas.put(symbol(name, 13), 20, 20)
        return from_afar(canvas.image)

    for one, other in combinations(SYMBOLS, 2):
        apart = ImageStat.Stat(ImageChops.difference(blurred(one), blurred(other))).sum[0] / 255
        assert apart > 20, (one, other)  # pixels' worth of light, of about 100 in a symbol


@pytest.mark.parametrize(
    ("kind", "family"),
    [(EVERY_BOX[0], families.attentive_gargoyles), (EVERY_BOX[2], families.eager_gigamons)],
)
def test_a_whole_game_reads_from_afar(build, table, spins, kind, family):
    rng, watcher = random.Random(5), Watcher()
    spins += (rng.randint(1, 6) for _ in range(500))
    past_its_first_games(table)
    with watcher.watching(box := build(**kind)):
        family(box, rng, 4)
    assert watcher.with_scores == pytest.approx(watcher.seconds)
    assert watcher.digit_heights == {17}
    assert min(watcher.symbol_heights | watcher.number_heights) >= 30
    assert max(watcher.words_a_turn) <= 4


@each_box
def test_hints_come_in_the_first_turns_with_hesitation_and_after_a_refusal(build, table, kind):
    start(table)
    box = build(**kind).settle()
    assert is_helping(box)
    past_its_first_games(table)
    assert not is_helping(box.answer("spin").settle())
    assert is_helping(box.wait(12))
    assert not is_helping(box.wait(120))
    assert not is_helping(box.answer("card:night").answer("spin").settle())
    box.tap("seat3" if box.pad else "main")
    assert is_helping(box.wait(2))


@each_box
def test_two_presses_of_the_big_button_play_the_same_game_again(build, table, kind):
    win_gigamons(table, NAMES[:3])
    box = build(**kind).settle()
    assert box.tap(box.big).wait(1.2).tap(box.big).asks[1] == "flip"
    assert table.snapshot.playing.match.names == NAMES[:3]


def test_the_big_button_alone_starts_a_game_by_its_pictures(box, table):
    table.prefer(lambda old: old.with_players(NAMES))
    box.wait(0)
    for _ in range(4):
        box.tap("main").wait(2)
        assert box.controller.mode.rows[box.controller.mode.cursor]
    assert box.tap("main").asks == (0, "opening")
