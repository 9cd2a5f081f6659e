"""Large pictures, and how a row of them is set."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from companion.games.spinners import Spinner
from companion.i18n.messages import SEAT
from firmware.panel.draw.canvas import DARK, LIT, WIDTH, Canvas
from firmware.panel.draw.icons import has_icon, icon, shrunk, symbol
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import BIG, BODY, BOLD

Row = Sequence[Image.Image]
LARGE, USUAL, LITTLE = 40, 32, 16  # heights: alone, in a row or over a line of words, and beside
_MOST_GAP = 8
_PLAINER_SIGNS = str.maketrans("−–✕✖➕➖", "--xx+-")
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 by 3 grid


def can_draw(part: str) -> bool:
    return has_icon(part) or part.lstrip("-").isdigit() or bool(SEAT.fullmatch(part))


def drawn(part: str, symbols: Sequence[str], height: int = USUAL) -> Image.Image:
    """One part of a game's `Picture`."""
    if seat := SEAT.fullmatch(part):
        return symbol(symbols[int(seat[1])], height)
    if not has_icon(part):
        return numeral(int(part), height)
    return (
        _framed(part, height) if icon(part).height > LITTLE else icon(part, 1 + (height >= USUAL))
    )


def row_of(picture: Sequence[str], symbols: Sequence[str], width: int = WIDTH) -> Row:
    """As large as fits. Symbols and numbers give way first, since they shrink smoothly."""
    parts = list(filter(can_draw, picture))
    for smooth, icons in ((USUAL, USUAL), (24, USUAL), (18, USUAL), (LITTLE, LITTLE), (12, LITTLE)):
        row = [drawn(part, symbols, icons if has_icon(part) else smooth) for part in parts]
        if width_of(row) <= width:
            break
    return row


def width_of(row: Row) -> int:
    """With the least gaps."""
    return sum(picture.width + 2 for picture in row) - 2


def middles(widths: Sequence[int], left: int = 0, right: int = WIDTH) -> list[int]:
    spare = right - left - sum(widths)
    gap = min(_MOST_GAP, spare // max(1, len(widths) - 1))
    x, found = left + (spare - gap * (len(widths) - 1)) // 2, []
    for width in widths:
        found.append(x + width // 2)
        x += width + gap
    return found


def draw_row(canvas: Canvas, row: Row, y: int, left: int = 0, right: int = WIDTH) -> None:
    for picture, x in zip(row, middles([one.width for one in row], left, right), strict=True):
        canvas.put(picture, x, y)


def joined(row: Row, gap: int = 1) -> Image.Image:
    size = (sum(one.width + gap for one in row) - gap, max(one.height for one in row))
    whole, x = Image.new("1", size), 0
    for picture in row:
        whole.paste(picture, (x, (whole.height - picture.height) // 2))
        x += picture.width + gap
    return whole


@lru_cache(maxsize=32)
def numeral(number: int, height: int) -> Image.Image:
    minus = [Image.new("1", (height // 3, height // 6), LIT)] * (number < 0)
    return joined([*minus, *(shrunk(f"digit-{digit}", height) for digit in str(abs(number)))], 2)


@lru_cache(maxsize=32)
def die(number: int, height: int) -> Image.Image:
    """Blank for a number that has no pips."""
    canvas, pip = Canvas(), shrunk("pip", height // 5 + 1)
    canvas.plate(0, 0, height, height)
    pitch = 3 * height // 10
    for cell in map(int, _PIPS.get(number, "")):
        x, y = (height // 2 + pitch * (place - 1) for place in (cell % 3, cell // 3))
        canvas.put(pip, x, y, DARK)
    return canvas.image.crop((0, 0, height, height))


def face(spinner: Spinner, result: int, height: int) -> Image.Image:
    """Its number, its pictures, or else its word, as large as fits beside a symbol."""
    if not spinner.words:
        return numeral(result, height)
    if icons := spinner.icons(result):
        return joined([icon(name, 2) for name in icons], 4)
    word = in_words(spinner.label(result)).translate(_PLAINER_SIGNS)
    word = "".join(filter(BIG.can_draw, word)).strip()
    if not word:  # a number here would be taken for the result
        return joined([icon("words", 2), BIG.doubled(chr(ord("A") + result - 1))], 4)
    room = WIDTH - height - 6
    for font in (BIG, BOLD):
        if 2 * font.width(word) <= room and all(map(font.can_draw, word)):
            return font.doubled(word)
    canvas, fonts = Canvas(), (BIG, BOLD, BODY) if all(map(BODY.can_draw, word)) else (BIG,)
    canvas.paragraph(word, 0, height, 0, room, fonts)
    return canvas.image.crop((0, 0, room, height))


def dice_beside(spinner: Spinner, dice: Sequence[int], height: int) -> list[Image.Image]:
    """What shows how a number came about. With no `dice` yet, it is blank."""
    has_pips = spinner.faces in _PIPS and not spinner.words
    if spinner.dice == 1:
        return [die(sum(dice), height)] * has_pips
    canvas, side = Canvas(), height // 2 - 1
    for index, number in enumerate(dice or (0, 0)):
        canvas.image.paste(die(number * has_pips, side), (0, index * (side + 2)))
        if number and not has_pips:
            top = index * (side + 2) + (side - BODY.height) // 2 + 1
            canvas.centred(BODY, top, str(number), 0, side + 1, DARK)
    return [canvas.image.crop((0, 0, side, height))]


@lru_cache(maxsize=16)
def on_a_card(name: str, scale: int) -> Image.Image:
    """So that a card is never taken for a space of the mat."""
    canvas, side = Canvas(), 16 * scale + 2
    canvas.plate(0, 0, side, side)
    canvas.icon(name, side // 2, side // 2, scale, DARK)
    return canvas.image.crop((0, 0, side, side))


def _framed(name: str, height: int) -> Image.Image:
    """A Gigamon's frame is trimmed to the room that there is."""
    picture = icon(name, 1 + (height >= USUAL))
    trim = max(0, (picture.height - height - 2) // 2)
    return picture.crop((trim, trim, picture.width - trim, picture.height - trim))
