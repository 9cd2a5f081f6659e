"""The doctor's try of the voice."""

import shutil

from companion.i18n import msg_as, translate
from firmware.config import Settings
from firmware.devices.audio.speaker import Sentence, find_speaker

_PATIENCE_SECONDS = 10.0


def try_the_speaker(settings: Settings) -> tuple[str, str]:
    """A verdict, and what to say about it."""
    device = find_speaker(settings.voice.device)
    if device is None:
        return "note", "There is no speaker, so the box plays without a voice."
    if not (shutil.which("espeak-ng") and shutil.which("aplay")):
        return "note", "For a voice, run `sudo apt install espeak-ng alsa-utils`."
    sentence = Sentence(device, settings.language, settings.voice.volume or 3)
    try:
        sentence.say(translate(msg_as("voice", "Hello!"), settings.language))
        if sentence.was_heard(_PATIENCE_SECONDS):
            return "ok", f"The speaker at {device} said hello; if it was silent, run `alsamixer`."
    finally:
        sentence.cut_off()
    if device == "default" and settings.voice.device == "auto":
        return "note", "There is no speaker, so the box plays without a voice."
    return (
        "FAULT",
        f"The speaker at {device} plays nothing; `aplay -l` lists those that this user may use.",
    )
