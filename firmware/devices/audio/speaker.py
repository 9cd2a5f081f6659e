"""The box's voice and sounds, through ALSA. A missing or failing part costs only the sound."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

from companion.audio import sounds
from firmware.devices.audio.cards import Card, find_card, turn_up
from firmware.devices.audio.engines import PICO, engine_for
from firmware.devices.audio.pipes import Player, Utterance

log = logging.getLogger(__name__)

LOUDNESS = (0, 0.15, 0.3, 0.6, 0.8, 1.0)  # by volume
# In seconds.
_TOP_UP, _LOOK_FOR_A_CARD = 0.05, 5.0
_ASLEEP_AFTER, LEAD_IN = 2.0, 0.35  # a USB speaker that has dozed off swallows this much
_TAIL = 0.1  # of silence, since aplay holds back an unfinished period
_CLOSE_AFTER = 30.0  # of silence, or of waiting for an engine
_FAINT_HUM = b"\x08\x00" * 40 + b"\xf8\xff" * 40  # pure silence would not wake it


class AlsaSpeaker:
    """Plays the sounds first and then the speech, on a thread of its own."""

    def __init__(self, named: str, heard_note: Path) -> None:
        """The `heard_note` names the card that someone has said they heard."""
        self._named, self._heard_note = named, heard_note
        self.card: Card | None = None
        self.has_failed = self._was_heard = self._has_complained = False
        self._wishes: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._player: Player | None = None
        self._rate, self._sounds = PICO.rate, b""
        self._utterance: Utterance | None = None
        self._waiting_text = ""  # of an utterance that is ready, but not yet to be heard
        self._needs_a_tail, self._active_at = False, 0.0
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    @property
    def was_heard(self) -> bool:
        return bool(self.card and self._was_heard)

    @property
    def plays_sounds(self) -> bool:
        """The jack may be empty, so the buzzer keeps the sounds until someone has heard it."""
        card = self.card
        return bool(card and (card.was_added or self._was_heard) and not self.has_failed)

    def note_heard(self, was_heard: bool) -> None:
        self._was_heard = was_heard
        with suppress(OSError):
            self._heard_note.write_text(self.card.id if self.card and was_heard else "")

    def say(self, text: str, language: str, volume: int) -> None:
        self._wishes.put(partial(self._speak, text, language, volume, waits=False))

    def get_ready(self, text: str, language: str, volume: int) -> None:
        self._wishes.put(partial(self._speak, text, language, volume, waits=True))

    def play(self, sound: str, volume: int) -> None:
        self._wishes.put(partial(self._add_sound, sound, volume))

    def hush(self) -> None:
        self._wishes.put(self._drop_everything)

    def close(self) -> None:
        self._wishes.put(None)
        self._thread.join(0.5)

    def _run(self) -> None:
        wish: Callable[[], None] | None = self._rest
        while wish:
            try:
                wish()
                if self._wishes.empty():
                    self._top_up()
            except OSError as error:
                self._give_up(error)
            is_busy = self._sounds or self._needs_a_tail or self._is_speaking
            try:
                wish = self._wishes.get(timeout=_TOP_UP if is_busy else _LOOK_FOR_A_CARD)
            except Empty:
                wish = self._rest
        self._drop_everything()
        self._close_the_player()

    @property
    def _is_speaking(self) -> bool:
        return bool(self._utterance and not self._waiting_text)

    def _rest(self) -> None:
        """A speaker may be plugged in at any time."""
        if time.monotonic() > self._active_at + _CLOSE_AFTER:
            self._drop_everything()
            self._close_the_player()
        if not (self._sounds or self._utterance) and (card := find_card(self._named)) != self.card:
            self._close_the_player()
            self._was_heard = self.has_failed = False
            if card:
                turn_up(card)
                with suppress(OSError):
                    self._was_heard = self._heard_note.read_text(errors="replace") == card.id
            self.card = card

    def _speak(self, text: str, language: str, volume: int, waits: bool) -> None:
        self._active_at = time.monotonic()
        is_ready, self._waiting_text = text == self._waiting_text, text if waits else ""
        if is_ready and self._utterance:
            return
        self._drop_the_speech()
        if self.card and (engine := engine_for(language)):
            if engine.rate != self._rate:
                self._rate, self._sounds = engine.rate, b""
                self._close_the_player()
            try:
                self._utterance = Utterance(engine, text, language, LOUDNESS[volume])
            except OSError as error:
                self._complain(error)
        elif self.card:
            self._complain(OSError("neither pico2wave nor espeak-ng is installed"))

    def _add_sound(self, sound: str, volume: int) -> None:
        if self.card and sound in sounds.SOUNDS and not self._is_speaking:
            self._active_at = time.monotonic()
            if sound == sounds.REEL:  # its ticks wake the speaker, and must keep time
                self._open().write(b"")
            self._sounds += sounds.samples(sound, self._rate, LOUDNESS[volume])

    def _top_up(self) -> None:
        if not (self._sounds or self._is_speaking or self._needs_a_tail):
            return
        player = self._open()
        if time.monotonic() > player.silent_from + _ASLEEP_AFTER and not self._needs_a_tail:
            self._sounds = _FAINT_HUM * int(LEAD_IN * self._rate / 80) + self._sounds
        room = player.room
        samples, self._sounds = self._sounds[:room], self._sounds[room:]
        if self._utterance and self._is_speaking and len(samples) < room:
            samples += self._utterance.take(room - len(samples))
            if self._utterance.is_over:
                self._drop_the_speech()
        if samples:
            player.write(samples)
            self._needs_a_tail, self._active_at = True, time.monotonic()
        elif room and not (self._sounds or self._is_speaking):
            player.write(bytes(2 * int(_TAIL * self._rate)))
            self._needs_a_tail = self.has_failed = False

    def _open(self) -> Player:
        assert self.card is not None
        self._player = self._player or Player(self.card.device, self._rate)
        return self._player

    def _give_up(self, error: OSError) -> None:
        self.has_failed = True
        self._drop_everything()
        self._close_the_player()
        self._complain(error)

    def _complain(self, error: OSError) -> None:
        if not self._has_complained:
            log.warning("The box cannot speak, and plays on without: %s", error)
        self._has_complained = True

    def _drop_everything(self) -> None:
        self._sounds, self._waiting_text = b"", ""
        self._drop_the_speech()

    def _drop_the_speech(self) -> None:
        if utterance := self._utterance:
            self._utterance = None
            utterance.close()

    def _close_the_player(self) -> None:
        self._needs_a_tail = False
        if player := self._player:
            self._player = None
            player.close()
