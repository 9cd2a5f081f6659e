"""gpiozero's lgpio factory, on the chip that really is the header. Importing this loads lgpio."""

import os

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory

from companion.i18n import msg
from firmware.devices import HardwareError, no_permission

# The Pi 5, the Pi 4, and all before them. The chip's number moves between kernels; these do not.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_MOST_CHIPS = 64


class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
    """`handle` is for calls that gpiozero lacks. It is the one that found the chip."""

    def __init__(self) -> None:
        chip, self.handle, self.label = _open_header()
        super().__init__(chip=chip)

    def close(self) -> None:
        super().close()
        handle, self.handle = self.handle, -1
        if handle >= 0:
            lgpio.gpiochip_close(handle)


def _open_header() -> tuple[int, int, str]:
    """The chip's number, an open handle (closing one takes lgpio 0.1 s), and its label."""
    others = []
    refused = None
    for chip in range(_MOST_CHIPS):
        try:
            handle = lgpio.gpiochip_open(chip)
        except lgpio.error:
            refused = refused or _refused(f"/dev/gpiochip{chip}")
            continue
        if (label := lgpio.gpio_get_chip_info(handle)[3]) in HEADER_LABELS:
            return chip, handle, label
        lgpio.gpiochip_close(handle)
        others.append(label)
    if refused:
        raise no_permission(refused, "gpio")
    raise HardwareError(
        msg(
            "No GPIO chip here is a Raspberry Pi's header (found: {chips}); "
            "on another computer, use `{option}`.",
            chips=", ".join(others) or "0",
            option="--panel virtual",
        )
    )


def _refused(node: str) -> str | None:
    """The node, if it is there but closed to us. lgpio does not say why a chip will not open."""
    try:
        os.close(os.open(node, os.O_RDWR))
    except OSError as error:
        return node if isinstance(error, PermissionError) else None
    return None
