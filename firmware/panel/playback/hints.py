"""When the box says what its buttons do. The rest of the time, the screen is the children's."""

from companion.model.snapshot import Playing
from firmware.panel.playback.scenes import NEVER
from firmware.panel.screens.scoreboard import is_tall

_HESITATION_SECONDS = 12.0  # a pawn is moved in less
_AFTER_A_REFUSAL_SECONDS = 8.0
LEFT_ALONE_SECONDS = 120.0  # nobody is there to read them
_FIRST_GAMES, _FIRST_STEPS = 3, 10


def is_learning(playing: Playing) -> bool:
    return playing.match.id <= _FIRST_GAMES and playing.step.depth < _FIRST_STEPS


class Hints:
    def __init__(self) -> None:
        self._pressed = self._refused = -NEVER

    def pressed(self, now: float) -> None:
        self._pressed = now

    def refused(self, now: float) -> None:
        self._refused = now

    def due(self, playing: Playing, rested_at: float, now: float) -> tuple[float | None, float]:
        """Since when they are shown, if they are; and when that changes."""
        quiet_since = max(rested_at, self._pressed)
        hesitating, gone = quiet_since + _HESITATION_SECONDS, quiet_since + LEFT_ALONE_SECONDS
        if now >= gone:
            return None, NEVER
        if is_learning(playing):
            return quiet_since, gone
        if now < self._refused + _AFTER_A_REFUSAL_SECONDS:
            return quiet_since, self._refused + _AFTER_A_REFUSAL_SECONDS
        if is_tall(playing):  # they would hide whose each score is, all through a hand of cards
            return None, NEVER
        return (hesitating, gone) if now >= hesitating else (None, hesitating)
