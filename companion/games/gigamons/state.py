"""Where a game of Gigamons stands, and what follows from counting its tiles."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from companion.games.seats import Seated, add, put
from companion.games.view import PAD_DIGITS
from companion.stored_keys import stored_as

KINDS = ("polymon", "floramon", "pyromon", "hydromon", "geomon", "aeromon", "electromon")
EACH, GRID, SET, TO_WIN, ROCKS = 6, 9, 3, 3, 3
_ROUNDS_OF_MISSES = 3
FULL_PILE = EACH * len(KINDS) - GRID
NAMES = {kind: kind.title() for kind in KINDS}  # the same in every edition
KEYS = dict(zip(KINDS, PAD_DIGITS, strict=False))  # on the number pad

Power = Literal["floramon", "pyromon", "aeromon-take", "aeromon-give", "hydromon", "geomon"]
Phase = Literal["flip", "whose", "partner", "turn", "tally", "count"] | Power


@stored_as(
    "turn phase pile elemons gone gigamons rocks powers stealing ends_on_empty_pile light wanted "
    "tally ended out pairs_only found misses_in_a_row unsure undecided"
)
@dataclass(frozen=True)
class Gigamons(Seated):
    """The state of a game of Gigamons."""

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
    tally: tuple[int, ...] = ()  # the count: everyone's Gigamons, then the leaders' Elemons
    ended: bool = False  # by the players; the other endings follow from the counts

    out: tuple[int, ...] = ()
    pairs_only: bool = False
    found: str = ""  # pairs only: the kind whose finder is being asked for
    misses_in_a_row: int = 0
    unsure: bool = False
    undecided: bool = False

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
    def is_unheeded(self) -> bool:
        """Nothing but the big button has been pressed, for longer than bad luck explains."""
        return self.misses_in_a_row >= _ROUNDS_OF_MISSES * len(self.in_play)

    @property
    def has_champion(self) -> bool:
        return any(len(owned) >= TO_WIN for owned in self.gigamons)

    @property
    def over(self) -> bool:
        return self.ended or self.has_champion or (self.phase == "flip" and self.out_of_tiles)


def upgraded(saved: Mapping[str, Any]) -> Mapping[str, Any]:
    """Formats 2 and 3 paused the turn to ask about the power of a pair that was added late."""
    if not saved.get("paused"):
        return saved
    turn, phase = saved["paused"]
    pile = saved["pile"] if saved["phase"] == "partner" else max(0, saved["pile"] - 2)
    return {**saved, "turn": turn, "phase": phase, "pile": pile, "wanted": None, "unsure": True}
