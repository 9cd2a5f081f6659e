"""The test pattern: it shows up a wrong driver, column offset or rotation."""

from PIL import Image, ImageDraw

from firmware.devices import ButtonName
from firmware.panel.draw.canvas import Canvas
from firmware.panel.draw.text import SMALL

_LAMPS: dict[ButtonName, tuple[int, int, int, int]] = {
    "left": (14, 42, 28, 56),
    "main": (40, 40, 58, 58),
    "right": (70, 42, 84, 56),
    "undo": (100, 42, 114, 56),
}


def pattern(buttons: dict[ButtonName, bool], key_is_down: bool = False) -> Image.Image:
    """A frame on the outermost pixels, an arrow up, and a lamp for each button, lit if down."""
    image = Image.new("1", (128, 64))
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 127, 63), outline=255)
    draw.polygon([(64, 4), (78, 18), (50, 18)], fill=255)
    draw.rectangle((60, 18, 68, 33), fill=255)
    _draw_lamps(draw, buttons)
    if key_is_down:
        draw.rectangle((100, 10, 114, 24), fill=255)
    return image


def first_look(hint: str) -> Image.Image:
    """The pattern, with what to press in the place of the lamps."""
    canvas = Canvas()
    canvas.image.paste(pattern({}))
    canvas.paragraph(hint, 37, 62, 3, 125)
    return canvas.image


def asking(question: str, hint: str, lamps: dict[ButtonName, bool]) -> Image.Image:
    """The lamp of the button that is wanted is lit."""
    canvas = Canvas()
    canvas.paragraph(question, 0, 38)
    canvas.paragraph(hint, 40, 64, fonts=(SMALL,))
    _draw_lamps(ImageDraw.Draw(canvas.image), lamps)
    return canvas.image


def _draw_lamps(draw: ImageDraw.ImageDraw, lamps: dict[ButtonName, bool]) -> None:
    for name, is_lit in lamps.items():
        draw.ellipse(_LAMPS[name], outline=255, fill=255 if is_lit else 0)
