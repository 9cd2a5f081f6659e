"""The two programs behind the speaker, each joined by a pipe that never blocks."""

import os
import subprocess
import time
from contextlib import suppress

from firmware.devices.audio.engines import WAV_HEADER_BYTES, Engine

AHEAD_SECONDS = 0.25  # this much is handed to the player early, and can no longer be cut short
_MOST_TEXT = 4000  # bytes; an empty pipe always takes this much at once


def _start(command: list[str], output: int) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command, bufsize=0, stdin=subprocess.PIPE, stdout=output, stderr=subprocess.DEVNULL
    )


def _stop(program: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), program:
        program.kill()


class Utterance:
    """An engine at work on one text. Its samples are taken as they come."""

    def __init__(self, engine: Engine, text: str, language: str, loudness: float) -> None:
        text = text.encode()[:_MOST_TEXT].decode(errors="ignore")
        arguments, words = engine.request(text, language, loudness)
        self._program = _start([engine.program, *arguments], subprocess.PIPE)
        self._header_left, self._samples, self._has_ended = WAV_HEADER_BYTES, b"", False
        assert self._program.stdin
        assert self._program.stdout
        os.set_blocking(self._program.stdout.fileno(), False)
        with suppress(OSError), self._program.stdin as to_the_engine:
            os.setpriority(os.PRIO_PROCESS, self._program.pid, 5)  # on one core, the reel is first
            to_the_engine.write(words.encode())

    @property
    def is_over(self) -> bool:
        return self._has_ended and self._ready < 2

    @property
    def _ready(self) -> int:
        """Pico ends by writing its header again, which would click, so that much is held back."""
        return max(0, len(self._samples) - WAV_HEADER_BYTES)

    def take(self, most_bytes: int) -> bytes:
        """Whole samples only, and none while the engine has none ready."""
        assert self._program.stdout
        if self._ready < most_bytes:
            fresh = self._program.stdout.read(65536)
            self._has_ended = fresh == b""
            self._samples += (fresh or b"")[self._header_left :]
            self._header_left = max(0, self._header_left - len(fresh or b""))
        size = min(most_bytes, self._ready) // 2 * 2
        taken, self._samples = self._samples[:size], self._samples[size:]
        return taken

    def close(self) -> None:
        _stop(self._program)


class Player:
    """aplay, which stays open between sounds, since a Zero is slow to start it."""

    def __init__(self, device: str, rate: int) -> None:
        self.rate, self.silent_from = rate, 0.0
        samples = ["--file-type=raw", "--format=S16_LE", f"--rate={rate}"]
        promptly = ["--period-time=50000", "--buffer-time=400000", "--start-delay=1"]
        command = ["aplay", "--quiet", f"--device={device}", *samples, *promptly]
        self._program = _start(command, subprocess.DEVNULL)
        assert self._program.stdin
        self._pipe = self._program.stdin.fileno()
        os.set_blocking(self._pipe, False)

    @property
    def room(self) -> int:
        """The bytes that it wants now."""
        ahead = max(0, self.silent_from - time.monotonic())
        return 2 * max(0, int((AHEAD_SECONDS - ahead) * self.rate))

    def write(self, samples: bytes) -> None:
        """Raises OSError if the program has died, or has hung for so long that its pipe is full."""
        if self._program.poll() is not None or os.write(self._pipe, samples) < len(samples):
            raise OSError("aplay takes no more sound")
        self.silent_from = max(self.silent_from, time.monotonic()) + len(samples) / 2 / self.rate

    def close(self) -> None:
        _stop(self._program)
