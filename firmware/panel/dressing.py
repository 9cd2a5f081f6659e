"""The menus in which each child chooses a symbol."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.seats import who
from companion.script import spoken_names
from companion.symbols import SYMBOL_NAMES, SYMBOLS
from companion.table import Table
from companion.words import say_as
from firmware.panel.modes.menu import BACK, Back, Menu, PictureMenu
from firmware.panel.names import sentence

SYMBOLS_ROW = say_as("oled", "Symbols")


def whose_symbol(
    table: Table, names: Sequence[str], symbols: Sequence[str], then: Callable[[], Back]
) -> Menu:
    def which(seat: int) -> Menu:
        free = [one for one in SYMBOLS if one == symbols[seat] or one not in symbols]
        rows = [(SYMBOL_NAMES[one], partial(choose, seat, one)) for one in free]
        pictures = [*((who(place),) for place in range(len(free))), ("undo",)]
        title = say_as("oled", "Which symbol?")
        return PictureMenu(
            title, [*rows, BACK], free.index(symbols[seat]), rows=pictures, symbols=free
        )

    def choose(seat: int, symbol: str) -> Back:
        table.introduce(names[seat], symbol, None)
        return then()

    seats = range(len(names))
    return PictureMenu(
        say_as("oled", "Who chooses?"),
        [*((sentence(who(seat), names, symbols), partial(which, seat)) for seat in seats), BACK],
        sayings=spoken_names(table.snapshot.preferences, names, symbols),
        rows=[*((who(seat),) for seat in seats), ("undo",)],
        symbols=symbols,
    )
