"""The reel, and the number it lands on."""

from functools import cache

from PIL import Image

from companion.match import FACES
from companion.snapshot import SPIN_SECONDS, Playing
from companion.words import say_as
from firmware.panel.canvas import Canvas
from firmware.panel.hands import Hands
from firmware.panel.icons import icon, symbol
from firmware.panel.screens import stage
from firmware.panel.screens.pictures import LARGE, die, middles, numeral
from firmware.panel.screens.stage import spin_shown as spin_shown
from firmware.panel.text import BIG, BODY, BOLD, SMALL

NUMBER_WIDTH = 44  # what the number keeps for itself beside a sentence
REEL_SIZE, PITCH = (26, stage.BOTTOM), 48
FACES_PASSED = 9
FULL_SPEED = 2 * FACES_PASSED / SPIN_SECONDS  # faces a second
JUST_SPIN = say_as("oled", "Just spin")
_WHOSE, _PIPS, _DIGIT = middles((LARGE, LARGE, REEL_SIZE[0]))


def reel_position(number: int, seconds: float, start: float | None = None) -> float:
    """In faces, with face 1 at 0. From `start` it slows evenly, and stops on `number`."""
    least = FACES_PASSED - 1
    faces = FACES_PASSED if start is None else least + (number - 1 - start - least) % FACES
    to_go = max(0.0, 1 - seconds / SPIN_SECONDS) ** 2
    return (number - 1 - faces * to_go) % FACES


def backdrop(playing: Playing | None, seat: int | None, number: int = 0) -> Image.Image:
    """All but the digit. The die stays blank until there is a number."""
    canvas, y = stage.set_stage(playing) if playing else Canvas(), stage.middle_over("")
    is_theirs = playing and seat is not None
    whose = symbol(playing.match.symbols[seat or 0], LARGE) if playing and is_theirs else None
    canvas.put(whose or icon("spin", 2), _WHOSE, y)
    canvas.put(die(number, LARGE), _PIPS, y)
    return canvas.image


def reel(behind: Image.Image, position: float) -> Image.Image:
    top, (width, height) = round(position * PITCH), REEL_SIZE
    frame = behind.copy()
    frame.paste(_tape().crop((0, top, width, top + height)), (_DIGIT - width // 2, 0))
    return frame


def landed(playing: Playing | None, seat: int | None, number: int) -> Image.Image:
    return reel(backdrop(playing, seat, number), number - 1)


def plain_spinner(number: int, leave: str, pad: bool = False) -> Image.Image:
    canvas = Canvas()
    if number:
        canvas.image = landed(None, None, number)
    else:
        canvas.icon("spin", _WHOSE, stage.middle_over(""), scale=2)
        canvas.paragraph(JUST_SPIN, 0, stage.BOTTOM, left=42, fonts=(BIG, BOLD, BODY))
    again = Hands(pad=pad).tap(say_as("oled", "Spin"))
    canvas.headline(56, f"{again}  {leave}", fonts=(BODY, SMALL))
    return canvas.image


def draw_spin(canvas: Canvas, playing: Playing, beside: int | None) -> int:
    """Returns the width taken. Next to another player, the number is marked as not theirs."""
    spun = spin_shown(playing)
    if spun is None or spun.spin is None:
        return 0
    draw_number(canvas, spun.spin, None)
    if spun.seat not in (None, beside):
        canvas.put(symbol(playing.match.symbols[spun.seat or 0], 9), 35, 5)
    return NUMBER_WIDTH


def draw_number(canvas: Canvas, number: int, owner: int | None) -> None:
    """The digit, and pips to count: the symbols of the owner's seat, if one is named."""
    canvas.put(numeral(number, LARGE), 15, 24)
    for pip in range(number):
        canvas.icon("small-pip" if owner is None else f"seat-{owner}-7", 35, 49 - 7 * pip)


@cache
def _tape() -> Image.Image:
    tape = Image.new("1", (REEL_SIZE[0], PITCH * (FACES + 1)))
    for face in range(FACES + 1):
        tape.paste(numeral(face % FACES + 1, LARGE), (0, face * PITCH + 1))
    return tape
