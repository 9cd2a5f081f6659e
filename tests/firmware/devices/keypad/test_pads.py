"""Number pads, on the fake sockets. tests/kernel/ has them on a real kernel."""

import sys
import threading
from contextlib import ExitStack, closing
from typing import get_args

import pytest

from firmware.config import for_board
from firmware.devices import KeyName
from firmware.devices.controls import Controls
from firmware.devices.keypad import keyboards, keystrokes, pads
from tests.support.daemon import until
from tests.support.pad_box import KEYS, PadBox

pytest.importorskip("evdev")
from tests.fakes.pads import ARROWS, EVERY_KEY, PAD, InputDevice, code


@pytest.fixture
def start(usb):
    with ExitStack() as stack:

        def start(device="auto"):
            box = PadBox(device)
            stack.callback(box.controls.close)
            return box

        yield start


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(pads, "PATIENCE_SECONDS", 0)


def test_every_key_of_a_pad_that_was_there_from_the_start(usb, start):
    pad, box = usb.plug(), start()
    pad.wait_until_grabbed()
    for key, name in KEYS.items():
        pad.send(key, 1)
        assert (box.edge(), box.controls.is_down(name)) == ((name, True), True)
        pad.send(key, 0)
        assert (box.edge(), box.controls.is_down(name)) == ((name, False), False)
    assert set(KEYS.values()) == set(get_args(KeyName))
    assert (pad.console, box.controls.names) == ([], set())


def test_a_pad_comes_and_goes_during_play_and_leaves_no_key_down(usb, start):
    box = start()
    for _ in range(3):
        assert not box.controls.has_pad
        pad = usb.plug().wait_until_grabbed()
        pad.send("BACKSPACE", 1)
        assert (box.edge(), box.controls.has_pad) == (("backspace", True), True)
        pad.unplug()
        assert box.edge() == ("backspace", False)


def test_closing_gives_the_pad_back_and_leaves_no_thread(usb, start):
    threads = set(threading.enumerate())
    box, pad = start(), usb.plug().wait_until_grabbed()
    box.controls.close()
    assert (pad.grabbed, box.controls.has_pad) == (False, False)
    assert set(threading.enumerate()) <= threads


def test_the_oddities_of_cheap_pads_each_make_one_stroke_or_none(usb, start):
    box, pad = start(), usb.plug("USB Keypad", EVERY_KEY).wait_until_grabbed()
    for key in ("NUMLOCK", "KP7", "NUMLOCK"):
        pad.tap(key, after=0.008)
    assert box.strokes(pad) == ["key7"]

    pad.tap("KP0")
    for _ in range(2):
        pad.tap("KP0", after=0.016)
    assert box.strokes(pad) == ["key0"]

    for value in (1, 2, 2, 2, 0):
        pad.send("KP5", value)
    assert box.strokes(pad) == ["key5"]

    pad.send("LEFTALT", 1)
    pad.tap("KP6")
    pad.tap("KP1")
    pad.send("LEFTALT", 0)
    assert box.strokes(pad) == []


def test_a_finger_may_strike_one_key_twice(usb, start):
    box, pad = start(), usb.plug().wait_until_grabbed()
    for _ in range(2):
        pad.tap("KP1", after=0.06)
    assert box.strokes(pad) == ["key1", "key1"]


def test_a_key_is_the_same_with_numlock_off_and_from_the_top_row(usb, start):
    box, pad = start(), usb.plug("USB Keypad", EVERY_KEY).wait_until_grabbed()
    arrows = ["INSERT", "END", "DOWN", "PAGEDOWN", "LEFT", "KP5", "RIGHT", "HOME", "UP", "PAGEUP"]
    for keys in (arrows, "0123456789"):
        for key in keys:
            pad.tap(key)
        assert box.strokes(pad) == [f"key{digit}" for digit in range(10)]
    for key in ("DELETE", "KPCOMMA", "DOT", "COMMA", "SLASH", "MINUS", "A"):
        pad.tap(key)
    assert box.strokes(pad) == ["dot"] * 4 + ["seat0", "seat2"]


def test_a_pad_that_is_two_devices_is_taken_whole_and_counts_a_key_once(usb, start):
    box = start()
    spare = usb.plug("Consumer Control", {"CALC", "BACKSPACE"}, socket=9)
    pad = usb.plug(socket=9).wait_until_grabbed()
    spare.wait_until_grabbed().send("BACKSPACE", 1)
    assert box.edge() == ("backspace", True)
    pad.tap("BACKSPACE")
    assert box.strokes(pad) == []
    spare.send("BACKSPACE", 0)
    assert box.edge() == ("backspace", False)


def test_lost_events_leave_no_key_down(usb, start):
    box, pad = start(), usb.plug().wait_until_grabbed()
    pad.send("KP2", 1)
    pad.overflow()
    assert box.strokes(pad) == ["key2"]


def test_a_failing_callback_costs_no_later_key(caplog):
    strokes = keystrokes.Keystrokes(lambda edge: 1 / 0)
    strokes.feed("pad", code("KP1"), 1, 0)
    assert strokes.is_down("key1")
    assert "key1 was not handled" in caplog.text


@pytest.mark.parametrize(
    ("name", "keys", "named", "taken"),
    [
        ("SEM HID Device", PAD | ARROWS, "auto", True),
        ("SEM HID Device", {*"0123456789", "KPPLUS"}, "auto", True),
        ("USB Compliant Keypad", EVERY_KEY, "auto", True),
        ("Wireless Number Pad Keyboard", EVERY_KEY, "auto", True),
        ("USB Keyboard", EVERY_KEY, "auto", False),
        ("Automatic Keyboard", EVERY_KEY, "auto", False),
        ("Magic Keyboard with Numeric Keypad", EVERY_KEY, "auto", False),
        ("Tenkeyless Keyboard", EVERY_KEY, "auto", False),
        ("vc4-hdmi", {*"0123456789", "ENTER"}, "auto", False),  # a television's remote control
        ("pwr_button", {"POWER"}, "auto", False),
        ("2.4G Receiver", EVERY_KEY, "2.4g rec", True),
        ("2.4G Receiver", EVERY_KEY, "1A2C:0E24", True),
        ("USB Keyboard", EVERY_KEY, "046d:c52b", False),
        ("SEM HID Device", PAD, "046d:c52b", True),
    ],
)
def test_what_counts_as_a_pad(usb, name, keys, named, taken):
    usb.plug(name, keys)
    assert bool(keyboards.of_pads(keyboards.keyboards().values(), named)) == taken


def test_a_keyboard_for_repairs_keeps_the_console_unless_it_is_named(usb, start):
    keyboard = usb.plug("USB Keyboard", EVERY_KEY, "046d:c31c")
    its_media_keys = usb.plug("USB Keyboard Consumer Control", {"MUTE"}, "046d:c31c", socket=1)
    box, pad = start(), usb.plug().wait_until_grabbed()
    keyboard.tap("KP1")
    assert (box.strokes(pad), keyboard.console, its_media_keys.grabbed) == ([], ["KP1"], False)
    box.controls.close()
    box = start("046d:c31c")
    keyboard.wait_until_grabbed().tap("KP1")
    assert box.strokes(keyboard) == ["key1"]


def test_pads_can_be_turned_off_and_the_virtual_box_takes_none(usb, start):
    usb.plug()
    threads = set(threading.enumerate())
    with closing(Controls(for_board("pad-only"), print, virtual=True)):
        start("none")
        assert set(threading.enumerate()) <= threads


def test_a_box_with_no_buttons_asks_for_its_pad(usb, start, impatient):
    box = start()
    assert "Plug in the USB number pad" in box.fault()
    usb.plug("2.4G Receiver", EVERY_KEY, "062a:4101")
    assert 'pad.device = "062a:4101"' in box.fault()
    usb.plug()
    assert box.fault() is None


def test_a_missing_permission_is_told_with_its_remedy_and_withdrawn(usb, start, impatient):
    pad = usb.plug(denied=True)
    box = start()
    assert "usermod -aG input" in box.fault()
    pad.denial.unlink()
    assert (box.fault(), box.controls.has_pad) == (None, True)


def test_the_moment_before_udev_opens_a_new_pad_is_no_fault(usb, start, monkeypatch):
    monkeypatch.setattr(pads, "PATIENCE_SECONDS", 60)
    tries, take = [], pads._take
    monkeypatch.setattr(pads, "_take", lambda keyboard: tries.append(1) or take(keyboard))
    pad = usb.plug(denied=True)
    box = start()
    until(lambda: len(tries) > 2)
    pad.denial.unlink()
    assert box.strokes(pad.wait_until_grabbed()) == []
    assert box.faults.empty()


def test_a_missing_library_is_told_with_its_remedy(usb, start, impatient, monkeypatch):
    monkeypatch.setitem(sys.modules, "evdev", None)
    usb.plug()
    assert "sudo apt install python3-evdev" in start().fault()


def test_a_pad_that_another_program_holds_is_taken_when_that_lets_go(usb, start, impatient):
    pad = usb.plug()
    with closing(InputDevice(pad.node)) as other:
        other.grab()
        box = start()
        assert "Another program" in box.fault()
    assert box.fault() is None


def test_the_codes_are_the_kernels():
    assert {code(letter) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"} == keyboards.LETTERS
    assert {code(digit) for digit in range(10)} == keyboards.TOP_ROW_DIGITS
    assert {code(f"KP{digit}") for digit in range(10)} == keyboards.PAD_DIGITS
