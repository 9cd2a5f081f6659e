"""What is stored keeps the keys and defaults of the releases, whatever the fields are called."""

import json
import shutil
from contextlib import closing
from dataclasses import MISSING, dataclass, fields

import pytest

from companion.games import GAMES
from companion.games.game import Setup
from companion.games.view import Event
from companion.history.respelling import Respelling
from companion.model.match import Match, Step
from companion.model.preferences import Person, Preferences, Shelved, UsualPlay
from companion.store import codec
from companion.store.database import Database
from companion.store.records import PREFERENCES
from companion.stored_keys import has_stored_keys, stored_as, stored_keys
from tests.support.release import STORED, left_in_mid_game

STORED_TYPES = {
    "step": Step,
    "match": Match,
    "setup": Setup,
    "event": Event,
    "preferences": Preferences,
    "habits": UsualPlay,
    "person": Person,
    "shelved": Shelved,
    "respelling": Respelling,
    **{f"state of {game}": GAMES[game].state_type for game in ("gargoyles", "gigamons", "any")},
}
RELEASED = STORED / "keys.json"
# Keys that are no longer written. What they said is read by the game's `upgrade`, or not needed.
RETIRED = {
    "unentered",
    "counted",
    "played_since",
    "unclaimed",
    "paused",
    "looked_at_from",
    "pass_secret",
    "spoken",
    "explained",
}


def defaults_by_key(kind):
    def default(field):
        if field.default_factory is not MISSING:
            return field.default_factory()
        return "required" if field.default is MISSING else field.default

    keys = stored_keys(kind)
    return json.loads(json.dumps({keys[field.name]: default(field) for field in fields(kind)}))


@pytest.mark.parametrize("name", STORED_TYPES)
def test_every_released_key_keeps_its_name_and_its_default(name):
    kind = STORED_TYPES[name]
    assert has_stored_keys(kind)
    released, today = json.loads(RELEASED.read_text())[name], defaults_by_key(kind)
    released = {key: default for key, default in released.items() if key not in RETIRED}
    assert {key: today.get(key, "gone") for key in released} == released
    assert "required" not in [today[key] for key in today.keys() - released.keys()]


def told(saved):
    """All that a row says, as paths and values. An empty value is what a missing key means."""
    if isinstance(saved, dict):
        parts = [(key, part) for key, part in saved.items() if key not in RETIRED]
    elif isinstance(saved, list):
        parts = enumerate(saved)
    else:
        return {((), saved)} if saved else set()
    return {((key, *path), value) for key, part in parts for path, value in told(part)}


def rewritten(saved, kind):
    return json.loads(json.dumps(codec.dump(codec.load(saved, kind))))


@pytest.mark.parametrize("name", ["1", "2", "2-more", "3", "1-in-mid-game", "3-in-mid-game"])
def test_every_released_row_is_written_back_under_the_same_keys(name, tmp_path):
    if name.endswith("-in-mid-game"):
        left_in_mid_game(tmp_path / "data", int(name[0]))
    else:
        (tmp_path / "data").mkdir()
        shutil.copy(STORED / f"format-{name}.db", tmp_path / "data/spinbox.db")
    with closing(Database(tmp_path / "data/spinbox.db")) as database:
        matches = {line.key: line.record().data for line in database.lines("matches")}
        steps = [line.record().data for line in database.lines("steps")]
        preferences = database.get("settings", PREFERENCES).data
    assert len(steps) > 10
    assert told(preferences) - {(("sound",), True)} <= told(rewritten(preferences, Preferences))
    for match in matches.values():
        assert told(match) == told(rewritten(match, Match))
    for step in steps:
        assert told(step) == told(rewritten(step, Step))
        game = GAMES[matches[step["match"]]["setup"]["game"]]
        assert told(game.upgrade(step["state"])) == told(
            json.loads(json.dumps(game.dump(game.load(step["state"]))))
        )


def test_a_renamed_field_is_stored_under_its_old_key():
    @stored_as("name", shape="symbol")
    @dataclass(frozen=True)
    class Child:
        name: str
        shape: str = ""

    assert codec.dump(Child("Mia", "moon")) == {"name": "Mia", "symbol": "moon"}
    assert codec.load({"name": "Mia", "symbol": "moon"}, Child) == Child("Mia", "moon")


def test_a_rename_that_forgets_its_key_is_refused():
    with pytest.raises(TypeError, match=r"differ in \['shape', 'symbol'\]"):

        @stored_as("name symbol")
        @dataclass(frozen=True)
        class Child:
            name: str
            shape: str = ""
