"""A match and its steps, as they are stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from companion.games.game import Setup
from companion.games.seats import add, put
from companion.games.view import Event
from companion.model.names import as_shown, tidy
from companion.model.symbols import shared_out
from companion.stored_keys import stored_as

FACES = 6  # of the plain spinner, and of any game that names no other
# Keeps a match's record inside one database page, where a salvage can find it whole.
MOST_REDOS = 100


@stored_as(
    "id match parent depth label state events scores winners spin drawn opens at joined choices "
    "claim replayed_from unplayed unspun dice quick"
)
@dataclass(frozen=True)
class Step:
    """The state after one action. It is the truth; the events only explain it."""

    id: int
    match: int
    parent: int | None
    depth: int  # how many steps lie behind it
    label: str
    state: Mapping[str, Any]
    events: tuple[Event, ...]
    scores: tuple[int | None, ...]
    winners: tuple[int, ...] | None = None
    spin: int | None = None  # the latest so far
    drawn: tuple[int, int] | None = None  # seat and number, if the box spun in this step
    opens: Mapping[str, Any] | None = None  # the first step's copy of the match, for a salvage
    at: int = 0  # by the wall clock; 0 in format 1, and if the box had no time
    joined: tuple[str, ...] = ()  # who has joined since the start, as first typed
    choices: tuple[str, ...] = ()  # the answers that it applied, spins with their numbers
    claim: tuple[int, str] | None = None  # the seat that got a card or pair, and which
    replayed_from: int | None = None  # the step that `choices` were applied to, if not the parent
    unplayed: bool = False  # no turn has been played yet, and nobody holds anything
    unspun: tuple[tuple[int, int], ...] = ()  # formats 2 and 3: box spins that it took back
    dice: tuple[int, ...] = ()  # those that make up `spin`, if there is more than one
    quick: bool = False  # the presses that led to it came very fast

    @property
    def thrown(self) -> tuple[int, ...]:
        """Each die that the box drew in this step."""
        return (self.dice or self.drawn[1:]) if self.drawn else ()


@stored_as(
    "id setup started head spin_counts follows depth scores winners seconds undone_steps "
    "undone_spins hidden joined unplayed renamed went_back_from chosen_symbols "
    "lines_said seconds_left"
)
@dataclass(frozen=True)
class Match:
    """One playing of a game: who played, and which of its steps stands."""

    id: int
    setup: Setup
    started: float  # 0 if the box had no time; order comes from `id`
    head: int
    spin_counts: tuple[tuple[int, ...], ...]  # by seat and result, of box spins that stand
    follows: int | None  # the match that it replaced on the table
    depth: int = 0  # of the head
    scores: tuple[int | None, ...] = ()
    winners: tuple[int, ...] | None = None
    seconds: float = 0
    undone_steps: tuple[int, ...] = ()
    undone_spins: str = ""  # these come up again before any new number is drawn
    hidden: bool = False
    joined: tuple[str, ...] = ()  # of the head
    unplayed: bool = False  # of the head
    # A rename is no step, so it must reach a joined player in every step that has them.
    renamed: Mapping[str, str] = field(default_factory=dict)
    went_back_from: tuple[int, int] | None = None  # the match on the table, and this one's head
    chosen_symbols: tuple[str, ...] = ()  # by seat; a seat with none gets one by its place
    lines_said: Mapping[str, int] = field(default_factory=dict)  # how often, by the line's name
    seconds_left: int = 0  # of a timer, when this was stored

    @property
    def names(self) -> tuple[str, ...]:
        """Every seat at the head."""
        if not self.joined:
            return as_shown(self.setup.players)
        joined = (self.renamed.get(name, name) for name in self.joined)
        return as_shown(tidy((*self.setup.players, *joined)))

    @property
    def symbols(self) -> tuple[str, ...]:
        """Of every seat at the head."""
        seats = len(self.setup.players) + len(self.joined)
        return _symbols(self.chosen_symbols, seats)

    @property
    def is_empty(self) -> bool:
        """Nothing was played: format 1 shows that only at a game's start, or ended there."""
        ended = self.winners is not None and not any(self.scores)
        return self.unplayed or self.depth <= int(ended)

    @property
    def undone_dice(self) -> list[int]:
        return [ord(die) - ord("0") for die in self.undone_spins]

    @property
    def is_won(self) -> bool:
        return bool(self.winners) and not self.is_empty

    def with_names(self, names: tuple[str, ...]) -> "Match":
        first = len(self.setup.players)
        renamed = {**self.renamed, **dict(zip(self.joined, names[first:], strict=True))}
        return replace(self, setup=replace(self.setup, players=names[:first]), renamed=renamed)

    def with_symbol(self, seat: int, symbol: str) -> "Match":
        """Unless another player has it."""
        symbols = self.symbols
        return replace(
            self, chosen_symbols=symbols if symbol in ("", *symbols) else put(symbols, seat, symbol)
        )

    def at(self, step: Step, **changes: Any) -> "Match":
        return replace(
            self,
            head=step.id,
            depth=step.depth,
            scores=step.scores,
            winners=step.winners,
            joined=step.joined,
            unplayed=step.unplayed,
            went_back_from=None,
            **changes,
        )

    def forward_to(self, step: Step) -> "Match":
        redone = self.undone_steps[:1] == (step.id,)
        return self.at(
            step,
            undone_steps=self.undone_steps[1:] if redone else (),
            undone_spins=_as_text(number for _, number in step.unspun)
            + self.undone_spins[len(step.thrown) :],
            spin_counts=self._counting(step, 1, len(step.scores)),
        )

    def back_from(self, step: Step, parent: Step) -> "Match":
        return self.at(
            parent,
            undone_steps=(step.id, *self.undone_steps)[:MOST_REDOS],
            undone_spins=_as_text(step.thrown) + self.undone_spins[len(step.unspun) :],
            spin_counts=self._counting(step, -1, len(parent.scores)),
        )

    def no_spins(self, seats: int) -> tuple[tuple[int, ...], ...]:
        return no_spins(seats, len(self.spin_counts[0]))

    def _counting(self, step: Step, amount: int, seats: int) -> tuple[tuple[int, ...], ...]:
        counts = self.spin_counts + self.no_spins(len(step.scores) - len(self.spin_counts))
        spins = [(step.drawn, amount)] if step.drawn else []
        for (seat, number), more in (*spins, *((spin, -amount) for spin in step.unspun)):
            counts = put(counts, seat, add(counts[seat], number - 1, more))
        return counts[:seats]


@lru_cache(maxsize=8)
def _symbols(chosen: tuple[str, ...], seats: int) -> tuple[str, ...]:
    return shared_out((*chosen, *[""] * seats)[:seats])


def _as_text(dice: Iterable[int]) -> str:
    """One character a die: its digit, and from ten on the characters that follow "9"."""
    return "".join(chr(ord("0") + number) for number in dice)


def no_spins(seats: int, highest: int = FACES) -> tuple[tuple[int, ...], ...]:
    return ((0,) * highest,) * seats
