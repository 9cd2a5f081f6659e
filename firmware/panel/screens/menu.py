"""A list with one row lit, and the ring that fills while a button is held."""

from collections.abc import Sequence

from PIL import ImageDraw
from PIL.Image import Image

from companion.i18n import msg_as
from firmware.panel.draw.canvas import DARK, HEIGHT, LIT, WIDTH, Canvas, largest, misfit
from firmware.panel.draw.icons import has_icon
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import BODY, BOLD, SMALL, UP, Font
from firmware.panel.screens.hands import OK, PICK, Hands
from firmware.panel.screens.pictures import Row, draw_row

ROWS, ROW_HEIGHT, TOP = 4, 11, 11
ROOM = ROWS * ROW_HEIGHT
PICTURE_MARGIN = 7


def menu(
    title: str,
    labels: Sequence[str],
    cursor: int,
    one_button: bool,
    pad: bool = False,
    picture: str = "",
) -> Image:
    canvas = Canvas()
    canvas.text(
        font := largest(in_words(title), WIDTH, (BOLD, BODY, SMALL)), 0, 9 - font.baseline, title
    )
    canvas.centred(SMALL, HEIGHT - SMALL.height, Hands(one_button, pad).in_a_list())
    right = WIDTH - (40 if has_icon(picture) else 4)
    if has_icon(picture):
        canvas.icon(picture, WIDTH - 21, TOP + ROOM // 2, scale=2)
    rows = [_set(label, right - 5) for label in labels]
    heights = [max(ROW_HEIGHT, font.height * len(lines) + 1) for font, lines in rows]
    # The row after the lit one is in sight too, if there is room.
    first = next(
        first
        for first in range(cursor + 1)
        if first == cursor or sum(heights[first : cursor + 2]) <= ROOM
    )
    top = TOP
    for index in range(first, len(rows)):
        (font, lines), height = rows[index], heights[index]
        if top + height > TOP + ROOM and index != cursor:
            break
        if index == cursor:
            canvas.plate(0, top, right, height)
        for number, line in enumerate(lines):
            y = top + (height - font.height * len(lines) + 1) // 2 + number * font.height
            canvas.text(font, 3, y, line, DARK if index == cursor else LIT)
        top += height
    if (whole := sum(heights)) > ROOM:
        thumb = max(3, ROOM * ROOM // whole)
        canvas.fill(WIDTH - 2, TOP + (ROOM - thumb) * cursor // max(1, len(rows) - 1), 2, thumb)
    return canvas.image


def by_picture(title: str, label: str, row: Row, hands: Hands, digits: Sequence[int]) -> Image:
    """One row of a list, for those who cannot read. `digits` choose a row at once."""
    canvas = Canvas()
    canvas.headline(4, title, fonts=(BODY, SMALL))
    if row:
        draw_row(canvas, row, 27)
        canvas.headline(50, label, fonts=(BODY, SMALL))
    else:
        canvas.paragraph(label, 10, 54, PICTURE_MARGIN, WIDTH - PICTURE_MARGIN)
    canvas.icon("right", WIDTH - 2, 27)
    if not hands.lone:
        canvas.icon("left", 2, 27)
    hint = hands.in_a_list()
    if digits:
        hint = f"{min(digits)}-{max(digits)} 8{UP} {in_words(PICK)}  {hands.tap(OK)}"
    canvas.centred(SMALL, HEIGHT - SMALL.height, hint)
    return canvas.image


def holding(question: str, icon: str, part: float, hands: Hands) -> Image:
    """`part` is how much of the hold is done, from 0 to 1."""
    canvas = Canvas()
    pen = ImageDraw.Draw(canvas.image)
    pen.ellipse((0, 4, 38, 42), outline=LIT)
    if part:
        pen.arc((0, 4, 38, 42), -90, 360 * part - 90, LIT, width=6)
    canvas.icon(icon, 19, 23)
    canvas.paragraph(question, 0, 48, left=42)
    draw_how_to_hold(canvas, hands)
    return canvas.image


def draw_how_to_hold(canvas: Canvas, hands: Hands) -> None:
    how = msg_as("oled", "Hold {button} until the ring is full", button=hands.big)
    canvas.paragraph(how, 48, HEIGHT, fonts=(BODY, SMALL))


def _set(label: str, width: int) -> tuple[Font, list[str]]:
    """A row takes smaller type, and then more lines, before it loses a word."""
    lines = in_words(label).split("\n")
    if len(lines) == 1 and BODY.width(lines[0]) <= width:
        return BODY, lines
    parts = [part for line in lines for part in SMALL.wrap(line, width)]
    if len(parts) * SMALL.height >= ROOM or not SMALL.keeps_words_whole(" ".join(lines), width):
        misfit(" ".join(lines))
    return SMALL, parts
