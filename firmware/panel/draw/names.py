"""Players' names as the OLED can show them: drawable, short, and still told apart."""

import re
from collections.abc import Sequence
from functools import lru_cache

from companion.model.match import Match
from companion.model.names import as_shown, stand_in
from companion.model.symbols import SYMBOLS
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import BODY, MARKS, Font

IN_A_SENTENCE = 56  # pixels
_BESIDE_A_NUMBER = re.compile(r" (?=\d\.)")


@lru_cache(maxsize=32)
def short_names(names: tuple[str, ...], font: Font, width: int) -> tuple[str, ...]:
    """A name with nothing to draw is left empty; its symbol still stands for it."""
    drawable = [_drawable(name, font) for name in names]
    short = [font.clip(name, width) for name in drawable]
    for seat, name in enumerate(drawable):
        stem = font.clip(name, width).removesuffix("…")
        twins = [other for other in drawable if other != name and other.startswith(stem)]
        if stem != name and twins:
            # Keep the place where it differs from its nearest twin: "Alexa…er", "Alexa…ra".
            parts_at = max(_shared_start(name, twin) for twin in twins)
            short[seat] = font.clip(name, width, tail=name[min(parts_at, len(name) - 2) :][:2])
    return tuple(short)


def name_or_number(names: tuple[str, ...], seat: int, font: Font, width: int) -> str:
    short = short_names(_as_read(names), font, width)[seat]
    return short or font.clip(in_words(stand_in(seat)), width)


def sentence(text: str, names: Sequence[str], symbols: Sequence[str] = SYMBOLS) -> str:
    """Puts each player in as symbol and name, never parted by a line's end."""
    short = short_names(_as_read(names), BODY, IN_A_SENTENCE)
    seated = [MARKS[symbols[seat]] + name.replace(" ", "\xa0") for seat, name in enumerate(short)]
    said = _BESIDE_A_NUMBER.sub("\xa0", in_words(text, seated))
    for player in seated:  # nothing may come between a French elision and its name
        said = said.replace(f"’{player}", f"’{player[1:]}{player[0]}")
    return said


def about(match: Match, text: str) -> str:
    return sentence(text, match.names, match.symbols)


def drawable(name: str, width: int = 100) -> str:
    """A name that has no seat yet."""
    return BODY.clip(_drawable(in_words(name), BODY), width) or "?"


def _as_read(names: Sequence[str]) -> tuple[str, ...]:
    """A stand-in such as "Player 2" is a message."""
    return tuple(in_words(name) for name in as_shown(tuple(names)))


def _drawable(name: str, font: Font) -> str:
    letters = (letter for letter in name if not "\ue000" <= letter <= "\uf8ff")
    return " ".join("".join(filter(font.can_draw, letters)).split())


def _shared_start(name: str, other: str) -> int:
    return max(length for length in range(len(name) + 1) if other.startswith(name[:length]))
