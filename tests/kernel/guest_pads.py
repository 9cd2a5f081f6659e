"""Number pads, through the real evdev on the kernel's own input devices."""

import errno
import os
import time
from contextlib import closing, contextmanager
from dataclasses import replace

import evdev
import pytest

from firmware import doctor
from firmware.config import for_board
from firmware.devices.keypad import keyboards
from tests.fakes.pads import EVERY_KEY
from tests.kernel.machine import PATIENCE, Pad, console, eventually
from tests.support.pad_box import KEYS, PadBox

NOBODY = 65534


class Box(PadBox):
    def __init__(self, device="auto"):
        super().__init__(device, PATIENCE)

    @contextmanager
    def plugged(self, *arguments):
        eventually(lambda: not self.controls.has_pad)
        with Pad(*arguments) as pad:
            eventually(lambda: self.controls.has_pad)
            yield pad


@pytest.fixture
def box():
    with closing(Box()) as box:
        yield box


def is_grabbed(node):
    with closing(evdev.InputDevice(node)) as device:
        try:
            device.grab()
        except OSError as error:
            return error.errno == errno.EBUSY
    return False


def test_a_pad_plugged_in_first_gives_every_key_and_none_to_the_console():
    with Pad() as pad, console() as typed:
        pad.tap("KPPLUS")
        assert typed() == b"+"
        with closing(Box()) as box:
            eventually(lambda: box.controls.has_pad)
            for key, name in KEYS.items():
                pad.tap(key)
                assert [box.edge(), box.edge()] == [(name, True), (name, False)]
            assert typed() == b""
        pad.tap("KPMINUS")
        assert typed() == b"-"


def test_a_pad_is_unplugged_with_a_key_down_and_plugged_in_again(box):
    for _ in range(3):
        with box.plugged() as pad:
            time.sleep(0.1)
            pad.send(("BACKSPACE", 1))
            assert box.edge() == ("backspace", True)
        assert box.edge() == ("backspace", False)


def test_the_oddities_of_cheap_pads_each_make_one_stroke_or_none(box):
    with box.plugged("USB Compliant Keypad", EVERY_KEY) as pad, console() as typed:
        pad.tap("NUMLOCK", "KP7", "NUMLOCK")
        assert box.strokes(pad) == ["key7"]
        pad.tap("KP0", "KP0", "KP0")
        assert box.strokes(pad) == ["key0"]
        pad.tap("HOME", "DOWN", "DELETE", "4")
        assert box.strokes(pad) == ["key7", "key2", "dot", "key4"]
        pad.send(("LEFTALT", 1), ("KP6", 1), ("KP6", 0), ("KP1", 1), ("KP1", 0), ("LEFTALT", 0))
        assert box.strokes(pad) == []
        assert typed() == b""


def test_a_held_key_which_the_kernel_repeats_is_one_stroke(box):
    with Pad("USB Keyboard", EVERY_KEY) as keyboard, console() as typed:
        keyboard.send(("KPPLUS", 1))
        time.sleep(1)
        keyboard.send(("KPPLUS", 0))
        assert typed().startswith(b"+++")
    with box.plugged() as pad:
        pad.send(("KPPLUS", 1))
        time.sleep(1)
        pad.send(("KPPLUS", 0))
        assert box.strokes(pad) == ["seat3"]


def test_a_flood_that_overflows_the_kernels_buffer_leaves_no_key_down(box):
    with box.plugged() as pad:
        pad.send(("KP2", 1))
        assert box.edge() == ("key2", True)
        pad.send(("KP2", 0), *[("NUMLOCK", 1), ("NUMLOCK", 0)] * 500)
        assert box.edge() == ("key2", False)
        assert box.strokes(pad) == []


def test_a_pad_that_is_two_devices_is_taken_whole(box):
    with box.plugged() as pad, Pad("Spare", {"CALC", "BACKSPACE"}, "usb-1.1/input1") as spare:
        time.sleep(3)
        assert is_grabbed(spare.device.path)
        spare.tap("BACKSPACE")
        assert [box.edge(), box.edge()] == [("backspace", True), ("backspace", False)]
        assert box.strokes(pad) == []


def test_a_keyboard_keeps_the_console_while_a_pad_plays(box):
    keyboard = Pad("USB Keyboard", EVERY_KEY, "usb-1.2/input0")
    with keyboard, box.plugged() as pad, console() as typed:
        keyboard.tap("L", "S", "KPPLUS")
        assert (typed(), box.strokes(pad)) == (b"ls+", [])


def test_qemus_usb_keyboard_is_left_alone_until_the_config_names_it():
    (keyboard,) = [k for k in keyboards.keyboards().values() if "QEMU USB" in k.name]
    with closing(Box()) as box:
        assert keyboard.usb_id in box.fault()
        assert not is_grabbed(keyboard.node)
    with closing(Box(keyboard.usb_id)) as box:
        eventually(lambda: box.controls.has_pad)
        assert (keyboard.usb_id, is_grabbed(keyboard.node)) == ("0627:0001", True)


def test_a_missing_permission_is_told_and_the_pad_works_once_it_is_given():
    with Pad() as pad:
        os.setresuid(NOBODY, NOBODY, 0)
        try:
            box = Box()
            told = box.fault()
        finally:
            os.setresuid(0, 0, 0)
        with closing(box):
            assert "usermod -aG input" in told
            assert box.fault() is None
            pad.tap("KP3")
            assert box.strokes(pad) == ["key3"]


def test_the_doctor_finds_the_pad(capsys):
    with Pad():
        doctor.run(replace(for_board("pad-only"), panel="hardware"), seconds=0)
    assert "Number pad: SEM HID Device (1a2c:0e24)" in capsys.readouterr().out
