"""The menus of Fix the table. After each change its picture comes back, as the table then is."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.seats import who
from companion.games.view import Fact, Picture
from companion.i18n import msg_as, spelt
from companion.model.snapshot import Playing, Snapshot
from companion.table import Table, moves, seat_moves
from companion.table.moves import Move, on_the_table
from companion.table.table_picture import picture_of_the_table
from firmware.panel.draw.names import about
from firmware.panel.modes.fix_table import FixTable
from firmware.panel.modes.menu import BACK, Back, Hold, Menu, PictureMenu, Row, guarded
from firmware.panel.modes.mode import Work
from firmware.panel.modes.number_entry import NumberEntry

FIX_THE_TABLE = msg_as("oled", "Fix the table")
CHANGE_FINISHED = msg_as("oled", "Change a finished game?")
_ALL_IS_RIGHT = msg_as("oled", "All this is right")
_LONGEST_LIST = 200


class FixMenus:
    """Made from one snapshot, so that a fix cannot land on a table that has moved on."""

    def __init__(self, table: Table, shown: Snapshot) -> None:
        self._table, self._shown, self._playing = table, shown, on_the_table(shown)

    def picture(self, lit: int | str = "") -> FixTable:
        picture = picture_of_the_table(self._playing)
        rows: dict[int | str, Row] = {}
        if picture.turn:
            rows["turn"] = (picture.turn.label, self._turns)
        for seat, facts in enumerate(picture.by_seat):
            if facts:
                rows[seat] = (who(seat), partial(self._facts, who(seat), facts, seat))
        for group, facts in _by_group([*picture.middle, *picture.aside]).items():
            if len(facts) > 2:
                rows[group] = (group, partial(self._facts, group, facts, group))
                continue
            for fact in facts:
                rows[fact.id] = (_fact_is(fact, fact.value), partial(self._values, fact, fact.id))
        for remedy in picture.ready_made:
            rows[remedy.id] = (remedy.label, self._move(moves.remedy, remedy.id))
        if picture.may_be_checked:  # a hold, since a toddler must not clear the doubt
            check = partial(self._table.play, self._shown.revision, moves.correct, {}, True)
            question = msg_as("oled", "Is all this right?")
            rows["checked"] = (_ALL_IS_RIGHT, partial(Hold, question, "done", check))
        rows["done"] = (msg_as("oled", "Back to the game"), lambda: None)
        parts = list(rows)
        cursor = parts.index(lit) if lit in parts else 0
        return FixTable(FIX_THE_TABLE, self._named(list(rows.values())), cursor, parts=parts)

    def whose(self) -> Menu | None:
        """Only while a card or a pair is the latest entry."""
        claim = self._playing.claim
        seats = [seat for seat in _in_play(self._playing) if claim and seat != claim.seat]
        if not seats:
            return None
        works = [self._move(seat_moves.hand_over, seat, self._table) for seat in seats]
        return self._players(msg_as("oled", "Whose was it?"), seats, works)

    def _turns(self) -> Menu:
        playing = self._playing
        seats = [seat for seat in _in_play(playing) if not seat_moves.is_up(playing, seat)]
        works = [self._move(seat_moves.name_turn, seat) for seat in seats]
        return self._players(msg_as("oled", "Whose turn is it?"), seats, works)

    def _players(self, title: str, seats: Sequence[int], works: Sequence[Work]) -> Menu:
        rows = [(who(seat), work) for seat, work in zip(seats, works, strict=True)]
        menu = self._by_picture(title, rows, [(who(seat),) for seat in seats])
        menu.seats = seats
        return menu

    def _facts(self, title: str, facts: Sequence[Fact], part: int | str) -> Menu | NumberEntry:
        if len(facts) == 1:
            return self._values(facts[0], part)
        rows = [(_fact_is(fact, fact.value), partial(self._values, fact, part)) for fact in facts]
        return self._by_picture(title, rows, [_pictured(fact, fact.value) for fact in facts])

    def _values(self, fact: Fact, part: int | str) -> Menu | NumberEntry:
        def setting(value: int) -> Work:
            if value == fact.value:
                return Back
            fix = partial(self._fix, {fact.id: value}, part)
            return guarded(self._playing.settled, CHANGE_FINISHED, "pencil", fix)

        if fact.most > _LONGEST_LIST:
            return NumberEntry((fact.group,), setting, fact.value)
        values = range(fact.most + 1)
        rows = [(_fact_is(fact, value), setting(value)) for value in values]
        menu = self._by_picture(fact.group, rows, [_pictured(fact, value) for value in values])
        menu.cursor = fact.value
        return menu

    def _fix(self, changes: dict[str, int], part: int | str) -> FixTable | Snapshot:
        after = self._table.play(self._shown.revision, moves.correct, changes)
        has_just_ended = self._playing.view.prompt and not on_the_table(after).view.prompt
        return after if has_just_ended else FixMenus(self._table, after).picture(part)

    def _move(self, make_move: Callable[..., Move | None], *details: object) -> Work:
        work = partial(self._table.play, self._shown.revision, make_move, *details)
        return guarded(self._playing.settled, CHANGE_FINISHED, "pencil", work)

    def _by_picture(self, title: str, rows: Sequence[Row], pictures: Sequence[Picture]) -> Menu:
        match = self._playing.match
        return PictureMenu(
            about(match, title),
            [*self._named(rows), BACK],
            rows=[*pictures, ("undo",)],
            symbols=match.symbols,
        )

    def _named(self, rows: Sequence[Row]) -> list[Row]:
        return [(about(self._playing.match, label), work) for label, work in rows]


def _in_play(playing: Playing) -> list[int]:
    """From the next player round to this one."""
    players, turn = playing.view.players, playing.view.turn
    seats = [(turn + step) % len(players) for step in range(1, len(players) + 1)]
    return [seat for seat in seats if not players[seat].out]


def _by_group(facts: Sequence[Fact]) -> dict[str, list[Fact]]:
    groups: dict[str, list[Fact]] = {}
    for fact in facts:
        groups.setdefault(fact.group, []).append(fact)
    return groups


def _pictured(fact: Fact, value: int) -> Picture:
    return (fact.icon, fact.options[value] if fact.options else str(value)) if fact.icon else ()


def _fact_is(fact: Fact, value: int) -> str:
    told = spelt(fact.options[value]) if fact.options else value
    return msg_as("oled", "{fact}: {value}", fact=spelt(fact.label), value=told)
