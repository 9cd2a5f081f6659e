import json
import re
from dataclasses import replace

import pytest

from companion.errors import NotSaved
from companion.games import GAMES
from companion.games.game import HouseRule
from companion.i18n import languages, translate
from companion.store.backup.restore import restore
from companion.store.data_folder import DataFolder
from companion.table import moves, people, seat_moves
from tests.support.rules import icons_in_play
from tests.support.tables import fix, play, start, undo, win_gigamons
from web.app import create_app
from web.common.assets import icon_sheet


def listed(client, query=""):
    return [
        int(n) for n in re.findall(r'href="/history/(\d+)["?]', client.get(f"/history{query}").text)
    ]


def text(client, path):
    """What a page reads as."""
    response = client.get(path)
    assert response.status_code == 200, response.text
    return " ".join(re.sub("<[^>]*>", " ", response.text.partition("<main")[2]).split())


def test_history_is_paged_newest_first(client, table):
    for _ in range(23):
        start(table)
        play(table, "spin")
    assert listed(client) == list(range(23, 3, -1))
    assert "/history?before=4" in client.get("/history").text
    assert listed(client, "?before=4") == [3, 2, 1]


def test_a_hidden_game_is_kept_and_comes_back(client, table):
    win_gigamons(table)
    start(table)
    client.post("/api/hide", json={"match": 1, "hidden": True})
    assert (listed(client), listed(client, "?hidden")) == ([2], [1])
    assert len(client.get("/export/games.json").json["matches"]) == 2
    client.post("/api/hide", json={"match": 1, "hidden": False})
    assert listed(client) == [2, 1]


def test_a_downloaded_backup_restores(client, table, open_table, tmp_path):
    win_gigamons(table, ("Zoë", "Leo"))
    with client.get("/export/backup.db") as response:
        (tmp_path / "backup.db").write_bytes(response.data)
    restore(tmp_path / "backup.db", tmp_path / "other")
    assert open_table(tmp_path / "other").snapshot.playing.view.winners == (0,)


@pytest.mark.parametrize("language", languages())
def test_every_page_opens_in_every_language(client, table, language):
    win_gigamons(table)
    pages = ("", "watch", "new", "fix", "mat/gargoyles", "guide/gigamons", "language", "players")
    for page in (*pages, "history", "history/1", "wins", "rigged"):
        response = client.get(f"/{page}?lang={language}")
        assert (response.status_code, f'<html lang="{language}"' in response.text) == (200, True)


def test_every_picture_that_a_game_names_is_drawn():
    guides = {entry[0] for game in GAMES.values() for entry in game.guide_for({}).legend}
    names = icons_in_play() | guides | {"game-gargoyles", "game-gigamons", "game-any"}
    assert [name for name in names if f'id="i-{name}"' not in icon_sheet()] == []


def test_games_in_which_nothing_was_played_clutter_nothing(client, table):
    win_gigamons(table, ("Ada", "Ben"))
    start(table)
    play(table, "spin")
    undo(table)
    start(table)
    table.play(table.snapshot.revision, moves.end)
    assert listed(client) == [1]
    assert "Mia" not in text(client, "/wins")


def test_wins_and_spins_are_shown_as_they_were_counted(client, table, spins):
    for seat in (1, 1, 0):
        win_gigamons(table, seat=seat)
    assert "Leo 2 0 3 Mia 1 0 3" in text(client, "/wins")
    spins += [4]
    start(table)
    play(table, "spin")
    assert "Mia 1 spin Too few" in text(client, "/rigged")
    assert "Number 3: 0 times. Number 4: 1 time. " in client.get("/rigged").text


def test_a_past_game_says_why_it_ended(client, table):
    finished = win_gigamons(table)
    start(table)
    assert finished.view.reason
    for sentence in finished.view.reason:
        assert translate(sentence, names=("Mia", "Leo")) in text(client, "/history/1")


def test_whoever_joined_or_sat_out_is_in_the_history(client, table, spins):
    spins += [1, 2]
    start(table)
    play(table, "spin", "card:gargoyle")
    table.play(table.snapshot.revision, seat_moves.join, "Ada")
    table.play(table.snapshot.revision, seat_moves.sit_out, 1)
    play(table, "spin", "card:gargoyle")
    fix(table, {"gargoyles:2": 2})
    assert "Mia 1 Leo sitting out 0 Ada 2" in text(client, "/history/1")
    assert client.get("/history/1").text.count('class="line"') == 3
    table.play(table.snapshot.revision, moves.end)
    assert "Ada wins! Mia 1 Leo 0 Ada 2" in text(client, "/history")
    assert "Ada 1 0 1" in text(client, "/wins")
    assert "Ada 1 spin " in text(client, "/rigged")


def test_the_guide_is_for_the_rules_in_question(client, table):
    game = GAMES["gigamons"]
    rulebook = text(client, "/guide/gigamons")
    start(table, "gigamons", rules=game.little_kids)
    gentle = text(client, "/guide/gigamons")
    start(table, "gigamons")
    assert gentle.partition("This guide follows")[0] not in rulebook
    assert text(client, "/guide/gigamons?match=1") == gentle
    assert text(client, "/guide/gigamons?match=2") == rulebook
    assert text(client, f"/guide/gigamons?rules={json.dumps(game.little_kids)}") == gentle
    assert client.get("/guide/gargoyles?match=1").status_code == 404


@pytest.mark.parametrize(
    "since",
    [
        {"rulings": {}},
        {"house_rules": (HouseRule("snacks", "Snacks", False, {False: "None", True: "Some"}),)},
        {"house_rules": (HouseRule("powers", "Powers", "all", {"all": "All"}),)},
    ],
    ids=["rulings gone", "rule added", "options changed"],
)
def test_rules_that_changed_since_a_game_break_no_page(client, table, monkeypatch, since):
    game = GAMES["gigamons"]
    start(table, "gigamons", rules=game.little_kids)
    assert any(event.why for event in play(table, "pair:geomon", "done").step.events)
    rules = {rule.id: rule for rule in (*game.house_rules, *since.get("house_rules", ()))}
    changes = {**since, "house_rules": tuple(rules.values())}
    monkeypatch.setitem(GAMES, "gigamons", replace(game, **changes))
    for path in ("/", "/new", "/fix", "/history", "/history/1", "/guide/gigamons?match=1"):
        assert client.get(path).status_code == 200, path


def test_the_names_page_lists_each_person_once(client, table):
    win_gigamons(table, ("ipek", "Mai"))
    win_gigamons(table, ("İpek", "Mia"))
    assert re.findall(r"(\w+) (\d) games?", text(client, "/players")) == [
        ("İpek", "2"),
        ("Mia", "1"),
        ("Mai", "1"),
    ]
    assert client.get("/names?from=/history").location == "/players?from=/history"
    assert client.get("/people").location == "/players"
    people.respell(table, "Mai", "Mia")
    assert "“Mai” is now “Mia”. Undo" in text(client, "/players")
    assert "Also written as: Mai" in text(client, "/players")


def test_no_page_passes_an_empty_stand_in_off_as_the_games(open_table, tmp_path, monkeypatch):
    def full(*_):
        raise NotSaved("The card is full.")

    win_gigamons(table := open_table())
    table.close()
    next((tmp_path / "data").glob("*.db")).write_bytes(b"worn" * 4096)
    monkeypatch.setattr(DataFolder, "install", full)
    client = create_app(open_table()).test_client()
    pages = ("/history", "/history/1", "/wins", "/rigged", "/players", "/mat/gargoyles")
    for path in (*pages, "/export/games.csv"):
        response = client.get(path, headers={"Accept": "text/html"})
        assert (response.status_code, "The card is full." in response.text) == (503, True), path
    assert 'id="new"' not in client.get("/").text
