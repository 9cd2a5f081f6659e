"""Screens that tell one thing. They need no game, so the first can be drawn very early."""

from PIL.Image import Image

from companion.i18n import msg, msg_as
from firmware.panel.draw.canvas import DARK, HEIGHT, WIDTH, Canvas, in_parts
from firmware.panel.draw.language import in_words
from firmware.panel.draw.text import BIG, BODY, BOLD, SMALL

UNPLUG = msg("Unplug when the green light is off.")
BAR_WIDTH = 94


def splash(words: str = "") -> Image:
    canvas = Canvas()
    canvas.icon("spin", 22, 26, scale=2)
    canvas.centred(BIG, 18, "Spinbox", left=42)
    canvas.paragraph(words, 46, HEIGHT)
    return canvas.image


def progress(text: str, done: float) -> Image:
    """While stored games are mended or upgraded. `done` is from 0 to 1."""
    canvas, percent = Canvas(), round(100 * done)
    canvas.paragraph(text, 0, 48)
    canvas.plate(0, 52, BAR_WIDTH, 10)
    full = (BAR_WIDTH - 4) * percent // 100
    canvas.fill(2 + full, 54, BAR_WIDTH - 4 - full, 6, DARK)
    canvas.centred(BODY, 52, msg_as("oled", "{percent}%", percent=percent), left=BAR_WIDTH)
    return canvas.image


def while_installing() -> dict[str, Image]:
    """The screens of the first boot. The last eight rows of the first are left for a bar."""
    canvas = Canvas()
    canvas.centred(BIG, 0, "Spinbox")
    canvas.paragraph(msg_as("oled", "Installing. Please leave the box on."), 20, 54)
    offline = msg_as("oled", "Still trying. Is the Wi-Fi right? See the note on the card.")
    failed = msg_as("oled", "Switch off and on again, or see the note on the card.")
    return {
        "installing": canvas.image,
        "offline": trouble(msg_as("oled", "No internet"), offline),
        "failed": trouble(msg_as("oled", "Not installed"), failed),
    }


def trouble(headline: str, text: str, hint: str = "") -> Image:
    """The first of `trouble_pages`, which is most often the only one."""
    return trouble_pages(headline, text, hint)[0]


def trouble_pages(headline: str, text: str, hint: str = "") -> list[Image]:
    bottom, pages = HEIGHT - (8 if hint else 0), []
    for part in in_parts(in_words(text), WIDTH, bottom - 16):
        canvas = Canvas()
        canvas.plate(0, 0, WIDTH, 16)
        canvas.icon("warning", 10, 8, ink=DARK)
        canvas.headline(7, headline, left=20, fonts=(BOLD, BODY, SMALL), ink=DARK)
        canvas.paragraph(part, 16, bottom)
        canvas.centred(SMALL, 56, hint)
        pages.append(canvas.image)
    return pages


def with_banner(screen: Image, text: str, shaken: bool = False, bottom: int = HEIGHT) -> Image:
    """A word about the last press, over any screen. It shakes when said again."""
    canvas = Canvas()
    canvas.image.paste(screen)
    height = (14 if bottom == HEIGHT else 8) if SMALL.width(in_words(text)) <= WIDTH - 8 else 18
    top, left = bottom - height, 4 * shaken
    canvas.fill(0, top - 1, WIDTH, height + 1, DARK)
    canvas.plate(left, top, WIDTH - 4, height)
    canvas.paragraph(text, top, bottom, left + 2, left + WIDTH - 6, (BODY, SMALL), DARK)
    return canvas.image
