"""The score pages of the menu."""

from PIL.Image import Image

from companion.games.view import Player, View
from companion.i18n import msg_as
from companion.model.snapshot import Playing
from firmware.panel.draw.canvas import HEIGHT, WIDTH, Canvas
from firmware.panel.draw.icons import has_icon, symbol
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import name_or_number
from firmware.panel.draw.text import BIG, BODY, BOLD, LEFT, MARKS, RIGHT, SMALL
from firmware.panel.screens.hands import BACK, Hands
from firmware.panel.screens.scoreboard import score_of

PILE_WIDTH = 25
_FOOT = HEIGHT - SMALL.height


def score_page(playing: Playing, page: int, hands: Hands | None = None) -> Image:
    """Page 0 has everyone; each later one has what one player holds."""
    canvas, view, hands = Canvas(), playing.view, hands or Hands()
    if page:
        score = score_of(view.players[page - 1])
        draw_player(canvas, playing, page - 1, 0, WIDTH - max(30, BIG.width(score) + 3))
        canvas.text(BIG, WIDTH - BIG.width(score), 0, score)
        _draw_badges(canvas, view.players[page - 1])
    else:
        _draw_everyone(canvas, playing)
    more = in_words(msg_as("oled", "Who has what"))
    if hands.lone:
        foot = f"{hands.tap(more)}  {hands.other(BACK)}"
    else:
        foot = f"{'4 6' if hands.pad else LEFT + RIGHT} {more}  {hands.tap(BACK)}"
    canvas.centred(SMALL, _FOOT, foot)
    return canvas.image


def draw_pile(canvas: Canvas, view: View, middle: int) -> int:
    """In the top right corner. Returns where the room to its left ends."""
    if view.pile is None:
        return WIDTH
    canvas.text(BODY, WIDTH - BODY.width(str(view.pile)), middle - 4, str(view.pile))
    canvas.icon("pile", WIDTH - 18, middle)
    return WIDTH - PILE_WIDTH


def draw_player(
    canvas: Canvas, playing: Playing, seat: int, left: int, right: int, top: int = 0
) -> None:
    """A symbol and a name, as large as the room allows."""
    canvas.put(symbol(playing.match.symbols[seat], 15), left + 8, top + 8)
    canvas.text(
        BIG, left + 19, top, name_or_number(playing.match.names, seat, BIG, right - left - 19)
    )


def _draw_everyone(canvas: Canvas, playing: Playing) -> None:
    match, players = playing.match, playing.view.players
    right = draw_pile(canvas, playing.view, 5) - 3
    height = min(16, _FOOT // len(players))
    font = next(font for font in (BIG, BOLD, BODY, SMALL) if font.height <= height + 1)
    for seat, player in enumerate(players):
        top, score = seat * height, score_of(player)
        name = name_or_number(match.names, seat, font, right - font.width(score) - 15)
        canvas.text(font, 0, top, MARKS[match.symbols[seat]] + name)
        canvas.text(font, right - font.width(score), top, score)
        if player.out:
            canvas.fill(11, top + height // 2, right - 11, 1)


def _draw_badges(canvas: Canvas, player: Player) -> None:
    if not player.badges:
        canvas.paragraph(msg_as("oled", "Nothing yet"), 17, _FOOT, fonts=(BODY, SMALL))
    for index, badge in enumerate(player.badges[:10]):
        x, y = 10 + 26 * (index % 5), 26 + 20 * (index // 5)
        if has_icon(badge.icon):
            canvas.icon(badge.icon, x, y)
        else:
            canvas.centred(SMALL, y - 4, in_words(badge.label)[:3], x - 9, x + 9)
        if badge.count > 1:
            canvas.text(SMALL, x + 9, y + 2, str(badge.count))
