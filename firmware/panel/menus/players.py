"""The Players menu: sitting out, coming back, joining, and each child's symbol."""

from collections.abc import Callable
from functools import partial

from companion.errors import BadInput
from companion.games.seats import who
from companion.i18n import msg_as
from companion.model.snapshot import Playing, Snapshot
from companion.table import Table, people, seat_moves
from companion.table.moves import Move, on_the_table
from companion.typed_text import person_key
from firmware.panel.draw.names import about, drawable
from firmware.panel.menus.new_game import SOMEONE_ELSE
from firmware.panel.menus.symbols import SYMBOLS_ROW, whose_symbol
from firmware.panel.modes.menu import BACK, Back, Change, Menu, Row

PLAYERS = msg_as("oled", "Players")


def players_menu(table: Table, shown: Snapshot, playing: Playing) -> Menu:
    def move(make_move: Callable[..., Move], detail: object) -> Change:
        return Change(partial(table.play, shown.revision, make_move, detail))

    def newcomers() -> Menu:
        if len(playing.view.players) >= playing.game.most_players:
            raise BadInput(seat_moves.SEATS_TAKEN)
        seated = {person_key(name) for name in playing.match.names}
        known = [
            name for name in shown.preferences.recent_players if person_key(name) not in seated
        ]
        rows = [(drawable(name), move(seat_moves.join, name)) for name in known]
        rows.append((SOMEONE_ELSE, move(seat_moves.join, "")))
        return Menu(msg_as("oled", "Who joins?"), [*rows, BACK])

    rows: list[Row] = []
    for seat, player in enumerate(playing.view.players):
        if player.out:
            label = msg_as("oled", "{player} comes back", player=who(seat))
            rows.append((about(playing.match, label), move(seat_moves.come_back, seat)))
        else:
            label = msg_as("oled", "{player} sits out", player=who(seat))
            rows.append((about(playing.match, label), move(seat_moves.sit_out, seat)))
    rows.append((msg_as("oled", "Someone joins"), newcomers))
    rows.append((SYMBOLS_ROW, partial(_symbols, table, 0)))
    return Menu(PLAYERS, [*rows, BACK], seats=range(len(playing.view.players)))


def _symbols(table: Table, cursor: int) -> Menu:
    def choose(seat: int, symbol: str) -> Back:
        if symbol in match.symbols:  # the two of them swap
            people.introduce(
                table, match.names[match.symbols.index(symbol)], match.symbols[seat], None
            )
        people.introduce(table, match.names[seat], symbol, None)
        return Back(2, _symbols(table, seat + 1))

    match = on_the_table(table.snapshot).match
    return whose_symbol(table.snapshot.preferences, match.names, match.symbols, choose, cursor)
