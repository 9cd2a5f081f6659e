"""Tells a step on the OLED: its announcements once, then what to do, beside the question."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby

from PIL.Image import Image

from companion.games.seats import pawns_lost
from companion.games.view import Event, Prompt
from companion.snapshot import Snapshot
from companion.words import say, say_as, spelt
from firmware.devices import HEADLINES
from firmware.panel.hands import Hands
from firmware.panel.language import spoken
from firmware.panel.names import sentence
from firmware.panel.ring import ring
from firmware.panel.scenes import READING_SECONDS, TWINKLE_SECONDS, Scene, still
from firmware.panel.screens import finish, play
from firmware.panel.screens.notes import Backdrop, Note, Page
from firmware.panel.text import RIGHT

LEARNING_STEPS = 8


def events_of(snapshot: Snapshot) -> Sequence[Event]:
    """After Undo, the earlier step's orders have been carried out, and are not given again."""
    if snapshot.playing is None:
        return ()
    step = snapshot.playing.step
    if snapshot.change == "undo":
        text = say("Undone: {step}", step=spelt(snapshot.undone))
    elif snapshot.change == "redo":
        text = say("Redone: {step}", step=spelt(step.label))
    elif snapshot.change == "rewind":
        text = say_as("oled", "The game is back as it was then.")
    else:
        return step.events
    return (Event(text, icon="undo", cue="undo", todo=True),)


class Story:
    def __init__(
        self, shown: Snapshot, hands: Hands, events: Sequence[Event], seen: set[Event]
    ) -> None:
        """Each event is added to `seen` as it reaches the screen."""
        assert shown.playing is not None
        self._shown, self._playing, self._hands = shown, shown.playing, hands
        self._events, self._seen = events, seen

    def scenes(self) -> list[Scene]:
        """Every event in its order, unless all of them will stay beside the question anyway."""
        prompt = self._playing.view.prompt
        if prompt is None:
            return [*self._ending()]
        lesson = self._lesson(prompt)
        if not lesson and all(e.todo and not self._needs_a_screen(e) for e in self._events):
            return [still(0, partial(self.page, 0), _cue(self._events), must_be_seen=True)]
        scenes: list[Scene] = []
        for alone, group in groupby(self._events, self._needs_a_screen):
            events = list(group)
            if alone:
                scenes += (scene for event in events for scene in self._announced(event))
            else:
                pages = self._backdrop.pages(map(self._note, events))
                scenes += self._told(self._backdrop, pages, _cue(events))
        return scenes + self._told(self._backdrop, self._backdrop.pages(lesson), "")

    @property
    def page_count(self) -> int:
        return max(1, len(self._pages))

    def page(self, number: int) -> Image:
        """The question at rest."""
        prompt, hands = self._playing.view.prompt, self._hands
        if prompt is None:
            return finish.winners(self._playing, pad=hands.pad)
        if self._pages:
            return self._show(self._backdrop, self._pages[number])
        if prompt.usual and not (hands.pad and len(prompt.choices) > 1):
            return play.turn(self._playing, prompt, prompt.usual, hands.one_button, hands.pad)
        return self._backdrop.showing(())

    @cached_property
    def _backdrop(self) -> Backdrop:
        view = self._playing.view
        if view.prompt is None:
            return finish.scores_below(self._playing)
        answers = ring(view.prompt, self._hands.one_button, view.remedies)
        return play.backdrop(self._playing, view.prompt, answers, self._hands)

    @cached_property
    def _pages(self) -> list[Page]:
        prompt = self._playing.view.prompt
        if prompt is None:
            return []
        notes = [self._note(event) for event in self._events if event.todo]
        notes += self._reminders(prompt)
        if not prompt.usual and (prompt.closing or not notes):
            notes.append(Note("", self._words(prompt.text)))
        return self._backdrop.pages(notes)

    def _lesson(self, prompt: Prompt) -> list[Note]:
        """A hint that would clutter every turn is given in the first few only."""
        is_due = prompt.hint and prompt.opens_turn and 0 < self._playing.step.depth < LEARNING_STEPS
        return [Note("", self._words(prompt.hint))] if is_due else []

    def _reminders(self, prompt: Prompt) -> Iterator[Note]:
        view, hands = self._playing.view, self._hands
        if prompt.hint and (not prompt.opens_turn or self._playing.step.depth == 0):
            yield Note("", self._words(prompt.hint))
        for choice in prompt.choices:
            # Another spin than the usual one, which would otherwise cost the next child's turn.
            if choice.spins and choice is not prompt.usual and not hands.pad:
                label = self._words(choice.label)
                way = hands.other(label) if hands.lone else f"{RIGHT} {label}"
                yield Note(choice.icon, way)
        for remedy in view.remedies:
            text = say_as("oled", "{remedy}? See Fix.", remedy=spelt(remedy.label))
            yield Note(remedy.icon, self._words(text))
        if view.board and view.turn in view.board.lost and prompt.opens_turn:
            yield Note("unsure", self._words(pawns_lost(view.board.lost)))
        for notice in self._shown.notices:
            if notice.headline is HEADLINES["power"]:  # the one fault that play can make worse
                yield Note("warning", spoken(notice.headline))

    def _needs_a_screen(self, event: Event) -> bool:
        note = self._note(event)
        return bool(event.headline) or self._backdrop.parts(note) != [note]

    def _announced(self, event: Event) -> list[Scene]:
        stage, parts = play.announcing(self._playing, event, self._hands)
        return self._told(stage, [(part,) for part in parts], event.cue)

    def _told(self, behind: Backdrop, pages: list[Page], cue: str) -> list[Scene]:
        draws = (partial(self._show, behind, page) for page in pages)
        return [
            replace(still(READING_SECONDS, draw, "" if index else cue, True), offers_the_tap=True)
            for index, draw in enumerate(draws)
        ]

    def _show(self, behind: Backdrop, page: Page) -> Image:
        self._seen.update(note.event for note in page if note.event)
        return behind.showing(page)

    def _ending(self) -> Iterator[Scene]:
        playing, pad = self._playing, self._hands.pad
        for event in self._events:
            if event.todo or event.headline:
                yield from self._announced(event)
        yield Scene(
            1.5 * READING_SECONDS,
            lambda seconds: finish.winners(playing, int(seconds / TWINKLE_SECONDS), pad),
            "win",
            must_be_seen=True,
            frame_seconds=TWINKLE_SECONDS,
        )
        plain = [event.text for event in self._events if not (event.todo or event.headline)]
        for index, reason in enumerate(playing.view.reason or plain):
            pages = self._backdrop.pages([Note("crown" if index else "flag", self._words(reason))])
            yield from self._told(self._backdrop, pages, "")
        for seat in range(len(playing.praise)):
            yield still(READING_SECONDS, partial(finish.praise, playing, seat), must_be_seen=True)

    def _note(self, event: Event) -> Note:
        return Note(event.icon, self._words(event.text), event)

    def _words(self, text: str) -> str:
        return sentence(text, self._playing.match.names)


def _cue(events: Sequence[Event]) -> str:
    return next((event.cue for event in events if event.cue), "")
