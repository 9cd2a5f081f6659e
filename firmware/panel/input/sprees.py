"""Notices when the buttons are being played with, and remembers the step at which that began."""

from companion.timings import MANY_SLIPS, QUIET_SECONDS, REST_SECONDS

_LONG_AGO = float("-inf")


class Sprees:
    """A spree begins with a slip, which ordinary play seldom has, and lasts until a rest."""

    def __init__(self) -> None:
        self._pressed = _LONG_AGO
        self._began: int | None = None
        self._slips = 0

    def pressed(self, now: float, step: int | None) -> None:
        """`step` is on the table as the button is pressed."""
        if now >= self._pressed + REST_SECONDS:
            self.end()
        if self._began is None or (not self._slips and now >= self._pressed + QUIET_SECONDS):
            self._began = step
        self._pressed = now

    def slip(self) -> None:
        self._slips += 1

    def end(self) -> None:
        self._began, self._slips = None, 0

    def to_tell(self, step: int | None) -> list[int]:
        """Where the spree began, if it has changed the table."""
        is_wild = self._slips >= MANY_SLIPS and self._began != step
        return [self._began] if is_wild and self._began is not None else []
