"""A match in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.i18n import ENGLISH, listed, msg, translate
from companion.model.match import Match, Step

LOST_TOGETHER = msg("We lost this time.")


@dataclass(frozen=True)
class Line:
    step: int  # counted from 0, the setting up
    text: str
    seat: int | None
    why: str


def lines(match: Match, steps: Sequence[Step], language: str = ENGLISH) -> list[Line]:
    names = match.names
    return [
        Line(number, translate(event.text, language, names), event.seat, event.why)
        for number, step in enumerate(steps)
        for event in step.events
    ]


def result(winners: Sequence[int] | None, names: Sequence[str], is_a_loss: bool) -> str:
    if winners is None:
        return msg("Unfinished")
    if is_a_loss:
        return LOST_TOGETHER
    if not winners:
        return msg("Well played!")
    if len(winners) == 1:
        return msg("{player} wins!", player=names[winners[0]])
    return msg("{players} share the win!", players=listed([names[seat] for seat in winners]))
