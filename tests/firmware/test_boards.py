import pytest
from gpiozero.pins.pi import PiBoardInfo

from firmware.boards import BOARDS, GROUND_PINS, HEADER_PINS, POWER_3V3_PINS, pin_label
from firmware.config import Settings, for_board
from firmware.config.wiring import check_wiring, pins_in_use


@pytest.mark.parametrize("revision", [0x9000C1, 0xC03114, 0xC04170], ids=["zero-w", "4", "5"])
def test_the_header_agrees_with_gpiozero(revision):
    header = PiBoardInfo.from_revision(revision).headers["J8"].pins
    names = {position: pin.name for position, pin in header.items()}
    assert {int(name[4:]): at for at, name in names.items() if "GPIO" in name} == HEADER_PINS
    assert {at for at, name in names.items() if name == "GND"} == set(GROUND_PINS)
    assert {at for at, name in names.items() if name == "3V3"} == set(POWER_3V3_PINS)


@pytest.mark.parametrize("name", BOARDS)
def test_every_board_can_be_wired(name):
    check_wiring(for_board(name), given=())


@pytest.mark.parametrize(
    ("name", "on_the_board"),
    [
        ("adafruit-bonnet", {5, 6, 17, 22, 27, 23, 4}),
        ("waveshare-hat", {21, 20, 16, 6, 19, 5, 26, 13, 24, 25}),
    ],
)
def test_ready_made_boards_use_only_pins_that_they_have(name, on_the_board):
    assert set(pins_in_use(for_board(name)).values()) <= on_the_board


def test_with_no_board_the_buttons_and_the_buzzer_are_those_of_both_usual_builds():
    for usual in map(for_board, ("reference", "spi-oled")):
        assert (Settings().buttons, Settings().buzzer) == (usual.buttons, usual.buzzer)


def test_a_pin_is_named_in_both_numberings():
    assert pin_label(17) == "GPIO17 (header pin 11)"
