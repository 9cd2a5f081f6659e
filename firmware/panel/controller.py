"""Hands each press to the mode that the box is in, and follows the table.

It acts on the snapshot it has shown, never on a newer one.
"""

from collections.abc import Callable, Collection

from companion.audio.names import spoken_names
from companion.audio.speech import reminder
from companion.i18n import ENGLISH, msg_as
from companion.model.preferences import Preferences
from companion.model.snapshot import Notice, Snapshot
from companion.model.symbols import SYMBOLS
from companion.table import Table, countdown
from companion.timings import TICKING_SECONDS
from firmware.config import Settings
from firmware.config.overrides import Overrides
from firmware.devices import Speaker
from firmware.network.addresses import Invitation
from firmware.network.wifi import Wifi
from firmware.panel.draw.canvas import HEIGHT
from firmware.panel.draw.language import in_language
from firmware.panel.errands import Errand
from firmware.panel.input.gate import COUNTS, ONE_PRESS, SAVING, WAIT_FOR_IT, Gate
from firmware.panel.input.gestures import Gesture
from firmware.panel.input.keymap import Press, press_for
from firmware.panel.menus.main import Menus, Retell
from firmware.panel.modes.approval import AwaitingApproval
from firmware.panel.modes.at_rest import mode_at_rest
from firmware.panel.modes.menu import Back, Change, Menu
from firmware.panel.modes.mode import Mode, Work
from firmware.panel.playback.banner import Banner
from firmware.panel.playback.pictures import Pictures
from firmware.panel.playback.scenes import READING_SECONDS, Frame, Scene
from firmware.panel.playback.voice import Voice
from firmware.panel.screens import stage
from firmware.panel.screens.hands import Hands

NOTICE_SECONDS = 20.0


class Controller:
    """The box's modes, and the gate, pictures and voice that they share."""

    def __init__(
        self,
        table: Table,
        hands: Hands,
        play_cue: Callable[[str], None],
        power_off: Callable[[], None] | None,
        wifi: Wifi | None = None,
        language: str = ENGLISH,
        speaker: Speaker | None = None,
        overrides: Overrides | None = None,
    ) -> None:
        self.table, self._play_cue, self._language = table, play_cue, language
        overrides = overrides or Overrides(Settings(), is_stored=False)
        self.menus = Menus(table, power_off, wifi, language, overrides)
        self.pictures = Pictures(table.snapshot, hands, self._beep)
        self.scene_queue = self.pictures.scene_queue
        self.voice = Voice(speaker, self.shown, self.language, overrides)
        self._gate, self.banner = Gate(), Banner()
        self.one_button = hands.one_button
        self.invite: Callable[[], Invitation] = Invitation
        self.send: Callable[[Errand], None] = self._run_here
        self.held_since: float | None = None  # of the big button
        self.holds_for_the_menu = False
        self.now = self.touched_at = 0.0
        self.opened: list[Mode] = []
        self.working: Mode | None = None
        self._confirming: AwaitingApproval | None = None
        self.resting = mode_at_rest(self.shown, self.now)
        self._chosen: Mode | None = None  # whose lit answer counts once the hold ends
        self._reel_began: float | None = None  # while it turns with no number yet

    @property
    def mode(self) -> Mode:
        return self.working or self._confirming or (self.opened or [self.resting])[-1]

    @property
    def shown(self) -> Snapshot:
        return self.pictures.shown

    @property
    def hands(self) -> Hands:
        return self.pictures.hands

    @property
    def language(self) -> str:
        return self.shown.preferences.language or self._language

    @property
    def banner_bottom(self) -> int:
        return stage.BOTTOM if self.mode.shows_scores else HEIGHT

    @property
    def forgets_at(self) -> float:
        return self.touched_at + self.mode.patience

    def tick(self, now: float) -> None:
        while now >= self.forgets_at:
            if self.mode.takes_buttons:  # each of its questions has its own wait
                self.touched_at = now
            self.mode.forget(self)
        if now >= self.voice.reminds_at:
            self.voice.remind(is_at_rest=not self.opened and not self.mode.covers)

    def frame(self, now: float) -> Frame:
        with in_language(self.language):
            is_covered = self.mode.covers and bool(self.working or not self.scene_queue.is_spinning)
            scene = self.pictures.scene(now, is_covered)
            if not self.scene_queue.is_spinning:
                self.voice.reel_has_landed()
                self.voice.pick(self.mode.words(self))
            return self.banner.over(scene or self.mode.draw(self, now), now, self.banner_bottom)

    def see(self, snapshot: Snapshot, now: float) -> None:
        before = self.shown
        if snapshot.serial <= before.serial:
            return
        self.now = now
        self.pictures.see(snapshot)
        self.voice.see(self.shown, self.language)
        with in_language(self.language):
            if snapshot.revision != before.revision or snapshot.change == "spinner":
                self._table_changed(before)
            elif type(mode := mode_at_rest(snapshot, now)) is not type(self.resting):
                self.resting = mode
            if (snapshot.preferences, snapshot.playing) != (before.preferences, before.playing):
                self._close_stale_menus()
            if (proposal := snapshot.proposal) is not before.proposal:
                self._confirming = AwaitingApproval(proposal, now) if proposal else None
                self.holds_for_the_menu = False
                if proposal:
                    self.cue("skip")
            if _is_a_last_second(snapshot, before):
                self.cue("tick")
            if snapshot.introductions != before.introductions:
                self._introduce(snapshot.preferences)
            self._warn_of(set(snapshot.notices) - set(before.notices), 2 * READING_SECONDS)

    def show_notices(self, now: float) -> None:
        """What went wrong at start-up, for long enough to read."""
        self.now, self.resting = now, mode_at_rest(self.shown, now)
        with in_language(self.language):
            self._warn_of(self.shown.notices, NOTICE_SECONDS)

    def woke(self, now: float) -> None:
        self._gate.woke(now)

    def button_went_down(self, button: str, now: float) -> None:
        """For a mode that takes buttons. The rest of this burst must not reach the game."""
        self.now = self.touched_at = now
        self.mode.pressed(self, button)
        self._gate.woke(now)

    def handle(self, gesture: Gesture) -> None:
        now = self.now = gesture.at
        with in_language(self.language):
            self.pictures.catch_up(now)
            press = self._press_for(gesture)
            self.touched_at = now
            self.pictures.hints.pressed(now)
            self.voice.pressed(now)
            why_not = self._gate.pressed(press, gesture.kind)
            self.table.note_press()
            is_held = gesture.kind == "hold" and gesture.button == "main"
            self._chosen = self.mode if is_held and self.mode.chooses_on_release else None
            if self._chosen and not why_not:
                self.holds_for_the_menu = True
                self.remark(msg_as("oled", "Let go for OK."))
            else:
                self._chosen = None
                self._dispatch(press, why_not)

    def let_go(self, now: float) -> None:
        """The big button has come up."""
        chosen, self._chosen = self._chosen, None
        if chosen is self.mode:
            self.now = now
            with in_language(self.language):
                self._dispatch(Press("go", now), COUNTS)

    def cue(self, cue: str) -> None:
        self.voice.play(cue)
        self._beep(cue)

    def _beep(self, cue: str) -> None:
        if self.shown.preferences.sound and not self.voice.plays_sounds:
            self._play_cue(cue)

    def remark(self, text: str) -> None:
        self.banner.show(text, self.now)

    def refuse(self, why: str) -> None:
        self.remark(why)
        if why not in (WAIT_FOR_IT, ONE_PRESS, SAVING):  # those say all that is needed
            self.pictures.hints.refused(self.now)
        if not self.scene_queue.is_spinning:
            self.cue("error")

    def open(self, mode: Mode) -> None:
        self.opened.append(mode)

    def close(self, everything: bool = False) -> None:
        del self.opened[0 if everything else -1 :]

    def open_menu(self) -> None:
        """A game's timer pauses for it."""
        shown, hands, screens = self.shown, self.hands, len(self.opened)

        def opening() -> Back:
            now = countdown.pause_if_running(self.table) if shown.countdown else shown
            return Back(screens, self.menus.main(now, hands))

        self.follow(opening)

    def do(self, work: Work) -> None:
        (self.change if isinstance(work, Change) else self.follow)(work)

    def change(self, work: Work, reel: Scene | None = None, is_chosen: bool = False) -> None:
        """If the gate lets it. A `reel` turns at once, and lands on the stored number."""
        if why_not := self._gate.changes(self.now, bool(reel), is_chosen):
            self.refuse(why_not)
            return
        if reel:
            self._reel_began = self.now
            self.scene_queue.start([reel], self.now)
        self.send(Errand(work, self.language, self._done))

    def follow(self, work: Work) -> None:
        """Presses count for nothing until the work is done, and its result is on the screen."""
        self._gate.waits(self.now)
        self.send(Errand(work, self.language, self._done))

    def retell(self) -> None:
        self.pictures.retell(self.now)
        if playing := self.shown.playing:
            self.voice.say([*(event.text for event in playing.step.events), *reminder(playing)])

    def spend_burst(self, asks_for_another: bool = False) -> None:
        self._gate.spend_burst(self.now, asks_for_another)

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
        if (gesture.button, gesture.kind) == ("right", "repeat") and self.mode.offers_the_scores:
            return Press("scores", gesture.at)
        return press_for(gesture.button, gesture.kind, gesture.at, self.mode.digits_are_arrows)

    def _dispatch(self, press: Press, why_not: str) -> None:
        if press.action == "insist":
            if not why_not:
                self.mode.insist(self)
            self.holds_for_the_menu = False
        elif why_not:
            self.refuse(why_not)
        elif press.action == "scores":
            self.mode.handle(self, press)
        else:
            self.voice.hush()
            self.banner.make_way(press.at)
            self.scene_queue.make_way(press.at)
            self.mode.handle(self, press)

    def _done(self, errand: Errand, now: float) -> None:
        result, revision = errand.result, self.shown.revision
        self.now = self.touched_at = now
        try:
            self.see(result if isinstance(result, Snapshot) else self.table.snapshot, now)
        finally:
            self._gate.done(now)
        if self._reel_began is not None:  # no number came
            self._reel_began = None
            self.scene_queue.start([], now)
        with in_language(self.language):
            self._show(result)
            # A newer snapshot says why, if the table has moved on or cannot save.
            if errand.refusal and self.shown.revision == revision and not self.shown.unsaved:
                self.pictures.warn(msg_as("oled", "Sorry"), errand.refusal, READING_SECONDS, now)
                self.voice.say([errand.refusal])
        errand.raise_if_a_bug()

    def _show(self, result: object) -> None:
        if isinstance(result, Back):
            del self.opened[max(0, len(self.opened) - result.screens) :]
            result = result.then
        elif not isinstance(result, Mode | str):
            self.opened.clear()
        if isinstance(result, Mode):
            self.opened.append(result)
        elif isinstance(result, Retell):
            self.retell()
        elif isinstance(result, str):
            self.remark(result)

    def _table_changed(self, before: Snapshot) -> None:
        shown, now = self.shown, self.now
        began, self._reel_began = self._reel_began, None
        self.opened.clear()
        self.resting = mode_at_rest(shown, now, led=self._gate.is_half_entered(shown))
        self.pictures.tell(before, now, 0 if began is None else now - began)
        self._gate.table_changed(shown, now)
        self.voice.tell(now)

    def _introduce(self, preferences: Preferences) -> None:
        person = preferences.people[0]
        self.cue(person.symbol)
        self.voice.say(spoken_names(preferences, [person.name], [person.symbol or SYMBOLS[0]]))

    def _close_stale_menus(self) -> None:
        """Their rows were made from what a phone has now changed."""
        if not self._gate.is_waiting and any(isinstance(mode, Menu) for mode in self.opened[-1:]):
            self.opened.clear()

    def _warn_of(self, notices: Collection[Notice], seconds: float) -> None:
        for notice in reversed(self.shown.notices):
            if notice in notices and not notice.dismissible:
                self.pictures.warn(notice.headline, notice.text, seconds, self.now)


def _is_a_last_second(shown: Snapshot, before: Snapshot) -> bool:
    prompt, left = shown.playing.view.prompt if shown.playing else None, shown.countdown
    if not (prompt and prompt.timed and prompt.timed.is_shown and left and left.is_running):
        return False
    return left != before.countdown and left.seconds_left <= TICKING_SECONDS
