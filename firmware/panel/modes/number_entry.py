"""A number is typed on the pad, or picked digit by digit with the buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.games.view import Picture
from companion.i18n import msg_as
from companion.i18n.messages import SEAT
from firmware.panel.input.keymap import CAPS, SEAT_KEYS, Press
from firmware.panel.modes.mode import Host, Overlay, Work
from firmware.panel.playback.scenes import NEVER, Frame
from firmware.panel.screens import keypad
from firmware.panel.screens.hands import BACK, OK

_MOST_DIGITS = 6
_MINUS = "-"
WHOLE_NUMBERS = msg_as("oled", "Whole numbers only. Press Backspace.")
_KEYS = (OK, *"1234567890", _MINUS, BACK)


@dataclass
class NumberEntry(Overlay):
    """Takes one whole number, and hands it to its `work`."""

    picture: Picture  # of what the number is for
    work: Callable[[int], Work]
    number: int = 1  # until a digit is typed
    _digits: str = ""
    _is_turned: bool = False  # the sign is the other one
    _has_a_point: bool = False  # the pad's decimal point was pressed, so 2.5 must not become 25
    _cursor: int = 0

    is_a_list = True
    shows_scores = True

    @property
    def digits_are_arrows(self) -> bool:
        return False

    @property
    def _value(self) -> int:
        return (int(self._digits) if self._digits else self.number) * (-1 if self._is_turned else 1)

    def handle(self, box: Host, press: Press) -> None:
        if press.action == "menu" and box.hands.pad:
            self._has_a_point = True
            box.refuse(WHOLE_NUMBERS)
        elif self._has_a_point and press.action == "back":
            self._has_a_point = False
        elif self._has_a_point:
            box.refuse(WHOLE_NUMBERS)
        elif press.action in ("next", "previous"):
            self._cursor = (self._cursor + (1 if press.action == "next" else -1)) % len(_KEYS)
        elif press.action == "go":
            self._strike(box, _KEYS[self._cursor])
        elif press.action == "digit":
            self._strike(box, str(press.number))
        elif press.action == "seat" and CAPS[SEAT_KEYS[press.number]] == _MINUS:
            self._strike(box, _MINUS)
        elif press.action == "back":
            self._strike(box, BACK)
        else:
            super().handle(box, press)

    def _strike(self, box: Host, key: str) -> None:
        if key == OK:
            box.do(self.work(self._value))
        elif key == BACK and not self._digits:
            box.close()
        elif key == BACK:
            self._digits = self._digits[:-1]
        elif key == _MINUS:
            self._is_turned = not self._is_turned
        else:
            self._digits = str(int(self._digits + key))[:_MOST_DIGITS]
        self._cursor = 0

    def draw(self, box: Host, now: float) -> Frame:
        assert box.shown.playing is not None
        keys = () if box.hands.pad and not self._cursor else _KEYS
        screen = keypad.typing(box.shown.playing, self.picture, self._value, keys, self._cursor)
        return screen, NEVER

    def words(self, box: Host) -> Sequence[str]:
        key = _KEYS[self._cursor] if self._cursor else str(self._value)
        said = msg_as("voice", "minus") if key == _MINUS else key
        return *filter(SEAT.fullmatch, self.picture), said
