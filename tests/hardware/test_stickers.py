"""The committed sheet, read as a printer would. test_wiring.py checks that it is up to date."""

import re
import xml.etree.ElementTree as ET

import pytest
from PIL import Image

from firmware.panel.draw.icons import icon
from hardware.generate import FOLDER

SHEET = ET.parse(FOLDER / "stickers.svg").getroot()
GARGOYLES = "gargoyle villain elisa day night battle castle elisa-space taken"
GIGAMONS = "polymon floramon pyromon hydromon geomon aeromon electromon"


def pictures(game):
    stickers = SHEET.findall(f"*[@data-game='{game}']")
    return {sticker.get("data-key"): sticker.find("{*}path") for sticker in stickers}


@pytest.mark.parametrize(("game", "icons"), [("gargoyles", GARGOYLES), ("gigamons", GIGAMONS)])
def test_the_digits_carry_the_games_pictures_in_reading_order(game, icons):
    found = {key: path.get("data-icon") for key, path in pictures(game).items()}
    assert [found[f"key{digit}"] for digit in "789456123"[: len(icons.split())]] == icons.split()
    assert found.keys() >= {"enter", "backspace", "dot", "seat0", "seat1", "seat2", "seat3"}


def test_each_sticker_has_the_oleds_very_pixels():
    for path in [*pictures("gargoyles").values(), *pictures("gigamons").values()]:
        wanted = icon(path.get("data-icon"))
        printed = Image.new("1", wanted.size)
        for run in re.findall(r"M(\d+) (\d+)h(\d+)", path.get("d")):
            x, y, length = map(int, run)
            printed.paste(255, (x, y, x + length, y + 1))
        assert printed.tobytes() == wanted.tobytes()


def test_the_sheet_fits_a4_and_letter_with_stickers_of_12_mm():
    width, height = (int(SHEET.get(side).removesuffix("mm")) for side in ("width", "height"))
    assert width <= 210 - 20
    assert height <= 279 - 20
    side = int(SHEET.find("*[@data-key]/{*}rect").get("width"))
    assert side * width / int(SHEET.get("viewBox").split()[2]) == 12
