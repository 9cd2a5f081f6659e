"""Hands each press to the mode that the box is in, and follows the table.

It acts on the snapshot it has shown, never on a newer one.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from companion.games.view import Choice, Prompt
from companion.snapshot import SPIN_SECONDS, Notice, Snapshot
from companion.table import Table
from companion.words import ENGLISH, say_as
from firmware.network import Invitation, Wifi
from firmware.panel.banner import Banner
from firmware.panel.errands import Errand
from firmware.panel.gestures import Gesture
from firmware.panel.hands import Hands
from firmware.panel.keymap import Press, press_for
from firmware.panel.language import speaking
from firmware.panel.mashing import FOLLOW_UP_SECONDS, QUIET_SECONDS, MashGuard
from firmware.panel.menus import Menus, Retell
from firmware.panel.modes.at_rest import mode_at_rest
from firmware.panel.modes.menu import Back, Change, Work
from firmware.panel.modes.mode import MENU_SECONDS as MENU_SECONDS
from firmware.panel.modes.mode import ONE_PRESS, SAVING, WAIT_FOR_IT, Mode
from firmware.panel.modes.question import FORGET_SECONDS as FORGET_SECONDS
from firmware.panel.modes.question import Question
from firmware.panel.modes.resting import report_in
from firmware.panel.narrator import Narrator
from firmware.panel.scenes import (
    BEFORE_A_QUESTION_SECONDS,
    READING_SECONDS,
    Frame,
    Scene,
    tap_answers,
)
from firmware.panel.sprees import Sprees

GLANCE_SECONDS = 0.3  # a number is seen before the next press counts
NOTICE_SECONDS = 20.0
SAME_TURN_SECONDS = 0.7  # a phone and the box answering this close together mean the same turn


@dataclass
class _Awaited:
    """The errand that presses are waiting for."""

    since: float
    is_a_change: bool = False
    is_chosen: bool = False  # a picked answer, and not just the big button's
    reel_turns: bool = False


class Controller:
    def __init__(
        self,
        table: Table,
        one_button: bool,
        play_cue: Callable[[str], None],
        power_off: Callable[[], None] | None,
        wifi: Wifi | None = None,
        language: str = ENGLISH,
    ) -> None:
        self.table, self._play_cue, self._language = table, play_cue, language
        self.menus = Menus(table, power_off, wifi, language)
        self.narrator = Narrator(table.snapshot, Hands(one_button), self.cue)
        self.timeline = self.narrator.timeline
        self.guard, self.sprees, self.banner = MashGuard(), Sprees(), Banner()
        self.one_button = one_button
        self.invite: Callable[[], Invitation] = Invitation
        self.send: Callable[[Errand], None] = self._run_here
        self.held_since: float | None = None  # of the big button
        self.holds_for_the_menu = False
        self.now = self.touched_at = 0.0
        self.opened: list[Mode] = []
        self.working: Mode | None = None
        self._resting = mode_at_rest(self.shown, self.now)
        self._awaited: _Awaited | None = None

    @property
    def mode(self) -> Mode:
        return self.working or (self.opened[-1] if self.opened else self._resting)

    @property
    def shown(self) -> Snapshot:
        return self.narrator.shown

    @property
    def hands(self) -> Hands:
        return self.narrator.hands

    @property
    def language(self) -> str:
        return self.shown.preferences.language or self._language

    @property
    def prompt(self) -> Prompt | None:
        return self.shown.playing.view.prompt if self.shown.playing else None

    @property
    def ring(self) -> list[Choice | None]:
        return self._resting.ring(self) if isinstance(self._resting, Question) else [None]

    @property
    def cursor(self) -> int:
        return self._resting.cursor if isinstance(self._resting, Question) else 0

    @cursor.setter
    def cursor(self, cursor: int) -> None:
        if isinstance(self._resting, Question):
            self._resting.cursor = cursor

    @property
    def report(self) -> Notice | None:
        return report_in(self.shown)

    @property
    def forgets_at(self) -> float:
        return self.touched_at + self.mode.patience

    def tick(self, now: float) -> None:
        while now >= self.forgets_at:
            self.mode.forget(self)

    def frame(self, now: float) -> Frame:
        with speaking(self.language):
            is_covered = self.mode.covers and bool(self.working or not self.timeline.is_spinning)
            scene = self.narrator.scene(now, is_covered)
            return self.banner.over(scene or self.mode.draw(self, now), now)

    def see(self, snapshot: Snapshot, now: float) -> None:
        before = self.shown
        if snapshot.serial <= before.serial:
            return
        self.now = now
        self.narrator.see(snapshot)
        with speaking(self.language):
            if snapshot.revision != before.revision or snapshot.change == "spinner":
                self._table_changed(before)
            elif type(mode := mode_at_rest(snapshot, now)) is not type(self._resting):
                self._resting = mode
            self._warn_of(set(snapshot.notices) - set(before.notices), 2 * READING_SECONDS)

    def show_notices(self, now: float) -> None:
        """What went wrong at start-up, for long enough to read."""
        self.now, self._resting = now, mode_at_rest(self.shown, now)
        with speaking(self.language):
            self._warn_of(self.shown.notices, NOTICE_SECONDS)

    def woke(self, now: float) -> None:
        self.guard.start_afresh()
        self.guard.acted(now)
        self.guard.spin_after(now + 2 * QUIET_SECONDS)

    def handle(self, gesture: Gesture) -> None:
        now = self.now = gesture.at
        with speaking(self.language):
            self.narrator.catch_up(now)
            press = self._press_for(gesture)
            if gesture.kind == "tap":
                self.guard.pressed(now, press.action)
            elif gesture.kind == "hold":
                self.guard.start_afresh()
            self._dispatch(press)
        self.touched_at = now
        self._note_spree()

    def cue(self, cue: str) -> None:
        if self.shown.preferences.sound:
            self._play_cue(cue)

    def refuse(self, why: str) -> None:
        self.banner.show(why, self.now)
        self.sprees.slip()
        if not self.timeline.is_spinning:
            self.cue("error")

    def open_menu(self) -> None:
        self.sprees.slip()
        main = partial(self.menus.main, self.shown, self.hands)
        self.follow(lambda: Back(len(self.opened), main()))

    def do(self, work: Work) -> None:
        (self.change if isinstance(work, Change) else self.follow)(work)

    def change(self, work: Work, reel: Scene | None = None, is_chosen: bool = False) -> None:
        """The one gate to the table. A `reel` turns at once, and lands on the stored number."""
        if not self.guard.admits(self.now, spins=bool(reel)):
            self.refuse(ONE_PRESS)
            return
        self.guard.acted(self.now)
        if reel:
            self.timeline.start([reel], self.now)
        self._awaited = _Awaited(self.now, True, is_chosen, bool(reel))
        self.send(Errand(work, self.language, self._done))

    def follow(self, work: Work) -> None:
        """Presses count for nothing until the work is done, and its result is on the screen."""
        self._awaited = _Awaited(self.now)
        self.send(Errand(work, self.language, self._done))

    def on_the_side(self, work: Work) -> None:
        """For work that nobody waits for."""
        self.send(Errand(work, self.language, lambda errand, now: errand.raise_if_a_bug()))

    def _run_here(self, errand: Errand) -> None:
        errand.run()
        errand.then(errand, self.now)

    def _press_for(self, gesture: Gesture) -> Press:
        if gesture.button == "main" and self.one_button and gesture.kind != "long":
            held = gesture.kind == "hold"
            action = self.mode.lone_button(self, held, gesture.at)
            self.holds_for_the_menu = held and action == "next"
            return Press(action, gesture.at)
        return press_for(gesture.button, gesture.kind, gesture.at, self.mode.is_a_list)

    def _dispatch(self, press: Press) -> None:
        if press.action == "insist":
            if not self._awaited:
                self.mode.insist(self)
            self.holds_for_the_menu = False
        elif self.timeline.is_spinning or self._awaited:
            if press.action == "go" or (self._awaited and self._awaited.is_a_change):
                self.guard.refused(press.at)
            self.refuse(WAIT_FOR_IT if self.timeline.is_spinning else SAVING)
        else:
            self.banner.make_way(press.at)
            self.timeline.make_way(press.at)
            self.mode.handle(self, press)

    def _done(self, errand: Errand, now: float) -> None:
        result, awaited, revision = errand.result, self._awaited, self.shown.revision
        assert awaited is not None
        self.now = self.touched_at = now
        try:
            self.see(result if isinstance(result, Snapshot) else self.table.snapshot, now)
        finally:
            self._awaited = None
        if awaited.reel_turns:  # no number came
            self.timeline.start([], now)
        if awaited.is_a_change and now > awaited.since + GLANCE_SECONDS:
            self.guard.shut(now + GLANCE_SECONDS)
        with speaking(self.language):
            self._show(result)
            # A newer snapshot says why, if the table has moved on or cannot save.
            if errand.refusal and self.shown.revision == revision and not self.shown.unsaved:
                self.sprees.slip()
                self.narrator.warn(say_as("oled", "Sorry"), errand.refusal, READING_SECONDS, now)
        errand.raise_if_a_bug()
        self._note_spree()

    def _show(self, result: object) -> None:
        if isinstance(result, Back):
            del self.opened[max(0, len(self.opened) - result.screens) :]
            result = result.then
        elif not isinstance(result, Mode):
            self.opened.clear()
        if isinstance(result, Mode):
            self.opened.append(result)
        elif isinstance(result, Retell):
            self.narrator.retell(self.now)
        elif isinstance(result, str):
            self.banner.show(result, self.now)

    def _table_changed(self, before: Snapshot) -> None:
        shown, now = self.shown, self.now
        own = self._awaited if self._awaited and self._awaited.is_a_change else None
        # A step with nothing to tell is the first half of an entry.
        goes_on = shown.change == "step" and shown.playing and not shown.playing.step.events
        self.opened.clear()
        self._resting = mode_at_rest(shown, now, led=bool(own and goes_on))
        self.narrator.tell(before, now, now - own.since if own and own.reel_turns else 0)
        if shown.spun:
            glance = BEFORE_A_QUESTION_SECONDS if tap_answers(shown) else GLANCE_SECONDS
            self.guard.shut(now + SPIN_SECONDS + glance)
        if own is None and shown.change != "spinner":
            self._follow_a_phone()
        elif own:
            own.reel_turns = False
            if shown.change == "rewind":
                self.sprees.went_back()
            if goes_on:
                self.guard.acted(own.since, FOLLOW_UP_SECONDS)
            elif own.is_chosen:
                self.guard.spin_after(now + QUIET_SECONDS)

    def _follow_a_phone(self) -> None:
        self.sprees.end()
        self.guard.someone_else_stepped(self.now)
        usual = self.prompt.usual if self.prompt else None
        if self.shown.change == "step" and not (usual and usual.spins):
            self.guard.shut(self.now + SAME_TURN_SECONDS)

    def _warn_of(self, notices: Collection[Notice], seconds: float) -> None:
        for notice in reversed(self.shown.notices):
            if notice in notices and not notice.dismissible:
                self.narrator.warn(notice.headline, notice.text, seconds, self.now)

    def _note_spree(self) -> None:
        starts = self.sprees.to_tell(self.shown.playing.step.id if self.shown.playing else None)
        for step in reversed(starts):  # the latest note comes first among the moments
            self.on_the_side(partial(self.table.note_burst, step))
