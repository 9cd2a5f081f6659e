"""What is stored outlives the fields, rules and rulings of the Spinbox that stored it."""

import json
from dataclasses import replace

import pytest

from companion.games import GAMES
from companion.games.game import HouseRule
from companion.games.seats import who
from companion.games.view import Event
from companion.i18n import listed, msg, msg_as, msg_count, translate
from companion.model.match import Match, Step
from companion.model.preferences import Preferences
from companion.store import codec
from tests.support.tables import change, play, start
from web.app import create_app


def through_json(stored):
    return codec.load(json.loads(json.dumps(codec.dump(stored))), type(stored))


@pytest.mark.parametrize(
    "text",
    [
        "A plain line about {1}.",
        msg_as("oled", "Back"),
        msg_count("{count} tile for {player}", "{count} tiles for {player}", 2, player=who(1)),
        msg("{players} and {name}", players=listed([who(0), who(1)]), name="{0}"),
    ],
)
def test_a_stored_sentence_reads_back_with_all_its_parts(table, text):
    step = replace(start(table).playing.step, label=text, events=(Event(text),))
    stored = through_json(step).events[0].text
    assert (type(stored), getattr(stored, "__dict__", {})) == (
        type(text),
        getattr(text, "__dict__", {}),
    )
    assert translate(stored, names=("Mia", "Leo")) == translate(text, names=("Mia", "Leo"))


def test_fields_that_are_missing_take_defaults_and_unknown_ones_are_ignored(table):
    playing = start(table).playing
    for kind, stored in (
        (Match, playing.match),
        (Step, playing.step),
        (Preferences, Preferences()),
    ):
        saved = json.loads(json.dumps(codec.dump(stored)))
        assert codec.load({**saved, "from_another_version": 1}, kind) == codec.load(saved, kind)
    assert "unentered" not in playing.step.state
    assert playing.game.load({**playing.step.state, "gone_since": 1}) == playing.state


@pytest.mark.parametrize("kept", [slice(None), slice(1, None)], ids=["added", "one dropped"])
def test_new_rules_and_lost_rulings_break_no_page_and_no_rematch(table, monkeypatch, kept):
    start(table, "gigamons", rules={"powers": "none"})
    play(table, "pair:geomon")
    game, rule = GAMES["gigamons"], HouseRule("tea", "Tea", False, {False: "No", True: "Yes"})
    changed = replace(game, house_rules=(*game.house_rules[kept], rule), rulings={})
    rules = {"powers": "all"}  # the game's own code still reads it
    changed = replace(
        changed,
        start=lambda setup, story: game.start(replace(setup, rules=rules | setup.rules), story),
    )
    monkeypatch.setitem(GAMES, "gigamons", changed)
    client = create_app(table).test_client()
    for path in ("/api/state", "/", "/new", "/fix", "/history/1", "/guide/gigamons?match=1"):
        assert client.get(path).status_code == 200, path
    assert table.snapshot.preferences.usual_setup("gigamons", "AB", None).rules["tea"] is False
    assert change(table, "rematch").match.setup.rules["tea"] is False
