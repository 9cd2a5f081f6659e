"""The menus in which the children choose their symbols, one after the other."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.audio.names import spoken_names
from companion.games.seats import who
from companion.i18n import msg_as
from companion.model.preferences import Preferences
from companion.model.symbols import SYMBOL_NAMES, SYMBOLS
from firmware.panel.draw.names import sentence
from firmware.panel.modes.menu import BACK, Back, Menu, PictureMenu, Row

SYMBOLS_ROW = msg_as("oled", "Symbols")
_DONE: Row = (msg_as("oled", "That's everyone"), Back)


def whose_symbol(
    preferences: Preferences,
    names: Sequence[str],
    symbols: Sequence[str],
    choose: Callable[[int, str], Back],
    cursor: int,
    done: Row = _DONE,
) -> Menu:
    """`choose` is given a seat and its symbol, and leads back here."""

    def which(seat: int) -> Menu:
        rows = [(SYMBOL_NAMES[one], partial(choose, seat, one)) for one in SYMBOLS]
        pictures = [*((who(place),) for place in range(len(SYMBOLS))), ("undo",)]
        title = msg_as("oled", "Which symbol?")
        return PictureMenu(title, [*rows, BACK], SYMBOLS.index(symbols[seat]), rows=pictures)

    seats = range(len(names))
    return PictureMenu(
        msg_as("oled", "Who chooses?"),
        [*((sentence(who(seat), names, symbols), partial(which, seat)) for seat in seats), done],
        cursor,
        sayings=spoken_names(preferences, names, symbols),
        rows=[*((who(seat),) for seat in seats), ("done",)],
        symbols=symbols,
    )
