"""What a backup holds, or a set of games that was kept aside."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion.model.match import Match
from companion.model.names import is_stand_in
from companion.model.preferences import Preferences
from companion.store import codec
from companion.store.database import Database, open_to_read
from companion.store.records import BOX_SETTINGS, PREFERENCES, Record

_GAMES_FOR_NAMES = 20


@dataclass(frozen=True)
class Contents:
    """Enough for a parent to know a backup again."""

    games: int
    latest: float  # when the newest game began, or 0
    players: tuple[str, ...]
    has_keepsakes: bool  # a mat, people or a shelf
    settings: Mapping[str, Any]

    @property
    def is_empty(self) -> bool:
        return not (self.games or self.has_keepsakes)


def contents_of(path: Path) -> Contents:
    """Reads a few rows, and writes nothing."""
    with closing(open_to_read(path)) as database:
        database.version()
        numbers = database.keys("matches", 2**62, 2**62, falling=True)
        rows = (database.get("matches", key).data for key in numbers[:_GAMES_FOR_NAMES])
        recent = [codec.load(row, Match) for row in rows if row]
        games = sum(1 for line in database.lines("matches") if not line.is_null)
        preferences = codec.load(database.get("settings", PREFERENCES).data, Preferences)
        has_settings = database.has("settings", BOX_SETTINGS)
        settings = database.get("settings", BOX_SETTINGS).data if has_settings else {}
    names = (name for match in recent for name in match.names if not is_stand_in(name))
    has_a_mat = any(usual_play.mat for usual_play in preferences.games.values())
    return Contents(
        games,
        recent[0].started if recent else 0,
        tuple(dict.fromkeys(names)),
        bool(has_a_mat or preferences.people or preferences.shelf),
        dict(settings),
    )


def add_settings(backup: Path, settings: Mapping[str, Any]) -> None:
    with closing(Database(backup)) as database:
        with database.transaction():
            database.put([Record("settings", BOX_SETTINGS, database.ledger().commit, settings)])
        database.fold_in_wal()
