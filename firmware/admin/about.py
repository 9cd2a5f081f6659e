"""What this box is, and which of its parts work."""

import platform
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from companion.i18n import msg
from companion.table import Table
from firmware import __version__
from firmware.admin.access import Access
from firmware.config import Settings
from firmware.config.overrides import Overrides
from firmware.config.settings import KEYS
from firmware.devices import HEADLINES, pi_model
from firmware.devices.audio.speaker import find_speaker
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

    def shown(self) -> dict[str, Any]:
        settings, free = self.overrides.in_force, None
        with suppress(OSError):
            free = shutil.disk_usage(settings.data_dir).free // 10**6
        return {
            "version": __version__,
            "address": self.access.invitation().address,
            "free_mb": free,
            "time": self.table.dates.now() or None,
            "time_from": self.table.dates.source,
            "parts": self._parts(settings),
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

    def _parts(self, settings: Settings) -> dict[str, dict[str, str]]:
        display, controls = self.display, self.controls
        if self.mode != "hardware" or not (display and controls):
            state = "virtual" if display else "none"
            names = ("screen", "buttons", "pad", "speaker")
            return {part: {"state": state, "text": ""} for part in names}
        faults = {notice.headline: notice.text for notice in self.table.snapshot.notices}
        has_speaker = find_speaker(settings.voice.device) not in (None, "default")
        has_a_voice = shutil.which("espeak-ng") and shutil.which("aplay")
        no_voice = "" if has_a_voice else msg("The voice is not installed. Please install again.")
        parts = {
            "screen": (True, display.fault),
            "buttons": (controls.names, faults.get(HEADLINES["buttons"])),
            "pad": (controls.has_pad, faults.get(HEADLINES["pad"])),
            "speaker": (has_speaker, no_voice if has_speaker else ""),
        }
        return {
            part: {
                "state": "fault" if fault else "works" if is_there else "none",
                "text": fault or "",
            }
            for part, (is_there, fault) in parts.items()
        }
