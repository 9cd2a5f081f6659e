"""What the doctor says of a screen that looks wrong."""

from firmware.config import Settings
from firmware.devices.display.oled import Display
from firmware.devices.findings import dark_spi_screen

NO_ANSWER = (
    'If the wires are right: some four-pin 2.42" modules send no ACK, so no Pi can find them.',
    "Bridge the diode in their SDA line with solder, or use the module with seven pins.",
    "A module with seven pins is for SPI: choose it on a phone, under Settings.",
)


def advice(oled: Display, settings: Settings) -> list[str]:
    """Faults that only eyes can find, since the chip takes any bytes without complaint."""
    display, sh1106 = settings.display, oled.driver == "sh1106"
    lines = [
        "You should see a thin frame on all four edges, and an arrow that points up.",
        f'Noise, or one strip only: set display.driver = "{"ssd1306" if sh1106 else "sh1106"}".',
        f"Upside down: set display.rotation = {180 - display.rotation}.",
    ]
    if sh1106:
        other = 0 if display.column_offset else 2
        lines.append(f"One side of the frame is missing: set display.column_offset = {other}.")
    if oled.bus == "spi":
        lines.append(dark_spi_screen(settings))
    return lines
