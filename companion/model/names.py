"""Players' names: tidying them, and what stands in for a name that was left blank."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from companion.errors import BadInput
from companion.i18n import languages, msg, translate
from companion.typed_text import is_blank, one_line, person_key

LONGEST = 24
# How a seat with no name is stored, whatever language it is shown in.
_STAND_IN = re.compile(r"Player ([1-9])")


def tidy(names: Sequence[str], untouched: Collection[int] = ()) -> tuple[str, ...]:
    """Gives a blank name its seat's number, and numbers a repeated one, if it was touched."""
    wanted = [clean(name) or f"Player {seat}" for seat, name in enumerate(names, start=1)]
    done: dict[int, str] = {}
    for seat in sorted(range(len(wanted)), key=lambda seat: seat not in untouched):
        name, taken = wanted[seat], set(map(person_key, done.values()))
        if person_key(name) in taken:
            taken |= {person_key(other) for n, other in enumerate(wanted) if n not in done}
            stem = "Player" if is_stand_in(name) else name[: LONGEST - 2]
            numbered = (f"{stem} {number}" for number in range(2, 10))
            name = next(other for other in numbered if person_key(other) not in taken)
        done[seat] = name
    return tuple(done[seat] for seat in sorted(done))


def stand_in(seat: int) -> str:
    return msg("Player {number}", number=seat + 1)


def is_stand_in(name: str) -> bool:
    return bool(_STAND_IN.fullmatch(name))


@lru_cache(maxsize=32)
def as_shown(names: tuple[str, ...]) -> tuple[str, ...]:
    """Stand-ins become messages. Real names stay text."""
    found = ((name, _STAND_IN.fullmatch(name)) for name in names)
    return tuple(stand_in(int(number[1]) - 1) if number else name for name, number in found)


def clean(name: str) -> str:
    """Empty for a name with nothing to see."""
    name = one_line(name)
    if len(name) > LONGEST:
        text = msg(
            "“{name}…” is too long. A name can have up to {most} characters.",
            name=name[:LONGEST],
            most=LONGEST,
        )
        raise BadInput(text)
    return "" if is_blank(name) else _as_stored(name)


def _as_stored(name: str) -> str:
    """A stand-in that was typed as a page shows it is the same one in every language."""
    if name[-1] not in "123456789":
        return name
    shown = stand_in(int(name[-1]) - 1)
    return str(shown) if any(translate(shown, code) == name for code in languages()) else name
