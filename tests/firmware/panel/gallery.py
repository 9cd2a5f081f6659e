"""The tour's screens as golden images and sheets.

`python -m tests.firmware.panel.gallery` redraws the golden images and the gallery in the docs.
`python -m tests.firmware.panel.gallery fr sheet.png` draws the same sheet in another language.
`python -m tests.firmware.panel.gallery far sheet.png` draws it as it looks from across the mat.
"""

import sys
from pathlib import Path

from PIL import Image, ImageFilter

from firmware.panel.text import BOLD
from tests.firmware.panel.tour import every_screen

GOLDEN = Path(__file__).with_name("golden")
SHEET = Path(__file__).parents[3] / "docs/images/oled-gallery.png"
COLUMNS, SCALE = 4, 3


def golden(name):
    return GOLDEN / f"{name.replace(' ', '-')}.png"


def sheet(screens):
    """Enlarged and captioned."""
    width, height = 128 * SCALE + 24, 64 * SCALE + 44
    page = Image.new("L", (COLUMNS * width, -(-len(screens) // COLUMNS) * height), 235)
    for index, (name, screen) in enumerate(screens.items()):
        x, y = index % COLUMNS * width + 12, index // COLUMNS * height + 12
        page.paste(0, (x - 6, y - 6, x + 128 * SCALE + 6, y + 64 * SCALE + 6))
        page.paste(screen.resize((128 * SCALE, 64 * SCALE)), (x, y))
        BOLD.draw(page, x, y + 64 * SCALE + 10, name.capitalize(), ink=0)
    return page


def from_afar(screen):
    """About what a 2.42" OLED looks like at 1.5 m, where a pixel is one minute of arc."""
    return screen.convert("L").filter(ImageFilter.GaussianBlur(1))


def far_sheet(screens):
    page = Image.new("L", (8 * 140, -(-len(screens) // 8) * 76), 70)
    for index, screen in enumerate(screens.values()):
        page.paste(from_afar(screen), (index % 8 * 140 + 6, index // 8 * 76 + 6))
    return page


def redraw():
    screens = every_screen()
    for old in GOLDEN.glob("*.png"):
        old.unlink()
    for name, image in screens.items():
        image.save(golden(name))
    sheet(screens).save(SHEET, optimize=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["far"]:
        far_sheet(every_screen()).save(sys.argv[2])
    elif sys.argv[1:]:
        sheet(every_screen(sys.argv[1])).save(sys.argv[2])
    else:
        redraw()
