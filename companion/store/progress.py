"""How long work tells its caller how far it has come."""

from collections.abc import Callable

from companion.errors import SpinboxError
from companion.i18n import msg

# Called often, from whichever thread is working, with the part done: 0 first, and 1 last.
Progress = Callable[[float], None]
SHUTTING_DOWN = msg("Spinbox is shutting down. Try again when it is back.")


class Stopped(SpinboxError):
    """Raised by a progress callback to abandon the work, which loses nothing."""

    def __init__(self, text: str = SHUTTING_DOWN) -> None:
        super().__init__(text)


def unwatched(done: float) -> None:
    """For a caller with nobody to tell."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """For one stage of the work, which counts from 0 to 1 itself."""
    return lambda done: progress(start + (end - start) * done)
