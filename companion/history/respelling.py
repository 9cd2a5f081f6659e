"""One child under two spellings: puts a name right in every past game, and takes that back."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.errors import BadInput
from companion.i18n import msg
from companion.model.match import Match
from companion.model.names import as_shown, clean
from companion.model.preferences import Person
from companion.stored_keys import stored_as
from companion.typed_text import person_key

MOST_KEPT = 5  # respellings that can be undone


@stored_as("old new seats people")
@dataclass(frozen=True)
class Respelling:
    """One change of a name, with all that it takes to undo it."""

    old: str
    new: str
    # Each spelling that was replaced, and where: the match's number and the seat.
    seats: dict[str, list[tuple[int, int]]]
    people: tuple[Person, ...] = ()  # what the two had chosen before


def respell(
    matches: Iterable[Match], old: str, new: str, on_table: int | None = None
) -> tuple[list[Match], Respelling]:
    """Returns the matches that change."""
    if not (new := clean(new)):
        raise BadInput(msg("Type the name as it should be."))
    changed, done = [], Respelling(old, new, {})
    for match in matches:
        people = [person_key(name) for name in match.names]
        if person_key(old) not in people:
            continue
        seat = people.index(person_key(old))
        if person_key(new) in people[:seat] + people[seat + 1 :]:
            if match.is_empty and match.id != on_table:
                continue  # it proves nothing, and no page shows it
            text = msg(
                "{old} and {new} played each other in game {number}, so they are two people.",
                old=as_shown((old,))[0],
                new=as_shown((new,))[0],
                number=match.id,
            )
            raise BadInput(text)
        if (was := match.names[seat]) != new:
            changed.append(_naming(match, seat, new))
            done.seats.setdefault(str(was), []).append((match.id, seat))
    return changed, done


def taken_back(matches: Iterable[Match], done: Respelling) -> list[Match]:
    """A seat that has been renamed again since is left as it is."""
    earlier = {match: (seat, was) for was, seats in done.seats.items() for match, seat in seats}
    changed = []
    for match in matches:
        if match.id in earlier:
            seat, was = earlier[match.id]
            if match.names[seat : seat + 1] == (done.new,):
                _check_is_free(match, seat, was)
                changed.append(_naming(match, seat, was))
    return changed


def _check_is_free(match: Match, seat: int, name: str) -> None:
    others = match.names[:seat] + match.names[seat + 1 :]
    if person_key(name) in map(person_key, others):
        text = msg(
            "Game {number} has another {name} by now, so that cannot be undone.",
            number=match.id,
            name=as_shown((name,))[0],
        )
        raise BadInput(text)


def _naming(match: Match, seat: int, name: str) -> Match:
    return match.with_names(
        tuple(name if n == seat else str(old) for n, old in enumerate(match.names))
    )
