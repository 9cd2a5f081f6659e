"""Find the OLED on the I2C bus."""

import errno

from luma.core import error as luma_error
from luma.core.interface.serial import i2c

from companion.i18n import msg
from firmware.boards import I2C_PINS, pin_label
from firmware.config import DisplaySettings
from firmware.devices import HardwareError, NoAnswerError, no_bus, no_permission
from firmware.devices.display.chip import NOP, Link

ADDRESSES = (0x3C, 0x3D)


def connect(display: DisplaySettings) -> tuple[Link, str]:
    """Return a link to the OLED and where it is, in words. Raises HardwareError."""
    node = f"/dev/i2c-{display.i2c_port}"
    addresses = ADDRESSES if display.address is None else (display.address,)
    for address in addresses:
        link = _open(display.i2c_port, address, node)
        try:
            link.command(NOP)
        except (OSError, luma_error.Error) as error:
            link.cleanup()
            if getattr(error, "errno", None) == errno.EBUSY:
                raise HardwareError(
                    msg(
                        "A kernel driver holds {address} on {node}; remove its dtoverlay line "
                        "from {file} and reboot.",
                        address=f"0x{address:02X}",
                        node=node,
                        file="/boot/firmware/config.txt",
                    )
                ) from error
        else:
            return link, f"0x{address:02X} on {node}"
    raise NoAnswerError(_no_answer(display, node))


def answers(display: DisplaySettings) -> bool:
    try:
        connect(display)[0].cleanup()
    except HardwareError:
        return False
    return True


def _no_answer(display: DisplaySettings, node: str) -> str:
    if display.address is not None:
        return msg(
            "No OLED answers at {address} on {node}; try {setting}, and check its wires.",
            address=f"0x{display.address:02X}",
            node=node,
            setting='display.address = "auto"',
        )
    if display.i2c_port != 1:
        return msg(
            "No OLED answers at 0x3C or 0x3D on {node}; check its wires and {setting} "
            "(the header's bus is 1).",
            node=node,
            setting="display.i2c_port",
        )
    return msg(
        "No OLED answers at 0x3C or 0x3D on {node}; check its wires: SDA to {sda}, SCL to {scl}, "
        "3.3 V and ground.",
        node=node,
        sda=pin_label(I2C_PINS["SDA"]),
        scl=pin_label(I2C_PINS["SCL"]),
    )


def _open(port: int, address: int, node: str) -> Link:
    try:
        link: Link = i2c(port=port, address=address)
    except luma_error.DevicePermissionError as error:
        raise no_permission(node, "i2c") from error
    except (OSError, luma_error.Error) as error:
        raise no_bus("I2C", node) from error
    return link
