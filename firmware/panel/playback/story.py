"""Tells a step on the OLED: a picture for each event, and then the question."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby

from PIL.Image import Image

from companion.games.seats import pawns_lost, who
from companion.games.view import THEN, Event, Picture, Prompt
from companion.i18n import msg, msg_as, spelt
from companion.model.snapshot import Snapshot
from firmware.devices import HEADLINES
from firmware.panel.draw.icons import has_icon, icon
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import about
from firmware.panel.draw.text import RIGHT
from firmware.panel.playback.scenes import READING_SECONDS, TWINKLE_SECONDS, Scene, still
from firmware.panel.screens import finish, play, sentences, stage
from firmware.panel.screens.hands import Hands
from firmware.panel.screens.notes import Backdrop, Note, Page
from firmware.panel.screens.scoreboard import seat_asked

# How long a picture stays: of a pawn to move, of something else to do, and of mere news.
_MOVING_SECONDS, _DOING_SECONDS, _NEWS_SECONDS = 7.0, 2.5, 1.5


def events_of(snapshot: Snapshot) -> Sequence[Event]:
    """After Undo, the earlier step's orders have been carried out, and are not given again."""
    if snapshot.playing is None:
        return ()
    step = snapshot.playing.step
    if snapshot.change == "undo":
        text = msg("Undone: {step}", step=spelt(snapshot.undone))
    elif snapshot.change == "redo":
        text = msg("Redone: {step}", step=spelt(step.label))
    elif snapshot.change == "rewind":
        text = msg_as("oled", "The game is back as it was then.")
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
        if self._shown.change == "step" and self._has_its_number:
            self._seen.update(self._events)  # nothing may take the number off the screen
            return [still(0, partial(self.page, 0), _cue(self._events), must_be_seen=True)]
        prompt = self._playing.view.prompt
        if prompt and prompt.timed:  # the time left, or the call, must stay in sight
            return [still(0, partial(self.page, 0), _cue(self._events))]
        scenes = [scene for event in self._events for scene in self._pictured(event)]
        return [*scenes, *(self._calling() if self._playing.view.prompt else self._ending())]

    def in_sentences(self) -> list[Scene]:
        playing, prompt = self._playing, self._playing.view.prompt
        closing = playing.view.reason or ((prompt.text, prompt.hint) if prompt else ())
        scenes = []
        for event in (*self._events, *(Event(text) for text in closing if text)):
            behind, parts = sentences.announcing(playing, event, self._hands)
            scenes += self._in_turn(behind, [(part,) for part in parts], event.cue)
        return scenes

    @property
    def page_count(self) -> int:
        if self._playing.view.prompt is None:
            return len(finish.offers(self._playing, self._hands))
        return 2 + len(self._help)

    def page(self, number: int) -> Image:
        """At rest. The first is the question alone, and the others give help with it."""
        playing, prompt = self._playing, self._playing.view.prompt
        if prompt is None:
            return finish.winners(playing, finish.offers(playing, self._hands)[number])
        if number > 1:
            return self._beside_the_question.showing(self._help[number - 2])
        # At a count and on the last lap, a press means something that must be said.
        if number or prompt.suggested or prompt.spins_on:
            return play.with_help(playing, prompt, self._hands)
        # The one fault that play can make worse stays in sight.
        is_weak = any(notice.headline is HEADLINES["power"] for notice in self._shown.notices)
        return stage.asked(playing, prompt, HEADLINES["power"] if is_weak else "")

    @property
    def _has_its_number(self) -> bool:
        return stage.number_in_question(self._playing) is not None

    @cached_property
    def _beside_the_question(self) -> Backdrop:
        assert self._playing.view.prompt is not None
        return play.backdrop(self._playing, self._playing.view.prompt, self._hands)

    @cached_property
    def _help(self) -> list[Page]:
        prompt = self._playing.view.prompt
        if prompt is None:
            return []
        notes = (Note("", self._words(text)) for text in self._advice(prompt) if text)
        return [(part,) for note in notes for part in self._beside_the_question.parts(note)]

    def _advice(self, prompt: Prompt) -> Iterator[str]:
        view, hands = self._playing.view, self._hands
        if prompt.up_next is not None:
            return
        if not (prompt.opens_turn and prompt.usual and prompt.usual.spins):
            yield prompt.text
        yield prompt.hint
        for choice in prompt.choices:
            # Another spin than the usual one, which would otherwise cost the next child's turn.
            if choice.spins and choice is not prompt.usual and not hands.pad:
                yield (
                    hands.other(choice.label) if hands.lone else f"{RIGHT} {in_words(choice.label)}"
                )
        for remedy in view.remedies:
            yield msg_as("oled", "{remedy}? See Fix the table.", remedy=spelt(remedy.label))
        if view.board and view.turn in view.board.lost and prompt.opens_turn:
            yield pawns_lost(view.board.lost)
        if prompt.opens_turn:
            yield hands.way_to_the_menu()

    def _pictured(self, event: Event) -> Iterator[Scene]:
        playing, seconds = self._playing, _DOING_SECONDS if event.todo else _NEWS_SECONDS
        draws: list[Callable[[], Image]]
        if event.spin and self._has_its_number:
            return
        if event.spin:
            whose = event.picture or _player(event)
            draws = [partial(stage.number, playing, event.spin, whose)]
            seconds = _MOVING_SECONDS if event.todo and not event.picture else seconds
        elif event.icon == "turn" and event.seat is not None:
            return  # the next player's symbol says it
        elif event.picture or (has_icon(event.icon) and event.icon != "undo"):
            rows = _rows(event.picture or (*_player(event), event.icon))
            draws = [partial(stage.what_to_do, playing, row, event.headline) for row in rows]
        else:  # there is nothing to draw, so it takes words
            behind = stage.beside(playing, icon(event.icon, 2) if has_icon(event.icon) else None)
            parts = behind.parts(Note("", self._words(event.text)))
            draws, seconds = [partial(behind.showing, (part,)) for part in parts], _DOING_SECONDS
        for index, draw in enumerate(draws):
            show = partial(self._show, event, draw)
            yield _scene(seconds, show, "" if index else event.cue)

    def _show(self, event: Event, draw: Callable[[], Image]) -> Image:
        self._seen.add(event)
        return draw()

    def _in_turn(self, behind: Backdrop, pages: Sequence[Page], cue: str = "") -> list[Scene]:
        return [
            _scene(READING_SECONDS, partial(behind.showing, page), "" if index else cue)
            for index, page in enumerate(pages)
        ]

    def _calling(self) -> Iterator[Scene]:
        """As the next child's symbol comes up, so does their tune."""
        view, prompt = self._playing.view, self._playing.view.prompt
        is_a_turn = prompt and (prompt.opens_turn or prompt.up_next is not None)
        if is_a_turn and (seat := seat_asked(view)) is not None:
            yield still(0, partial(self.page, 0), self._playing.match.symbols[seat])

    def _ending(self) -> Iterator[Scene]:
        playing = self._playing
        yield Scene(
            2 * READING_SECONDS,
            lambda seconds: finish.cheering(playing, int(seconds / TWINKLE_SECONDS)),
            "win",
            must_be_seen=True,
            frame_seconds=TWINKLE_SECONDS,
        )
        behind = finish.scores_below(playing)
        for index, reason in enumerate(playing.view.reason):
            note = Note("crown" if index else "flag", self._words(reason))
            yield from self._in_turn(behind, behind.pages([note]))
        for seat in range(len(playing.praise)):
            yield still(READING_SECONDS, partial(finish.praise, playing, seat), must_be_seen=True)

    def _words(self, text: str) -> str:
        return about(self._playing.match, text)


def _scene(seconds: float, draw: Callable[[], Image], cue: str) -> Scene:
    return Scene(seconds, lambda _: draw(), cue, must_be_seen=True)


def _player(event: Event) -> Picture:
    return () if event.seat is None else (who(event.seat),)


def _rows(picture: Picture) -> list[Picture]:
    return [tuple(row) for is_break, row in groupby(picture, THEN.__eq__) if not is_break]


def _cue(events: Sequence[Event]) -> str:
    return next((event.cue for event in events if event.cue), "")
