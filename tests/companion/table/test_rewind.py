"""Go back, and the marks on its timeline."""

from contextlib import closing

import pytest

from companion.store import Store
from companion.table import Table, matches, rewind
from companion.table.timeline import before_the_hurry, timeline
from tests.support.tables import change, moments, play, start, undo, win_gigamons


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


def test_a_run_of_quick_presses_is_marked_from_its_first_step_even_after_a_restart(
    table, calmly, open_table, clock
):
    start(table, "gigamons")
    clock.now += 9
    real = play(table, "pair:electromon")
    play(table, *["miss"] * 5)
    calm = calmly("miss")
    table.close()
    table = open_table()
    hurried = [moment.step for moment in moments(table) if moment.hurried]
    assert hurried == list(range(calm.step.parent, real.step.id, -1))
    assert table.read(lambda store: before_the_hurry(store, hurried[0])) == real.step.id
    assert table.read(lambda store: timeline(store, hurried[-1] + 1, 1)).moments[0].hurried


def test_an_honest_turn_of_quick_answers_is_no_hurry(table, calmly):
    start(table, "gigamons")
    calmly("miss")
    play(table, *["miss"] * 5)
    assert not any(moment.hurried for moment in moments(table))


def test_presses_that_changed_nothing_count_towards_a_hurry(table, clock):
    start(table, "gigamons")
    for _ in range(5):
        clock.now += 9
        for _ in range(5):
            table.note_press()
        play(table, "miss")
    assert moments(table)[0].hurried


def test_undone_steps_are_marked(table, calmly):
    start(table, "gigamons")
    calmly("miss", "miss", "miss")
    undo(table, 2)
    calmly("pair:electromon")
    assert [moment.undone for moment in moments(table)] == [False, True, True, False, False]


def test_a_game_that_is_hidden_while_it_is_walked_back_stays_hidden(table, monkeypatch):
    first = start(table, "gigamons").playing
    play(table, "miss")
    walk = rewind.moved_to

    def walk_as_it_is_hidden(store, match, step):
        monkeypatch.undo()
        matches.hide(table, match.id, True)
        return walk(store, match, step)

    monkeypatch.setattr(rewind, "moved_to", walk_as_it_is_hidden)
    assert change(table, "rewind", first.step.id).match.hidden


def test_a_moment_says_when_it_would_reopen_an_earlier_win(table):
    won = win_gigamons(table)
    start(table)
    change(table, "resume", won.match.id)
    settled = {moment.step: moment.settled for moment in moments(table)}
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
    assert moments(table)[0].ago == ago
