"""Turns the edges of the buttons and keys into taps and holds."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

from firmware.devices import ButtonName, Edge, KeyName
from firmware.panel.input.keymap import BIG_BUTTONS

HOLD_SECONDS = 0.8
LONG_SECONDS = 3.0  # longer than a toddler leans on a button
REPEAT_AFTER, REPEAT_SECONDS = 0.5, 0.2
STUCK_SECONDS = 10.0

Kind = Literal["tap", "hold", "long", "repeat"]


@dataclass(frozen=True)
class Gesture:
    button: ButtonName | KeyName
    kind: Kind
    at: float


@dataclass
class _Held:
    since: float
    due: float
    becomes: Kind


class Gestures:
    """A button with no use for a hold taps as it goes down; the others tap as they come up."""

    def __init__(
        self, holdable: Collection[str], is_down: Callable[[ButtonName | KeyName], bool]
    ) -> None:
        self._holdable = holdable
        self._is_down = is_down
        self._held: dict[ButtonName | KeyName, _Held] = {}

    @property
    def due(self) -> float:
        return min((held.due for held in self._held.values()), default=float("inf"))

    @property
    def waiting(self) -> bool:
        """A button is down, and may yet become a tap or a hold."""
        return any(held.becomes == "hold" for held in self._held.values())

    @property
    def big_since(self) -> float | None:
        """When the big button went down, while it may yet become a long hold."""
        held = (self._held[name].since for name in BIG_BUTTONS if name in self._held)
        return min(held, default=None)

    def edge(self, edge: Edge) -> list[Gesture]:
        button, at = edge.button, edge.at
        tap, before = [Gesture(button, "tap", at)], self._held.pop(button, None)
        if button in self._holdable:
            if edge.down:
                self._held[button] = _Held(at, at + HOLD_SECONDS, "hold")
            # A second press with no release between means that the release was lost.
            return tap if before and before.becomes == "hold" else []
        if edge.down and button in BIG_BUTTONS:
            self._held[button] = _Held(at, at + LONG_SECONDS, "long")
        elif edge.down and button in ("left", "right"):
            self._held[button] = _Held(at, at + REPEAT_AFTER, "repeat")
        return tap if edge.down else []

    def tick(self, now: float) -> list[Gesture]:
        found = []
        for button, held in list(self._held.items()):
            if now < held.due:
                continue
            del self._held[button]
            if not self._is_down(button):  # the pin has the last word, in case a release was lost
                found += [Gesture(button, "tap", now)] if held.becomes == "hold" else []
            elif now - held.since < STUCK_SECONDS:
                found.append(Gesture(button, held.becomes, now))
                if held.becomes == "repeat":
                    self._held[button] = _Held(held.since, now + REPEAT_SECONDS, "repeat")
                elif held.becomes == "hold" and button in BIG_BUTTONS:
                    self._held[button] = _Held(held.since, held.since + LONG_SECONDS, "long")
        return found
