"""The config file that the installer writes, and its later edits."""

import re
from pathlib import Path

import pytest

from firmware.boards import BOARDS
from firmware.config import ConfigError, amending, for_board, load

TEMPLATE = (Path(__file__).parents[3] / "systemd/config.toml").read_text()


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "config.toml").write_text(TEMPLATE)
    return path


@pytest.fixture
def prepare(file):
    return lambda board="", display="", hotspot="": amending.prepare(file, board, display, hotspot)


@pytest.mark.parametrize("board", BOARDS)
def test_a_first_config_is_the_boards_own_on_port_80(prepare, board):
    settings, own = prepare(board), for_board(board)
    assert (settings.display, settings.buttons) == (own.display, own.buttons)
    assert (settings.web.port, settings.hotspot.name) == (80, "")


def test_every_example_in_the_template_can_be_switched_on(file):
    text, examples = re.subn(r"^# (\w+ = )", r"\1", TEMPLATE, flags=re.M)
    file.write_text(text)
    assert examples > 10
    assert load(file).display.driver == "sh1106"


def test_without_options_the_file_is_untouched(prepare, file):
    file.write_bytes(mine := TEMPLATE.replace("\n", "\r\n").encode() + b"# caf\xe9")
    prepare()
    assert file.read_bytes() == mine


def test_an_option_changes_only_its_line(prepare, file):
    prepare("one-button", "ssd1309")
    changed = set(file.read_text().splitlines()) - set(TEMPLATE.splitlines())
    assert changed == {'board = "one-button"', 'driver = "ssd1309"'}


def test_options_find_their_place_in_a_file_written_from_scratch(prepare, file):
    file.write_bytes(b'data_dir = "/var/lib/spinbox" # caf\xe9\n[Display]\nDriver: ssd1306')
    settings = prepare("one-button", "sh1106", "on")
    assert (settings.board, settings.display.driver) == ("one-button", "sh1106")
    assert settings.hotspot.name == "Spinbox"


def test_the_hotspot_gets_a_password_of_its_own_and_keeps_it(prepare, file):
    first = prepare(hotspot="on").hotspot
    assert prepare(hotspot="off").hotspot.name == ""
    assert prepare(hotspot="on").hotspot == first
    file.write_text(TEMPLATE)
    assert prepare(hotspot="on").hotspot.password not in ("", first.password)


@pytest.mark.parametrize(
    ("line", "changed", "named"),
    [("/var/lib/spinbox", "/mnt/games", "data_dir"), ("port = 80", "port = 0", "web.port")],
)
def test_what_the_service_cannot_use_is_refused(prepare, file, line, changed, named):
    file.write_text(TEMPLATE.replace(line, changed))
    with pytest.raises(ConfigError, match=named):
        prepare()


ON_THE_PI = 'data_dir = "/var/lib/spinbox"\n'
ODD_FILES = {
    "utf-16": (ON_THE_PI + "[display]\ndim_after = 77 # café").encode("utf-16"),
    "old Windows": (ON_THE_PI + "[display]\r\ndim_after = 77 # café\r\n").encode("cp1252"),
    "old Mac": (ON_THE_PI + "[display]\rdim_after = 77 # café\r").encode(),
    "dotted": (ON_THE_PI + "display.dim_after = 77 # café\nweb.port = 80\n").encode(),
    "quoted": (ON_THE_PI + '"display.driver" = "ssd1309"\n"display.dim_after"=77 # café').encode(),
    "inline": (ON_THE_PI + "display = {dim_after = 77} # café\nhotspot = {}").encode(),
    "ini": f"; café\n{ON_THE_PI}BOARD: “reference”\n[ DISPLAY ]\nDim After: 77".encode(),
    "twice": f"{ON_THE_PI}[Display]\ndim-after=77\n[display] # café\ndriver='ssd1309'".encode(),
}


@pytest.mark.parametrize("raw", ODD_FILES.values(), ids=ODD_FILES)
def test_whatever_loads_can_be_amended(file, raw):
    file.write_bytes(raw)
    assert load(file).display.dim_after == 77
    settings = amending.prepare(file, "one-button", "sh1106", "on", "en")
    display = settings.display
    assert (settings.board, display.driver, display.dim_after) == ("one-button", "sh1106", 77)
    assert (settings.hotspot.name, len(settings.hotspot.password)) == ("Spinbox", 10)
    assert {"café", 'language = "en"'} == set(re.findall('café|language = "en"', file.read_text()))


def test_an_option_mends_a_mistake_in_its_own_line(prepare, file):
    file.write_text(TEMPLATE.replace('board = "reference"', 'board = "refrence"'))
    assert prepare("one-button").board == "one-button"


def test_an_option_does_not_make_a_doubtful_password_look_sound(prepare, file):
    file.write_text(TEMPLATE + "password = secret12 #34\n")
    with pytest.raises(ConfigError, match=r"config.toml, hotspot.password"):
        prepare("one-button")
