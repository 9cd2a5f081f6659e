"""One row of results."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

MISSED = " (missed)"


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    met: bool = True

    def row(self) -> str:
        return f"| {self.what} | {self.measured} | {self.target}{'' if self.met else MISSED} |"


def rounded(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def at_most(what: str, value: float, limit: float, unit: str = "", detail: str = "") -> Figure:
    measured = f"{rounded(value)}{unit}" + (f" ({detail})" if detail else "")
    return Figure(what, measured, f"≤ {limit:g}{unit}", value <= limit)


def at_least(what: str, value: float, limit: float, unit: str = "", detail: str = "") -> Figure:
    measured = f"{rounded(value)}{unit}" + (f" ({detail})" if detail else "")
    return Figure(what, measured, f"≥ {limit:g}{unit}", value >= limit)


def all_of(what: str, outcomes: Sequence[bool]) -> Figure:
    return Figure(what, f"{sum(outcomes):,} of {len(outcomes):,}", "all", all(outcomes))


def worst_time(what: str, seconds: Sequence[float], limit_ms: float) -> Figure:
    what = f"{what}, worst of {len(seconds)}"
    return at_most(what, max(seconds) * 1000, limit_ms, " ms", f"median {ms(median(seconds))}")


def ms(seconds: float) -> str:
    return f"{rounded(seconds * 1000)} ms"


def percentile(samples: Sequence[float], percent: int) -> float:
    return sorted(samples)[min(len(samples) - 1, len(samples) * percent // 100)]
