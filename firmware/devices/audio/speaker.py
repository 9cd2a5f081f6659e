"""The voice: espeak-ng, played through ALSA. A missing or failing speaker holds nothing up."""

import logging
import os
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue

log = logging.getLogger(__name__)

SOUND_CARDS = Path("/sys/class/sound")
_AMPLITUDES = (0, 12, 30, 60, 100, 160)  # by volume; espeak-ng distorts near its limit of 200
_LONGEST_SECONDS = 60.0  # a player that takes longer has hung
_MOST_BYTES = 4000  # an empty pipe always takes this much at once
_KEPT = 16


@dataclass(frozen=True)
class Said:
    number: int  # counted from 1
    text: str
    language: str


class Transcript:
    """The virtual box's speaker, which a page reads aloud."""

    def __init__(self) -> None:
        self.said: Sequence[Said] = ()

    def say(self, text: str, language: str, volume: int) -> None:
        number = self.said[-1].number + 1 if self.said else 1
        self.said = (*self.said[1 - _KEPT :], Said(number, text, language))

    def get_ready(self, language: str, volume: int) -> None:
        return


def find_speaker(named: str = "auto") -> str | None:
    """An ALSA device. A USB one comes before the Pi's own jack, and HDMI never counts."""
    if named != "auto":
        return None if named == "none" else named
    cards = []
    for card in SOUND_CARDS.glob("card[0-9]*"):
        number = card.name.removeprefix("card")
        with suppress(OSError):  # unplugged this instant
            name, plays = (card / "id").read_text().lower(), any(card.glob("pcmC*p"))
            is_usb = "/usb" in str(card.resolve())
            cards.append((plays and "hdmi" not in name, is_usb, f"plughw:{number}"))
    usable, _, device = max(cards, default=(True, False, "default"))
    return device if usable else None


class Sentence:
    """Both programs start at once and wait for the text, since a Zero is slow to start them."""

    def __init__(self, device: str, language: str, volume: int) -> None:
        self.voice = (language, volume)
        self._programs: list[subprocess.Popen[bytes]] = []
        speak = ["espeak-ng", "--stdin", "--stdout", "-b1", "-z", "-v", language]
        try:
            speaking = self._start([*speak, "-a", str(_AMPLITUDES[volume])], subprocess.PIPE)
            assert speaking.stdout
            with speaking.stdout:
                self._start(["aplay", "--quiet", f"--device={device}"], speaking.stdout.fileno())
        except OSError:
            self.cut_off()
            raise

    def say(self, text: str) -> None:
        """On its input, text cannot be taken for an option."""
        words = self._programs[0].stdin
        assert words
        with suppress(BrokenPipeError), words:
            words.write(text.encode()[:_MOST_BYTES])

    def was_heard(self, within: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            return not any(program.wait(within) for program in reversed(self._programs))
        return False

    def cut_off(self) -> None:
        for program in self._programs:
            with suppress(OSError), program:
                program.kill()

    def _start(self, command: list[str], source: int) -> subprocess.Popen[bytes]:
        is_first = not self._programs
        sink = subprocess.PIPE if is_first else subprocess.DEVNULL
        program = subprocess.Popen(command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL)
        self._programs.append(program)
        with suppress(OSError):  # on one core, the reel comes first
            os.setpriority(os.PRIO_PROCESS, program.pid, 5)
        return program


class AlsaSpeaker:
    """It looks for the speaker before each sentence, so one can be plugged in at any time."""

    def __init__(self, named: str = "auto") -> None:
        self._named, self._has_complained = named, False
        self._wishes: SimpleQueue[tuple[str | None, str, int] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def say(self, text: str, language: str, volume: int) -> None:
        self._wishes.put((text, language, volume))

    def get_ready(self, language: str, volume: int) -> None:
        self._wishes.put((None, language, volume))

    def close(self) -> None:
        self._wishes.put(None)
        self._thread.join(0.5)

    def _run(self) -> None:
        sentence, is_waiting = None, False
        while True:
            try:
                wish = self._wishes.get(timeout=_LONGEST_SECONDS if sentence else None)
            except Empty:
                wish = ("", "", 0)
            if wish and not self._wishes.empty():
                continue
            if sentence and not (wish and is_waiting and sentence.voice == wish[1:]):
                sentence.cut_off()
                sentence = None
            if wish is None:
                return
            text, language, volume = wish
            sentence, is_waiting = sentence or self._begin(language, volume), text is None
            if sentence and text:
                sentence.say(text)

    def _begin(self, language: str, volume: int) -> Sentence | None:
        try:
            device = find_speaker(self._named) if volume else None
            return Sentence(device, language, volume) if device else None
        except OSError as error:
            if not self._has_complained:
                log.warning("The box cannot speak, and plays on without: %s", error)
            self._has_complained = True
            return None
