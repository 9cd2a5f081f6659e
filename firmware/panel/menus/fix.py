"""The menus that bring the box back in step with the table: Fix, and Go back."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.errors import BadInput
from companion.games.seats import who
from companion.games.view import Fact, Remedy
from companion.i18n import msg, msg_as, spelt
from companion.model.snapshot import Playing, Snapshot
from companion.table import Table, moves, rewind, seat_moves
from companion.table.moments import Moment
from companion.table.moves import Move
from companion.table.rewind import around
from companion.table.seat_moves import SEATS_TAKEN, is_up
from companion.typed_text import person_key
from firmware.panel.draw.names import about, drawable, sentence
from firmware.panel.menus.new_game import LEAVE_THIS_GAME, SOMEONE_ELSE, is_under_way
from firmware.panel.modes.go_back import GoBack
from firmware.panel.modes.menu import BACK, Menu, Row, guarded
from firmware.panel.modes.mode import Work
from firmware.panel.modes.number_entry import NumberEntry

CHANGE_FINISHED = msg_as("oled", "Change a finished game?")
_OPEN_FINISHED = msg_as("oled", "Open a finished game again?")
_NOTHING_BEFORE = msg("There is nothing to go back to.")
_LONGEST_LIST = 100
_STEPS_AT_HAND = 10  # on either side of the cursor; more would make a Zero slow to open Go back


class FixMenus:
    def __init__(self, table: Table, shown: Snapshot, playing: Playing) -> None:
        self._table, self._shown, self._playing = table, shown, playing
        view = playing.view
        self._is_on = bool(view.prompt and not view.prompt.closing)
        self._in_play = [
            seat
            for step in range(1, len(view.players) + 1)
            if not view.players[seat := (view.turn + step) % len(view.players)].out
        ]  # from the next player round to this one

    def menu(self) -> Menu:
        """Whose turn it is comes first, since that goes wrong most often."""
        playing = self._playing
        remedies = playing.game.remedies(playing.state)
        up_next = [seat for seat in self._in_play if self._is_on and not is_up(playing, seat)]
        rows: list[Row] = [
            (
                msg_as("oled", "It is {player}'s turn", player=who(seat)),
                self._do(seat_moves.name_turn, seat),
            )
            for seat in up_next
        ]
        if (claim := playing.claim) and any(seat != claim.seat for seat in self._in_play):
            label = msg_as(
                "oled",
                "{thing} was not for {player}",
                thing=spelt(claim.label),
                player=who(claim.seat),
            )
            rows.append((label, partial(self._whose, claim.seat)))
        if additions := [remedy for remedy in remedies if remedy.kind == "add"]:
            rows.append(
                (msg_as("oled", "Add what was not entered"), partial(self._for_whom, additions))
            )
        rows += (self._remedy(remedy) for remedy in remedies if remedy.kind in ("pile", "count"))
        if self._is_on and playing.game.seating:
            rows.append((msg_as("oled", "Sit out or join"), self._players))
        if facts := [fact for fact in playing.game.facts(playing.state) if fact.id != "turn"]:
            rows.append((msg_as("oled", "Correct a count"), partial(self._groups, facts)))
        rows += (self._remedy(remedy) for remedy in remedies if remedy.kind == "keeping")
        return self._menu(msg_as("oled", "Fix"), rows, up_next)

    def _whose(self, not_this_seat: int) -> Menu:
        seats = [seat for seat in self._in_play if seat != not_this_seat]
        rows = [(who(seat), self._do(seat_moves.hand_over, seat, self._table)) for seat in seats]
        return self._menu(msg_as("oled", "Whose was it?"), rows, seats)

    def _for_whom(self, additions: Sequence[Remedy]) -> Menu:
        players = self._playing.view.players
        owners = {remedy.seat for remedy in additions if remedy.seat is not None}
        seats = sorted(owners, key=lambda seat: (not players[seat].unentered, seat))
        rows = [(who(seat), partial(self._what, additions, seat)) for seat in seats]
        return self._menu(msg_as("oled", "For whom?"), rows, seats)

    def _what(self, additions: Sequence[Remedy], seat: int) -> Menu:
        theirs = [remedy for remedy in additions if remedy.seat == seat]
        menu = self._menu(who(seat), [self._remedy(remedy) for remedy in theirs])
        menu.pictures = [remedy.icon for remedy in theirs]
        menu.keys = [remedy.key for remedy in theirs]
        return menu

    def _remedy(self, remedy: Remedy) -> Row:
        work = self._do(moves.remedy, remedy.id)
        if remedy.kind == "keeping":  # the scores go, so no toddler may choose it
            work = guarded(True, msg_as("oled", "Stop keeping score?"), remedy.icon, work)
        return remedy.label, work

    def _players(self) -> Menu:
        players = self._playing.view.players
        rows: list[Row] = [
            (
                msg_as("oled", "{player} comes back", player=who(seat)),
                self._do(seat_moves.come_back, seat),
            )
            if player.out
            else (
                msg_as("oled", "{player} sits out", player=who(seat)),
                self._do(seat_moves.sit_out, seat),
            )
            for seat, player in enumerate(players)
        ]
        rows.append((msg_as("oled", "Someone joins"), self._newcomers))
        return self._menu(msg_as("oled", "Sit out or join"), rows, range(len(players)))

    def _newcomers(self) -> Menu:
        if len(self._playing.view.players) >= self._playing.game.most_players:
            raise BadInput(SEATS_TAKEN)
        seated = {person_key(name) for name in self._playing.match.names}
        known = (n for n in self._shown.preferences.recent_players if person_key(n) not in seated)
        rows = [(drawable(name), self._do(seat_moves.join, name)) for name in known]
        rows.append((SOMEONE_ELSE, self._do(seat_moves.join, "")))
        return Menu(msg_as("oled", "Who joins?"), [*rows, BACK])

    def _groups(self, facts: Sequence[Fact]) -> Menu:
        groups: dict[str, list[Fact]] = {}
        for fact in facts:
            groups.setdefault(fact.group, []).append(fact)
        rows = [(group, partial(self._facts, group, its)) for group, its in groups.items()]
        return self._menu(msg_as("oled", "Correct a count"), rows)

    def _facts(self, group: str, facts: Sequence[Fact]) -> Menu:
        rows = [(_fact_is(fact, fact.value), partial(self._values, fact)) for fact in facts]
        return self._menu(group, rows)

    def _values(self, fact: Fact) -> Menu | NumberEntry:
        if fact.most > _LONGEST_LIST:
            correct = partial(self._do, moves.correct)
            return NumberEntry((fact.label,), lambda value: correct({fact.id: value}), fact.value)
        rows = [
            (_fact_is(fact, value), self._do(moves.correct, {fact.id: value}))
            for value in range(fact.most + 1)
        ]
        menu = self._menu(msg_as("oled", "What is right?"), rows)
        menu.cursor = fact.value
        return menu

    def _do(self, make_move: Callable[..., Move | None], *details: object) -> Work:
        work = partial(self._table.play, self._shown.revision, make_move, *details)
        return guarded(self._playing.settled, CHANGE_FINISHED, "pencil", work)

    def _menu(self, title: str, rows: Sequence[Row], seats: Sequence[int] = ()) -> Menu:
        match = self._playing.match
        named = [(about(match, label), work) for label, work in rows]
        return Menu(about(match, title), [*named, BACK], seats=seats)


def going_back(table: Table, shown: Snapshot, playing: Playing) -> Menu:
    def row(moment: Moment) -> Row:
        is_elsewhere = moment.match != playing.match.id
        question = _OPEN_FINISHED if moment.finished else LEAVE_THIS_GAME
        asks = moment.finished or (is_elsewhere and is_under_way(shown))
        go_back = partial(rewind.go_back, table, moment.step, shown.revision)
        work = guarded(asks and moment.step != playing.step.id, question, "undo", go_back)
        return sentence(moment.entry, moment.names, moment.symbols), work

    def near(step: int) -> GoBack:
        moments = table.read(lambda store: around(store, step, _STEPS_AT_HAND))
        if not moments:
            raise BadInput(_NOTHING_BEFORE)
        cursor = max(0, sum(moment.step <= step for moment in moments) - 1)
        title, rows = msg_as("oled", "Go back to…"), [row(moment) for moment in moments]
        return GoBack(title, rows, cursor, moments=moments, around=near)

    if (step := rewind.likeliest(table)) is None:
        raise BadInput(_NOTHING_BEFORE)
    return near(step)


def _fact_is(fact: Fact, value: int) -> str:
    told = spelt(fact.options[value]) if fact.options else value
    return msg_as("oled", "{fact}: {value}", fact=spelt(fact.label), value=told)
