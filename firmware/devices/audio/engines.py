"""The programs that turn text into speech. Each reads text, and writes a WAV of mono samples."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

WAV_HEADER_BYTES = 44


@dataclass(frozen=True)
class Engine:
    """Text goes to its input, where it cannot be taken for an option."""

    name: str
    program: str
    rate: int
    # Given the text, the language and a loudness from 0 to 1: the arguments, and the input.
    request: Callable[[str, str, float], tuple[list[str], str]]


_PICO_VOICES = {"en": "en-GB", "de": "de-DE", "fr": "fr-FR", "es": "es-ES", "it": "it-IT"}


@cache
def _folder_with_a_link() -> TemporaryDirectory[str]:
    """pico2wave writes only to a name that ends in .wav."""
    folder = TemporaryDirectory(prefix="spinbox-voice-")
    Path(folder.name, "out.wav").symlink_to("/dev/stdout")
    return folder


def _pico(text: str, language: str, loudness: float) -> tuple[list[str], str]:
    arguments = ["-l", _PICO_VOICES[language], "-w", f"{_folder_with_a_link().name}/out.wav"]
    plain = text.replace("<", " ").replace(">", " ")
    return arguments, f'<volume level="{round(100 * loudness)}">{plain}</volume>'


def _espeak(text: str, language: str, loudness: float) -> tuple[list[str], str]:
    """It distorts near its greatest amplitude of 200."""
    arguments = ["--stdin", "--stdout", "-b1", "-z", "-s", "160", "-v", language]
    return [*arguments, "-a", str(round(160 * loudness))], text.replace("[", " ")


PICO = Engine("SVOX Pico", "pico2wave", 16_000, _pico)
ESPEAK = Engine("espeak-ng", "espeak-ng", 22_050, _espeak)


def engine_for(language: str) -> Engine | None:
    """The clearer one, if it is installed and speaks the language."""
    able = (PICO, ESPEAK) if language in _PICO_VOICES else (ESPEAK,)
    return next((engine for engine in able if shutil.which(engine.program)), None)
