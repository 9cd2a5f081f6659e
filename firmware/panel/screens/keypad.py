"""A number that is being entered, over the keys that can be picked for it."""

from collections.abc import Sequence

from PIL.Image import Image

from companion.games.view import Picture
from companion.snapshot import Playing
from companion.words import say_as
from firmware.panel.canvas import DARK, LIT, WIDTH
from firmware.panel.language import spoken
from firmware.panel.screens import stage
from firmware.panel.screens.pictures import draw_row, row_of
from firmware.panel.text import ENTER, SMALL


def typing(
    playing: Playing, picture: Picture, number: int, keys: Sequence[str], cursor: int
) -> Image:
    """With no keys, it says how the pad does it."""
    line = say_as("oled", "Type it, then {button}", button=ENTER)
    canvas = stage.set_stage(playing, "" if keys else line, is_whole=True)
    draw_row(canvas, row_of((*picture, str(number)), playing.match.symbols), stage.LINE_TOP // 2)
    caps = [spoken(key) for key in keys]
    widths = [SMALL.width(cap) + 3 for cap in caps]
    x = (WIDTH - sum(widths)) // 2
    for index, (cap, width) in enumerate(zip(caps, widths, strict=True)):
        if index == cursor:
            canvas.plate(x - 1, stage.LINE_TOP, width + 1, SMALL.height)
        canvas.text(SMALL, x + 1, stage.LINE_TOP, cap, DARK if index == cursor else LIT)
        x += width
    return canvas.image
