"""Where a game of Gargoyles stands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Literal

from companion.games.seats import Seated
from companion.games.view import PAD_DIGITS
from companion.i18n import msg
from companion.stored_keys import stored_as

CARDS = {
    "gargoyle": msg("Gargoyle"),
    "villain": msg("Villain card"),
    "elisa": msg("Elisa card"),
    "day": msg("Daytime"),
    "night": msg("Night"),
}
# Each picture's digit on the number pad, in the order of the phone's buttons.
KEYS = dict(zip((*CARDS, "battle", "castle", "elisa-space", "nothing"), PAD_DIGITS, strict=True))

Phase = Literal["opening", "move", "landing", "battle", "card", "pass", "castle", "tally", "count"]


@stored_as(
    "turn phase pile gargoyles villains skips deck_size cardboard daytime_skips battles_pass "
    "light mat homes pawns contenders opening_spins battle_won card mover tally over out "
    "lost unseen_draws pile_unknown flier finisher ended_early left_in_a_row unsure undecided"
)
@dataclass(frozen=True)
class Gargoyles(Seated):
    """The state of a game of Gargoyles."""

    turn: int
    phase: Phase  # the id of the prompt being asked
    pile: int
    gargoyles: tuple[int, ...]
    villains: tuple[int, ...]
    skips: tuple[int, ...]

    deck_size: int
    cardboard: bool
    daytime_skips: bool
    battles_pass: bool
    light: bool

    mat: tuple[str, ...]  # empty unless Spinbox follows the pawns
    homes: tuple[int, ...]
    pawns: tuple[int, ...]

    contenders: tuple[int, ...]  # who still spins to start
    opening_spins: tuple[int, ...] = ()
    battle_won: bool = False
    card: str = ""  # the bad card waiting to be passed
    mover: int | None = None  # in Just play: who spun last, and so may have a battle
    tally: tuple[int, ...] = ()  # the count's answers so far, two a seat
    over: bool = False  # apart from `phase`, so that a reopened game resumes mid-prompt

    out: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()  # seats whose pawn has moved unseen
    unseen_draws: int = 0  # the pile may be smaller than `pile` by this many
    pile_unknown: bool = False  # the count ran out before the cards did
    flier: int | None = None  # who reached a castle, until the next turn is played
    finisher: int | None = None  # who reached the last castle
    ended_early: bool = False
    left_in_a_row: int = 0  # questions that were left open since anybody answered one
    unsure: bool = False
    undecided: bool = False

    @property
    def seats(self) -> int:
        return len(self.skips)

    @property
    def stopped(self) -> bool:
        return self.over

    def stopping(self, stopped: bool) -> "Gargoyles":
        return replace(self, over=stopped)

    @property
    def scores(self) -> list[int]:
        return [good - bad for good, bad in zip(self.gargoyles, self.villains, strict=True)]

    def follows(self, seat: int) -> bool:
        """Whether Spinbox knows where this player's pawn is."""
        return bool(self.mat) and seat not in self.lost

    @property
    def cards_held(self) -> int:
        return sum(self.gargoyles) + sum(self.villains)

    @property
    def is_unheeded(self) -> bool:
        """A whole round has gone by with no answer, so the children are playing by themselves."""
        return self.left_in_a_row >= len(self.in_play)

    def one_card_fewer(self) -> "Gargoyles":
        return replace(self, pile=max(self.pile - 1, int(self.pile_unknown)))


def upgraded(saved: Mapping[str, Any]) -> Mapping[str, Any]:
    """Formats 2 and 3 kept a doubt for each player, and counted only those players."""
    if not saved.get("unentered") or saved["light"]:
        return saved
    gargoyles, villains = list(saved["gargoyles"]), list(saved["villains"])
    asked = product(sorted(set(saved["unentered"])), (gargoyles, villains))
    for (seat, held), count in zip(asked, saved.get("tally", ()), strict=False):
        held[seat] = count
    return {**saved, "unsure": True, "gargoyles": gargoyles, "villains": villains, "tally": ()}
