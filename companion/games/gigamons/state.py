"""Where a game of Gigamons stands, and what follows from counting its tiles."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.games.seats import Seated, add, leaders, put
from companion.games.view import PAD_DIGITS
from companion.stored_keys import stored_as

KINDS = ("polymon", "floramon", "pyromon", "hydromon", "geomon", "aeromon", "electromon")
EACH, GRID, SET, TO_WIN, ROCKS = 6, 9, 3, 3, 3
FULL_PILE = EACH * len(KINDS) - GRID
NAMES = {kind: kind.title() for kind in KINDS}  # the same in every edition
KEYS = dict(zip(KINDS, PAD_DIGITS, strict=False))  # on the number pad

Power = Literal["floramon", "pyromon", "aeromon-take", "aeromon-give", "hydromon", "geomon"]
Phase = Literal["flip", "whose", "partner", "turn", "tally", "count"] | Power


@stored_as(
    "turn phase pile elemons gone gigamons rocks powers stealing ends_on_empty_pile light wanted "
    "tally ended out pairs_only found paused"
)
@dataclass(frozen=True)
class Gigamons(Seated):
    turn: int
    phase: Phase  # the id of the prompt being asked
    pile: int
    elemons: tuple[tuple[int, ...], ...]  # for each seat, a count of each kind
    gone: tuple[int, ...]  # of each kind: burnt, or spent on a summons
    gigamons: tuple[tuple[str, ...], ...]
    rocks: tuple[bool, ...]

    powers: str
    stealing: bool
    ends_on_empty_pile: bool
    light: bool

    wanted: tuple[int, str] | None = None  # the tile that Aeromon will take
    tally: tuple[int, ...] = ()  # turns only: everyone's Gigamons, then the leaders' Elemons
    ended: bool = False  # by the players; the other endings follow from the counts

    out: tuple[int, ...] = ()
    pairs_only: bool = False
    found: str = ""  # pairs only: the kind whose finder is being asked for
    paused: tuple[int, Phase] | None = None  # the turn to go back to after a pair added late

    @property
    def seats(self) -> int:
        return len(self.rocks)

    @property
    def stopped(self) -> bool:
        return self.ended

    def stopping(self, stopped: bool) -> "Gigamons":
        return replace(self, ended=stopped)

    def held_by(self, seat: int) -> dict[str, int]:
        return {kind: n for kind, n in zip(KINDS, self.elemons[seat], strict=True) if n}

    def with_tiles(self, seat: int, kind: str, count: int) -> "Gigamons":
        tiles = add(self.elemons[seat], KINDS.index(kind), count)
        return replace(self, elemons=put(self.elemons, seat, tiles))

    def discarding(self, seat: int, kind: str, count: int) -> "Gigamons":
        gone = add(self.gone, KINDS.index(kind), count)
        return replace(self.with_tiles(seat, kind, -count), gone=gone)

    def opponents_tiles(self) -> list[tuple[int, str]]:
        others = (seat for seat in sorted(self.in_play) if seat != self.turn)
        return [(seat, kind) for seat in others for kind in self.held_by(seat)]

    @property
    def face_down(self) -> tuple[int, ...]:
        """Of each kind, in grid and pile. Never shown: it would hint at the tiles."""
        return tuple(EACH - sum(counts) for counts in zip(self.gone, *self.elemons, strict=True))

    @property
    def grid_has_tile(self) -> bool:
        return self.pile > 0 or sum(self.face_down) > 0

    @property
    def counts_add_up(self) -> bool:
        return min(self.face_down) >= 0 and (self.pile > 0 or sum(self.face_down) <= GRID)

    @property
    def out_of_tiles(self) -> bool:
        if self.pile or self.ends_on_empty_pile:
            return not self.pile
        left = self.face_down
        has_pair = max(left) > 1 or (left[0] > 0 and sum(left) > 1)
        return self.counts_add_up and not has_pair

    @property
    def next_to_count(self) -> int | None:
        """Turns only: whose count is asked next. Elemons matter only between tied leaders."""
        if len(self.tally) < self.seats:
            return len(self.tally)
        tied = leaders([(count,) for count in self.tally[: self.seats]])
        answered = len(self.tally) - self.seats
        return tied[answered] if len(tied) > max(1, answered) else None

    @property
    def has_champion(self) -> bool:
        return any(len(owned) >= TO_WIN for owned in self.gigamons)

    @property
    def over(self) -> bool:
        return self.ended or self.has_champion or (self.phase == "flip" and self.out_of_tiles)
