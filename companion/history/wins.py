"""Wins by player and game."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from companion.model.match import Match
from companion.model.snapshot import variant_of
from companion.typed_text import person_key

_Key = TypeVar("_Key")


@dataclass
class Wins:
    name: str
    played: int = 0
    won: int = 0
    shared: int = 0  # of those won


def is_lost_by_all(match: Match) -> bool:
    """Any other game that has no winner was ended without a count."""
    return match.winners == () and not match.is_empty and variant_of(match).scoring == "named"


def wins_by_title(matches: Iterable[Match]) -> dict[tuple[str, str], list[Wins]]:
    """By game and title. A title is one game however it was typed, as a name is one player."""
    spellings: dict[tuple[str, str], tuple[str, str]] = {}

    def titled(match: Match) -> tuple[str, str]:
        game, title = match.setup.game, variant_of(match).title
        return spellings.setdefault((game, person_key(title)), (game, title))

    return _wins(matches, titled)


def _wins(matches: Iterable[Match], key: Callable[[Match], _Key]) -> dict[_Key, list[Wins]]:
    """Counts games that have a result and are not hidden."""
    games: defaultdict[_Key, dict[str, Wins]] = defaultdict(dict)
    for match in matches:
        if match.hidden or not (match.is_won or is_lost_by_all(match)):
            continue
        players, winners = games[key(match)], match.winners or ()
        for seat, name in enumerate(match.names):
            wins = players.setdefault(person_key(name), Wins(name))
            wins.played += 1
            wins.won += seat in winners
            wins.shared += seat in winners and len(winners) > 1
    return {
        game: sorted(players.values(), key=lambda wins: (-wins.won, wins.played))
        for game, players in games.items()
    }
