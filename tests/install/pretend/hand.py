"""A hand on the buttons and an eye on the OLED: `hand.py insist ROW...` or `hand.py reads TEXT`.

Rows are found by what they say, so the order of the menu does not matter.
"""

import sys
import time
from itertools import product

from pi import FOLDER, press
from PIL import Image, ImageChops

from firmware.panel.draw.text import BIG, BODY, BOLD, SMALL

MAIN, RIGHT, UNDO = 17, 22, 23
PAUSE = 1.5  # slow enough to be taken for a grown-up
MOST_ROWS = 20


def rows_of(image):
    """As text, with # for a lit pixel."""
    pixels = "".join("#" if level else " " for level in image.convert("L").tobytes())
    return [pixels[start : start + image.width] for start in range(0, len(pixels), image.width)]


def glass():
    return Image.frombytes("1", (128, 64), (FOLDER / "screen").read_bytes())


def is_on(image, text):
    """Whether the text stands there in lit letters, in any of the panel's fonts and sizes."""
    seen = rows_of(image)
    for font, scale in product((BOLD, BODY, BIG, SMALL), (1, 2)):
        sample = Image.new("1", (256, 32))
        font.draw(sample, 0, 0, text)
        sample = sample.resize((256 * scale, 32 * scale))
        wanted = rows_of(sample.crop(sample.getbbox()))
        for y in range(len(seen) - len(wanted) + 1):
            for x in range(128):
                if all(seen[y + down].startswith(row, x) for down, row in enumerate(wanted)):
                    return True
    return False


def tap(pin, seconds=0.08):
    press(pin, seconds)
    time.sleep(PAUSE)


def give_up(reason):
    sys.exit("\n".join([*rows_of(glass()), reason]))


def insist(*labels):
    """Choose a row in each menu on the way, and confirm the last with a long hold."""
    tap(UNDO, 1.5)
    for label in labels:
        for _ in range(MOST_ROWS):
            if is_on(ImageChops.invert(glass().convert("L")), label):  # the chosen row
                break
            tap(RIGHT)
        else:
            give_up(f"The menu has no row {label}.")
        tap(MAIN)
    tap(MAIN, 4)


def reads(text):
    if not is_on(glass(), text):
        give_up(f"The OLED does not say {text}.")


if __name__ == "__main__":
    {"insist": insist, "reads": reads}[sys.argv[1]](*sys.argv[2:])
