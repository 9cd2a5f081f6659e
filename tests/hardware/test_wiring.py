"""The committed pictures and tables, read as a builder would, against what the firmware uses."""

import re
import xml.etree.ElementTree as ET
from dataclasses import asdict, replace

import pytest
from gpiozero.pins.pi import PiBoardInfo

from firmware.boards import BOARDS
from firmware.config import for_board
from hardware import generate
from hardware.picture import draw
from hardware.wiring import TITLES, WIRED_BOARDS

# gpiozero's own map of a Zero W's header, so that a slip in ours cannot agree with itself.
HEADER = {
    number: {"GND": "ground", "3V3": "3.3 V"}.get(pin.name, pin.name)
    for number, pin in PiBoardInfo.from_revision(0x9000C1).headers["J8"].pins.items()
}
OLED_WIRES = {
    "i2c": {"VCC": 1, "SDA": 3, "SCL": 5, "GND": 6},
    "spi": {"VCC": 17, "DC": 18, "DIN": 19, "RST": 22, "CLK": 23, "CS": 24, "GND": 34},
}


def expected(name, *, powered):
    settings = for_board(name)
    pins = asdict(settings.buttons) | {"buzzer": settings.buzzer.pin}
    parts = {part: {f"GPIO{pin}"} for part, pin in pins.items() if isinstance(pin, int)}
    display = settings.display
    bus = (2, 3) if display.bus == "i2c" else (10, 11, 8, display.dc_pin, display.reset_pin)
    parts["display"] = {f"GPIO{pin}" for pin in bus}
    if powered:
        parts = {part: lines | {"ground"} for part, lines in parts.items()}
        parts["display"].add("3.3 V")
    return parts


def trace(svg):
    """Follow each drawn wire from end to end: (part, terminal's name, header pin)."""
    picture = ET.fromstring(svg)

    def disc(group):
        circle = group.find(".//{*}circle")
        return float(circle.get("cx")), float(circle.get("cy"))

    def words(group):
        return [text.text for text in group.findall(".//{*}text")]

    pins = {disc(pin): int(words(pin)[0]) for pin in picture.findall("*[@data-kind='pin']")}
    terminals = {disc(end): end for end in picture.findall("*[@data-kind='terminal']")}
    for wire in picture.findall("*[@data-kind='wire']"):
        route = [float(number) for number in re.findall(r"[\d.]+", wire.get("d"))]
        pin, terminal = pins[tuple(route[:2])], terminals.pop(tuple(route[-2:]))
        number, name, signal = words(terminal)
        assert (int(number), signal) == (pin, HEADER[pin])
        yield terminal.get("data-part"), name, pin
    assert not terminals


def test_the_committed_files_are_up_to_date():
    for path, content in generate.files().items():
        is_current = path.read_text(encoding="utf-8") == content  # a diff would take minutes
        assert is_current, f"{path.name}: run python -m hardware.generate"


@pytest.mark.parametrize("name", WIRED_BOARDS)
def test_the_picture_leads_each_part_to_the_pins_of_the_firmware(name):
    wires = list(trace((generate.FOLDER / f"wiring-{name}.svg").read_bytes()))
    parts = {part: {HEADER[pin] for owner, _, pin in wires if owner == part} for part, *_ in wires}
    assert parts == expected(name, powered=True)
    oled = {terminal: pin for part, terminal, pin in wires if part == "display"}
    assert oled == OLED_WIRES[for_board(name).display.bus]
    assert len({pin for *_, pin in wires}) == len(wires), "a pin takes only one jumper"


@pytest.mark.parametrize("name", BOARDS)
def test_the_table_gives_both_numbers_of_the_pins_of_the_firmware(name):
    page = (generate.FOLDER / "pins.md").read_text(encoding="utf-8")
    section = page.partition(f"`--board {name}`")[2].partition("\n## ")[0]
    by_title = {title: part for part, title in TITLES.items()}
    parts = {}
    for title, pin, signal in re.findall(r"^\| (.+?) \|.*\| (\d+) \| (.+) \|$", section, re.M):
        assert HEADER[int(pin)] == signal
        parts.setdefault(by_title[title], set()).add(signal)
    assert parts == expected(name, powered=name in WIRED_BOARDS)


def test_the_picture_follows_a_changed_profile():
    board = BOARDS["reference"]
    moved = replace(board, buttons=replace(board.buttons, main=26))
    assert ("main", "NO", 37) in list(trace(draw(moved)))
