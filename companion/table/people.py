"""Changes to who played, across games: their names, how those are said, and their symbols."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from companion.errors import BadInput, StaleRevision
from companion.games.seats import put
from companion.history import respelling
from companion.history.respelling import Respelling
from companion.i18n import msg, msg_count
from companion.model.match import Match
from companion.model.names import clean, is_stand_in, tidy
from companion.model.preferences import Person, Preferences
from companion.model.snapshot import Snapshot
from companion.model.symbols import check_symbol
from companion.store import Store, codec
from companion.table.table import Table
from companion.typed_text import one_line, person_key

LONGEST_SAYING = 40
LOOK_BACK = 30  # games, for another use of a name that was just replaced


def rename(table: Table, names: Sequence[str], revision: int) -> Snapshot:
    with table.changing(revision) as commits:
        playing = commits.playing
        match, preferences = _renamed(commits.store, playing.match, names, commits.preferences)
        return commits.put_on_table("rename", replace(playing, match=match), preferences)


def introduce(table: Table, name: str, symbol: str | None, say_as: str | None) -> Snapshot:
    """Remembers a person's choices, and has the box say the name and play the tune."""
    with table.changing() as commits:
        preferences = with_choices(commits.preferences, name, symbol, say_as)
        playing, introductions = table.snapshot.playing, table.snapshot.introductions
        matches = [_wearing(playing.match, name, preferences)] if playing and symbol else []
        return commits.amend(matches, preferences, introductions=introductions + 1)


def _renamed(
    store: Store, match: Match, names: Sequence[str], preferences: Preferences
) -> tuple[Match, Preferences]:
    if len(names) != (seats := len(match.names)):
        raise BadInput(
            msg_count(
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


def respell(table: Table, old: str, new: str) -> Snapshot:
    with table.changing() as commits:
        store = commits.store
        matches, done = respelling.respell(store.matches(), old, new, store.on_table)
        before = commits.preferences
        preferences = before.merged(old, done.new)
        if not matches and preferences == before:
            raise BadInput(msg("No game has that name to change."))
        done = replace(done, people=(before.person(old), before.person(done.new)))
        kept = [*respellings(store), done][-respelling.MOST_KEPT :]
        return commits.amend(matches, preferences, {"respellings": codec.dump(kept)})


def undo_respelling(table: Table, meant: tuple[str, str] | None = None) -> Snapshot:
    """`meant` is the old and the new name, if the caller knows which one they are undoing."""
    with table.changing() as commits:
        store, preferences = commits.store, commits.preferences
        kept = respellings(store)
        if meant and [(done.old, done.new) for done in kept[-1:]] != [meant]:
            raise StaleRevision(msg("Names have been changed again since, so nothing was undone."))
        if not kept:
            raise BadInput(msg("There is nothing to undo."))
        done = kept.pop()
        matches = respelling.taken_back(store.matches(), done)
        changed = {match.id for match in matches}
        others = (match for match in store.matches() if match.id not in changed)
        if not any(person_key(done.new) in map(person_key, match.names) for match in others):
            preferences = preferences.respelt(done.new, done.old)
        for person in reversed(done.people):
            has_chosen = person.symbol or person.say_as
            preferences = preferences.forgetting(person.name)
            preferences = preferences.with_person(person) if has_chosen else preferences
        preferences = preferences.with_players([done.old])
        return commits.amend(matches, preferences, {"respellings": codec.dump(kept)})


def with_choices(
    preferences: Preferences, name: str, symbol: str | None, say_as: str | None
) -> Preferences:
    """What is None stays as it was."""
    if not (name := clean(name)):
        raise BadInput(msg("Type the name as it should be."))
    person = preferences.person(name)
    if symbol is not None:
        check_symbol(symbol)
        person = replace(person, symbol=symbol)
    if say_as is not None:
        if len(say_as := one_line(say_as)) > LONGEST_SAYING:
            text = msg("How a name is said can have up to {most} characters.", most=LONGEST_SAYING)
            raise BadInput(text)
        person = replace(person, say_as=say_as)
    return preferences.with_person(person)


def _wearing(match: Match, name: str, preferences: Preferences) -> Match:
    """A game in play takes up a player's new symbol once it is free, or two players swap."""
    people = [person_key(seated) for seated in match.names]
    if match.winners is not None or person_key(name) not in people:
        return match
    seat, wish, worn = (
        people.index(person_key(name)),
        preferences.person(name).symbol,
        match.symbols,
    )
    other = worn.index(wish) if wish in worn else None
    if other is not None and preferences.person(match.names[other]).symbol == worn[seat]:
        return replace(match, chosen_symbols=put(put(worn, seat, wish), other, worn[seat]))
    return match.with_symbol(seat, wish)


def everyone(preferences: Preferences, on_table: Match | None) -> list[Person]:
    """Whoever has played lately or has chosen something. Those at the table show what they wear."""
    worn = dict(zip(on_table.names, on_table.symbols, strict=True)) if on_table else {}
    known = (*preferences.recent_players, *(one.name for one in preferences.people))
    found: dict[str, Person] = {}
    for name in (*worn, *(name for name in known if not is_stand_in(name))):
        person = preferences.person(name)
        symbol = person.symbol or worn.get(name, "")
        found.setdefault(person_key(name), replace(person, name=name, symbol=symbol))
    return list(found.values())
