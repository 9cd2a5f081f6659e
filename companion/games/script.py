"""What a game gives the voice to say. An event or a prompt with no line is read as it stands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from companion.games.view import Event

State = TypeVar("State")
QUIET = "quiet"  # the line of an event that is not worth saying


@dataclass(frozen=True)
class Line:
    """One thing that the voice says. It may use `{player}`, and any value of the event's text."""

    first: str = ""  # the first time in a match, if that needs more words
    wordings: tuple[str, ...] = ()  # taken in turn. With none, it is said only once.
    most: int | None = None  # after so many times the children know it, and it is left out

    def wording(self, times_said: int) -> str:
        if self.most is not None and times_said >= self.most:
            return ""
        if self.first and not times_said:
            return self.first
        return self.wordings[times_said % len(self.wordings)] if self.wordings else ""


@dataclass(frozen=True)
class Script(Generic[State]):
    """A game's lines, by an event's `line`, or by "ask:" and a prompt's id."""

    lines: Mapping[str, Line] = field(default_factory=dict)
    # What is worth a word as the game goes from one state to the next, though no rule says so.
    remarks: Callable[[State, State], Sequence[Event]] = lambda before, after: ()
