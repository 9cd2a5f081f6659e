"""Go back, and the order in which its moments are offered."""

from contextlib import closing

import pytest

from companion.store import Store
from companion.table import Table, rewind
from tests.support.tables import change, play, start, undo, win_gigamons


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def table(tmp_path, clock, spins):
    with closing(Table(Store(tmp_path / "data"), lambda: spins.pop(0), clock)) as table:
        yield table


@pytest.fixture
def calmly(table, clock):
    def play_calmly(*choices):
        for choice in choices:
            clock.now += 5
            playing = play(table, choice)
        clock.now += 5
        return playing

    return play_calmly


def test_an_abandoned_branch_comes_back_with_its_spins_counted_once(table, spins):
    spins += [2, 5, 3]
    start(table)
    before = play(table, "spin", "card:gargoyle", "spin", "card:villain")
    undo(table, 4)
    play(table, "spin", "card:night")
    after = change(table, "rewind", before.step.id)
    assert (after.state, after.match.spin_counts) == (before.state, before.match.spin_counts)
    assert play(table, "spin").step.spin == 3


def test_going_back_gives_no_second_spin(table, spins):
    spins += [2, 5]
    first = start(table).playing.step.id
    play(table, "spin", "nothing", "spin")
    change(table, "rewind", first)
    assert [play(table, "spin").step.spin, play(table, "nothing", "spin").step.spin] == [2, 5]


def test_undo_takes_going_back_back_and_then_steps_as_usual(table):
    first = start(table, "gigamons").playing.step.id
    last = play(table, "miss", "pair:electromon")
    change(table, "rewind", first)
    assert table.snapshot.went_back
    assert (undo(table).match, table.snapshot.went_back) == (last.match, False)
    assert undo(table).step.id == last.step.parent


def test_undoing_a_visit_to_an_earlier_game_leaves_its_win_standing(table, open_table):
    won = win_gigamons(table)
    start(table, "gigamons")
    current = play(table, "miss")
    assert change(table, "rewind", won.step.parent).view.winners is None
    table.close()
    table = open_table()
    assert undo(table).match == current.match
    assert table.read(lambda store: store.match(1)).winners == (0,)
    assert change(table, "resume", 1).settled


def test_the_moment_before_a_burst_comes_first_even_after_a_restart(table, calmly, open_table):
    start(table, "gigamons")
    before = calmly("miss", "pair:electromon", "miss", "miss")
    play(table, "miss", "miss")
    undo(table, 4)
    change(table, "rematch")
    table.close()
    first = rewind.moments(open_table())[0]
    assert (first.step, first.match, first.turn) == (before.step.id, 1, 1)
    assert first.before_burst
    assert first.text.endswith("s ago: Mia 0 and Leo 0. Leo's turn.")


def test_the_panels_word_on_where_a_burst_began_outranks_later_ones(table, calmly, clock):
    start(table, "gigamons")
    began = calmly("miss").step.id
    calmly("miss", "miss")
    revision = table.snapshot.revision
    rewind.note_burst(table, began)
    assert table.snapshot.revision == revision
    for _ in range(12):
        play(table, *["miss"] * 6)
        undo(table, 2)
        clock.now += 5
    assert rewind.moments(table)[0].step == began


def test_after_going_back_a_new_burst_comes_first(table, calmly):
    start(table, "gigamons")
    good = calmly("miss", "miss", "miss")
    play(table, *["miss"] * 6)
    change(table, "rewind", good.step.id)
    later = calmly("miss", "miss")
    play(table, *["miss"] * 6)
    assert rewind.moments(table)[0].step == rewind.likeliest(table) == later.step.id


def test_the_guess_outlasts_any_idle_time_but_not_play_that_goes_on(
    table, calmly, clock, monkeypatch
):
    start(table, "gigamons")
    began = calmly("miss").step.id
    play(table, *["miss"] * 6)
    clock.now += 3600
    monkeypatch.setattr("time.time", lambda: 1e10)
    assert rewind.likeliest(table) == began
    assert calmly("miss").step.parent == rewind.likeliest(table)


def test_after_undos_the_guess_is_the_step_that_they_left(table, calmly):
    start(table, "gigamons")
    tip = calmly(*["miss"] * 6)
    undo(table, 3)
    assert rewind.likeliest(table) == tip.step.id


def test_calm_play_offers_the_turns_before_and_then_the_game_before(table, calmly, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1000.0)
    won = win_gigamons(table)
    first = start(table, "gigamons").playing
    monkeypatch.setattr("time.time", lambda: 2200.0)
    second = calmly("pair:polymon", "kind:geomon")
    calmly("miss")
    assert [(moment.step, moment.ago, moment.over) for moment in rewind.moments(table)] == [
        (second.step.id, "0 s ago", False),
        (first.step.id, "20 min ago", False),
        (won.step.id, "20 min ago", True),
    ]


def test_a_moment_says_when_it_would_reopen_an_earlier_win(table):
    won = win_gigamons(table)
    start(table)
    change(table, "resume", won.match.id)
    settled = {moment.step: moment.settled for moment in rewind.moments(table)}
    assert (settled.pop(won.step.parent), set(settled.values())) == (True, {False})


def test_play_time_grows_with_each_step_but_not_over_a_break(table, clock):
    start(table, "gigamons")
    for pause, total in ((12.5, 12.5), (30, 42.5), (4000, 342.5)):
        clock.now += pause
        assert play(table, "miss").match.seconds == total


@pytest.mark.parametrize(
    ("later", "ago"),
    [
        (59, "59 s ago"),
        (3599, "59 min ago"),
        (3600, "1 hour ago"),
        (2 * 86400, "2 days ago"),
        (-9, "earlier"),
    ],
)
def test_how_long_ago_even_by_a_clock_that_has_jumped_back(table, monkeypatch, later, ago):
    monkeypatch.setattr("time.time", lambda: 1000.0)
    start(table, "gigamons")
    play(table, "miss")
    monkeypatch.setattr("time.time", lambda: 1000.0 + later)
    assert rewind.moments(table)[0].ago == ago


def test_moments_are_listed_once_and_leave_out_the_present_one(table):
    won = win_gigamons(table)
    undo(table)
    change(table, "redo")
    assert [(moment.step, moment.settled) for moment in rewind.moments(table)] == [
        (won.step.parent, False)
    ]
