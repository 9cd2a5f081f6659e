"""The Pi's own warning that its supply is too weak."""

from contextlib import suppress
from pathlib import Path

from companion.i18n import msg
from firmware.devices import OnFault

# The kernel's driver, not `vcgencmd`: that needs a device which the service may not open.
SENSORS = Path("/sys/class/hwmon")
LOW_VOLTAGE = msg("The power is too weak. Charge the battery, or try another charger or cable.")
# A weak supply dips for a moment at a time, and the warning should not flicker with it.
WARNING_SECONDS = 60.0


def low_voltage() -> bool:
    """Whether the supply dipped in the last two seconds. False if the computer cannot tell."""
    for alarm in SENSORS.glob("*/in0_lcrit_alarm"):
        with suppress(OSError):
            if alarm.with_name("name").read_text().strip() == "rpi_volt":
                return alarm.read_text().strip() == "1"
    return False


class PowerWatch:
    """Tells of low voltage, and withdraws that once the supply has been good for a minute."""

    def __init__(self, on_fault: OnFault) -> None:
        self._on_fault = on_fault
        self._last_dip: float | None = None

    def check(self, now: float) -> None:
        """Call this about every two seconds, which is how long the kernel remembers a dip."""
        if low_voltage():
            if self._last_dip is None:
                self._on_fault("power", LOW_VOLTAGE)
            self._last_dip = now
        elif self._last_dip is not None and now - self._last_dip >= WARNING_SECONDS:
            self._last_dip = None
            self._on_fault("power", None)
