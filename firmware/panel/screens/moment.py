"""One step of the timeline: what was entered, when, and the table as it was then."""

from PIL.Image import Image

from companion.i18n import msg_as
from companion.model.snapshot import Playing
from companion.table.moments import Moment
from firmware.panel.draw.canvas import DARK, HEIGHT, LIT, WIDTH, Canvas
from firmware.panel.draw.icons import has_icon, icon
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import sentence
from firmware.panel.draw.text import BODY, LEFT, RIGHT, SMALL
from firmware.panel.screens.hands import OK, Hands
from firmware.panel.screens.table import draw_table

EARLIER, LATER = msg_as("oled", "Earlier"), msg_as("oled", "Later")
_ROW, _TABLE_TOP = 8, 24


def moment_screen(moment: Moment, present: Playing, hands: Hands, forwards: bool = False) -> Image:
    canvas = Canvas()
    left = 0
    if has_icon(moment.icon):
        canvas.image.paste(LIT, (0, 0), icon(moment.icon).crop(_middle(moment.icon)))
        left = 18
    canvas.paragraph(
        sentence(moment.entry, moment.names, moment.symbols), 0, 16, left, fonts=(BODY, SMALL)
    )
    canvas.plate(0, 16, WIDTH, _ROW)
    canvas.centred(SMALL, 16, _when(moment, present), ink=DARK)
    turn = None if moment.over else moment.turn
    draw_table(canvas, _TABLE_TOP, moment.players, moment.symbols, turn, moment.pile)
    canvas.centred(SMALL, HEIGHT - _ROW, _hint(moment, hands, forwards))
    return canvas.image


def _middle(name: str) -> tuple[int, int, int, int]:
    """A Gigamon's picture is framed, and too large by that frame."""
    left, top = ((side - 16) // 2 for side in icon(name).size)
    return left, top, left + 16, top + 16


def _when(moment: Moment, present: Playing) -> str:
    if moment.step == present.step.id:
        return msg_as("oled", "As it is now")
    for when in (moment.when, moment.ago):
        text = _marked(when, moment, present)
        if SMALL.width(in_words(text)) <= WIDTH:
            break
    return text


def _marked(when: str, moment: Moment, present: Playing) -> str:
    if moment.match != present.match.id:
        return msg_as("oled", "Other game, {when}", when=when)
    return msg_as("oled", "Undone, {when}", when=when) if moment.undone else when


def _hint(moment: Moment, hands: Hands, forwards: bool) -> str:
    earlier, later = ("4", "6") if hands.pad else (LEFT, RIGHT)
    if moment.hurried and not forwards:
        past_them = msg_as("oled", "Before the quick presses")
        return hands.tap(past_them) if hands.lone else f"{earlier} {in_words(past_them)}"
    if hands.lone:
        return f"{hands.tap(LATER if forwards else EARLIER)}  {hands.other(OK)}"
    return f"{earlier} {in_words(EARLIER)}  {hands.tap(OK)}  {in_words(LATER)} {later}"
