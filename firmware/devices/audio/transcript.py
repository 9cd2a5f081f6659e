"""The virtual box's speaker, which a page reads aloud."""

from collections.abc import Sequence
from dataclasses import dataclass

_KEPT = 16


@dataclass(frozen=True)
class Said:
    """One text, exactly as an engine would be given it."""

    number: int  # counted from 1
    text: str
    language: str


class Transcript:
    """Keeps the latest texts. The sounds go to the page as the buzzer's."""

    plays_sounds = False

    def __init__(self) -> None:
        self.said: Sequence[Said] = ()

    def say(self, text: str, language: str, volume: int) -> None:
        number = self.said[-1].number + 1 if self.said else 1
        self.said = (*self.said[1 - _KEPT :], Said(number, text, language))

    def get_ready(self, text: str, language: str, volume: int) -> None:
        """A browser needs no warning."""

    def play(self, sound: str, volume: int) -> None:
        """Never asked, since it does not play sounds."""

    def hush(self) -> None:
        """The page does that itself, at each press."""
