"""Is it rigged? Pearson's chi-squared test on each player's box spins."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from companion.games.spinners import ONE_TO_SIX, Spinner
from companion.i18n import msg
from companion.model.match import Match
from companion.model.snapshot import variant_of
from companion.typed_text import person_key

ALARM = 0.01
MOST_SPINNERS, MOST_PLAYERS = 3, 8  # on one page
EVERYONE = msg("Everyone")

Verdict = Literal["too few", "fair", "unusual"]


@dataclass(frozen=True)
class Spins:
    """How often one player has spun each result of one spinner."""

    name: str
    counts: tuple[int, ...]  # of each of the spinner's results
    spinner: Spinner = ONE_TO_SIX

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.total / len(self.counts)

    @property
    def predicted(self) -> list[float]:
        ways = self.spinner.ways
        return [self.total * each / sum(ways) for each in ways]

    @property
    def enough(self) -> int:
        """The test is unsound unless five spins of the rarest result are expected."""
        return 5 * sum(self.spinner.ways)

    @property
    def chance(self) -> float:
        """How often a fair spinner is at least this uneven."""
        pairs = zip(self.counts, self.predicted, strict=True)
        return _upper_tail(sum((got - due) ** 2 / due for got, due in pairs), len(self.counts) - 1)

    def verdict(self, compared: int = 1) -> Verdict:
        """Among many players someone always looks odd, so the bar rises with their number."""
        if self.total < self.enough:
            return "too few"
        return "unusual" if self.chance < ALARM / compared else "fair"

    def plus(self, more: "Spins") -> "Spins":
        counts = tuple(map(sum, zip(self.counts, more.counts, strict=True)))
        return Spins(self.name, counts, self.spinner)


def _upper_tail(chi_squared: float, freedom: int) -> float:
    """In closed form: each two degrees of freedom add one term."""
    half, odd = chi_squared / 2, freedom % 2
    if not half:
        return 1.0
    powers = (degrees / 2 for degrees in range(odd, freedom, 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return odd * math.erfc(math.sqrt(half)) + sum(terms)


@dataclass
class Tally:
    """All the spins of one spinner, and those of its latest players."""

    everyone: Spins
    players: dict[str, Spins] = field(default_factory=dict)
    has_more_players: bool = False


def spins_by_spinner(
    matches: Iterable[Match], skip: int = 0, only: str = ""
) -> tuple[dict[Spinner, Tally], bool]:
    """A page of spinners, the latest first, and whether there are more. `only` names one player.

    Hidden games count too: leaving out the unlucky ones would tilt the answer.
    """
    found: dict[Spinner, Tally] = {}
    skipped: set[int] = set()
    has_more = False
    for match in matches:
        spinner = variant_of(match).spinner
        for name, counts in zip(match.names, match.spin_counts, strict=True):
            mine = Spins(name, counts[spinner.dice - 1 :], spinner)
            if not mine.total or len(mine.counts) != len(spinner.results):
                continue
            if len(skipped) < skip or hash(spinner) in skipped:
                skipped.add(hash(spinner))
            elif spinner in found or len(found) < MOST_SPINNERS:
                nothing = Spins(EVERYONE, (0,) * len(mine.counts), spinner)
                _add(found.setdefault(spinner, Tally(nothing)), mine, only)
            else:
                has_more = True
    return found, has_more


def _add(tally: Tally, spins: Spins, only: str) -> None:
    tally.everyone, person = tally.everyone.plus(spins), person_key(spins.name)
    if only and person != person_key(only):
        return
    if person in tally.players:
        tally.players[person] = tally.players[person].plus(spins)
    elif len(tally.players) < MOST_PLAYERS:
        tally.players[person] = spins
    else:
        tally.has_more_players = True
