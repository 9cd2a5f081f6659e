"""The spin animation on an emulated SSD1306, beside luma's own display()."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from luma.core.interface.serial import i2c
from luma.oled.device import ssd1306
from PIL.Image import Image

from benchmarks.figures import Figure, at_least, at_most, ms, worst_time
from benchmarks.timed_box import BUSES
from companion.model.snapshot import SPIN_SECONDS
from companion.store import Store
from companion.table import Table
from firmware.config import Settings
from firmware.devices.display.oled import Display
from firmware.network.addresses import Invitation
from firmware.panel.loop import PanelLoop
from firmware.panel.panel import Panel
from tests.fakes.buses import fake_i2c
from tests.fakes.oled import Ssd1306
from tests.fakes.pads import Usb
from tests.support.box import Box
from tests.support.rules import NAMES
from tests.support.tables import play, start
from tests.support.wired import PINS, first_frame_after, wired_box

PRESSES = 20


def spin_frames(folder: Path) -> list[Image]:
    """From the change of screen to the landing, both included."""
    with closing(Table(Store(folder))) as table, closing(Box(table)) as box:
        start(table, players=NAMES)
        frames = [box.settle().screen]
        box.display.show = frames.append
        box.press("main").wait(SPIN_SECONDS)
    return frames


def cpu_a_frame(show: Callable[[Image], None], frames: list[Image]) -> float:
    show(frames[0])
    began = time.process_time()
    for frame in frames[1:]:
        show(frame)
    return (time.process_time() - began) / (len(frames) - 1)


def against_luma(frames: list[Image]) -> Iterator[Figure]:
    with fake_i2c(oled := Ssd1306()) as bus, closing(Display(Settings())) as ours:
        luma, pictures = ssd1306(i2c()), []
        luma.persist = True
        for frame in frames:
            luma.display(frame)
            pictures.append(oled.image())
        ours.show(frames[0])
        sent = oled.bytes_received
        for frame, picture in zip(frames, pictures, strict=True):
            ours.show(frame)
            assert oled.image() == picture
        sent = oled.bytes_received - sent
        bus.decode = False  # or the emulator's own work would be timed too
        rounds = [
            (cpu_a_frame(ours.show, frames), cpu_a_frame(luma.display, frames)) for _ in range(30)
        ]
    fast, slow = map(median, zip(*rounds, strict=True))
    what = "OLED: less CPU a frame than luma, same pixels"
    yield at_least(what, slow / fast, 8, "×", f"{ms(fast)} and {ms(slow)}")
    yield at_most("OLED: bus bytes an animation frame", sent / (len(frames) - 1), 400)


def live_spin(folder: Path, hz: int) -> tuple[float, float]:
    """Frames a second, and seconds until the landed frame has crossed the bus."""
    settings, shown = Settings(), []
    with fake_i2c(Ssd1306(), hz=hz), closing(Table(Store(folder))) as table:
        start(table, players=NAMES)
        display = Display(settings)
        panel = Panel(table, display, None, settings.display, Invitation, None, time.monotonic())
        show = display.show

        def timed(frame: Image) -> None:
            show(frame)
            shown.append((time.monotonic(), panel.controller.scene_queue.is_spinning))

        loop = PanelLoop(table)
        loop.start(panel)
        time.sleep(0.5)
        display.show, began = timed, time.monotonic()
        play(table, "spin")
        time.sleep(2)
        loop.stop()
    landed = next(at for at, spinning in shown if not spinning)
    return sum(spinning for _, spinning in shown) / SPIN_SECONDS, landed - began


def press_to_frame(folder: Path, config: str = "") -> list[float]:
    """Through the real daemon, to the last byte of the first changed frame."""
    times = []
    with wired_box(folder, config, FAKE_OLED_TIMING="1") as (daemon, pi):
        daemon.start().start_game(players=NAMES, light=True)
        for _ in range(PRESSES):
            time.sleep(1.5)
            pressed = pi.tap(PINS["main"], hold=0.15)
            time.sleep(1)
            times.append(first_frame_after(folder, pressed))
    return times


def key_to_frame(folder: Path) -> list[float]:
    """The same for a USB pad: a spin and a card in turn."""
    times = []
    with (
        wired_box(folder, FAKE_OLED_TIMING="1", FAKE_USB=str(folder)) as (daemon, _),
        Usb(folder) as usb,
    ):
        daemon.start().start_game(players=NAMES)
        pad = usb.plug().wait_until_grabbed()
        for key in ("KPENTER", "KP7") * (PRESSES // 2):
            time.sleep(1.2)
            pressed = pad.tap(key)
            time.sleep(1)
            times.append(first_frame_after(folder, pressed))
        assert sum(player["score"] for player in daemon.state["match"]["players"]) == PRESSES // 2
    return times


def measure(folder: Path) -> Iterator[Figure]:
    yield from against_luma(spin_frames(folder / "frames"))
    rate, landed = live_spin(folder / "fast", 400_000)
    yield at_least("OLED: frames a second at 400 kHz", rate, 30)
    yield at_most("OLED: the spin has landed, at 400 kHz", landed, 1.5, " s")
    rate, landed = live_spin(folder / "slow", 100_000)
    yield at_most(
        "OLED: the spin has landed, at 100 kHz", landed, 1.5, " s", f"{rate:.0f} frames a second"
    )
    for bus, config in BUSES.items():
        yield worst_time(
            f"Press to first changed frame, {bus}", press_to_frame(folder / bus, config), 40
        )
    yield worst_time("Pad key to first changed frame, I2C", key_to_frame(folder / "pad"), 30)
