"""Decides when the box speaks. What it says is in `companion.audio`, and in each mode's words."""

import re
from collections.abc import Sequence

from companion.audio import speech
from companion.games.seats import who
from companion.model.snapshot import Snapshot
from firmware.config.overrides import Overrides
from firmware.devices import Speaker
from firmware.panel.draw.language import in_words
from firmware.panel.draw.names import about
from firmware.panel.playback.scenes import NEVER

_REMINDER_SECONDS = 40.0
_PICTURES = re.compile("[\ue000-\uf8ff]")


class Voice:
    """Says each change aloud, reads out what is picked, and reminds a child who has stalled."""

    def __init__(
        self, speaker: Speaker | None, shown: Snapshot, language: str, overrides: Overrides
    ) -> None:
        self._speaker, self._overrides = speaker, overrides
        self._shown, self._language = shown, language
        self._after_the_reel: Sequence[str] = ()
        self._picked: Sequence[str] = ()
        self.reminds_at = NEVER

    @property
    def volume(self) -> int:
        return self._overrides.in_force.voice.volume

    def see(self, shown: Snapshot, language: str) -> None:
        self._shown, self._language = shown, language

    def tell(self, now: float) -> None:
        """The change that was just seen."""
        lines, self._picked = speech.script(self._shown), ()
        self._after_the_reel = lines if self._shown.spun else ()
        self.reminds_at = now + _REMINDER_SECONDS
        if not self._shown.spun:
            self.say(lines)
        elif self._speaker and self.volume:
            self._speaker.get_ready(self._language, self.volume)

    def reel_has_landed(self) -> None:
        lines, self._after_the_reel = self._after_the_reel, ()
        self.say(lines)

    def pressed(self, now: float) -> None:
        if self.reminds_at != NEVER:
            self.reminds_at = now + _REMINDER_SECONDS

    def remind(self, is_at_rest: bool) -> None:
        """Once for each step."""
        self.reminds_at = NEVER
        if is_at_rest and self._shown.playing and self._shown.spinner is None:
            self.say(speech.reminder(self._shown.playing))

    def pick(self, lines: Sequence[str]) -> None:
        """What a mode has under its cursor. Whatever it said a moment ago is left out."""
        if lines != self._picked:
            news = [line for line in lines[:-1] if line not in self._picked] + [*lines[-1:]]
            self._picked = lines
            self.say(news)

    def say(self, lines: Sequence[str]) -> None:
        if not (self._speaker and self.volume and lines):
            return
        plain = [self._unmarked(line) if _PICTURES.search(line) else line for line in lines]
        if text := speech.to_say(self._shown, plain, self._language):
            self._speaker.say(text, self._language, self.volume)

    def _unmarked(self, line: str) -> str:
        """A menu's row has its players set as symbols and shortened names already."""
        line, playing = in_words(line), self._shown.playing
        for seat in range(len(playing.match.names)) if playing else ():
            assert playing is not None
            line = line.replace(about(playing.match, who(seat)), who(seat))
        return line
