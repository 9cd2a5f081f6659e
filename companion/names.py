"""Players' names: tidying them, telling who is the same person, and putting them into sentences."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache

from companion.errors import BadInput
from companion.words import ENGLISH, languages, say, words
from companion.words.messages import SEAT as SEAT

LONGEST = 24
# These would turn the rest of a sentence back to front.
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Unicode files these as letters, a symbol and marks, but they draw nothing.
_FILLERS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_SAME = str.maketrans("’‘ʼ`´′‐‑–—ı", "''''''----i")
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


@lru_cache(maxsize=256)
def person_key(name: str) -> str:
    """Equal for every way of typing one name. Accents tell people apart, so they stay."""
    visible = "".join(c for c in _FILLERS.sub("", name) if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKD", visible.translate(_SAME)).casefold()
    # Turkish capitals fold to i with a dot above, and to plain i for its dotless letter.
    return unicodedata.normalize("NFKC", " ".join(folded.replace("i\u0307", "i").split()))


def stand_in(seat: int) -> str:
    return say("Player {number}", number=seat + 1)


def is_stand_in(name: str) -> bool:
    return bool(_STAND_IN.fullmatch(name))


@lru_cache(maxsize=32)
def as_shown(names: tuple[str, ...]) -> tuple[str, ...]:
    """Stand-ins become messages. Real names stay text."""
    found = ((name, _STAND_IN.fullmatch(name)) for name in names)
    return tuple(stand_in(int(number[1]) - 1) if number else name for name, number in found)


def spell(text: str, names: Sequence[str]) -> str:  # released
    """In English, and in one pass, so that a name which looks like a placeholder stays a name."""
    return words(text, ENGLISH, names)


def one_line(name: str) -> str:
    name = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", name))
    name = "".join(" " if unicodedata.category(c) == "Cc" else c for c in name)
    name = " ".join(name.split())
    if any(unicodedata.category(letter) == "Cs" for letter in name):
        raise BadInput(say("A name holds a broken character. Please type it again."))
    return name


def clean(name: str) -> str:
    """Empty for a name with nothing to see."""
    name = one_line(name)
    if len(name) > LONGEST:
        text = say(
            "“{name}…” is too long. A name can have up to {most} characters.",
            name=name[:LONGEST],
            most=LONGEST,
        )
        raise BadInput(text)
    return "" if is_blank(name) else _as_stored(name)


def is_blank(text: str) -> bool:
    return all(unicodedata.category(letter)[0] in "MZ" for letter in person_key(text))


def _as_stored(name: str) -> str:
    """A stand-in that was typed as a page shows it is the same one in every language."""
    if name[-1] not in "123456789":
        return name
    shown = stand_in(int(name[-1]) - 1)
    return str(shown) if any(words(shown, code) == name for code in languages()) else name
