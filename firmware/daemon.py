"""Wires the table, the panel and the web together, and runs them until told to stop.

The slow imports stand inside functions: on a Zero W each takes seconds, and the OLED should
light up first, the buttons work next, and the page come last.
"""

from __future__ import annotations

import logging
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

import click

from companion.errors import StoreRefused
from companion.i18n import msg_as, translate
from firmware.config import Settings
from firmware.config.overrides import Overrides
from firmware.devices import HEADLINES, FaultSource, Speaker, on_a_pi
from firmware.devices.audio.speaker import AlsaSpeaker
from firmware.devices.audio.transcript import Transcript
from firmware.devices.power import PowerWatch
from firmware.network import addresses
from firmware.network.wifi import Wifi
from firmware.system import memory, supervision, systemd
from firmware.system.supervision import LongWork

if TYPE_CHECKING:
    from companion.table import Table
    from firmware.admin.about import About
    from firmware.admin.access import Access
    from firmware.devices.controls import Controls
    from firmware.devices.display.oled import Display
    from firmware.panel.loop import PanelLoop

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0  # between looks at the power, and at a disk that took no write
LAST_WORDS_SECONDS = 8.0  # a message stays this long before the screen goes dark
TIDYING_UP = msg_as("oled", "Tidying up the saved games. Please leave the box on.")


def run(settings: Settings) -> None:
    memory.save_memory()
    stopping = supervision.stop_signal()
    with ExitStack() as stack:
        with memory.starting(), supervision.slow_but_alive():
            table, chores = _start(stack, Overrides(settings), stopping)
        _keep_watch(table, chores, stopping)
        systemd.notify("STOPPING=1")


def _start(
    stack: ExitStack, overrides: Overrides, stopping: threading.Event
) -> tuple[Table, list[Callable[[], None]]]:
    settings = overrides.in_force
    mode = settings.panel if settings.panel != "auto" else "hardware" if on_a_pi() else "virtual"
    listener = addresses.listen(settings.web.host, settings.web.port)
    display = None if mode == "none" else stack.enter_context(closing(_light_up(overrides, mode)))

    work = LongWork(stopping, partial(_draw_progress, display, settings.language))
    with _last_words(display if mode == "hardware" else None, settings.language, stopping):
        table = _open_table(stack, settings, work)

    from companion.table.countdown import Timekeeper
    from firmware.admin.access import Access

    threading.Thread(target=Timekeeper(table).run, name="timer", daemon=True).start()
    # Virtual buttons are pressed by requests, and no request may switch the Wi-Fi or the power.
    access = Access(listener, overrides, Wifi() if mode == "hardware" else None)
    loop, controls, speaker, wiring_test, transcript = None, None, None, None, Transcript()
    if display:
        if mode == "hardware":
            speaker = AlsaSpeaker(settings.voice.device, settings.data_dir / "speaker-heard")
            stack.callback(speaker.close)
        voice = speaker or transcript
        loop, controls = _start_panel(stack, overrides, mode, table, display, access, voice)
        wiring_test = loop.test_the_wiring if speaker else None
        work.show = partial(loop.show_progress, TIDYING_UP)

    from firmware.admin.about import About

    about = About(table, overrides, access, mode, display, controls, speaker, wiring_test)
    chores = _serve(listener, about, transcript)
    _greet(access.invitation(), listener, mode)
    _print_the_code(access, listener, mode)
    overrides.on_change.append(partial(_print_the_code, access, listener, mode))
    _warm_up(display)
    systemd.notify("READY=1")
    work.start_is_over()
    supervision.feed_watchdog(partial(_is_alive, table, loop, listener))
    return table, chores


def _light_up(overrides: Overrides, mode: str) -> Display:
    from firmware.devices.display.oled import Display, VirtualDisplay
    from firmware.panel.screens.notices import splash

    settings = overrides.in_force
    display = Display(settings) if mode == "hardware" else VirtualDisplay()
    if mode == "virtual":  # its glass is upright, however the file says that a real one is mounted
        display.rotation = (settings.display.rotation - overrides.from_file.display.rotation) % 360
    display.show(splash())
    return display


def _draw_progress(display: Display | None, language: str, done: float | None) -> None:
    """Until the panel runs, and draws it."""
    from firmware.panel.screens.notices import progress, splash

    if display:
        text = translate(TIDYING_UP, language)
        display.show(splash() if done is None else progress(text, done))


@contextmanager
def _last_words(oled: Display | None, language: str, stopping: threading.Event) -> Iterator[None]:
    """A box has no terminal, so its OLED says why it cannot start."""
    try:
        yield
    except StoreRefused as refusal:
        if oled and not oled.fault:
            from firmware.panel.screens.notices import trouble

            headline = msg_as("oled", "Cannot start")
            oled.show(trouble(translate(headline, language), translate(refusal.message, language)))
            stopping.wait(LAST_WORDS_SECONDS)
        raise


def _open_table(stack: ExitStack, settings: Settings, work: LongWork) -> Table:
    from companion.store import Stopped, Store
    from companion.store.dates import Dates
    from companion.table import Table

    stack.enter_context(suppress(Stopped))  # to be stopped in the middle of a mend is no failure
    dates = Dates(systemd.has_network_time) if on_a_pi() else Dates()
    return stack.enter_context(closing(Table(Store(settings.data_dir, work.progress, dates))))


def _tell_fault(table: Table, source: FaultSource, sentence: str | None) -> None:
    from companion.model.snapshot import Notice

    if sentence:
        log.error("%s", sentence)
    table.announce(source, Notice(HEADLINES[source], sentence) if sentence else None)


def _start_panel(
    stack: ExitStack,
    overrides: Overrides,
    mode: str,
    table: Table,
    display: Display,
    access: Access,
    speaker: Speaker,
) -> tuple[PanelLoop, Controls]:
    from firmware.devices.controls import Controls
    from firmware.panel.loop import PanelLoop
    from firmware.panel.panel import Panel
    from firmware.panel.wiring import Wiring

    settings, loop, on_fault = overrides.in_force, PanelLoop(table), partial(_tell_fault, table)
    controls = Controls(settings, loop.put, virtual=mode == "virtual", on_fault=on_fault)
    stack.callback(controls.close)
    overrides.on_change.append(lambda: controls.use_pad(overrides.in_force.pad.device))
    power_off = _power_off if mode == "hardware" else None
    parts = (table, display, controls, settings.display, access.invitation, power_off)
    panel = Panel(
        *parts,
        time.monotonic(),
        wifi=access.wifi,
        language=settings.language,
        speaker=speaker,
        overrides=overrides,
        wiring=Wiring(overrides, display, controls, speaker)
        if isinstance(speaker, AlsaSpeaker)
        else None,
    )
    loop.start(panel)
    stack.callback(loop.stop)
    return loop, controls


def _power_off() -> None:
    systemd.power_off()
    time.sleep(LAST_WORDS_SECONDS)  # the panel says when to unplug, for as long as this takes


def _serve(listener: socket.socket, box: About, transcript: Transcript) -> list[Callable[[], None]]:
    """Returns what has to be looked after while the page is served."""
    from companion.table.approvals import Approvals
    from firmware.serving import pages_for
    from web.server import serve

    pages = pages_for(box, Approvals(box.table, has_a_panel=box.mode != "none"), transcript)
    serve(pages.app, listener)
    return pages.chores


def _greet(invitation: addresses.Invitation, listener: socket.socket, mode: str) -> None:
    here = addresses.with_port(*addresses.own_address(listener))
    lines = [f"Spinbox is ready at http://{here}/"]
    if invitation.address not in ("", here):
        lines.append(f"On a phone: http://{invitation.address}/")
    if mode == "virtual":  # setup.sh is for newcomers, while programs read the command's first line
        place = 0 if os.environ.get("SPINBOX_SHOW_THE_BOX_FIRST") else len(lines)
        lines.insert(place, f"The box on screen: http://{here}/panel")
    click.echo("\n".join(lines))


def _print_the_code(access: Access, listener: socket.socket, mode: str) -> None:
    """A laptop has no OLED but the one behind the code, so its console lets the owner in."""
    if code := access.code():
        here = addresses.with_port(*addresses.own_address(listener))
        click.echo(f"Table code: {code}")
        click.echo(f"To play with it: http://{here}/{'panel' * (mode == 'virtual')}?code={code}")


def _warm_up(display: Display | None) -> None:
    """What the first press would otherwise wait for, done while nobody is waiting."""
    from companion.table.commits import prepare_to_save

    prepare_to_save()
    if display:
        from firmware.panel.screens.spin import landed

        landed(None, None, 1)


def _is_alive(table: Table, loop: PanelLoop | None, listener: socket.socket, within: float) -> bool:
    if (loop and not loop.answers(within)) or not addresses.server_answers(listener, within):
        return False
    with table.publishing():  # which never returns if a change has hung
        return True


def _keep_watch(table: Table, chores: list[Callable[[], None]], stopping: threading.Event) -> None:
    power = PowerWatch(partial(_tell_fault, table))
    while not stopping.wait(RETRY_SECONDS):
        power.check(time.monotonic())
        for chore in chores:
            chore()
        if table.snapshot.unsaved:
            table.retry_saving()
