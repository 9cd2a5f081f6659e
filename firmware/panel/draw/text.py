"""Bitmap type, set proportionally so that more fits on a line."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from companion.model.symbols import SYMBOLS
from firmware.panel.draw.icons import has_icon, icon

UNIFONT = (
    Path("/usr/share/fonts/opentype/unifont/unifont.otf"),
    Path("/usr/share/fonts/truetype/unifont/unifont.ttf"),
)

# Private-use characters stand for small pictures inside a line.
MARKS = {name: chr(0xE000 + number) for number, name in enumerate(SYMBOLS)}
SEATS = "".join(MARKS.values())  # as they are given out if nobody chooses
PRESS, LEFT, RIGHT = "\ue010", "\ue011", "\ue012"
ENTER, UP, DOWN = "\ue013", "\ue014", "\ue015"
_PICTURES = {PRESS: "press", LEFT: "left", RIGHT: "right", ENTER: "enter", UP: "up", DOWN: "down"}
_AFTER_A_HYPHEN_OR_SPACE = re.compile(r"(?<=\w-)| ")


class Font:
    def __init__(self, file: str, height: int, baseline: int, symbol: int, space: int) -> None:
        self.height, self.baseline = height, baseline
        self._file, self._symbol, self._space = file, symbol, space
        self._glyph = lru_cache(maxsize=512)(self._find_glyph)
        # A screen is mostly the words of the one before, and a Zero is slow at setting them.
        self._advance = lru_cache(maxsize=512)(self._find_advance)
        self._line = lru_cache(maxsize=64)(self._set_line)

    def can_draw(self, letter: str) -> bool:
        return self._glyph(letter) is not None

    def width(self, text: str) -> int:
        return max(0, sum(map(self._advance, text)) - 1)

    def doubled(self, text: str) -> Image.Image:
        line = self._line(text)
        return line.resize((2 * line.width, 2 * line.height), Image.Resampling.NEAREST)

    def draw(self, image: Image.Image, x: int, y: int, text: str, ink: int = 255) -> None:
        image.paste(ink, (x, y), self._line(text))

    def clip(self, text: str, width: int, tail: str = "") -> str:
        if self.width(text) <= width:
            return text
        while text and self.width(f"{text}…{tail}") > width:
            text = text[:-1]
        return f"{text.rstrip()}…{tail}"

    def wrap(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
                continue
            lines.append("")
            for piece in self._pieces(word, width):
                if self.width(lines[-1] + piece) > width:
                    lines.append("")
                lines[-1] += piece
        return lines

    def keeps_words_whole(self, text: str, width: int) -> bool:
        """A line may end at a hyphen."""
        return all(self.width(part) <= width for part in _AFTER_A_HYPHEN_OR_SPACE.split(text))

    def _pieces(self, word: str, width: int) -> Iterator[str]:
        for part in [word] if self.width(word) <= width else _AFTER_A_HYPHEN_OR_SPACE.split(word):
            yield from [part] if self.width(part) <= width else part

    def _find_advance(self, letter: str) -> int:
        glyph = self._glyph(letter)
        return 0 if glyph is None else glyph.width + 1

    def _set_line(self, text: str) -> Image.Image:
        glyphs = [glyph for glyph in map(self._glyph, text) if glyph is not None]
        height = max((glyph.height for glyph in glyphs), default=1)
        line, x = Image.new("1", (self.width(text) + 1, height)), 0
        for glyph in glyphs:
            line.paste(glyph, (x, 0))
            x += glyph.width + 1
        return line

    @cached_property
    def _face(self) -> ImageFont.FreeTypeFont:
        path = Path(__file__).parent / "fonts" / f"{self._file}.pcf"
        return ImageFont.truetype(str(path), self.height, layout_engine=ImageFont.Layout.BASIC)

    @cached_property
    def _missing(self) -> Image.Image | None:
        return _render(self._face, "\ufffe", self.height, self.baseline)

    def _on_baseline(self, name: str, gap: int) -> Image.Image:
        picture = icon(name)
        glyph = Image.new("1", (picture.width + gap, self.height))
        glyph.paste(picture, (0, max(0, self.baseline - picture.height)))
        return glyph

    def _find_glyph(self, letter: str) -> Image.Image | None:
        if letter in " \xa0":
            return Image.new("1", (self._space, self.height))
        if letter == "\u202f":
            return Image.new("1", (1, self.height))
        if letter in SEATS:
            return self._on_baseline(f"symbol-{SYMBOLS[SEATS.index(letter)]}-{self._symbol}", gap=1)
        if letter in _PICTURES:
            return self._on_baseline(_PICTURES[letter], gap=1)
        # A few letters are redrawn in icons/: the fonts' "." is a cross, and a bold "m" an "n".
        redrawn = f"{self._file}-{unicodedata.name(letter, '').lower().replace(' ', '-')}"
        if has_icon(redrawn):
            return self._on_baseline(redrawn, gap=0)
        if unicodedata.category(letter)[0] in "CM" or unicodedata.bidirectional(letter) in (
            "R",
            "AL",
        ):
            return None  # nothing here joins marks or runs right to left
        if unicodedata.east_asian_width(letter) in "WF":
            # Unifont is legible only at its own 16 pixels, and its emoji not even then.
            face = _unifont() if self.height >= 15 and letter.isalnum() else None
            return _render(face, letter, 16, 14) if face else None
        for form in (letter, unicodedata.normalize("NFKD", letter)[0]):  # then without its accents
            found = _render(self._face, form, self.height, self.baseline)
            if found is not None and found != self._missing:
                return found
        return None


def _render(
    face: ImageFont.FreeTypeFont, letter: str, height: int, baseline: int
) -> Image.Image | None:
    cell = Image.new("1", (24, height))
    ImageDraw.Draw(cell).text((2, baseline), letter, font=face, fill=255, anchor="ls")
    ink = cell.getbbox()
    return cell.crop((ink[0], 0, ink[2], height)) if ink else None


@cache
def _unifont() -> ImageFont.FreeTypeFont | None:
    path = next((path for path in UNIFONT if path.exists()), None)
    return ImageFont.truetype(str(path), 16, layout_engine=ImageFont.Layout.BASIC) if path else None


SMALL = Font("5x8", height=8, baseline=7, symbol=7, space=2)
BODY = Font("6x10", height=10, baseline=8, symbol=7, space=3)
BOLD = Font("7x13B", height=13, baseline=11, symbol=9, space=3)
BIG = Font("9x15B", height=15, baseline=12, symbol=9, space=4)
