"""A link for luma's SSD1306 commands that ends in memory: the glass of the virtual panel."""

from PIL import Image

from firmware.devices.display.chip import COLUMNS, OFF, ON
from firmware.devices.display.frames import BLANK, unpack


class MemoryLink:
    def __init__(self) -> None:
        self._pages = [bytearray(page) for page in BLANK]
        self._window: tuple[int, ...] = ()
        self._lit = False

    def command(self, *codes: int) -> None:
        if codes[0] == COLUMNS:
            self._window = codes
        elif codes[-1] in (ON, OFF):
            self._lit = codes[-1] == ON

    def data(self, data: bytes) -> None:
        _, first, last, _, top, bottom = self._window
        width = last + 1 - first
        for row, page in enumerate(self._pages[top : bottom + 1]):
            page[first : last + 1] = data[row * width : (row + 1) * width]

    def cleanup(self) -> None:
        self._lit = False

    def image(self) -> Image.Image:
        return unpack([bytes(page) for page in self._pages] if self._lit else BLANK)
