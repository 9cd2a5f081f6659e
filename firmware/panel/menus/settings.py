"""The menu's settings: the sound, the language, the Wi-Fi and the power."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from companion.i18n import languages, msg_as, translate
from companion.model.snapshot import Snapshot
from companion.table import Table
from firmware import __version__
from firmware.config.overrides import VOLUME, Overrides
from firmware.config.settings import CLOSE_THE_HOTSPOT, OPEN_THE_HOTSPOT
from firmware.config.values import LOUDEST
from firmware.network.wifi import Wifi
from firmware.panel.modes.menu import BACK, EVERY_SCREEN, Back, Hold, Menu, Row
from firmware.panel.modes.pages import Farewell, Pages

SETTINGS = msg_as("oled", "Settings")
_SOUND = msg_as("oled", "Sound")


@dataclass(frozen=True)
class BoxSettings:
    """The Settings menu, and those that it opens."""

    table: Table
    overrides: Overrides
    power_off: Callable[[], None] | None
    wifi: Wifi | None
    language: str
    more_rows: list[Row] = field(default_factory=list)

    def menu(self, shown: Snapshot) -> Menu:
        rows: list[Row] = [
            (msg_as("oled", "Invite a phone"), partial(Pages, "join", 1)),
            (_SOUND, self._volumes),
        ]
        if len(languages()) > 1:
            rows.append((msg_as("oled", "Language"), partial(self._languages, shown)))
        if self.wifi and self.wifi.available:
            rows += self._wifi_rows(self.wifi)
        rows += self.more_rows
        if self.power_off:
            question = msg_as("oled", "Switch the box off?")
            hold = partial(Hold, question, "sleep", self.power_off, Farewell())
            rows.append((msg_as("oled", "Power off"), hold))
        return Menu(f"Spinbox {__version__}", [*rows, BACK])

    def hotspot(self, is_open: bool) -> Hold:
        def switch() -> Back:
            self.overrides.change({"hotspot.open": is_open})
            return Back(EVERY_SCREEN, Pages("join", 1))

        return Hold(OPEN_THE_HOTSPOT if is_open else CLOSE_THE_HOTSPOT, "warning", switch)

    def _wifi_rows(self, wifi: Wifi) -> list[Row]:
        to_hotspot, hotspot = not wifi.on_hotspot, self.overrides.in_force.hotspot

        def switch() -> Pages:
            wifi.switch(to_hotspot)
            return Pages("join", 1)

        own, home = msg_as("oled", "Use the box's own Wi-Fi"), msg_as("oled", "Use the home Wi-Fi")
        question = msg_as("oled", "Switch Wi-Fi? Phones must join again.")
        rows: list[Row] = [
            (own if to_hotspot else home, partial(Hold, question, "warning", switch))
        ]
        if hotspot.password:
            opened, closed = msg_as("oled", "Open hotspot"), msg_as("oled", "Hotspot with password")
            rows.append(
                (closed if hotspot.open else opened, partial(self.hotspot, not hotspot.open))
            )
        return rows

    def _volumes(self) -> Menu:
        labels = [msg_as("oled", "Volume {number}", number=n) for n in range(1, LOUDEST + 1)]
        rows = [(msg_as("oled", "Off"), partial(self._set_volume, False, 0))]
        for volume, label in enumerate((msg_as("oled", "Beeps only"), *labels)):
            rows.append((label, partial(self._set_volume, True, volume)))
        volume = self.overrides.in_force.voice.volume
        is_off = not (volume or self.table.snapshot.preferences.sound)
        return Menu(_SOUND, [*rows, BACK], 0 if is_off else 1 + volume)

    def _set_volume(self, sound: bool, volume: int) -> Back:
        """The list stays open, and is read out at the new volume."""
        self.overrides.change({VOLUME: volume})
        if sound != self.table.snapshot.preferences.sound:
            self.table.prefer(lambda old: replace(old, sound=sound))
        sayings = [*[""] * (1 + volume), msg_as("voice", "Hello!")]
        return Back(1, replace(self._volumes(), sayings=sayings))

    def _languages(self, shown: Snapshot) -> Menu:
        """Each needs a hold, or a toddler could leave the box in a language nobody reads."""
        known, present = languages(), shown.preferences.language or self.language
        rows = [
            (name, partial(Hold, name, "done", partial(self._set_language, code)))
            for code, name in known.items()
        ]
        cursor = list(known).index(present) if present in known else 0
        return Menu(msg_as("oled", "Language"), [*rows, BACK], cursor)

    def _set_language(self, code: str) -> None:
        translate(SETTINGS, code)  # reads the catalogue here, and not in the middle of a frame
        self.table.prefer(lambda old: replace(old, language=code))
