"""Draws the OLED's screens.

`python -m docs.tools.gallery` redraws the golden images and the gallery in the docs.
`python -m docs.tools.gallery fr sheet.png` draws the same sheet in another language.
`python -m docs.tools.gallery far sheet.png` draws it as it looks from across the mat.
"""

import sys

from PIL import Image

from tests.tours.golden import FIRST_BOOT, GOLDEN, SHEET, from_afar, golden, sheet
from tests.tours.oled import every_screen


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
    on_the_way = ("installing", "the test pattern", "each button in turn", "join")
    sheet({name: screens[name] for name in on_the_way}).save(FIRST_BOOT, optimize=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["far"]:
        far_sheet(every_screen()).save(sys.argv[2])
    elif sys.argv[1:]:
        sheet(every_screen(sys.argv[1])).save(sys.argv[2])
    else:
        redraw()
