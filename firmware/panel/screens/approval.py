"""What a phone has asked for, a page at a time, beside the mark that the phone also shows."""

from collections.abc import Sequence

from PIL import ImageDraw
from PIL.Image import Image

from companion.i18n import msg_as
from firmware.panel.draw.canvas import HEIGHT, LIT, WIDTH, Canvas, in_parts
from firmware.panel.draw.icons import symbol
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import BODY, SMALL
from firmware.panel.screens.hands import Hands
from firmware.panel.screens.menu import draw_how_to_hold

_LEFT, _BOTTOM = 42, 48
_RING = (7, 21, 31, 45)


def pages_of(lines: Sequence[str]) -> list[str]:
    return [part for line in lines for part in in_parts(in_words(line), WIDTH - _LEFT, _BOTTOM)]


def request_page(
    pages: Sequence[str], page: int, mark: Sequence[str], held: float, hands: Hands
) -> Image:
    """Only the last page has the ring, of which `held` is filled."""
    canvas = Canvas()
    for place, name in enumerate(mark):
        canvas.put(symbol(name, 17), 9 + 20 * place, 9)
    canvas.paragraph(pages[page], 0, _BOTTOM, left=_LEFT)
    if page < len(pages) - 1:
        canvas.headline(33, f"{page + 1}/{len(pages)}", right=_LEFT - 3)
        more = hands.tap(msg_as("oled", "Read on"))
        canvas.paragraph(more, _BOTTOM, HEIGHT, fonts=(BODY, SMALL))
        return canvas.image
    pen = ImageDraw.Draw(canvas.image)
    pen.ellipse(_RING, outline=LIT)
    if held:
        pen.arc(_RING, -90, 360 * held - 90, LIT, width=6)
    draw_how_to_hold(canvas, hands)
    return canvas.image
