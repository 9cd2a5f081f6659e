"""Finding the right screen from a phone: the box tries a kind, and a hold keeps it."""

from dataclasses import dataclass
from functools import partial

from companion.errors import BadInput, SpinboxError
from companion.i18n import msg, msg_as
from companion.table.approvals import Approvals
from firmware.boards import Bus, Driver
from firmware.config.loading import with_keys
from firmware.config.overrides import Overrides
from firmware.config.settings import SCREEN_KEYS
from firmware.config.wiring import has_room_for_spi
from firmware.devices.display.oled import Display

KEEP_THIS_SCREEN = msg_as("oled", "Can you read this? Then keep this screen.")


@dataclass(frozen=True)
class _Kind:
    bus: Bus
    driver: Driver
    inches: str
    column_offset: int = 2

    @property
    def label(self) -> str:
        pins = msg("Seven pins") if self.bus == "spi" else msg("Four pins")
        if self.column_offset:
            return msg("{pins}, {size} inches", pins=pins, size=self.inches)
        return msg("{pins}, {size} inches, with a stripe at one edge", pins=pins, size=self.inches)


_KINDS = {
    "spi-ssd1309": _Kind("spi", "ssd1309", "2.42"),
    "spi-sh1106": _Kind("spi", "sh1106", "1.3"),
    "spi-ssd1306": _Kind("spi", "ssd1306", "0.96"),
    "i2c-ssd1309": _Kind("i2c", "ssd1309", "2.42"),
    "i2c-sh1106": _Kind("i2c", "sh1106", "1.3"),
    "i2c-sh1106-shifted": _Kind("i2c", "sh1106", "1.3", column_offset=0),
    "i2c-ssd1306": _Kind("i2c", "ssd1306", "0.96"),
}


class Screens:
    """`oled` is None where there is no real one."""

    def __init__(self, oled: Display | None, overrides: Overrides, approvals: Approvals) -> None:
        self._oled, self._overrides, self._approvals = oled, overrides, approvals

    def kinds(self) -> dict[str, str]:
        """Each that this box could have, with its name for people."""
        if self._oled is None:
            return {}
        buses = ("spi", "i2c") if has_room_for_spi(self._overrides.in_force) else ("i2c",)
        return {name: kind.label for name, kind in _KINDS.items() if kind.bus in buses}

    def propose(self, phone: str, name: str) -> None:
        """The question shows only on a screen of that kind, so only the right one is agreed to."""
        if self._oled is None or name not in self.kinds():
            raise BadInput(msg("This box can have no such screen."))
        oled, kind = self._oled, _KINDS[name]
        changes = dict(zip(SCREEN_KEYS, (kind.bus, kind.driver, kind.column_offset), strict=True))
        self._approvals.check_may_ask()
        oled.drive_as(with_keys(self._overrides.in_force, changes))
        try:
            if oled.fault:
                raise BadInput(oled.fault)
            keep = partial(self._overrides.change, changes)
            self._approvals.make(phone, [KEEP_THIS_SCREEN], keep, lambda: self._go_back(oled))
        except SpinboxError:
            self._go_back(oled)
            raise

    def _go_back(self, oled: Display) -> None:
        oled.drive_as(self._overrides.in_force)
