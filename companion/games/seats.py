"""Who sits where, and small helpers for values kept one to a seat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Self, TypeVar, cast

from companion.errors import BadInput
from companion.games.view import Fact
from companion.i18n import Spelt, listed, msg, msg_count

Item = TypeVar("Item")
TABLE = msg("Table")


class Seated:
    """What the states of Gargoyles and Gigamons share. Each declares these as its own fields."""

    turn: int
    phase: Any
    light: bool
    tally: tuple[int, ...]
    out: tuple[int, ...]
    unsure: bool  # something went unentered, and nobody has counted since
    undecided: bool  # it is over with no winner

    @property
    def seats(self) -> int:
        raise NotImplementedError

    @property
    def stopped(self) -> bool:
        """Play has been declared over, by the players or by a rule."""
        raise NotImplementedError

    def stopping(self, stopped: bool) -> Self:
        raise NotImplementedError

    def but(self, **changes: Any) -> Self:
        return cast(Self, replace(cast(Any, self), **changes))

    @property
    def in_play(self) -> list[int]:
        """The seats that do not sit out, clockwise from whose turn it is."""
        seats = ((self.turn + offset) % self.seats for offset in range(self.seats))
        return [seat for seat in seats if seat not in self.out]

    def after(self, seat: int) -> int:
        """Who sits out is passed over without a word."""
        seat = (seat + 1) % self.seats
        return self.after(seat) if seat in self.out else seat

    def before(self, named: int) -> Iterator[int]:
        """The seats whose turns lie between this one and the named player's next."""
        seat = self.after(self.turn)
        while seat != named:
            yield seat
            seat = self.after(seat)

    def coming_back(self, seat: int) -> Self:
        return self.but(out=tuple(other for other in self.out if other != seat))


def who(seat: int) -> str:
    """Stands for a player's name in a text."""
    return Spelt(f"{{{seat}}}")


def no_such_seat(seats: int) -> BadInput:
    return BadInput(msg("There is no such seat. This game has seats 0 to {last}.", last=seats - 1))


def pawns_lost(seats: Sequence[int]) -> str:
    return msg_count(
        "Spinbox has lost the pawn of {players}.",
        "Spinbox has lost the pawns of {players}.",
        len(seats),
        players=listed([who(seat) for seat in seats]),
    )


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def add(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return put(counts, index, counts[index] + amount)


def leaders(ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    best = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == best)


def turn_fact(turn: int, seats: int) -> Fact:
    return Fact("turn", TABLE, msg("Whose turn"), turn, seats - 1, tuple(map(who, range(seats))))


def yes_no_fact(fact_id: str, group: str, label: str, value: bool, icon: str = "") -> Fact:
    return Fact(fact_id, group, label, int(value), 1, (msg("No"), msg("Yes")), icon)
