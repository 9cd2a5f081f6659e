"""The reel, and the number it lands on."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from companion.games.spinners import ONE_TO_SIX, Spinner
from companion.i18n import msg_as
from companion.model.snapshot import SPIN_SECONDS, Playing
from firmware.panel.draw.canvas import Canvas
from firmware.panel.draw.icons import icon, symbol
from firmware.panel.draw.text import BIG, BODY, BOLD, SMALL
from firmware.panel.screens import stage
from firmware.panel.screens.hands import Hands
from firmware.panel.screens.pictures import LARGE, dice_beside, face, middles, numeral
from firmware.panel.screens.stage import spin_shown

NUMBER_WIDTH = 44  # what the number keeps for itself beside a sentence
PITCH = 48
FACES_PASSED = 9
FULL_SPEED = 2 * FACES_PASSED / SPIN_SECONDS  # faces a second
JUST_SPIN = msg_as("oled", "Just spin")


def reel_position(
    number: int, seconds: float, start: float | None = None, results: range = ONE_TO_SIX.results
) -> float:
    """In faces, with the first at 0. From `start` it slows evenly, and stops on `number`."""
    least, place = FACES_PASSED - 1, number - results.start
    faces = FACES_PASSED if start is None else least + (place - start - least) % len(results)
    to_go = max(0.0, 1 - seconds / SPIN_SECONDS) ** 2
    return (place - faces * to_go) % len(results)


def spinner_of(playing: Playing | None) -> Spinner:
    return playing.variant.spinner if playing else ONE_TO_SIX


def backdrop(
    playing: Playing | None, seat: int | None, number: int = 0, dice: Sequence[int] = ()
) -> Image.Image:
    """All but the reel. The dice stay blank until there is a number."""
    canvas, floor = stage.set_stage(playing) if playing else Canvas(), stage.floor_of(playing)
    spinner, height = spinner_of(playing), stage.height_over(floor)
    is_theirs = playing and seat is not None
    whose = symbol(playing.match.symbols[seat or 0], height) if playing and is_theirs else None
    row = [whose or icon("spin", 2), *dice_beside(spinner, dice or [number] * bool(number), height)]
    for picture, x in zip(row, tape_for(spinner, floor).middles, strict=False):
        canvas.put(picture, x, floor // 2)
    return canvas.image


class Tape(NamedTuple):
    faces: Image.Image
    height: int  # of the window that it runs behind
    middles: list[int]  # of what stands beside that window, and then of the window


@lru_cache(maxsize=2)
def tape_for(spinner: Spinner, floor: int) -> Tape:
    height = stage.height_over(floor)
    faces = [face(spinner, result, height) for result in spinner.results]
    width = max(one.width for one in faces)
    tape = Image.new("1", (width, PITCH * (len(faces) + 1)))
    for place, one in enumerate([*faces, faces[0]]):
        tape.paste(one, ((width - one.width) // 2, place * PITCH + (floor - one.height) // 2))
    beside = [one.width for one in dice_beside(spinner, (), height)]
    return Tape(tape, floor, middles((height, *beside, width)))


def reel(behind: Image.Image, position: float, tape: Tape | None = None) -> Image.Image:
    faces, height, places = tape or tape_for(ONE_TO_SIX, stage.BOTTOM)
    top, frame = round(position * PITCH), behind.copy()
    frame.paste(faces.crop((0, top, faces.width, top + height)), (places[-1] - faces.width // 2, 0))
    return frame


def landed(
    playing: Playing | None, seat: int | None, number: int, dice: Sequence[int] = ()
) -> Image.Image:
    spinner = spinner_of(playing)
    tape = tape_for(spinner, stage.floor_of(playing))
    return reel(backdrop(playing, seat, number, dice), number - spinner.results.start, tape)


def plain_spinner(number: int, leave: str, pad: bool = False) -> Image.Image:
    canvas = Canvas()
    if number:
        canvas.image = landed(None, None, number)
    else:
        canvas.icon("spin", 23, stage.BOTTOM // 2, scale=2)
        canvas.paragraph(JUST_SPIN, 0, stage.BOTTOM, left=42, fonts=(BIG, BOLD, BODY))
    again = Hands(pad=pad).tap(msg_as("oled", "Spin"))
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
