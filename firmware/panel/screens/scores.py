"""The scoreboard along the bottom of play, and the score pages of the menu."""

from collections.abc import Sequence
from functools import lru_cache

from PIL.Image import Image

from companion.games.seats import who
from companion.games.view import Player, View
from companion.snapshot import Playing
from companion.words import say_as
from firmware.panel.canvas import DARK, HEIGHT, LIT, WIDTH, Canvas, largest
from firmware.panel.icons import has_icon
from firmware.panel.language import spoken
from firmware.panel.names import name_or_number, sentence
from firmware.panel.text import BIG, BODY, BOLD, SEATS, SMALL, Font

STRIP_TOP = 51
PILE_WIDTH = 25


def draw_strip(canvas: Canvas, view: View) -> None:
    """Every score, with the player who is up, or the winners, lit."""
    cells = tuple(
        (score_of(player), _is_lit(view, seat), bool(player.out and view.prompt))
        for seat, player in enumerate(view.players)
    )
    canvas.image.paste(LIT, mask=_strip(cells))


@lru_cache(maxsize=4)  # a press finds it drawn already, for the screen before
def _strip(cells: tuple[tuple[str, bool, bool], ...]) -> Image:
    canvas, cell = Canvas(), WIDTH // len(cells)
    for seat, (score, lit, sits_out) in enumerate(cells):
        left = seat * cell + WIDTH % cell // 2
        if lit:
            canvas.plate(left, STRIP_TOP, cell, 13)
        label = SEATS[seat] + score
        font = largest(label, cell - 1, (BOLD, BODY, SMALL))
        top = STRIP_TOP + (14 - font.height) // 2
        canvas.centred(font, top, label, left, left + cell, DARK if lit else LIT)
        if sits_out:
            canvas.fill(left + 2, STRIP_TOP + 6, cell - 4, 1)
    return canvas.image


def draw_small_strip(canvas: Canvas, view: View, width: int) -> bool:
    """The same, beside the pad's pictures. False if the scores are too long for that."""
    cell = width // len(view.players)
    labels = [SEATS[seat] + score_of(player) for seat, player in enumerate(view.players)]
    if max(map(SMALL.width, labels)) > cell:
        return False
    for seat, label in enumerate(labels):
        left, lit = seat * cell, _is_lit(view, seat)
        if lit:
            canvas.plate(left, HEIGHT - 9, cell, 9)
        canvas.centred(SMALL, HEIGHT - 8, label, left, left + cell, DARK if lit else LIT)
        if view.players[seat].out:
            canvas.fill(left + 1, HEIGHT - 5, cell - 2, 1)
    return True


def draw_title(
    canvas: Canvas,
    playing: Playing,
    brief: str,
    left: int,
    fonts: Sequence[Font] = (BOLD, BODY, SMALL),
) -> None:
    """Who is asked, and what. For want of room it drops the pile, and then the name."""
    view, room = playing.view, WIDTH - left
    titles = [brief := sentence(brief, playing.match.names)]
    if (seat := seat_asked(view)) is not None:
        titles = [f"{sentence(who(seat), playing.match.names)}  {brief}", SEATS[seat] + brief]
    pile = 0 if view.pile is None else PILE_WIDTH + 3
    ways = (
        (title, width, font)
        for title in titles
        for width in (room - pile, room)
        for font in fonts[:2]
    )
    fitting = ((title, font) for title, width, font in ways if font.width(title) <= width)
    title, font = next(fitting, (titles[-1], fonts[-1]))
    canvas.text(font, left, 9 - font.baseline, title)
    if font.width(title) <= room - pile:
        draw_pile(canvas, view, 5)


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
    canvas.icon(f"seat-{seat}", left + 8, top + 8)
    canvas.text(
        BIG, left + 19, top, name_or_number(playing.match.names, seat, BIG, right - left - 19)
    )


def score_page(playing: Playing, page: int) -> Image:
    """Page 0 has everyone; each later one has what one player holds."""
    canvas = Canvas()
    players = playing.view.players
    for row, seat in enumerate([page - 1] if page else range(len(players))):
        top = row * 16 + (0 if page else 8 * (4 - len(players)))
        score = score_of(players[seat])
        draw_player(canvas, playing, seat, 0, WIDTH - max(30, BIG.width(score) + 3), top)
        canvas.text(BIG, WIDTH - BIG.width(score), top, score)
        if players[seat].out:
            canvas.fill(18, top + 8, WIDTH - 48, 1)
    if page:
        _draw_badges(canvas, players[page - 1])
    return canvas.image


def _draw_badges(canvas: Canvas, player: Player) -> None:
    if not player.badges:
        canvas.paragraph(say_as("oled", "Nothing yet"), 17, HEIGHT, fonts=(BODY, SMALL))
    for index, badge in enumerate(player.badges[:10]):
        x, y = 10 + 26 * (index % 5), 29 + 23 * (index // 5)
        if has_icon(badge.icon):
            canvas.icon(badge.icon, x, y)
        else:
            canvas.centred(SMALL, y - 4, spoken(badge.label)[:3], x - 9, x + 9)
        if badge.count > 1:
            canvas.text(SMALL, x + 9, y + 2, str(badge.count))


def seat_asked(view: View) -> int | None:
    return None if view.prompt and view.prompt.to_anyone else view.turn


def _is_lit(view: View, seat: int) -> bool:
    return seat == seat_asked(view) if view.winners is None else seat in view.winners


def score_of(player: Player) -> str:
    """A question mark says that some of the player's turns were never entered."""
    return "" if player.score is None else f"{player.score}{'?' if player.unentered else ''}"
