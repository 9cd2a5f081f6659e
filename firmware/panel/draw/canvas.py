"""A frame being drawn, with the few layout moves that the screens share."""

import logging
from collections.abc import Sequence

from PIL import Image

from firmware.panel.draw.icons import icon
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import BIG, BODY, BOLD, SMALL, Font

WIDTH, HEIGHT = 128, 64
LIT, DARK = 255, 0

log = logging.getLogger(__name__)


def misfit(text: str) -> None:
    """Whatever loses a letter, or is broken in mid-word, is told here, for a test to name."""
    log.debug("Too long for the OLED: %s", text)


def fitted(font: Font, text: str, width: int) -> str:
    clipped = font.clip(text, width)
    if clipped != text:
        misfit(text)
    return clipped


def largest(text: str, width: int, fonts: Sequence[Font]) -> Font:
    return next((font for font in fonts if font.width(text) <= width), fonts[-1])


class Canvas:
    """Any text may be a message, and is drawn in the language being spoken."""

    def __init__(self) -> None:
        self.image = Image.new("1", (WIDTH, HEIGHT))

    def fill(self, x: int, y: int, width: int, height: int, ink: int = LIT) -> None:
        self.image.paste(ink, (x, y, x + width, y + height))

    def plate(self, x: int, y: int, width: int, height: int) -> None:
        """A lit box with its corners off."""
        self.fill(x + 1, y, width - 2, height)
        self.fill(x, y + 1, width, height - 2)

    def icon(self, name: str, x: int, y: int, scale: int = 1, ink: int = LIT) -> None:
        """Centred on (x, y)."""
        self.put(icon(name, scale), x, y, ink)

    def put(self, picture: Image.Image, x: int, y: int, ink: int = LIT) -> None:
        """Centred on (x, y)."""
        self.image.paste(ink, (x - picture.width // 2, y - picture.height // 2), picture)

    def text(self, font: Font, x: int, y: int, text: str, ink: int = LIT) -> None:
        font.draw(self.image, x, y, fitted(font, in_words(text), WIDTH - x), ink)

    def centred(
        self, font: Font, y: int, text: str, left: int = 0, right: int = WIDTH, ink: int = LIT
    ) -> None:
        text = fitted(font, in_words(text), right - left)
        font.draw(self.image, (left + right - font.width(text)) // 2, y, text, ink)

    def headline(
        self,
        middle: int,
        text: str,
        left: int = 0,
        right: int = WIDTH,
        fonts: Sequence[Font] = (BIG, BOLD, BODY, SMALL),
        ink: int = LIT,
    ) -> None:
        """One line, in the largest type that holds it."""
        font = largest(in_words(text), right - left, fonts)
        self.centred(font, middle - font.height // 2, text, left, right, ink)

    def paragraph(
        self,
        text: str,
        top: int,
        bottom: int,
        left: int = 0,
        right: int = WIDTH,
        fonts: Sequence[Font] = (BOLD, BODY, SMALL),
        ink: int = LIT,
    ) -> None:
        """Centred in the box, in the largest type that holds it."""
        text, width = in_words(text), right - left
        for font in fonts:
            lines, room = font.wrap(text, width), (bottom - top) // font.height
            if len(lines) <= room and font.keeps_words_whole(text, width):
                break
        else:
            misfit(text)
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]  # clipped when drawn
        top += (bottom - top - len(lines) * font.height) // 2
        for number, line in enumerate(lines):
            self.centred(font, top + number * font.height, line, left, right, ink)


def in_parts(text: str, width: int, height: int) -> list[str]:
    """A text of any length, as paragraphs that each fit the box, and are about equally long."""
    lines, room = SMALL.wrap(text, width), height // SMALL.height
    if len(lines) <= room:
        return [text]
    each = -(-len(lines) // -(-len(lines) // room))
    return [" ".join(lines[first : first + each]) for first in range(0, len(lines), each)]
