"""Short tunes on a passive buzzer, played on a thread of their own."""

import logging
import queue
import threading
from typing import Any

from companion.audio.tunes import A5, C5, C6, C7, CUES, D6, E5, E6, G5, G6, REST
from firmware.devices.gpio.buzzer_pin import voice_on

__all__ = ["A5", "C5", "C6", "C7", "CUES", "D6", "E5", "E6", "G5", "G6", "REST", "Buzzer"]

log = logging.getLogger(__name__)

_MOST_WAITING = 3  # beyond this, the sound would lag behind the game


class Buzzer:
    def __init__(self, pin: int, factory: Any) -> None:
        self._voice = voice_on(pin, factory)
        self._waiting: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._playing = False
        self._complained = False
        self._thread = threading.Thread(target=self._run, name="buzzer", daemon=True)
        self._thread.start()

    def play(self, cue: str) -> None:
        ahead = self._waiting.qsize()
        if cue == "tick" and (ahead or self._playing):
            return  # a late tick is worse than none
        if cue in CUES and ahead < _MOST_WAITING:
            self._waiting.put(cue)

    def close(self) -> None:
        self._closing.set()
        self._waiting.put("")
        self._thread.join()
        self._voice.close()

    def _run(self) -> None:
        while (cue := self._waiting.get()) and not self._closing.is_set():
            self._playing = True
            try:
                for pitch, milliseconds in CUES[cue]:
                    if not self._closing.is_set():
                        self._voice.sound(pitch, milliseconds / 1000, self._closing)
            except Exception:
                if not self._complained:
                    log.exception("The buzzer failed; the game goes on without it.")
                self._complained = True
            self._playing = False
