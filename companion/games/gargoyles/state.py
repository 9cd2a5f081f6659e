"""Where a game of Gargoyles stands."""

from dataclasses import dataclass, replace
from typing import Literal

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
    "unentered lost unseen_draws pile_unknown flier finisher ended_early counted played_since "
    "unclaimed left_in_a_row"
)
@dataclass(frozen=True)
class Gargoyles(Seated):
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
    mover: int | None = None  # turns only: who spun last, and so may have a battle
    tally: tuple[int, ...] = ()  # the count's answers so far, two a seat
    over: bool = False  # apart from `phase`, so that a reopened game resumes mid-prompt

    out: tuple[int, ...] = ()
    unentered: tuple[int, ...] = ()  # a seat for each of its turns that nobody entered
    lost: tuple[int, ...] = ()  # seats whose pawn has moved unseen
    unseen_draws: int = 0  # the pile may be smaller than `pile` by this many
    pile_unknown: bool = False  # the count ran out before the cards did
    flier: int | None = None  # who reached a castle, until the next turn is played
    finisher: int | None = None  # who reached the last castle
    ended_early: bool = False
    counted: tuple[int, ...] = ()  # seats whose unsure score was counted at the end
    played_since: tuple[int, ...] = ()  # seats whose unentered turn is not their latest
    unclaimed: tuple[str, ...] = ()  # cards off the pile, whose passing on was never entered
    left_in_a_row: int = 0  # questions that were left open since anybody answered one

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

    def playing_on(self, seat: int) -> "Gargoyles":
        """The player has a turn that Spinbox hears of."""
        if seat not in self.unentered or seat in self.played_since:
            return self
        return replace(self, played_since=(*self.played_since, seat))

    def latest_is_unentered(self, seat: int) -> bool:
        return seat in self.unentered and seat not in self.played_since

    def one_card_fewer(self) -> "Gargoyles":
        return replace(self, pile=max(self.pile - 1, int(self.pile_unknown)))
