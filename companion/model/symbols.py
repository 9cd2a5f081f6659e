"""The shapes that stand for the players."""

from collections.abc import Sequence

from companion.errors import BadInput
from companion.i18n import msg, msg_as

# In the order in which seats get them.
SYMBOL_NAMES = {
    "star": msg_as("symbol", "Star"),
    "heart": msg_as("symbol", "Heart"),
    "triangle": msg_as("symbol", "Triangle"),
    "square": msg_as("symbol", "Square"),
    "moon": msg_as("symbol", "Moon"),
    "butterfly": msg_as("symbol", "Butterfly"),
    "fish": msg_as("symbol", "Fish"),
    "flower": msg_as("symbol", "Flower"),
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
        raise BadInput(msg("A symbol must be one of: {symbols}.", symbols=", ".join(SYMBOLS)))
