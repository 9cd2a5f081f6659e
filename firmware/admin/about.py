"""What this box is, and which of its parts work."""

import platform
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from companion.audio.speech import HELLO, aloud
from companion.errors import BadInput
from companion.i18n import msg
from companion.table import Table
from firmware import __version__
from firmware.admin.access import Access
from firmware.config.overrides import Overrides
from firmware.config.settings import KEYS, VoiceSettings
from firmware.devices import HEADLINES, pi_model
from firmware.devices.audio.cards import NO_CARD
from firmware.devices.audio.engines import engine_for
from firmware.devices.audio.speaker import AlsaSpeaker
from firmware.devices.controls import Controls
from firmware.devices.display.oled import Display


@dataclass(frozen=True)
class About:
    """The facts of “About this box”, and of the report."""

    table: Table
    overrides: Overrides
    access: Access
    mode: str
    display: Display | None
    controls: Controls | None
    speaker: AlsaSpeaker | None = None
    start_wiring_test: Callable[[], None] | None = None

    def shown(self) -> dict[str, Any]:
        settings, free = self.overrides.in_force, None
        engine = engine_for(self._language)
        with suppress(OSError):
            free = shutil.disk_usage(settings.data_dir).free // 10**6
        return {
            "version": __version__,
            "address": self.access.invitation().address,
            "free_mb": free,
            "time": self.table.dates.now() or None,
            "time_from": self.table.dates.source,
            "parts": self._parts(),
            "voice": engine.name if engine and self.speaker else None,
        }

    def report(self) -> str:
        """For whoever is asked to help, and so in English."""
        about, settings = self.shown(), self.overrides.in_force
        public = (name for name, key in KEYS.items() if not (key.is_private or key.is_secret))
        facts = {
            "Spinbox": __version__,
            "Computer": pi_model() or platform.machine(),
            "System": f"{platform.system()} {platform.release()}",
            "Python": platform.python_version(),
            "Clock": time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime()),
            "Time from": about["time_from"],
            "Voice": about["voice"],
            "Free MB": about["free_mb"],
            "Games": self.table.read(lambda store: store.last_match),
            "Notices": ", ".join(one.headline for one in self.table.snapshot.notices) or "none",
            "Saving": self.table.snapshot.unsaved is None,
            **{part: f"{it['state']} {it['text']}".strip() for part, it in about["parts"].items()},
            **{key: attrgetter(key)(settings) for key in public},
            "Table code": bool(settings.web.table_code),
            "Hotspot": bool(settings.hotspot.name),
            "Set from a phone": ", ".join(self.overrides.values) or "nothing",
        }
        return "".join(f"{name}: {value}\n" for name, value in facts.items())

    def test_the_wiring(self) -> None:
        if self.start_wiring_test is None:
            raise BadInput(msg("This Spinbox has no wires to test."))
        self.start_wiring_test()

    def try_the_speaker(self, was_heard: bool | None) -> None:
        """Says hello, or notes the answer of someone who listened."""
        if self.speaker is None or self.speaker.card is None:
            raise BadInput(msg("The box has found no speaker."))
        if was_heard is None:
            volume = self.overrides.in_force.voice.volume or VoiceSettings().volume
            self.speaker.play("good", volume)
            self.speaker.say(aloud([HELLO], self._language), self._language, volume)
        else:
            self.speaker.note_heard(was_heard)

    @property
    def _language(self) -> str:
        return self.table.snapshot.preferences.language or self.overrides.in_force.language

    def _speaker_part(self) -> dict[str, str]:
        """Only a listener can tell that a speaker works."""
        speaker = self.speaker
        if speaker is None or speaker.card in (None, NO_CARD):
            return {"state": "none", "text": ""}
        if not (engine_for(self._language) and shutil.which("aplay")):
            return {
                "state": "fault",
                "text": msg("The voice is not installed. Please install again."),
            }
        if speaker.has_failed:
            return {"state": "fault", "text": msg("The speaker takes no sound. Plug it in again.")}
        return {"state": "works" if speaker.was_heard else "unheard", "text": ""}

    def _parts(self) -> dict[str, dict[str, str]]:
        display, controls = self.display, self.controls
        if self.mode != "hardware" or not (display and controls):
            state = "virtual" if display else "none"
            names = ("screen", "buttons", "pad", "speaker")
            return {part: {"state": state, "text": ""} for part in names}
        faults = {notice.headline: notice.text for notice in self.table.snapshot.notices}
        parts = {
            "screen": (True, display.fault),
            "buttons": (controls.names, faults.get(HEADLINES["buttons"])),
            "pad": (controls.has_pad, faults.get(HEADLINES["pad"])),
        }
        return {"speaker": self._speaker_part()} | {
            part: {
                "state": "fault" if fault else "works" if is_there else "none",
                "text": fault or "",
            }
            for part, (is_there, fault) in parts.items()
        }
