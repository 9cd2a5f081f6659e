"""Changes to who played, across games: corrected names, and which ones are still suggested."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from companion import codec
from companion.errors import BadInput, StaleRevision
from companion.history import respelling
from companion.history.respelling import Respelling
from companion.match import Match
from companion.names import person_key, tidy
from companion.preferences import Preferences
from companion.store import Store
from companion.words import say, say_count

LOOK_BACK = 30  # games, for another use of a name that was just replaced


@dataclass(frozen=True)
class Respelt:
    """What one commit has to store."""

    matches: list[Match]
    preferences: Preferences
    done: list[Respelling]


def renamed(
    store: Store, match: Match, names: Sequence[str], preferences: Preferences
) -> tuple[Match, Preferences]:
    if len(names) != (seats := len(match.names)):
        raise BadInput(
            say_count(
                "This game has {count} player, so send as many names.",
                "This game has {count} players, so send as many names.",
                seats,
            )
        )
    untouched = [seat for seat, name in enumerate(match.names) if names[seat] == name]
    new = match.with_names(tidy(names, untouched))
    others = (other for other in islice(store.matches(), LOOK_BACK) if other.id != match.id)
    known = {person_key(name) for other in (new, *others) for name in other.names}
    for was, now in zip(match.names, new.names, strict=True):
        if person_key(was) not in known:  # so it was a slip, and not another child
            preferences = preferences.respelt(was, str(now))
    return new, preferences.with_players(new.names)


def respellings(store: Store) -> list[Respelling]:
    """Those that can be undone, oldest first."""
    return codec.load(store.memo("respellings") or [], list[Respelling])


def respell(store: Store, old: str, new: str, preferences: Preferences) -> Respelt:
    matches, done = respelling.respell(store.matches(), old, new, store.on_table)
    kept = [*respellings(store), done][-respelling.MOST_KEPT :]
    return Respelt(matches, preferences.respelt(old, done.new), kept)


def undo_respelling(
    store: Store, preferences: Preferences, meant: tuple[str, str] | None = None
) -> Respelt:
    kept = respellings(store)
    if meant and [(done.old, done.new) for done in kept[-1:]] != [meant]:
        raise StaleRevision(say("Names have been changed again since, so nothing was undone."))
    if not kept:
        raise BadInput(say("There is nothing to undo."))
    done = kept.pop()
    matches = respelling.taken_back(store.matches(), done)
    changed = {match.id for match in matches}
    others = (match for match in store.matches() if match.id not in changed)
    if not any(done.new in match.names for match in others):
        preferences = preferences.respelt(done.new, done.old)
    return Respelt(matches, preferences.with_players([done.old]), kept)
