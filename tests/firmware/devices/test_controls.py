"""Buttons and buzzer on mock pins. test_gpiochip.py has them on the real libraries."""

import threading
import time
from contextlib import closing

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin

from firmware.config import Settings, for_board
from firmware.devices import HardwareError
from firmware.devices.controls import Controls
from firmware.devices.gpio import button, pins
from firmware.devices.gpio.buzzer import CUES
from tests.fakes.pins import mock_pins


def virtual(on_edge, board="reference"):
    return closing(Controls(for_board(board), on_edge, virtual=True))


def real(on_edge):
    return closing(Controls(Settings(), on_edge, virtual=False))


def test_driving_a_pin_gives_one_timed_edge_for_each_change():
    edges = []
    with virtual(edges.append) as controls, virtual(edges.append) as other:
        start = time.monotonic()
        controls.drive("left", True)
        controls.drive("left", True)
        assert [name for name in controls.names if controls.is_down(name)] == ["left"]
        assert not other.is_down("left")
        controls.drive("left", False)
    assert [(edge.button, edge.down) for edge in edges] == [("left", True), ("left", False)]
    assert start <= edges[0].at <= edges[1].at <= time.monotonic()
    assert Device.pin_factory is None


def test_a_board_has_only_what_is_fitted():
    with virtual(print, "one-button") as controls:
        assert controls.names == {"main"}
        assert not controls.is_down("undo")
        controls.play("win")
        with pytest.raises(ValueError, match="no undo button"):
            controls.drive("undo", True)


def test_the_virtual_box_takes_every_key_and_has_a_pad_once_one_is_used():
    edges = []
    with virtual(edges.append, "pad-only") as controls:
        assert (controls.names, controls.has_pad, len(controls.keys)) == (set(), False, 17)
        for down in (True, True, False):
            controls.drive("key7", down)
            assert (controls.is_down("key7"), controls.has_pad) == (down, True)
    assert [(edge.button, edge.down) for edge in edges] == [("key7", True), ("key7", False)]


def test_a_box_with_nothing_on_its_pins_needs_no_gpio(monkeypatch):
    monkeypatch.setattr(pins, "build_factory", None)
    with closing(Controls(for_board("pad-only"), print, virtual=False)) as controls:
        controls.play("win")
        assert (controls.backend, controls.is_down("main")) == ("", False)


def test_the_latest_cues_are_kept_for_the_page_also_with_no_buzzer():
    with virtual(print, "one-button") as controls:
        for cue in ["tick"] * 19 + ["land"]:
            controls.play(cue)
        assert controls.played() == (*((number, "tick") for number in range(5, 20)), (20, "land"))


def test_real_pins_cannot_be_driven():
    with mock_pins(), real(print) as controls, pytest.raises(RuntimeError, match="virtual"):
        controls.drive("main", True)


def test_closed_controls_are_inert_and_leave_no_thread():
    edges, threads = [], set(threading.enumerate())
    with virtual(edges.append) as controls:
        controls.play("win")
    controls.drive("main", True)
    controls.play("win")
    controls.close()
    assert (edges, controls.is_down("main")) == ([], False)
    assert set(threading.enumerate()) <= threads


def test_a_press_after_a_lost_release_still_arrives():
    edges = []
    with mock_pins() as factory, real(edges.append) as controls:
        factory.pin(17).drive_low()
        factory.pin(17)._change_state(True)  # without telling anyone
        assert not controls.is_down("main")
        factory.pin(17).drive_low()
    assert [edge.down for edge in edges] == [True, True]


def test_virtual_pins_keep_no_endless_history():
    pin = pins.mock_factory().pin(17)
    for _ in range(500):
        pin.drive_high()
        pin.drive_low()
    assert len(pin.states) < 100


class RPiGPIOFactory(MockFactory):
    """By its name, this gets the debounce meant for RPi.GPIO."""


def test_with_rpigpio_a_spike_is_no_press_and_a_quick_release_is_kept(monkeypatch):
    edges, factory = [], RPiGPIOFactory()
    with closing(button.Button("main", 17, factory, edges.append)):
        pin = factory.pin(17)
        with monkeypatch.context() as patch:
            patch.setattr(button.time, "sleep", lambda _: pin.drive_high())
            pin.drive_low()
        assert edges == []
        pin.drive_low()
        pin.drive_high()
    assert [edge.down for edge in edges] == [True, False]


def test_the_original_rpigpio_on_a_new_kernel_is_explained_and_no_pin_stays_claimed(monkeypatch):
    def refuse():
        raise RuntimeError("Failed to add edge detection")

    with mock_pins() as factory:
        monkeypatch.setattr(factory.pin(22), "_enable_event_detect", refuse)
        with pytest.raises(HardwareError, match=r"GPIO22 .* buttons\.right .*python3-rpi-lgpio"):
            real(print)
        with real(print) as controls:
            assert len(controls.names) == 4


class Ear(MockPWMPin):
    """A buzzer pin that notes each pitch, and can hold the player up."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.pitches, self.broken = [], False
        self.free, self.heard = threading.Event(), threading.Semaphore(0)

    def _set_frequency(self, value):
        super()._set_frequency(value)
        if value:
            self.pitches.append(value)
            broken = self.broken
            self.heard.release()
            self.free.wait(5)
            if broken:
                raise OSError("no PWM")

    def hear(self, notes):
        assert all(self.heard.acquire(timeout=5) for _ in range(notes))


def pitches(*cues):
    return [pitch for cue in cues for pitch, _ in CUES[cue] if pitch]


def test_cues_queue_without_blocking_and_late_ones_are_dropped():
    with mock_pins() as factory:
        ear = factory.pin(18, pin_class=Ear)
        with real(print) as controls:
            controls.play("tick")
            ear.hear(1)
            for cue in ("tick", "no such cue", "undo", "error", "land", "win"):
                controls.play(cue)
            ear.free.set()
            ear.hear(6)
            time.sleep(0.25)
        assert ear.pitches == pitches("tick", "undo", "error", "land")
        assert max(change.state for change in ear.states) == 0.5
        assert (ear.frequency, ear.state) == (None, 0)


def test_a_failing_buzzer_is_logged_once_and_tried_again(caplog):
    with mock_pins() as factory:
        ear = factory.pin(18, pin_class=Ear)
        ear.free.set()
        with real(print) as controls:
            for ear.broken in (True, True, False):
                controls.play("undo")
                ear.hear(1 if ear.broken else 2)
    assert caplog.text.count("The buzzer failed") == 1


def test_each_cue_is_short_and_unlike_the_others():
    assert len(set(CUES.values())) == len(CUES)
    assert max(sum(length for _, length in notes) for notes in CUES.values()) < 1200
