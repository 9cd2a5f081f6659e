"""Check that the pins in force can be wired."""

from collections.abc import Container
from operator import attrgetter

from firmware.boards import HAT_EEPROM_PINS, I2C_PINS, SPI_PINS
from firmware.config.settings import ConfigError, Settings


def pins_in_use(settings: Settings) -> dict[str, int]:
    """The pins that Spinbox itself claims, by key."""
    keys = ["buttons.main", "buttons.left", "buttons.right", "buttons.undo", "buzzer.pin"]
    if settings.display.bus == "spi":
        keys += ["display.dc_pin", "display.reset_pin"]
    return {key: pin for key in keys if (pin := attrgetter(key)(settings)) is not None}


def has_room_for_spi(settings: Settings) -> bool:
    """Whether the buttons and the buzzer leave free the pins that an SPI OLED would take."""
    needed = {*SPI_PINS.values(), settings.display.dc_pin, settings.display.reset_pin}
    taken = (pin for key, pin in pins_in_use(settings).items() if not key.startswith("display."))
    return needed.isdisjoint(taken)


def check_wiring(settings: Settings, given: Container[str]) -> None:
    def named(key: str) -> str:
        return key if key in given else f'{key} (as board "{settings.board}" has it)'

    buttons = settings.buttons
    if buttons.main is None and (buttons.left, buttons.right, buttons.undo) != (None, None, None):
        raise ConfigError(
            f"{named('buttons.main')} must be a GPIO pin while other buttons are fitted; "
            'for a box with no buttons, set board = "pad-only" or "spi-pad".'
        )
    if (buttons.left is None) != (buttons.right is None):
        raise ConfigError(
            f"{named('buttons.left')} and {named('buttons.right')} come as a pair; "
            'give both a pin, or set both to "none".'
        )

    buses = {"I2C bus": I2C_PINS, "I2C bus for HAT memories": HAT_EEPROM_PINS}
    if settings.display.bus == "spi":
        buses["display's SPI bus"] = SPI_PINS
    owners: dict[int, str] = {}
    for key, pin in pins_in_use(settings).items():
        for bus, lines in buses.items():
            if pin in lines.values():
                raise ConfigError(
                    f"{named(key)} is GPIO{pin}, which belongs to the {bus}; choose another pin."
                )
        if pin in owners:
            raise ConfigError(
                f"{named(owners[pin])} and {named(key)} both use GPIO{pin}; "
                "give each a pin of its own."
            )
        owners[pin] = key
