"""The whole table in one picture: what each player holds, the pawns, the pile and the turn."""

from collections.abc import Sequence

from PIL import ImageChops
from PIL.Image import Image

from companion.games.view import Badge, Player
from companion.model.snapshot import Playing
from firmware.panel.draw.canvas import HEIGHT, WIDTH, Canvas
from firmware.panel.draw.icons import has_icon
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import BODY, BOLD, MARKS, RIGHT, SMALL
from firmware.panel.screens.hands import Hands
from firmware.panel.screens.scoreboard import score_of

_ROW, _PILE_WIDTH = 8, 24
_FIX_TOP = 19


def fixing(playing: Playing, label: str, lit: int | str, hands: Hands) -> Image:
    """`lit` is a seat, or the id of the fact that the cursor is on."""
    canvas, view = Canvas(), playing.view
    canvas.paragraph(label, 0, _FIX_TOP - 2, fonts=(BOLD, BODY, SMALL))
    pawns = view.board.pawns if view.board else ()
    turn = view.turn if view.prompt else None
    draw_table(canvas, _FIX_TOP, view.players, playing.match.symbols, turn, view.pile, pawns)
    box = None
    if isinstance(lit, int):
        left, top, right = _place(lit, len(view.players), _FIX_TOP, view.pile)
        box = (
            left + 5,
            top - 1,
            min(right, WIDTH - _PILE_WIDTH) if view.pile else right,
            top + _ROW - 1,
        )
    elif lit == "turn":
        box = (0, _FIX_TOP, 5, _FIX_TOP + _ROW * min(4, len(view.players)))
    elif lit == "pile":
        box = (WIDTH - _PILE_WIDTH + 2, _FIX_TOP, WIDTH, _FIX_TOP + _ROW + 1)
    if box:
        canvas.image.paste(ImageChops.invert(canvas.image.crop(box)), box)
    canvas.centred(SMALL, HEIGHT - _ROW, hands.in_a_list())
    return canvas.image


def draw_table(
    canvas: Canvas,
    top: int,
    players: Sequence[Player],
    symbols: Sequence[str],
    turn: int | None,
    pile: int | None,
    pawns: Sequence[int] = (),
) -> None:
    for seat, player in enumerate(players):
        left, y, right = _place(seat, len(players), top, pile)
        canvas.text(SMALL, left, y - 1, RIGHT * (seat == turn))
        canvas.text(SMALL, left + 6, y - 1, MARKS[symbols[seat]] + score_of(player))
        if player.out:
            canvas.fill(left + 5, y + 3, 24, 1)
        pawn = [Badge("pawn", "", pawns[seat] + 1)] if pawns else []
        _draw_badges(canvas, [*player.badges, *pawn], left + 33, y, right)
    if pile is not None:
        canvas.icon("pile-7", WIDTH - 16, top + 4)
        canvas.text(SMALL, WIDTH - 10, top + 1, str(pile))


def _place(seat: int, seats: int, top: int, pile: int | None) -> tuple[int, int, int]:
    """The left, top and right of a player's row."""
    if seats > 4:
        column, row = divmod(seat, 3)
        return column * WIDTH // 2, top + _ROW * row + 1, (column + 1) * WIDTH // 2
    is_beside_the_pile = pile is not None and seat == 0
    return 0, top + _ROW * seat + 1, WIDTH - _PILE_WIDTH * is_beside_the_pile


def _draw_badges(canvas: Canvas, badges: Sequence[Badge], x: int, top: int, right: int) -> None:
    for badge in badges:
        count = str(badge.count) if badge.count > 1 else ""
        width = 9 + SMALL.width(count)
        if x + width > right - 3:
            canvas.text(SMALL, x, top - 1, "+")
            return
        if has_icon(f"{badge.icon}-7"):
            canvas.icon(f"{badge.icon}-7", x + 3, top + 3)
        else:
            canvas.text(SMALL, x + 1, top - 1, in_words(badge.label)[:1])
        canvas.text(SMALL, x + 8, top - 1, count)
        x += width + 1
