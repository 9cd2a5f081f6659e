"""A number that is being entered, over the keys that can be picked for it."""

from collections.abc import Sequence

from PIL.Image import Image

from companion.games.view import Picture
from companion.i18n import msg_as
from companion.model.snapshot import Playing
from firmware.panel.draw.canvas import DARK, LIT, WIDTH
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import ENTER, SMALL
from firmware.panel.screens import stage
from firmware.panel.screens.pictures import draw_row, row_of


def typing(
    playing: Playing, picture: Picture, number: int, keys: Sequence[str], cursor: int
) -> Image:
    """With no keys, it says how the pad does it."""
    line = msg_as("oled", "Type it, then {button}", button=ENTER)
    canvas = stage.set_stage(playing, "" if keys else line, is_whole=True)
    draw_row(canvas, row_of((*picture, str(number)), playing.match.symbols), stage.LINE_TOP // 2)
    caps = [in_words(key) for key in keys]
    widths = [SMALL.width(cap) + 3 for cap in caps]
    x = (WIDTH - sum(widths)) // 2
    for index, (cap, width) in enumerate(zip(caps, widths, strict=True)):
        if index == cursor:
            canvas.plate(x - 1, stage.LINE_TOP, width + 1, SMALL.height)
        canvas.text(SMALL, x + 1, stage.LINE_TOP, cap, DARK if index == cursor else LIT)
        x += width
    return canvas.image
