"""The doctor's try of the voice."""

import shutil
import time
from contextlib import closing

from companion.audio.speech import HELLO, aloud
from firmware.config import Settings
from firmware.devices.audio.cards import NO_CARD, find_card
from firmware.devices.audio.engines import engine_for
from firmware.devices.audio.speaker import AlsaSpeaker
from firmware.devices.findings import NO_SPEAKER

_HELLO_SECONDS = 3.0


def try_the_speaker(settings: Settings) -> tuple[str, str]:
    """A verdict, and what to say about it. Only a listener can tell that it works."""
    card, engine = find_card(settings.voice.device), engine_for(settings.language)
    if card in (None, NO_CARD):
        return "note", NO_SPEAKER
    assert card is not None
    if not (engine and shutil.which("aplay")):
        return "note", "For a voice, run `sudo apt install espeak-ng alsa-utils`."
    note = settings.data_dir / "speaker-heard"
    with closing(AlsaSpeaker(settings.voice.device, note)) as speaker:
        speaker.say(
            aloud([HELLO], settings.language), settings.language, settings.voice.volume or 3
        )
        time.sleep(_HELLO_SECONDS)
        if speaker.has_failed:
            return "FAULT", f"{card.device} plays nothing; `aplay -l` lists what this user may use."
    return "note", f"{engine.name} has said hello on {card.device}. Did you hear it?"
