"""The scoreboard, which keeps the foot of the screen through all of play."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from companion.games.view import Player, View
from companion.model.snapshot import Playing
from companion.model.symbols import SYMBOLS
from firmware.panel.draw.canvas import DARK, LIT, WIDTH, Canvas
from firmware.panel.draw.icons import icon, symbol
from firmware.panel.draw.text import SMALL
from firmware.panel.screens.pictures import joined

STRIP_TOP, DIGIT_HEIGHT = 43, 17
_SYMBOL_ROW = 9  # over the scores, once there is no room for symbols beside them
# Against burn-in, the scoreboard moves on to the next of these after so much play.
_ORBIT, _ORBIT_SECONDS = ((0, 0), (1, 1), (2, 0), (0, 1), (1, 0), (2, 1)), 180
_WIDTH = WIDTH - 2
_SIGNS = {"-": "minus"}


class _Cell(NamedTuple):
    symbol: str
    score: str
    misses_a_turn: bool
    sits_out: bool
    progress: tuple[int, int] | None
    is_lit: bool


def with_scoreboard(playing: Playing, keeps_low: bool = False) -> Canvas:
    """If it `keeps_low`, a tall one goes without its symbols."""
    canvas, match = Canvas(), playing.match
    shift = _ORBIT[(match.id + int(match.seconds // _ORBIT_SECONDS)) % len(_ORBIT)]
    draw_strip(canvas, playing.view, match.symbols, shift)
    if keeps_low:
        canvas.fill(0, 0, WIDTH, STRIP_TOP, DARK)
    if playing.view.unsure and playing.view.keeping != "turns":
        canvas.icon("small-unsure", WIDTH - 3, 4)
    return canvas


def is_tall(playing: Playing) -> bool:
    return _is_crowded(_cells(playing.view, playing.match.symbols))


def draw_strip(
    canvas: Canvas, view: View, symbols: Sequence[str] = SYMBOLS, shift: tuple[int, int] = (1, 0)
) -> None:
    """Every score, with the player who is up, or the winners, lit."""
    strip = _strip(_cells(view, symbols))
    canvas.image.paste(strip, (shift[0], STRIP_TOP + shift[1] + DIGIT_HEIGHT + 2 - strip.height))


def _cells(view: View, symbols: Sequence[str]) -> tuple[_Cell, ...]:
    return tuple(
        _Cell(
            symbols[seat],
            score_of(player),
            any(badge.icon == "sleep" for badge in player.badges) and bool(view.prompt),
            bool(player.out and view.prompt),
            player.progress if view.prompt else None,
            is_lit(view, seat),
        )
        for seat, player in enumerate(view.players)
    )


def seat_asked(view: View) -> int | None:
    if view.prompt and view.prompt.up_next is not None:
        return view.prompt.up_next
    return None if view.prompt and view.prompt.to_anyone else view.turn


def is_lit(view: View, seat: int) -> bool:
    return seat == seat_asked(view) if view.winners is None else seat in view.winners


def score_of(player: Player) -> str:
    return "" if player.score is None else str(player.score)


@lru_cache(maxsize=4)  # a press finds it drawn already, for the screen before
def _strip(cells: tuple[_Cell, ...]) -> Image.Image:
    canvas, width, is_crowded = Canvas(), _WIDTH // len(cells), _is_crowded(cells)
    height, content = (
        DIGIT_HEIGHT + 2 + _SYMBOL_ROW * is_crowded,
        _column if is_crowded else _content,
    )
    for seat, cell in enumerate(cells):
        left = seat * width + _WIDTH % width // 2
        if cell.is_lit:
            canvas.plate(left, 0, width, height)
        ink = DARK if cell.is_lit else LIT
        picture = content(cell._replace(is_lit=False), width - 2)
        canvas.put(picture, left + width // 2, (height - 1) // 2, ink)
    return canvas.image.crop((0, 0, _WIDTH, height))


def _is_crowded(cells: Sequence[_Cell]) -> bool:
    width = _WIDTH // len(cells)
    return any(_content(cell._replace(is_lit=False), width - 2).width > width - 2 for cell in cells)


@lru_cache(maxsize=16)
def _column(cell: _Cell, width: int) -> Image.Image:
    """The symbol over the score, whose digits get thinner before they get any lower."""
    slim = _digits(cell.score, "slim")
    thinner = (
        [one.resize((min(one.width, most), one.height), Image.Resampling.NEAREST) for one in slim]
        for most in (6, 5, 4)
    )
    rows = map(joined, (_digits(cell.score, "wide"), *thinner))
    score = next((row for row in rows if row.width < width), None)
    if score is None:
        lines = Canvas()
        lines.centred(SMALL, 0, cell.score[:-3], 0, width)
        lines.centred(SMALL, 9, cell.score[-3:], 0, width)
        score = lines.image.crop((0, 0, width, DIGIT_HEIGHT))
    if cell.sits_out:
        score.paste(LIT, (0, DIGIT_HEIGHT // 2, score.width, DIGIT_HEIGHT // 2 + 1))
    mark = symbol(cell.symbol, _SYMBOL_ROW)
    return _stacked([_greyed(mark) if cell.sits_out else mark, score])


@lru_cache(maxsize=16)
def _content(cell: _Cell, width: int) -> Image.Image:
    for content, margin in _ways_to_set(cell):
        if content.width + margin <= width:
            break
    if cell.sits_out:
        content.paste(LIT, (0, content.height // 2, content.width, content.height // 2 + 1))
    return content


def _ways_to_set(cell: _Cell) -> Iterator[tuple[Image.Image, int]]:
    """The roomiest first, each with the gap that it wants to its neighbours.

    All have digits of the full height, so the rest gives way.
    """

    def mark(height: int) -> Image.Image:
        return (
            _greyed(symbol(cell.symbol, height)) if cell.sits_out else symbol(cell.symbol, height)
        )

    sleep = [icon("sleep-9")] * cell.misses_a_turn
    for height, face, gap in ((15, "wide", 2), (13, "wide", 1), (11, "wide", 1), (11, "slim", 1)):
        blocks = [_blocks(*cell.progress, 5 if height > 13 else 4)] if cell.progress else []
        yield joined([mark(height), *_digits(cell.score, face), *sleep, *blocks], gap), 3
    blocks = [_blocks(*cell.progress, 3)] if cell.progress else []
    corner = _stacked([mark(9), *[icon("small-sleep")] * cell.misses_a_turn])
    yield joined([corner, *_digits(cell.score, "slim"), *blocks]), 0


def _digits(score: str, face: str) -> list[Image.Image]:
    return [icon(f"{face}-{_SIGNS.get(sign, sign)}") for sign in score]


def _stacked(pictures: Sequence[Image.Image]) -> Image.Image:
    turned = joined([picture.transpose(Image.Transpose.TRANSPOSE) for picture in pictures])
    return turned.transpose(Image.Transpose.TRANSPOSE)


def _blocks(held: int, needed: int, width: int) -> Image.Image:
    """A tower that grows from the bottom. What is still to come is only a line."""
    tower, pitch = Image.new("1", (width, DIGIT_HEIGHT)), (DIGIT_HEIGHT + 1) // needed
    for block in range(needed):
        bottom = DIGIT_HEIGHT - block * pitch
        tower.paste(LIT, (0, bottom - (pitch - 1 if block < held else 1), width, bottom))
    return tower


def _greyed(picture: Image.Image) -> Image.Image:
    """Every second row is left out."""
    grey = picture.copy()
    for y in range(1, grey.height, 2):
        grey.paste(DARK, (0, y, grey.width, y + 1))
    return grey
