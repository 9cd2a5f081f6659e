"""Above the scoreboard, one big thing at a time."""

from collections.abc import Sequence

from PIL.Image import Image

from companion.games.seats import who
from companion.games.view import Event, Prompt
from companion.model.snapshot import Playing
from firmware.panel.draw.canvas import WIDTH, Canvas
from firmware.panel.draw.icons import symbol
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import about, name_or_number
from firmware.panel.draw.text import BIG, BODY, BOLD, SMALL
from firmware.panel.screens.notes import Backdrop
from firmware.panel.screens.pictures import (
    LARGE,
    LITTLE,
    USUAL,
    Row,
    can_draw,
    dice_beside,
    die,
    draw_row,
    drawn,
    face,
    joined,
    numeral,
    row_of,
    width_of,
)
from firmware.panel.screens.scoreboard import STRIP_TOP, is_tall, seat_asked, with_scoreboard

BOTTOM = STRIP_TOP - 1
LINE_TOP = BOTTOM - SMALL.height  # of the one line of words
_MARGIN = 3


def floor_of(playing: Playing | None, line: str = "") -> int:
    """A tall scoreboard has its symbols where the line of words goes."""
    return LINE_TOP if line or (playing and is_tall(playing)) else BOTTOM


def height_over(floor: int) -> int:
    return LARGE if floor == BOTTOM else USUAL


def set_stage(playing: Playing, line: str = "", is_whole: bool = False) -> Canvas:
    canvas = with_scoreboard(playing, keeps_low=is_whole or bool(line))
    if line:
        canvas.centred(SMALL, LINE_TOP, about(playing.match, line))
    return canvas


def showing(playing: Playing, row: Row, line: str = "") -> Image:
    canvas = set_stage(playing, line)
    draw_row(canvas, row, floor_of(playing, line) // 2)
    return canvas.image


def what_to_do(playing: Playing, picture: Sequence[str], line: str = "") -> Image:
    return showing(playing, row_of(picture, playing.match.symbols), line)


def spin_shown(playing: Playing) -> Event | None:
    """A spin stays on the screen while the pawn is moved, but not while another is awaited."""
    if playing.view.prompt and playing.view.prompt.awaits_number:
        return None
    return next((event for event in reversed(playing.step.events) if event.spin), None)


def number_in_question(playing: Playing) -> int | None:
    """The spin that the open question is about."""
    prompt, spun = playing.view.prompt, spin_shown(playing)
    is_about_it = prompt and prompt.up_next is None and not (prompt.opens_turn or prompt.closing)
    return spun.spin if spun and is_about_it and spun.seat == playing.view.turn else None


def number(playing: Playing, spun: int, picture: Sequence[str], line: str = "") -> Image:
    """With its pips, after the picture of whose it is or of what it leads to."""
    symbols, spinner, dice = playing.match.symbols, playing.variant.spinner, playing.step.dice
    for height in (height_over(floor_of(playing, line)), USUAL):
        parts = [drawn(part, symbols, height) for part in filter(can_draw, picture)]
        row = [*parts, *dice_beside(spinner, dice or (spun,), height), face(spinner, spun, height)]
        if width_of(row) + 4 * len(row) <= WIDTH or spinner.words:
            break
    return showing(playing, row, line)


def asked(playing: Playing, prompt: Prompt, line: str = "") -> Image:
    """The question at rest. A `line` takes the place of its own few words."""
    seat, symbols = seat_asked(playing.view), playing.match.symbols
    if spun := number_in_question(playing):
        return number(playing, spun, prompt.picture or (who(playing.view.turn),), line)
    if prompt.up_next is not None:
        return _who_is_up(playing, prompt.up_next, ("spin",), line)
    if seat is not None and (prompt.opens_turn or not prompt.picture):
        return _who_is_up(playing, seat, prompt.picture, line)
    player = [] if seat is None else [symbol(symbols[seat], USUAL)]
    picture = (prompt.picture[0], prompt.believed.label) if prompt.believed else prompt.picture
    rest = row_of(picture, symbols, WIDTH - width_of(player) - 2)
    return showing(playing, [*player, *rest], line or prompt.brief)


def lead(playing: Playing, with_pips: bool = True) -> Image | None:
    """What stays large while the rest of the stage is given to help."""
    if spun := number_in_question(playing):
        return joined([numeral(spun, USUAL), *[die(spun, 20)] * with_pips], 2)
    seat = seat_asked(playing.view)
    return None if seat is None else symbol(playing.match.symbols[seat], USUAL)


def beside(playing: Playing, picture: Image | None, line: str = "") -> Backdrop:
    """Room for a sentence."""
    canvas, floor = set_stage(playing, line), floor_of(playing, line)
    if picture:
        canvas.put(picture, picture.width // 2, floor // 2)
    left = picture.width + 2 if picture else 0
    return Backdrop(canvas.image, left, 0, floor, is_loud=True)


def draw_name(canvas: Canvas, playing: Playing, seat: int, y: int, left: int, right: int) -> None:
    """At twice the size of any other type, if it is short enough."""
    names = playing.match.names
    whole = name_or_number(names, seat, BOLD, 2 * WIDTH)
    is_whole = whole == in_words(names[seat]) or whole == name_or_number(
        names, seat, BIG, 2 * WIDTH
    )
    if is_whole and 2 * BOLD.width(whole) <= right - left:
        canvas.put(BOLD.doubled(whole), (left + right) // 2 + 1, y)
        return
    font = next((one for one in (BIG, BOLD) if one.width(whole) <= right - left), BODY)
    font = font if is_whole else BIG  # the only one with Chinese and Japanese letters
    name = name_or_number(names, seat, font, right - left)
    canvas.centred(font, y - font.height // 2, name, left, right)


def _who_is_up(playing: Playing, seat: int, picture: Sequence[str], line: str) -> Image:
    canvas, floor = set_stage(playing, line), floor_of(playing, line)
    y, right = floor // 2, WIDTH
    canvas.put(symbol(playing.match.symbols[seat], height_over(floor)), _MARGIN + LARGE // 2, y)
    for part in filter(can_draw, picture[:1]):
        canvas.put(drawn(part, (), LITTLE), WIDTH - LITTLE // 2, y)
        right -= LITTLE + 2
    draw_name(canvas, playing, seat, y, _MARGIN + LARGE + 2, right)
    return canvas.image
