"""Where the golden images are, and how they look in the gallery and from across the mat."""

from PIL import Image, ImageFilter

from firmware.panel.draw.text import BOLD
from tests.support.daemon import ROOT

GOLDEN = ROOT / "tests/firmware/panel/golden"
SHEET = ROOT / "docs/images/oled-gallery.png"
FIRST_BOOT = ROOT / "docs/images/first-boot.png"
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
