"""What the players have to press, and how a screen tells them to use it."""

from dataclasses import dataclass

from companion.i18n import msg_as
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import DOWN, ENTER, LEFT, PRESS, RIGHT, UP

OK = msg_as("oled", "OK")
BACK = msg_as("oled", "Back")
MENU = msg_as("oled", "Menu")
NEXT, PICK = msg_as("oled", "Next"), msg_as("oled", "Pick")


@dataclass(frozen=True)
class Hands:
    """Which buttons there are."""

    one_button: bool = False
    pad: bool = False
    has_undo: bool = True

    @property
    def lone(self) -> bool:
        """One button is all there is."""
        return self.one_button and not self.pad

    @property
    def big(self) -> str:
        return ENTER if self.pad else PRESS

    def tap(self, label: str) -> str:
        return f"{self.big} {in_words(label)}"

    def other(self, label: str) -> str:
        """For what lies beyond the obvious."""
        if self.lone:
            return in_words(msg_as("oled", "Hold: {action}", action=in_words(label)))
        return f"{'[.]' if self.pad else LEFT + RIGHT} {in_words(label)}"

    def in_a_list(self) -> str:
        if self.lone:
            return f"{self.tap(NEXT)}  {self.other(OK)}"
        arrows = f"8{UP}2{DOWN}" if self.pad else LEFT + RIGHT
        return f"{arrows} {in_words(PICK)}  {self.tap(OK)}"

    def way_to_the_menu(self) -> str:
        if self.pad:
            return msg_as("oled", "The point key opens the menu.")
        if self.one_button:
            return msg_as("oled", "For the menu, hold for three seconds.")
        if self.has_undo:
            return msg_as("oled", "For the menu, hold Undo.")
        return msg_as("oled", "For the menu, hold left.")

    def how_to_pick(self) -> str:
        """For the voice."""
        if self.pad:
            return msg_as("voice", "Press the key beside its picture.")
        if self.one_button:
            return msg_as("voice", "Tap to pick, and hold to choose.")
        return msg_as("voice", "Pick with the small buttons, then press the big one.")

    def how_to_answer(self) -> str:
        if self.pad:
            return msg_as("oled", "Press the answer's key")
        if self.one_button:
            return msg_as("oled", "Tap to pick, hold for OK")
        return msg_as(
            "oled", "Pick with {arrows}, then {button}", arrows=LEFT + RIGHT, button=PRESS
        )
