"""The boards that Spinbox knows, and the Pi's 40-pin header. Pins are BCM (GPIO) numbers."""

from dataclasses import dataclass
from typing import Final, Literal

from companion.i18n import msg

Driver = Literal["ssd1306", "ssd1309", "sh1106"]
Bus = Literal["i2c", "spi"]
# The board of a box that names none: four buttons, a buzzer, and whichever OLED is found.
AUTO: Final = "auto"
USUAL_DRIVERS: dict[Bus, Driver] = {"i2c": "ssd1306", "spi": "ssd1309"}

# BCM number -> position on the header; the same on every Pi from the Zero W to the 5.
HEADER_PINS: dict[int, int] = {
    0: 27, 1: 28, 2: 3, 3: 5, 4: 7, 5: 29, 6: 31, 7: 26, 8: 24, 9: 21,
    10: 19, 11: 23, 12: 32, 13: 33, 14: 8, 15: 10, 16: 36, 17: 11, 18: 12, 19: 35,
    20: 38, 21: 40, 22: 15, 23: 16, 24: 18, 25: 22, 26: 37, 27: 13,
}  # fmt: skip
GROUND_PINS = (6, 9, 14, 20, 25, 30, 34, 39)
POWER_3V3_PINS = (1, 17)

I2C_PINS = {"SDA": 2, "SCL": 3}
HAT_EEPROM_PINS = {"ID_SD": 0, "ID_SC": 1}
SPI_PINS = {"MOSI": 10, "MISO": 9, "SCLK": 11, "CE0": 8, "CE1": 7}


def pin_label(pin: int) -> str:
    """Name a pin both ways, since people mix the two numberings up."""
    return msg("GPIO{number} (header pin {position})", number=pin, position=HEADER_PINS[pin])


@dataclass(frozen=True)
class DisplayWiring:
    driver: Driver = "ssd1306"
    bus: Bus = "i2c"
    rotation: int = 0
    # The rest matter on SPI only.
    spi_device: int = 0
    dc_pin: int = 24
    reset_pin: int | None = 25


@dataclass(frozen=True)
class ButtonPins:
    """Each button joins its pin to ground; None means that it is not fitted."""

    main: int | None
    left: int | None = None
    right: int | None = None
    undo: int | None = None


@dataclass(frozen=True)
class Board:
    name: str
    title: str
    display: DisplayWiring
    buttons: ButtonPins
    buzzer: int | None = None


_FOUR_BUTTONS = ButtonPins(main=17, left=27, right=22, undo=23)
_NO_BUTTONS = ButtonPins(main=None)
_BIG_OLED = DisplayWiring(driver="ssd1309", bus="spi")  # the 2.42" module with seven pins

BOARDS: dict[str, Board] = {
    board.name: board
    for board in (
        Board("reference", "Reference wiring", DisplayWiring(), _FOUR_BUTTONS, buzzer=18),
        Board("one-button", "One button", DisplayWiring(), ButtonPins(main=17)),
        Board("spi-oled", "Big SPI OLED and four buttons", _BIG_OLED, _FOUR_BUTTONS, buzzer=18),
        Board("spi-pad", "Big SPI OLED and a number pad", _BIG_OLED, _NO_BUTTONS),
        Board("pad-only", "I2C OLED and a number pad", DisplayWiring(), _NO_BUTTONS),
        Board(
            "adafruit-bonnet",
            "Adafruit 128x64 OLED Bonnet",
            DisplayWiring(),
            ButtonPins(main=5, left=27, right=23, undo=6),  # A, the joystick, B
        ),
        Board(
            "waveshare-hat",
            'Waveshare 1.3" OLED HAT',
            DisplayWiring(driver="sh1106", bus="spi", rotation=180),
            ButtonPins(main=21, left=5, right=26, undo=16),  # KEY1, the joystick, KEY3
        ),
    )
}
