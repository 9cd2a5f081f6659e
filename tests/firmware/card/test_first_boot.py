"""What has to work before anything is installed."""

import runpy
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from docs.tools import card_words
from firmware.card import installer
from firmware.card.early_screen import EarlyScreen
from firmware.panel.draw.language import in_language
from firmware.panel.screens.notices import while_installing
from tests.fakes.buses import fake_i2c, fake_spi
from tests.fakes.oled import Sh1106, Ssd1306
from tests.fakes.pins import mock_pins

ROOT = Path(__file__).parents[3]
VENDOR_DATA = ROOT / "systemd/card/vendor-data"


def test_the_ready_made_words_are_up_to_date():
    assert card_words.FILE.read_text() == card_words.text(), "python -m docs.tools.card_words"


def test_the_installer_has_the_steps_that_the_bar_counts():
    said = subprocess.check_output([ROOT / "setup.sh", "install", "--dry-run"], text=True)
    assert f"\n{installer.STARTING_THE_SERVICE}. Start the service" in said
    assert f"\n{installer.STEPS}. Tidy up" in said


def screen_of(name, language="en"):
    with in_language(language):
        return while_installing()[name]


@pytest.mark.parametrize(
    ("options", "chip", "bus"),
    [
        ({}, Ssd1306, "spi"),
        ({}, Ssd1306, "i2c"),
        ({"language": "de", "display": "sh1106"}, Sh1106, "i2c"),
        ({"language": "fr", "board": "waveshare-hat"}, Sh1106, "spi"),
    ],
)
def test_the_screen_that_is_there_shows_the_progress(options, chip, bus):
    oleds = {"i2c": chip(), "spi": chip()}
    oleds["i2c"].plugged = bus == "i2c"
    turn = 180 if options.get("board") else 0
    with (
        mock_pins() as pins,
        fake_i2c(oleds["i2c"], address=0x3D) as i2c,
        fake_spi(oleds["spi"], dc=lambda: pins.pin(24).state) as spi,
    ):
        with closing(EarlyScreen(options)) as screen:
            screen.show("offline")
            assert oleds[bus].shows(
                screen_of("offline", options.get("language", "en")).rotate(turn)
            )
            screen.show("installing", 0.5)
            bar = oleds[bus].image().rotate(turn)
            assert [bool(bar.getpixel((x, 60))) for x in (40, 90)] == [True, False]
        assert (i2c.open_handles, spi.open_handles) == (0, 0)


def test_a_screen_that_comes_late_is_still_found():
    oled = Ssd1306()
    oled.unplug()
    with fake_i2c(oled), closing(EarlyScreen({"board": "one-button"})) as screen:
        screen.show("failed")
        oled.replug()
        screen.show("failed")
        assert oled.shows(screen_of("failed"))


def test_the_program_runs_from_the_zip_on_a_python_with_no_packages(tmp_path):
    with zipfile.ZipFile(tmp_path / "spinbox-main (1).zip", "w") as archive:
        for path in (*ROOT.glob("firmware/**/*.*"), *ROOT.glob("companion/**/*.py")):
            if path.suffix in (".py", ".json"):
                archive.write(path, f"spinbox-main/{path.relative_to(ROOT)}")
    (tmp_path / "newer but cut short.zip").write_bytes(b"PK")
    script = f"""
import runpy, sys, pathlib
card = pathlib.Path({str(tmp_path)!r})
sys.path.insert(0, str(next(runpy.run_path({str(VENDOR_DATA)!r})["copies"](card))))
from firmware.card import news, visit
news.FOR_THE_DAEMON = card / "news.json"
news.tell(card, [news.News("offline")])
"""
    subprocess.run([sys.executable, "-I", "-S", "-c", script], check=True)
    assert "Le boîtier a besoin" in (tmp_path / "spinbox-note.txt").read_text()


def test_with_no_zip_the_note_says_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr("os.sync", lambda: None)
    runpy.run_path(str(VENDOR_DATA))["look"](tmp_path)
    assert "no whole ZIP" in (tmp_path / "spinbox-note.txt").read_text()
