from pathlib import Path

import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageOps

from companion.model.snapshot import SPIN_SECONDS
from firmware.config import for_board
from firmware.devices.display.oled import Display
from firmware.network.addresses import Invitation
from firmware.panel.draw import text
from firmware.panel.draw.icons import has_icon
from firmware.panel.draw.names import short_names
from firmware.panel.draw.text import BIG, BODY, BOLD, SMALL
from tests.fakes.buses import fake_i2c
from tests.fakes.oled import Ssd1306
from tests.families.watcher import number_shown
from tests.support.rules import icons_in_play
from tests.support.tables import play, start
from tests.tours import golden as gallery
from tests.tours import oled as tour


def read_qr(screen):
    framed = ImageOps.expand(screen.convert("L"), 8).resize((576, 320), Image.Resampling.NEAREST)
    return [found.text for found in zxingcpp.read_barcodes(framed, try_invert=False)]


def test_every_screen_matches_its_golden_image_and_the_gallery():
    screens = tour.every_screen()
    assert {gallery.golden(name) for name in screens} == set(gallery.GOLDEN.iterdir())
    for name, screen in screens.items():
        with Image.open(gallery.golden(name)) as golden:
            assert screen.tobytes() == golden.tobytes(), name
    with Image.open(gallery.SHEET) as sheet:
        assert ImageChops.difference(sheet, gallery.sheet(screens)).getbbox() is None


def test_every_picture_that_a_game_names_is_drawn():
    assert [name for name in icons_in_play() if not has_icon(name)] == []


@pytest.mark.parametrize("number", range(1, 7))
def test_the_spin_lands_in_time_and_stays_through_the_question(build, table, spins, number):
    box = build(blind=False)
    spins.append(number)
    start(table)
    box.settle().controls.drive("main", True)
    assert box.wait(0.2).controller.scene_queue.is_spinning
    assert number_shown(box.wait(1.3).screen) == number
    assert number_shown(box.settle().screen) == number
    assert number_shown(box.tap("right").screen) == number


def test_a_phones_spin_turns_the_reel_too(box, table, spins):
    spins.append(2)
    start(table)
    play(table, "spin")
    assert box.wait(SPIN_SECONDS / 2).controller.scene_queue.is_spinning
    assert number_shown(box.wait(SPIN_SECONDS).screen) == 2


@pytest.mark.parametrize(
    ("invitation", "link"),
    [
        (Invitation("10.0.0.7"), "http://10.0.0.7/"),
        (
            Invitation("192.168.100.100:65535", "12345678"),
            "http://192.168.100.100:65535/?code=12345678",
        ),
    ],
)
def test_the_qr_code_appears_when_the_network_does(box, invitation, link):
    box.invitation = Invitation()
    assert read_qr(box.wait(4).screen) == []
    box.invitation = invitation
    assert read_qr(box.wait(4).screen) == [link]


def test_a_box_on_loopback_has_no_qr_code_and_still_tells_its_table_code(box):
    screens = []
    for code in ("4821", "4822"):
        box.invitation = Invitation(code=code, is_loopback=True)
        screens.append(box.wait(4).screen)
    assert (read_qr(screens[0]), screens[0] == screens[1]) == ([], False)


def test_the_qr_code_is_in_the_menu_during_a_game(box, table):
    start(table)
    assert read_qr(box.hold("undo").pick("Invite a phone").screen) == ["http://192.168.1.23/"]


def test_a_hotspot_shows_its_wifi_and_its_address_in_turn(box):
    box.invitation = Invitation("10.42.0.1", "", "Spin;box", "pass word")
    seen = {link for _ in range(8) for link in read_qr(box.wait(3).screen)}
    assert seen == {r"WIFI:T:WPA;S:Spin\;box;P:pass word;;", "http://10.42.0.1/"}


@pytest.mark.parametrize("font", [SMALL, BODY, BOLD, BIG])
def test_latin_greek_and_cyrillic_letters_each_have_their_own_shape(font):
    letters = "eéëlłoøßžЖжяЯΣσφίΩ"
    shapes = set()
    for letter in letters:
        cell = Image.new("1", (16, 16))
        font.draw(cell, 0, 0, letter)
        assert cell.getbbox(), letter
        shapes.add(cell.tobytes())
    assert len(shapes) == len(letters)


@pytest.mark.skipif(not any(map(Path.exists, text.UNIFONT)), reason="Unifont is not installed")
def test_cjk_is_drawn_where_unifont_is_installed():
    first, second = (Image.new("1", (16, 16)) for _ in range(2))
    BIG.draw(first, 0, 0, "美")
    BIG.draw(second, 0, 0, "咲")
    assert first.getbbox()
    assert first != second


def test_a_name_that_cannot_be_drawn_is_left_to_its_symbol():
    assert short_names(("美咲", "مريم", "Leo"), BODY, 56) == ("", "", "Leo")


@pytest.mark.parametrize(
    "names",
    [
        ("Alexandra", "Alexandre", "Alexander", "Alexandria"),
        ("Maximiliana Smith 1", "Maximiliana Smith 2"),
        ("Christopher Robin A", "Christopher Ross", "Christopher"),
    ],
)
@pytest.mark.parametrize(("font", "width"), [(BODY, 56), (BIG, 65)])
def test_long_similar_names_are_cut_so_that_they_still_differ(names, font, width):
    short = short_names(names, font, width)
    assert len(set(short)) == len(names)
    assert all(font.width(name) <= width for name in short)


def test_a_name_cannot_borrow_another_players_symbol():
    assert short_names(("\ue001Mia 🦄", "Leo"), BODY, 56) == ("Mia", "Leo")


def test_the_screen_dims_then_sleeps_and_the_waking_press_does_nothing_else(build, table):
    start(table)
    with fake_i2c(oled := Ssd1306()):
        box = build(display=Display(for_board("reference"))).settle()
        bright = oled.contrast
        box.wait(125)
        assert (oled.on, oled.contrast < bright) == (True, True)
        box.wait(500)
        sent = oled.bytes_received
        box.wait(3600)
        assert (oled.on, oled.bytes_received) == (False, sent)
        assert box.mash(4).asks == (0, "move")
        assert (oled.on, oled.contrast) == (True, bright)
        assert box.wait(1).tap("main").asks == (0, "landing")
        box.display.close()


def test_an_idle_panel_draws_nothing(box, table, monkeypatch):
    start(table)
    box.wait(130)  # by when the hints have given up
    drawn = []
    monkeypatch.setattr(box.display, "show", drawn.append)
    box.wait(1000)
    assert drawn == []


def test_an_unplugged_oled_stops_no_game_and_is_reported_until_it_is_back(build, table):
    start(table, "gigamons")
    with fake_i2c(oled := Ssd1306()):
        box = build(display=Display(for_board("reference")))
        oled.unplug()
        assert box.answer("miss").asks == (1, "flip")
        assert [notice.headline for notice in table.snapshot.notices] == ["No OLED"]
        oled.replug()
        box.settle()
        assert table.snapshot.notices == ()
        assert oled.shows(build().screen)
        box.display.close()
