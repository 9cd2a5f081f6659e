"""Joins the buttons and the OLED to the table. It has no thread and no clock of its own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from companion.i18n import ENGLISH, msg
from companion.model.snapshot import Notice, Snapshot
from companion.table import Table
from firmware.config import DisplaySettings, Settings
from firmware.config.overrides import Overrides
from firmware.devices import Brightness, Edge, Speaker
from firmware.devices.controls import Controls
from firmware.devices.display.oled import Display
from firmware.network.addresses import Invitation
from firmware.network.wifi import Wifi
from firmware.panel.controller import Controller
from firmware.panel.errands import Errand
from firmware.panel.input.gestures import Gesture, Gestures
from firmware.panel.input.keymap import UNDO_BUTTONS
from firmware.panel.modes.pages import Working
from firmware.panel.picture import felt, picture
from firmware.panel.playback.scenes import NEVER
from firmware.panel.screens.hands import Hands
from firmware.panel.wiring import TEST_THE_WIRING, Wiring

FELT_SECONDS = 0.12
NO_OLED = msg("No OLED")


@dataclass(frozen=True)
class Progress:
    text: str
    done: float | None  # from 0 to 1, and None when the work is over


class Panel:
    """The box as a whole: edges and snapshots go in, and frames come out."""

    def __init__(
        self,
        table: Table,
        display: Display,
        controls: Controls | None,
        settings: DisplaySettings,
        invite: Callable[[], Invitation],
        power_off: Callable[[], None] | None,
        now: float,
        *,
        wifi: Wifi | None = None,
        language: str = ENGLISH,
        speaker: Speaker | None = None,
        overrides: Overrides | None = None,
        wiring: Wiring | None = None,
    ) -> None:
        """With no `controls` the OLED still follows the phones.

        `language` is spoken until the family chooses one.
        """
        names = controls.names if controls else frozenset()
        one_button = "main" in names and "left" not in names
        play_cue = controls.play if controls else lambda cue: None
        self._table, self._display, self._invite = table, display, invite
        self._controls, self._wiring = controls, wiring
        hands = Hands(one_button, has_undo="undo" in names)
        self._gestures = Gestures(
            _held_for_the_menu(hands), controls.is_down if controls else lambda name: False
        )
        self._overrides = overrides or Overrides(Settings(display=settings), is_stored=False)
        self._settings = self._overrides.in_force.display
        self._active = self._redraw_at = now
        self._felt_until, self._overlaps = -NEVER, 0
        self._fault: str | None = None
        self.controller = Controller(
            table, hands, play_cue, power_off, wifi, language, speaker, self._overrides
        )
        if wiring:
            self.controller.menus.offer(TEST_THE_WIRING, wiring.ask_for_a_test)
        self.controller.show_notices(now)

    def on_edge(self, edge: Edge) -> None:
        box, asleep = self.controller, self._brightness(edge.at) == "off"
        self._redraw_at = -NEVER
        self._look_for_a_pad()
        if edge.down:
            self._overlaps = self._overlaps + 1 if self._is_felt(edge.at) else 0
            self._active, self._felt_until = edge.at, edge.at + FELT_SECONDS
        if edge.down and box.mode.takes_buttons and not asleep:
            box.button_went_down(edge.button, edge.at)
        elif not asleep:
            gestures = self._gestures.edge(edge)
            box.held_since = self._gestures.big_since
            box.holds_for_the_menu &= box.held_since is not None
            self._handle(gestures)
            if edge.button == "main" and not edge.down:
                box.let_go(edge.at)
        elif edge.down:
            box.woke(edge.at)

    def on_snapshot(self, snapshot: Snapshot, now: float) -> None:
        if snapshot.serial > self.controller.shown.serial:
            self.controller.see(snapshot, now)
            self._active = self._redraw_at = now

    def on_errand_done(self, errand: Errand, now: float) -> None:
        self._redraw_at = now
        errand.then(errand, now)

    def on_progress(self, progress: Progress, now: float) -> None:
        self.controller.working = (
            None if progress.done is None else Working(progress.text, progress.done)
        )
        self._active = self._redraw_at = now

    def test_the_wiring(self) -> None:
        if self._wiring:
            self._wiring.ask_for_a_test()

    def tick(self, now: float) -> float:
        """Draws if anything has changed. Returns when to call again, if nothing happens first."""
        box = self.controller
        self._look_for_a_pad()
        self._follow_the_settings()
        if now >= min(self._gestures.due, box.forgets_at, box.voice.reminds_at):
            self._handle(self._gestures.tick(now))
            box.held_since = self._gestures.big_since
            box.tick(now)
            self._redraw_at = now
        if self._wiring and self._wiring.follow(box):
            self._active = self._redraw_at = now
        brightness = self._brightness(now)
        if brightness == "off":
            self._redraw_at = NEVER
        elif now >= self._redraw_at:
            frame = picture(box, self._invite, now)
            if self._is_felt(now):
                frame = felt(
                    frame, self._overlaps, self._felt_until if now < self._felt_until else NEVER
                )
            image, self._redraw_at = frame
            self._display.show(image)
        self._display.set_brightness(brightness)
        tend_at = now + self._display.tend(now)
        self._report_fault()
        idle = (
            self._active + after for after in (self._settings.dim_after, self._settings.sleep_after)
        )
        waits = (self._redraw_at, tend_at, self._gestures.due, box.forgets_at)
        return min(*waits, box.voice.reminds_at, *(at for at in idle if at > now))

    def _handle(self, gestures: list[Gesture]) -> None:
        for gesture in gestures:
            self.controller.handle(gesture)

    def _is_felt(self, now: float) -> bool:
        return now < self._felt_until or self._gestures.waiting

    def _look_for_a_pad(self) -> None:
        """It comes and goes without an edge. With no other button, the screens are for a pad."""
        controls, box = self._controls, self.controller
        has_pad = bool(controls and (controls.has_pad or not controls.names))
        if has_pad != box.hands.pad:
            box.pictures.use(replace(box.hands, pad=has_pad))
            self._redraw_at = -NEVER

    def _brightness(self, now: float) -> Brightness:
        if self.controller.shown.proposal:  # or a very short sleep could never be changed again
            return "bright"
        if now >= self._active + (self._settings.sleep_after or NEVER):
            return "off"
        return "dim" if now >= self._active + (self._settings.dim_after or NEVER) else "bright"

    def _follow_the_settings(self) -> None:
        if (settings := self._overrides.in_force.display) is not self._settings:
            turn = settings.rotation - self._settings.rotation
            self._display.rotation = (self._display.rotation + turn) % 360
            self._settings, self._redraw_at = settings, -NEVER

    def _report_fault(self) -> None:
        if (fault := self._display.fault) != self._fault:
            self._fault = fault
            notice = Notice(NO_OLED, fault) if fault else None
            self.controller.on_the_side(partial(self._table.announce, "oled", notice))


def _held_for_the_menu(hands: Hands) -> tuple[str, ...]:
    if hands.one_button:
        return "main", *UNDO_BUTTONS
    return UNDO_BUTTONS if hands.has_undo else ("left", *UNDO_BUTTONS)
