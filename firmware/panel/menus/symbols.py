"""The menus in which each child chooses a symbol."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.audio.speech import spoken_names
from companion.games.seats import who
from companion.i18n import msg_as
from companion.model.symbols import SYMBOL_NAMES, SYMBOLS
from companion.table import Table, people
from firmware.panel.draw.names import sentence
from firmware.panel.modes.menu import BACK, Back, Menu, PictureMenu

SYMBOLS_ROW = msg_as("oled", "Symbols")


def whose_symbol(
    table: Table, names: Sequence[str], symbols: Sequence[str], then: Callable[[], Back]
) -> Menu:
    def which(seat: int) -> Menu:
        free = [one for one in SYMBOLS if one == symbols[seat] or one not in symbols]
        rows = [(SYMBOL_NAMES[one], partial(choose, seat, one)) for one in free]
        pictures = [*((who(place),) for place in range(len(free))), ("undo",)]
        title = msg_as("oled", "Which symbol?")
        return PictureMenu(
            title, [*rows, BACK], free.index(symbols[seat]), rows=pictures, symbols=free
        )

    def choose(seat: int, symbol: str) -> Back:
        people.introduce(table, names[seat], symbol, None)
        return then()

    seats = range(len(names))
    return PictureMenu(
        msg_as("oled", "Who chooses?"),
        [*((sentence(who(seat), names, symbols), partial(which, seat)) for seat in seats), BACK],
        sayings=spoken_names(table.snapshot.preferences, names, symbols),
        rows=[*((who(seat),) for seat in seats), ("undo",)],
        symbols=symbols,
    )
