"""Entering points on the box: for one player, or a whole round."""

from collections.abc import Sequence
from functools import partial

from companion.games.seats import who
from companion.games.view import Round
from companion.i18n import msg_as
from companion.table import moves
from companion.table.moves import on_the_table
from firmware.panel.draw.names import about
from firmware.panel.modes.menu import BACK, Change, PictureMenu
from firmware.panel.modes.mode import Host, Work
from firmware.panel.modes.number_entry import NumberEntry


def points_for(box: Host, seat: int) -> NumberEntry:
    revision = box.shown.revision

    def adding(points: int) -> Change:
        return Change(partial(box.table.play, revision, moves.add_points, seat, points))

    return NumberEntry((who(seat),), adding)


def whose_points(box: Host, seats: Sequence[int]) -> PictureMenu:
    match = on_the_table(box.shown).match
    rows = [(about(match, who(seat)), partial(points_for, box, seat)) for seat in seats]
    return PictureMenu(
        msg_as("oled", "For whom?"),
        [*rows, BACK],
        seats=seats,
        rows=[*((who(seat),) for seat in seats), ("undo",)],
        symbols=match.symbols,
    )


def round_entry(box: Host, so_far: Round) -> NumberEntry:
    """Asks for the next player's points. Undo goes back a player, and the last stores the round."""
    players, revision = on_the_table(box.shown).view.players, box.shown.revision

    def past_those_out(points: Round) -> Round:
        while len(points) < len(players) and players[len(points)].out:
            points = (*points, None)
        return points

    def giving(points: int) -> Work:
        given = past_those_out((*so_far, points))
        if len(given) < len(players):
            return partial(round_entry, box, given)
        return Change(partial(box.table.play, revision, moves.enter_round, given, None))

    so_far = past_those_out(so_far)
    return NumberEntry((who(len(so_far)),), giving, number=0)
