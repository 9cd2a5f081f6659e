"""What is kept when one particular row is lost."""

import errno
import random
from contextlib import closing
from unittest import mock

import pytest

from companion.errors import BadInput, NotSaved
from companion.games.gargoyles.mat import MOST
from companion.model.match import MOST_REDOS
from companion.model.names import LONGEST
from companion.store import codec
from companion.store.backup.check import check_backup
from companion.store.database import Database
from companion.store.records import Record
from companion.table import rewind, seat_moves
from tests.faults.evening import everything
from tests.support.rules import MAT
from tests.support.tables import play, play_randomly, start, undo
from web.app import create_app


@pytest.fixture
def losing(table, open_table, tmp_path):
    def reopen_without(kind, key):
        table.close()
        path = tmp_path / "data/spinbox.db"
        path.write_bytes(
            path.read_bytes().replace(b" %b %d " % (kind, key), b"_%b %d " % (kind, key))
        )
        return open_table()

    return reopen_without


@pytest.mark.parametrize("later", [[], ["spin"]], ids=["the head", "its parent"])
def test_an_undone_step_does_not_come_back_for_a_lost_one(table, losing, later):
    start(table)
    play(table, "spin", "card:villain")
    undo(table)
    lost = play(table, "card:gargoyle").step.id
    head = play(table, *later).step.id
    table = losing(b"steps", lost)
    table.read(lambda store: store.steps(table.snapshot.playing.step.id))
    assert "1 may have lost steps" in table.snapshot.notices[0].text
    playing = table.snapshot.playing if head == lost else undo(table)
    assert (playing.match.scores, playing.view.prompt.id) == ((0, 0), "landing")


def test_a_game_that_lost_its_own_row_is_rebuilt_from_its_steps(table, losing):
    start(table)
    before = play(table, "spin", "card:gargoyle")
    after = losing(b"matches", 1).snapshot
    assert (after.playing.view, after.playing.match.spin_counts) == (
        before.view,
        before.match.spin_counts,
    )
    assert "1 may have lost steps" in after.notices[0].text


def test_a_lost_mat_and_rules_are_learnt_again_from_the_games(table, losing):
    setup = start(table, mat=MAT, rules={"deck_size": 30}).playing.match.setup
    preferences = losing(b"settings", 2).snapshot.preferences
    assert preferences.usual_setup("gargoyles", setup.players, 0) == setup


def test_damage_with_no_room_to_mend_saves_nothing_and_offers_no_empty_backup(table, losing):
    before = start(table).playing
    with mock.patch("shutil.copyfile", side_effect=OSError(errno.ENOSPC, "")):
        table = losing(b"settings", 2)
        assert "damaged, and not yet mended" in table.snapshot.unsaved.text
        with pytest.raises(NotSaved):
            start(table)
        assert create_app(table).test_client().get("/export/backup.db").status_code == 503
    table.retry_saving()
    assert (table.snapshot.playing.view, table.snapshot.unsaved) == (before.view, None)


def test_a_game_that_lost_its_newest_row_goes_on_from_its_newest_step(table, open_table, tmp_path):
    start(table)
    older = play(table, "spin").match
    before = play(table, "card:gargoyle", "spin")
    table.close()
    with closing(Database(tmp_path / "data/spinbox.db")) as database:
        with database.transaction():
            database.put([Record("matches", 1, older.head, codec.dump(older))])
        database.run("VACUUM")  # or the newer row would still lie in the page
    (table := open_table()).mend()
    after = table.snapshot.playing
    assert (after.view, after.match.spin_counts) == (before.view, before.match.spin_counts)


def test_a_game_that_is_lost_whole_is_counted_and_keeps_its_number(table, losing, tmp_path):
    start(table)
    start(table)
    lost = start(table).playing.step.id
    table = losing(b"steps", lost)
    assert "kept 2 games; 1 may have lost steps" in table.snapshot.notices[0].text
    assert table.snapshot.playing.match.id == 2
    table.dismiss_report()
    table.mend()
    assert "kept 2 games. " in table.snapshot.notices[0].text
    assert start(table).playing.match.id == 4
    assert list(table.read(everything)) == [4, 2, 1]
    table.read(lambda store: store.back_up(tmp_path / "backup.db"))
    assert check_backup(tmp_path / "backup.db") == 3


def test_redo_does_not_lead_to_a_lost_step(table, losing):
    start(table)
    lost = play(table, "spin", "card:gargoyle").step.id
    before = undo(table)
    (table := losing(b"steps", lost)).mend()
    assert (table.snapshot.playing.view, table.snapshot.playing.match.undone_steps) == (
        before.view,
        (),
    )


def test_a_card_is_not_handed_over_from_a_lost_step(table, losing):
    start(table, players=("Mia", "Leo", "Ada"))
    lost = play(table, "spin").step.id
    play(table, "card:gargoyle")
    table.play(table.snapshot.revision, seat_moves.hand_over, 1, table)
    (table := losing(b"steps", lost)).mend()
    assert table.snapshot.playing.match.scores == (0, 1, 0)
    for _ in range(2):
        with pytest.raises(BadInput, match="Use Fix the table"):
            table.play(table.snapshot.revision, seat_moves.hand_over, 2, table)
        undo(table)


def test_undo_still_works_when_the_way_forward_again_is_lost(table, losing):
    start(table)
    back = play(table, "spin").step.id
    lost = play(table, "card:gargoyle", *["spin", "nothing"] * (MOST_REDOS // 2)).step.id
    rewind.go_back(table, back, table.snapshot.revision)
    (table := losing(b"steps", lost)).mend()
    assert undo(table).match.depth == 0


def test_the_biggest_records_fit_in_a_page_and_so_outlast_a_mend(table):
    names = [chr(0x1F600 + seat) * LONGEST for seat in range(4)]
    mat = (("castle", *["villain"] * (MOST // 4 - 2), "claw")) * 4
    table.prefer(lambda preferences: preferences.with_usual_play("gargoyles", mat=mat))
    for game, options in [("gigamons", {}), ("gargoyles", {"mat": mat})]:
        start(table, game, names, **options)
        played = play_randomly(table, random.Random(1), steps=MOST_REDOS + 5)
        undo(table, min(played.match.depth, MOST_REDOS))
    before = table.read(everything), table.snapshot.preferences
    table.mend()
    assert (table.read(everything), table.snapshot.preferences) == before
    assert "kept 2 games. " in table.snapshot.notices[0].text
