"""What the players have to press, and how a screen tells them to use it."""

from dataclasses import dataclass

from companion.words import say_as
from firmware.panel.language import spoken
from firmware.panel.text import DOWN, ENTER, LEFT, PRESS, RIGHT, UP

OK = say_as("oled", "OK")
BACK = say_as("oled", "Back")
MENU = say_as("oled", "Menu")
NEXT, PICK = say_as("oled", "Next"), say_as("oled", "Pick")


@dataclass(frozen=True)
class Hands:
    one_button: bool = False
    pad: bool = False

    @property
    def lone(self) -> bool:
        """One button is all there is."""
        return self.one_button and not self.pad

    @property
    def big(self) -> str:
        return ENTER if self.pad else PRESS

    def tap(self, label: str) -> str:
        return f"{self.big} {spoken(label)}"

    def other(self, label: str) -> str:
        """For what lies beyond the obvious."""
        if self.lone:
            return spoken(say_as("oled", "Hold: {action}", action=spoken(label)))
        return f"{'[.]' if self.pad else LEFT + RIGHT} {spoken(label)}"

    def in_a_list(self) -> str:
        if self.lone:
            return f"{self.tap(NEXT)}  {self.other(OK)}"
        arrows = f"8{UP}2{DOWN}" if self.pad else LEFT + RIGHT
        return f"{arrows} {spoken(PICK)}  {self.tap(OK)}"

    def how_to_pick(self) -> str:
        """For the voice."""
        if self.pad:
            return say_as("voice", "Press the key beside its picture.")
        if self.one_button:
            return say_as("voice", "Tap to pick, and hold to choose.")
        return say_as("voice", "Pick with the small buttons, then press the big one.")

    def how_to_answer(self) -> str:
        if self.pad:
            return say_as("oled", "Press the answer's key")
        if self.one_button:
            return say_as("oled", "Tap to pick, hold for OK")
        return say_as(
            "oled", "Pick with {arrows}, then {button}", arrows=LEFT + RIGHT, button=PRESS
        )
