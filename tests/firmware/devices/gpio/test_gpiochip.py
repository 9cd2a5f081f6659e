"""The real gpiozero, lgpio and rpi-lgpio, in a process of their own on the fake GPIO chip."""

import random
import time
from subprocess import PIPE, STDOUT

import pytest

from companion.audio.tunes import CUES
from tests.fakes.gpiochip import PI_4, PI_5, ZERO_W, FakePi, why_unavailable
from tests.support.wired import pulses_of

pytestmark = pytest.mark.skipif(bool(why_unavailable()), reason=str(why_unavailable()))

# Prints each edge, fails on the left button's, and plays each line of input as a cue.
ECHO = """
import gc, os, signal, sys
from dataclasses import replace
from firmware.config import Settings
from firmware.devices import HardwareError
from firmware.devices.controls import Controls

def on_edge(edge):
    print(edge.button, "down" if edge.down else "up")
    if edge.button == "left":
        raise RuntimeError

signal.alarm(60)
settings = Settings(buttons=replace(Settings().buttons, pin_factory=sys.argv[1]))
try:
    controls = Controls(settings, on_edge, virtual=False)
except HardwareError as error:
    print(type(error).__name__, error)
    sys.exit(1)
gc.collect()
print(controls.backend)
for cue in sys.stdin:
    controls.play(cue.strip())
controls.close()
"""


def echo(pi, factory="auto", prelude="", **options):
    """Returns the process and its first line."""
    process = pi.python("-uc", prelude + ECHO, factory, stdin=PIPE, stdout=PIPE, **options)
    return process, process.stdout.readline().strip()


@pytest.mark.parametrize("factory", ["lgpio", "rpigpio"])
def test_bouncy_taps_survive_spikes_a_stuck_button_and_a_failing_callback(tmp_path, factory):
    with FakePi(tmp_path) as pi:
        process, backend = echo(pi, factory)
        assert backend.startswith({"lgpio": "lgpio", "rpigpio": "RPi.GPIO"}[factory])
        pi.glitch(22)
        pi.press(27)
        assert process.stdout.readline() == "left down\n"
        for _ in range(5):
            pi.press(17, bounces=6, over=0.008)
            assert process.stdout.readline() == "main down\n"
            pi.release(17, bounces=6, over=0.008)
            assert process.stdout.readline() == "main up\n"

        process.stdin.write("good\n")
        process.stdin.flush()
        while pi.lines[18].rises < 10 and process.poll() is None:
            time.sleep(0.01)
        assert process.communicate()[0] == ""
        assert (process.returncode, pi.lines[18].driven) == (0, 0)


@pytest.mark.parametrize(
    ("board", "chip"), [(PI_4, "gpiochip0 (pinctrl-bcm2711)"), (PI_5, "gpiochip15 (pinctrl-rp1)")]
)
def test_the_chip_is_found_by_its_label(tmp_path, board, chip):
    with FakePi(tmp_path, board) as pi:
        process, backend = echo(pi, cwd="/proc")  # where not even root can make lgpio's pipe
        assert backend == f"lgpio on {chip}"
        pi.press(17)
        assert process.stdout.readline() == "main down\n"


def sound(pi, process, cue, pulses):
    """Plays a cue, and waits until the buzzer's pin has had that many more pulses."""
    wanted, end = pi.lines[18].rises + pulses, time.monotonic() + 5
    print(cue, file=process.stdin, flush=True)
    while pi.lines[18].rises < wanted:
        assert time.monotonic() < end, f"{cue} lacks {wanted - pi.lines[18].rises} pulses"
        time.sleep(0.002)


def test_every_pulse_of_every_tick_and_note_is_made(tmp_path, rounds):
    cues = ["tick"] * rounds(25, 300) + rounds(["land", "steal"], list(CUES))
    pauses = random.Random(0)
    with FakePi(tmp_path) as pi:
        process, _ = echo(pi)
        for cue in cues:
            time.sleep(pauses.uniform(0.01, 0.04))  # to meet lgpio at each point of its sleep
            sound(pi, process, cue, pulses_of(cue))
        process.communicate()
        assert (pi.lines[18].rises, pi.lines[18].driven) == (pulses_of(*cues), 0)


RETRY = """
import signal, sys
from firmware.config import Settings
from firmware.devices import controls
signal.alarm(60)
controls.RETRY_SECONDS = 0.05
box = controls.Controls(
    Settings(), lambda edge: print(edge.button, edge.down), virtual=False, on_fault=print
)
sys.stdin.read()
box.close()
"""


def test_buttons_that_are_refused_and_then_busy_at_the_start_work_once_they_are_free(tmp_path):
    with FakePi(tmp_path) as pi:
        holder, _ = echo(pi)
        (pi.folder / "gpiochip0").write_text("denied")
        process = pi.python("-uc", RETRY, stdin=PIPE, stdout=PIPE)
        assert process.stdout.readline().startswith("buttons This user may not open")
        (pi.folder / "label").write_text("pinctrl-bcm2835")
        (pi.folder / "label").replace(pi.folder / "gpiochip0")
        assert "held by another program" in process.stdout.readline()
        holder.communicate()
        assert "buttons None\n" in iter(process.stdout.readline, "")
        pi.press(17)
        assert process.stdout.readline() == "main True\n"
        process.communicate()
        assert process.returncode == 0


def test_a_second_program_is_told_that_the_pins_are_held(tmp_path):
    with FakePi(tmp_path) as pi:
        echo(pi, cwd=tmp_path)
        assert echo(pi)[1].startswith("PinBusyError GPIO17 (header pin 11) for buttons.main")
    assert [path.name for path in tmp_path.iterdir()] == ["fake-pi"]


@pytest.mark.parametrize(
    ("label", "factory", "words"),
    [
        ("denied", "auto", "may not open /dev/gpiochip0; run `sudo usermod -aG gpio"),
        ("other-gpio", "lgpio", "header (found: other-gpio)"),
        ("other-gpio", "auto", "Falling back to RPi.GPIO. No GPIO chip here"),
    ],
)
def test_trouble_with_the_chip_is_never_silent(tmp_path, label, factory, words):
    with FakePi(tmp_path, (*ZERO_W[:2], {0: label})) as pi:
        assert words in echo(pi, factory, stderr=STDOUT)[1]


def test_an_empty_lgpio_package_is_explained(tmp_path):
    (tmp_path / "lgpio.py").touch()
    with FakePi(tmp_path) as pi:
        prelude = f"import sys; sys.path.insert(0, {str(tmp_path)!r})"
        assert "sudo apt install python3-lgpio" in echo(pi, prelude=prelude)[1]


def test_the_waveshare_hat_draws_through_real_dc_and_reset_lines(tmp_path):
    script = """
import sys
from firmware.config import for_board
from firmware.devices import on_a_pi
from firmware.devices.gpio import pins
from firmware.devices.controls import Controls
from firmware.devices.display.oled import Display
from tests.fakes import buses, oled, reel
settings, frame = for_board("waveshare-hat"), reel.reel_frames(1)[0]
with pins.real_pins("auto") as factory:
    with buses.fake_spi(chip := oled.Sh1106(), dc=lambda: factory.pin(24).state):
        display = Display(settings)
        Controls(settings, print, virtual=False).close()
        display.show(frame)
        assert on_a_pi() and chip.shows(frame.rotate(180)) and "RPi" not in sys.modules
        display.close()
"""
    with FakePi(tmp_path, PI_5) as pi:
        assert pi.python("-c", script).wait(20) == 0
        assert pi.lines[25].rises == 1
