"""One step of the timeline: what was entered, when, and the table as it was then."""

from PIL.Image import Image

from companion.games.view import Badge
from companion.i18n import msg_as
from companion.model.snapshot import Playing
from companion.table.moments import Moment
from firmware.panel.draw.canvas import DARK, HEIGHT, LIT, WIDTH, Canvas
from firmware.panel.draw.icons import has_icon, icon
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import sentence
from firmware.panel.draw.text import BODY, LEFT, MARKS, RIGHT, SMALL
from firmware.panel.screens.hands import OK, Hands
from firmware.panel.screens.scoreboard import score_of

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
    for seat in range(len(moment.players)):
        right = WIDTH - (24 if moment.pile is not None and not seat else 0)
        _draw_holdings(canvas, moment, seat, right)
    if moment.pile is not None:
        canvas.icon("pile-7", WIDTH - 16, _TABLE_TOP + 4)
        canvas.text(SMALL, WIDTH - 10, _TABLE_TOP + 1, str(moment.pile))
    canvas.centred(SMALL, HEIGHT - _ROW, _hint(hands, forwards))
    return canvas.image


def _middle(name: str) -> tuple[int, int, int, int]:
    """A Gigamon's picture is framed, and too large by that frame."""
    left, top = ((side - 16) // 2 for side in icon(name).size)
    return left, top, left + 16, top + 16


def _when(moment: Moment, present: Playing) -> str:
    if moment.step == present.step.id:
        return msg_as("oled", "As it is now")
    if moment.match == present.match.id:
        return moment.when
    text = msg_as("oled", "Other game, {when}", when=moment.when)
    fits = SMALL.width(in_words(text)) <= WIDTH
    return text if fits else msg_as("oled", "Other game, {when}", when=moment.ago)


def _hint(hands: Hands, forwards: bool) -> str:
    if hands.lone:
        return f"{hands.tap(LATER if forwards else EARLIER)}  {hands.other(OK)}"
    earlier, later = ("4", "6") if hands.pad else (LEFT, RIGHT)
    return f"{earlier} {in_words(EARLIER)}  {hands.tap(OK)}  {in_words(LATER)} {later}"


def _draw_holdings(canvas: Canvas, moment: Moment, seat: int, right: int) -> None:
    player, is_up = moment.players[seat], not moment.over and seat == moment.turn
    column, row = divmod(seat, 3) if len(moment.players) > 4 else (0, seat)
    top, left = _TABLE_TOP + _ROW * row + 1, column * WIDTH // 2
    x = left + 33
    canvas.text(SMALL, left, top - 1, RIGHT * is_up)
    canvas.text(SMALL, left + 6, top - 1, MARKS[moment.symbols[seat]] + score_of(player))
    if player.out:
        canvas.fill(left + 5, top + 3, 24, 1)
    for badge in player.badges:
        count = str(badge.count) if badge.count > 1 else ""
        width = 9 + SMALL.width(count)
        if x + width > right - 3:
            canvas.text(SMALL, x, top - 1, "+")
            return
        _draw_badge(canvas, badge, x, top)
        canvas.text(SMALL, x + 8, top - 1, count)
        x += width + 1


def _draw_badge(canvas: Canvas, badge: Badge, x: int, top: int) -> None:
    if has_icon(small := f"{badge.icon}-7"):
        canvas.icon(small, x + 3, top + 3)
    else:
        canvas.text(SMALL, x + 1, top - 1, in_words(badge.label)[:1])
