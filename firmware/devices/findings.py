"""What can be wrong with the wiring, in words that name the wire.

The doctor and the box's own test both judge by these.
"""

from collections.abc import Callable

from companion.i18n import listed, msg
from firmware.boards import SPI_PINS, pin_label
from firmware.config import Settings
from firmware.devices import ButtonName, fitted_buttons

BUTTONS: dict[ButtonName, str] = {
    "main": msg("the big button"),
    "left": msg("the left button"),
    "right": msg("the right button"),
    "undo": msg("the Undo button"),
}
NO_SPEAKER = msg("No speaker was found. If there is one, check its plug and its adapter.")
SILENT_SPEAKER = msg("The speaker was not heard. Plug it in again, in the socket marked USB.")


class ButtonCheck:
    """Follows which buttons have been heard from."""

    def __init__(self, settings: Settings, is_down: Callable[[ButtonName], bool]) -> None:
        self._pins = fitted_buttons(settings.buttons)
        self.stuck = [name for name in self._pins if is_down(name)]
        self.unheard = [name for name in self._pins if name not in self.stuck]

    def pressed(self, button: str) -> None:
        self.unheard = [name for name in self.unheard if name != button]

    def wire(self, name: ButtonName) -> str:
        return msg("{button} on {pin}", button=BUTTONS[name], pin=pin_label(self._pins[name]))

    def why_stuck(self, name: ButtonName) -> str:
        return msg(
            "If nobody holds {button}, it is stuck. "
            "Use the switch's NO tab, or opposite corners of one with four legs.",
            button=self.wire(name),
        )

    def why_unheard(self, name: ButtonName) -> str:
        return msg(
            "Nothing came from {button}. It must join that pin to ground.", button=self.wire(name)
        )

    def why_swapped(self, asked: ButtonName, came: ButtonName) -> str:
        return msg(
            "The press for {button} came on {pin}. Its wire belongs on {right}.",
            button=BUTTONS[asked],
            pin=pin_label(self._pins[came]),
            right=pin_label(self._pins[asked]),
        )


def silent_buzzer(pin: int) -> str:
    return msg(
        "The buzzer was not heard. If there is one, it must join {pin} to ground.",
        pin=pin_label(pin),
    )


def dark_spi_screen(settings: Settings) -> str:
    """Such a screen never answers, so only eyes can tell that it is dark."""
    display = settings.display
    pins = {
        "DIN": SPI_PINS["MOSI"],
        "CLK": SPI_PINS["SCLK"],
        "CS": SPI_PINS[f"CE{display.spi_device}"],
        "DC": display.dc_pin,
        "RST": display.reset_pin,
    }
    wires = [
        msg("{wire} to {pin}", wire=wire, pin=pin_label(pin))
        for wire, pin in pins.items()
        if pin is not None
    ]
    return msg("If the screen is dark, check 3.3 V, ground, {wires}.", wires=listed(wires))
