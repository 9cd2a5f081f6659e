"""Is it rigged? Pearson's chi-squared test on each player's box spins."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from companion.games.spinners import ONE_TO_SIX, Spinner
from companion.model.match import Match
from companion.model.snapshot import variant_of
from companion.typed_text import person_key

ALARM = 0.01

Verdict = Literal["too few", "fair", "unusual"]


@dataclass(frozen=True)
class Spins:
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


def _upper_tail(chi_squared: float, freedom: int) -> float:
    """In closed form: each two degrees of freedom add one term."""
    half, odd = chi_squared / 2, freedom % 2
    if not half:
        return 1.0
    powers = (degrees / 2 for degrees in range(odd, freedom, 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return odd * math.erfc(math.sqrt(half)) + sum(terms)


def spins_by_spinner(matches: Iterable[Match]) -> dict[Spinner, list[Spins]]:
    """Hidden games count too: leaving out the unlucky ones would tilt the answer."""
    found: dict[Spinner, dict[str, Spins]] = {}
    for match in matches:
        spinner = variant_of(match).spinner
        for name, counts in zip(match.names, match.spin_counts, strict=True):
            mine = Spins(name, counts[spinner.dice - 1 :], spinner)
            if mine.total and len(mine.counts) == len(spinner.results):
                players, person = found.setdefault(spinner, {}), person_key(name)
                earlier = players.get(person)
                players[person] = together(earlier.name, [earlier, mine]) if earlier else mine
    return {spinner: list(players.values()) for spinner, players in found.items()}


def together(name: str, players: Iterable[Spins]) -> Spins:
    players = list(players)
    spinner = players[0].spinner if players else ONE_TO_SIX
    results = zip((0,) * len(spinner.results), *(spins.counts for spins in players), strict=True)
    return Spins(name, tuple(map(sum, results)), spinner)
