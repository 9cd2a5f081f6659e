"""What the OLED tells by itself as the table changes: the reel, announcements and warnings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from companion.games.view import Event
from companion.model.snapshot import Snapshot
from firmware.panel.draw.names import about
from firmware.panel.playback.hints import LEFT_ALONE_SECONDS, Hints
from firmware.panel.playback.scene_queue import SceneQueue, what_happened
from firmware.panel.playback.scenes import (
    NEVER,
    READING_SECONDS,
    Frame,
    Scene,
    in_turn,
    pages,
    reel_for,
)
from firmware.panel.playback.story import Story, events_of
from firmware.panel.screens.hands import Hands
from firmware.panel.screens.notices import trouble_pages

_HELP_SECONDS = 4.0


class Pictures:
    def __init__(self, shown: Snapshot, hands: Hands, play_cue: Callable[[str], None]) -> None:
        self.scene_queue = SceneQueue(play_cue)
        self.shown, self.hands, self.hints = shown, hands, Hints()
        self._events: Sequence[Event] = shown.playing.step.events if shown.playing else ()
        self._seen: set[Event] = set()
        self._story: Story | None = None
        self._rested_at = NEVER  # until the first frame
        self._is_covered = False
        self._sentences: list[Scene] = []

    def use(self, hands: Hands) -> None:
        self.hands, self._story = hands, None

    def see(self, snapshot: Snapshot) -> None:
        self.shown, self._story = _with_its_change(snapshot, self.shown), None

    def tell(self, before: Snapshot, now: float, turned: float) -> None:
        """The change that was just seen. The reel may have `turned` for some seconds already."""
        shown = self.shown
        if shown.revision != before.revision:
            # Only by the very next step: after any other change, an order may name a lost seat.
            is_overtaken = shown.change == "step" and not shown.spun and _follows(shown, before)
            self._events = (*(self._unseen(before) if is_overtaken else ()), *events_of(shown))
            self._seen = set()
        story = self._told() if shown.playing else None
        self.scene_queue.start(
            reel_for(shown, before, turned), now, partial(what_happened, shown, story)
        )
        self._rested_at = now

    def retell(self, now: float) -> None:
        """Asked for again, it moves on to the next sentence."""
        if self.scene_queue.is_playing(self._sentences):
            self.scene_queue.skip(now)
        elif playing := self.shown.playing:
            self._events, self._story = playing.step.events, None
            self._sentences = self._told().in_sentences()
            self.scene_queue.start(self._sentences, now)
        self._rested_at = now

    def warn(self, headline: str, text: str, seconds: float, now: float) -> None:
        playing = self.shown.playing
        screens = trouble_pages(headline, about(playing.match, text) if playing else text)
        each = max(READING_SECONDS, seconds / len(screens))
        self.scene_queue.interject(pages(screens, each, "error"), now)

    def catch_up(self, now: float) -> None:
        if not self._is_covered:
            self.scene_queue.advance(now)

    def scene(self, now: float, is_covered: bool) -> Frame | None:
        """Nothing is told under a menu, and so nothing is missed."""
        if self._is_covered and not is_covered:
            self.scene_queue.resume(now)
            self._rested_at = now
        self._is_covered = is_covered
        frame = None if is_covered else self.scene_queue.frame(now)
        self._rested_at = frame[1] if frame else min(self._rested_at, now)
        return frame

    def page(self, count: int, now: float, each: float = READING_SECONDS) -> tuple[int, float]:
        """Which page of a resting screen is up, and when the next is."""
        return in_turn(count, self._rested_at, now, each)

    def at_rest(self, now: float) -> Frame:
        """The question, with help if that is due, or the winners."""
        story, (since, changes_at) = self._told(), self.help_since(now)
        is_over = self.shown.playing and self.shown.playing.view.prompt is None
        if is_over and now < self._rested_at + LEFT_ALONE_SECONDS:
            page, turns_at = self.page(story.page_count, now, _HELP_SECONDS)
            return story.page(page), turns_at
        if since is None:
            return story.page(0), changes_at
        page, turns_at = in_turn(story.page_count - 1, since, now, _HELP_SECONDS)
        return story.page(1 + page), min(changes_at, turns_at)

    def help_since(self, now: float) -> tuple[float | None, float]:
        """None while no hints are due; and when that changes."""
        playing = self.shown.playing
        if not (playing and playing.view.prompt):
            return None, NEVER
        return self.hints.due(playing, min(self._rested_at, now), now)

    def _told(self) -> Story:
        if self._story is None:
            self._story = Story(self.shown, self.hands, self._events, self._seen)
        return self._story

    def _unseen(self, before: Snapshot) -> list[Event]:
        """What there was to do on the table, if the next child pressed before it was shown."""
        playing = before.playing
        is_over = not (self.shown.playing and self.shown.playing.view.prompt)
        if is_over or not (playing and playing.view.prompt and playing.view.prompt.opens_turn):
            return []
        orders = (e for e in playing.step.events if e.todo and not e.spin and e in self._events)
        return [order for order in orders if order not in self._seen]


def _with_its_change(snapshot: Snapshot, before: Snapshot) -> Snapshot:
    """A notice can be published so soon after a step that the step's own snapshot is missed."""
    if snapshot.change != "other" or snapshot.revision == before.revision:
        return snapshot
    if snapshot.undone:
        return replace(snapshot, change="undo")
    return replace(snapshot, change="step") if _follows(snapshot, before) else snapshot


def _follows(snapshot: Snapshot, before: Snapshot) -> bool:
    now, then = snapshot.playing, before.playing
    return bool(now and then and now.step.parent == then.step.id)
