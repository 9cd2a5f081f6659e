"""Decides when the box speaks. What it says is in `companion.audio`, and in each mode's words."""

import re
from collections.abc import Sequence

from companion.audio import speech
from companion.audio.sounds import REEL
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

    @property
    def plays_sounds(self) -> bool:
        """The buzzer rests while it does."""
        return bool(self._speaker and self.volume and self._speaker.plays_sounds)

    def tell(self, now: float) -> None:
        """The change that was just seen. Whatever was still being said is out of date."""
        shown, self._picked = self._shown, ()
        lines = speech.script(shown)
        self._after_the_reel = lines if shown.spun else ()
        self.reminds_at = now + _REMINDER_SECONDS
        self.hush()
        for sound in sounds_of(shown):
            self.play(sound)
        if not shown.spun:
            self.say(lines)
        elif self._speaker and self.volume and lines:
            self._speaker.get_ready(self._as_text(lines), self._language, self.volume)

    def play(self, sound: str) -> None:
        if self._speaker and self.plays_sounds:
            self._speaker.play(sound, self.volume)

    def hush(self) -> None:
        if self._speaker:
            self._speaker.hush()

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
        if self._speaker and self.volume and (text := self._as_text(lines)):
            self._speaker.say(text, self._language, self.volume)

    def _as_text(self, lines: Sequence[str]) -> str:
        plain = [self._unmarked(line) if _PICTURES.search(line) else line for line in lines]
        return speech.to_say(self._shown, plain, self._language) if plain else ""

    def _unmarked(self, line: str) -> str:
        """A menu's row has its players set as symbols and shortened names already."""
        line, playing = in_words(line), self._shown.playing
        for seat in range(len(playing.match.names)) if playing else ():
            assert playing is not None
            line = line.replace(about(playing.match, who(seat)), who(seat))
        return line


def sounds_of(shown: Snapshot) -> list[str]:
    """What the speaker plays before it talks: few enough to leave the words on time."""
    if shown.spun:
        return [REEL]
    if shown.change in ("undo", "redo", "rewind"):
        return ["undo"]
    if shown.playing is None or shown.change not in ("start", "step"):
        return []
    cues = [event.cue for event in shown.playing.step.events if event.cue]
    if shown.playing.view.winners:
        return [*cues[:1], "win"]
    return [*cues[:1], *[cue for cue in cues[1:] if cue in ("summon", "steal")][:1]]
