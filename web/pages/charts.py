"""The geometry of the two charts. The templates draw them as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from companion.history.fairness import Spins
from companion.model.match import Step

LEFT, RIGHT, TOP, BOTTOM = 28, 268, 14, 146
BAR_HEIGHT = 70


@dataclass(frozen=True)
class Line:
    path: str
    end_x: int  # where its player's symbol goes
    end_y: float
    seat: int = 0


@dataclass(frozen=True)
class ScoreChart:
    lines: list[Line]
    ticks: list[tuple[int, float]]


def score_lines(steps: Sequence[Step]) -> ScoreChart | None:
    """A line starts where its player joined, and breaks off while nobody keeps score."""
    if len(steps) < 2 or None in steps[0].scores:
        return None
    known = [score for step in steps for score in step.scores if score is not None]
    low, high = min(0, *known), max(1, *known)

    def x(index: int) -> int:
        return LEFT + index * (RIGHT - LEFT) // (len(steps) - 1)

    def y(score: int) -> float:
        return round(BOTTOM - (score - low) * (BOTTOM - TOP) / (high - low), 1)

    seats = list(zip_longest(*(step.scores for step in steps)))
    lines: list[Line] = []
    ends: list[tuple[int, int]] = []
    for seat, scores in enumerate(seats):
        points = [(index, score) for index, score in enumerate(scores) if score is not None]
        if not points:
            continue
        nudge = 2 * seat - (len(seats) - 1)  # so that equal scores do not hide each other
        path = ""
        for index, score in points:
            before = scores[index - 1] if index else None
            if before is None:
                path += f"M{x(index)} {y(score) + nudge:.1f}"
            elif score != before:
                path += f"H{x(index)}V{y(score) + nudge:.1f}"
            if index == len(scores) - 1 or scores[index + 1] is None:
                path += f"H{x(index)}"
        last, score = points[-1]
        lines.append(Line(path, x(last) + 2 + 13 * ends.count(points[-1]), y(score), seat))
        ends.append(points[-1])
    gap = 1 + (high - low) // 7
    return ScoreChart(lines, [(n, y(n)) for n in range(low + -low % gap, high + 1, gap)])


def spin_chart(spins: Spins) -> list[tuple[str, int, float, float]]:
    """Each result's label and count, and the heights of its bar and of what chance predicts."""
    scale, spinner = BAR_HEIGHT / max(1, *spins.counts, *spins.predicted), spins.spinner
    return [
        (spinner.label(result), count, round(count * scale, 1), round(due * scale, 1))
        for result, count, due in zip(spinner.results, spins.counts, spins.predicted, strict=True)
    ]
