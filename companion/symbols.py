"""The shapes that stand for the players."""

from collections.abc import Sequence

from companion.errors import BadInput
from companion.words import say, say_as

# In the order in which seats get them.
SYMBOL_NAMES = {
    "star": say_as("symbol", "Star"),
    "heart": say_as("symbol", "Heart"),
    "triangle": say_as("symbol", "Triangle"),
    "square": say_as("symbol", "Square"),
    "moon": say_as("symbol", "Moon"),
    "butterfly": say_as("symbol", "Butterfly"),
    "fish": say_as("symbol", "Fish"),
    "flower": say_as("symbol", "Flower"),
}
SYMBOLS = tuple(SYMBOL_NAMES)


def shared_out(wishes: Sequence[str]) -> tuple[str, ...]:
    """One for each seat, and no two the same. Of two who want one, the earlier seat gets it."""
    given = [
        wish if wish in SYMBOLS and wish not in wishes[:seat] else ""
        for seat, wish in enumerate(wishes)
    ]
    for seat, symbol in enumerate(given):
        given[seat] = symbol or next(one for one in (SYMBOLS[seat], *SYMBOLS) if one not in given)
    return tuple(given)


def check_symbol(symbol: str) -> None:
    if symbol not in SYMBOLS:
        raise BadInput(say("A symbol must be one of: {symbols}.", symbols=", ".join(SYMBOLS)))
