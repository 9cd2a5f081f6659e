"""A database from each released format opens whole, and plays on. Never regenerate one."""

import re
import shutil
from contextlib import closing

import pytest

from companion.i18n import languages
from companion.store.backup.restore import restore
from companion.store.database import VERSION, Database
from companion.store.records import KINDS
from companion.table import matches, people, rewind, seat_moves
from firmware.config import Settings
from firmware.config.overrides import Overrides
from tests.support.release import STORED, answer_then, left_in_mid_game
from tests.support.rules import MAT
from tests.support.tables import change, play, undo
from web.app import create_app


def resume(table, match):
    return matches.resume(table, match, table.snapshot.revision).playing


def arrived(version, arrival, tmp_path):
    (folder := tmp_path / "old").mkdir()
    if arrival == "restored":
        restore(STORED / f"format-{version}.db", folder)
    else:
        shutil.copy(STORED / f"format-{version}.db", folder / "spinbox.db")
    return folder


def test_every_format_has_its_fixture():
    assert {path.name for path in STORED.glob("format-?.db")} == {
        f"format-{n + 1}.db" for n in range(VERSION)
    }


@pytest.mark.parametrize("arrival", ["in place", "restored"])
def test_format_1(open_table, tmp_path, arrival):
    table = open_table(arrived(1, arrival, tmp_path))
    playing, preferences = table.snapshot.playing, table.snapshot.preferences
    assert (table.snapshot.notices, preferences.sound) == ((), False)
    assert preferences.usual_setup("gargoyles", ["A", "B"], None).mat == MAT

    assert (playing.view.prompt.id, playing.view.pile, playing.view.board.pawns) == (
        "pass",
        28,
        (2, 10),
    )
    assert play(table, "player:1").match.scores == (1, -1)
    assert play(table, "spin").step.spin == 6  # the number that was undone
    assert undo(table, 8).view.pile == 30

    resume(table, 3)
    assert play(table, "count:1", "count:2", "count:0").view.winners == (0,)
    resume(table, 2)
    assert play(table, "tile:1:aeromon").view.players[1].holds == {"geomon": 1, "aeromon": 1}
    won = resume(table, 1).match
    assert (won.names, won.winners, won.hidden) == (("Zoë", "Женя"), (1,), True)


@pytest.mark.parametrize("arrival", ["in place", "restored", "mended"])
def test_format_2(open_table, tmp_path, arrival):
    table = open_table(arrived(2, arrival, tmp_path))
    if arrival == "mended":
        table.mend()
        assert "kept 4 games. " in table.snapshot.notices[0].text
        table.dismiss_report()
    playing, preferences = table.snapshot.playing, table.snapshot.preferences
    assert (table.snapshot.notices, preferences.language, preferences.sound) == ((), "fr", False)
    if arrival != "restored":
        assert table.once("a-tap-of-format-2", pytest.fail).playing == playing

    # Ada joined and was renamed, Mai sits out and was respelt, and the table has gone back.
    assert playing.match.names == ("Mia", "Leo", "Adèle")
    assert [player.out for player in playing.view.players] == [True, False, False]
    assert (playing.view.prompt.id, playing.view.board.spaces[-1]) == ("card", "blank")
    assert playing.match.scores == (1, 0, 0)
    assert (undo(table).match.scores, table.snapshot.playing.step.spin) == ((1, 0, 1), 5)
    assert undo(table).claim.seat == 2
    assert table.play(
        table.snapshot.revision, seat_moves.hand_over, 1, table
    ).playing.match.scores == (1, 1, 0)
    assert undo(table, 4).view.board.spaces == MAT
    assert [player.out for player in undo(table, 2).view.players] == [False, True, False]
    assert undo(table, 2).match.names == ("Mia", "Leo")

    assert resume(table, 3).view.keeping == "turns"
    assert undo(table).view.players[0].holds == {"electromon": 2}
    assert (resume(table, 2).view.keeping, table.snapshot.playing.view.pile) == ("pairs", 0)
    assert play(table, "player:0").match.scores == (1, 0)  # with the pair that was added
    counted = resume(table, 1)
    assert counted.match.names == ("Mia", "Женя")
    assert (counted.match.scores, counted.view.winners) == ((2, 3), (1,))
    assert (undo(table, 2).view.unsure, table.snapshot.playing.view.prompt.id) == (True, "count")
    assert people.undo_respelling(table).playing.match.names == ("Mai", "Женя")


@pytest.mark.parametrize("arrival", ["in place", "restored"])
def test_format_2_with_each_kind_of_step_in_the_other_game(open_table, tmp_path, arrival):
    table = open_table(arrived("2-more", arrival, tmp_path))
    playing = table.snapshot.playing
    # Ada joined and became Bea, who sits out. Another Ada joined, and her pair was added late.
    assert playing.match.names == ("Mia", "Leo", "Bea", "Ada")
    assert [player.out for player in playing.view.players] == [False, False, True, False]
    assert (playing.view.prompt.id, playing.view.turn, playing.view.unsure) == ("flip", 0, True)
    assert playing.view.players[3].holds == {"pyromon": 2}
    assert [player.out for player in undo(table, 3).view.players] == [False, True, False, False]
    assert [player.holds for player in undo(table, 3).view.players] == [{"electromon": 2}, {}]
    assert [player.holds for player in undo(table).view.players] == [{}, {"electromon": 2}]
    assert (undo(table).view.turn, undo(table).view.turn) == (1, 0)

    assert resume(table, 2).view.keeping == "turns"
    lost = undo(table).view
    assert (lost.board.lost, lost.unsure) == ((0, 1), True)

    reason = ("{0} reached a castle with no cards left.",)
    assert resume(table, 1).view.reason[:1] == reason
    assert undo(table).view.prompt.id == "move"
    assert change(table, "remedy", "pile:out").view.prompt.id == "count"


@pytest.mark.parametrize("arrival", ["in place", "restored"])
def test_format_3(open_table, tmp_path, arrival):
    table = open_table(arrived(3, arrival, tmp_path))
    playing, preferences = table.snapshot.playing, table.snapshot.preferences
    assert [one.title for one in preferences.shelf] == ["Snails", "Orchard"]
    assert (preferences.person("mia").say_as, playing.match.symbols[0]) == ("Mee-ah", "moon")
    assert (playing.match.scores, playing.step.dice) == ((0, 0, 0, 0, -15, 0), (3, 4))
    assert play(table, "spin").step.dice == (6, 1)  # those that were undone
    assert resume(table, 3).variant.spinner.words == ("red", "crow")
    assert (table.snapshot.playing.view.winners, undo(table).view.prompt.id) == ((), "winner")
    assert resume(table, 2).match.scores == (0, 1)
    assert resume(table, 1).view.prompt.up_next == 1


@pytest.mark.parametrize("arrival", ["in place", "restored"])
def test_format_4(open_table, tmp_path, arrival):
    table = open_table(arrived(4, arrival, tmp_path))
    skipped = resume(table, 1)
    assert (skipped.match.scores, skipped.view.winners, skipped.view.unsure) == ((2, 0), (), True)
    counted = resume(table, 2)
    assert (counted.match.names, counted.match.scores) == (("Mia", "Leo"), (0, 2))
    assert undo(table, 3).view.prompt.ending == "End the game"
    assert people.undo_respelling(table).preferences.person("Mai").say_as == "My"


def test_format_4_has_rounds_and_teams(open_table, tmp_path):
    table = open_table(arrived(4, "in place", tmp_path))
    assert table.snapshot.playing.view.rounds == ((12, -5), (None, 30))
    assert resume(table, 3).view.winners == (0, 2)


def within(then, now):
    """The part of today's answer that the release gave too, since fields may be added."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: within(then[name], now[name]) for name in then.keys() & now.keys()}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(within, then, now))
    return now


def test_the_data_folder_of_format_3_answers_as_its_release_did(open_table, tmp_path):
    table = open_table(folder := left_in_mid_game(tmp_path / "old", 3))
    phone = create_app(table).test_client()
    assert (table.snapshot.notices, table.snapshot.preferences.language) == ((), "de")
    assert Overrides(Settings(data_dir=folder)).values == {
        "display.rotation": 180,
        "voice.volume": 2,
    }
    assert table.once("a-tap-of-format-3", pytest.fail).went_back
    for route in ("/api/people", "/api/shelf", "/export/games.json"):
        then = answer_then(route, 3)
        for game in then.get("matches", ()):  # a doubt now covers every seat
            if game["latest"]["unsure_seats"]:
                game["latest"]["unsure_seats"] = list(range(len(game["players"])))
        assert within(then, phone.get(route).json) == then, route
    for number, then in answer_then("games", 3).items():
        resume(table, int(number))
        now = phone.get("/api/state").json["match"]
        now["prompt"] = now["prompt"] and now["prompt"]["id"]
        for player in then["players"]:
            del player["unentered"]
        if (then["prompt"], then["keeping"]) == ("count", "all"):  # it starts again, for everybody
            then = {key: then[key] for key in ("prompt", "pile", "winners")}
        assert within(then, now) == then, number


def test_a_count_of_format_3_keeps_the_numbers_that_were_given(open_table, tmp_path):
    table = open_table(left_in_mid_game(tmp_path / "old", 3))
    playing = resume(table, 10)
    [given] = playing.step.state["tally"]
    assert (playing.view.turn, playing.view.players[1].holds["gargoyle"]) == (0, given)


def from_another_spinbox(saved):
    """As if a house rule and every ruling had been renamed, and a field had been dropped."""
    if isinstance(saved, list):
        return [from_another_spinbox(part) for part in saved]
    if not isinstance(saved, dict):
        return saved
    saved = {name: from_another_spinbox(part) for name, part in saved.items()}
    if "why" in saved:
        saved["why"] = f"old-{saved['why']}"
    if (rules := saved.get("rules")) and "title" not in rules:
        *kept, (renamed, value) = rules.items()
        saved["rules"] = {**dict(kept), f"old_{renamed}": value}
    return {**saved, "dropped": 1} if saved.keys() & {"why", "rules", "depth"} else saved


def rewrite_rows(folder, change):
    with closing(Database(folder / "spinbox.db")) as database, database.transaction():
        for kind in KINDS:
            for (key,) in database.run(f"SELECT key FROM {kind}"):
                record = database.get(kind, key)
                database.put([record._replace(data=change(record.data))])


def pages_of(app, matches):
    """Every address that can be fetched, so that a new page is tested without being listed."""
    values = {"match_id": matches, "game_id": ["gargoyles"]}
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and rule.rule != "/api/events" and rule.arguments <= values.keys():
            for value in next((values[name] for name in rule.arguments), [""]):
                yield re.sub("<.*>", str(value), rule.rule)
    yield from ("/history?hidden", "/guide/gigamons")


@pytest.mark.parametrize("rows", ["as stored", "with unknown ids"])
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_page_shows_every_stored_game(open_table, tmp_path, version, rows):
    folder = arrived(version, "in place", tmp_path)
    if rows != "as stored":
        rewrite_rows(folder, from_another_spinbox)
    table = open_table(folder)
    app = create_app(table)
    app.testing, phone = True, app.test_client()

    def fetch(address, language="en"):
        headers = {"Accept-Language": language}
        with phone.get(address, headers=headers, follow_redirects=True) as page:
            assert page.status_code == 200, address
            return page.data.decode(errors="replace")

    stored = table.read(lambda store: list(store.matches()))
    assert len(stored) == 4
    for address in pages_of(app, [match.id for match in stored]):
        for language in languages():
            fetch(address, language)
    for match in stored:
        assert all(name in fetch(f"/history/{match.id}") for name in match.names)
        resume(table, match.id)
        assert match.names[0] in fetch("/fix")
        for step in table.read(lambda store, match=match: store.steps(match.head)):
            rewind.go_back(table, step.id, table.snapshot.revision)
            assert phone.get("/api/state").json["step"] == step.id
        assert matches.rematch(table, table.snapshot.revision).playing.view.prompt
    assert table.snapshot.notices == ()
