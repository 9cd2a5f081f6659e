"""The panel never waits for the disk."""

import threading
import time
from contextlib import closing
from itertools import pairwise
from unittest import mock

import pytest

from companion.errors import NotSaved
from companion.model.match import FACES
from companion.model.snapshot import SPIN_SECONDS
from companion.store import Store
from firmware.config import for_board
from firmware.devices.controls import Controls
from firmware.devices.display.oled import VirtualDisplay
from firmware.network.addresses import Invitation
from firmware.panel.loop import PanelLoop
from firmware.panel.panel import Panel
from firmware.panel.playback.story import Story
from firmware.panel.screens import notices, spin
from tests.support.daemon import until
from tests.support.tables import start


@pytest.mark.parametrize(("sync", "number"), [(0.05, 1), (1, 4), (1.5, 6)])
def test_the_reel_turns_at_once_never_jumps_and_lands_on_the_stored_number(
    box, table, spins, sync, number
):
    spins.append(number)
    start(table)
    box.settle().sync_seconds = sync
    with mock.patch.object(spin, "reel", wraps=spin.reel) as reel:
        box.controls.drive("main", True)
        assert (box.wait(0), reel.call_count) == (box, 1)
        box.wait(sync + SPIN_SECONDS + 0.01)
    positions = [call.args[1] for call in reel.call_args_list]
    moves = [(later - earlier) % FACES for earlier, later in pairwise(positions)]
    assert len(moves) >= 35 * (sync + SPIN_SECONDS)
    assert max(moves) < 0.6
    assert positions[-1] == number - 1 == table.snapshot.playing.step.spin - 1


@pytest.mark.parametrize("game", [{"light": True}, {"game": "gigamons"}], ids=str)
@pytest.mark.parametrize("later", [1.05, 1.4])
def test_a_second_press_during_a_slow_sync_counts_for_nothing(box, table, game, later):
    start(table, players=("A", "B", "C"), **game)
    box.settle().sync_seconds = 1.5
    assert box.tap("main").wait(later - 0.18).tap("main").wait(10).view.turn == 1


def test_a_spin_that_cannot_be_stored_shows_no_number(box, table):
    start(table)
    box.settle().sync_seconds = 1
    with mock.patch.object(Store, "save", side_effect=NotSaved("The card is full.")):
        box.tap("main").wait(2)
    assert not box.controller.scene_queue.is_spinning
    assert "land" not in box.cues


@pytest.fixture
def live(table):
    """The real loop and its worker."""
    start(table)
    settings, loop, display = for_board("reference"), PanelLoop(table), VirtualDisplay()
    with closing(Controls(settings, loop.put, virtual=True)) as controls:
        parts = (display, controls, settings.display, Invitation)
        loop.start(Panel(table, *parts, None, time.monotonic()))
        yield loop, controls, display
        loop.stop()


def test_the_real_loop_draws_while_the_disk_hangs(live, table):
    (loop, controls, display), disk, save = live, threading.Event(), Store.save

    def hanging(*details, **more):
        disk.wait(60)
        save(*details, **more)

    frames = set()
    with mock.patch.object(Store, "save", hanging):
        controls.drive("main", True)
        try:
            until(lambda: frames.add(display.image().tobytes()) or len(frames) > 5)
            assert loop.answers(30)
            assert table.snapshot.playing.step.spin is None
        finally:
            disk.set()
        until(lambda: table.snapshot.playing.step.spin)


def test_a_mend_takes_the_screen_until_it_is_over(live):
    loop, _, display = live
    halfway = notices.progress("Mending", 0.5).tobytes()
    loop.show_progress("Mending", 0.5)
    until(lambda: display.image().tobytes() == halfway)
    loop.show_progress("Mending", None)
    until(lambda: display.image().tobytes() != halfway)


def test_what_a_spin_brings_is_laid_out_only_after_its_number_has_been_seen(box, table):
    start(table)
    box.settle()
    with mock.patch.object(Story, "scenes", autospec=True, return_value=[]) as laid_out:
        box.press("main").wait(SPIN_SECONDS + 0.2)
        assert (box.cues[-1], laid_out.call_count) == ("land", 0)
        box.settle()
    assert laid_out.call_count == 1
