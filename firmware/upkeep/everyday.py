"""The settings that a phone may change: what it is told of them, and how the box names a change."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Any

from companion.errors import BadInput
from companion.names import one_line
from companion.proposals import Proposals
from companion.words import say, say_as
from firmware.config.keys import READERS
from firmware.config.overrides import EVERYDAY, Overrides
from firmware.devices import keyboards
from firmware.panel.settings import CLOSE_THE_HOTSPOT, OPEN_THE_HOTSPOT

_LONGEST_DEVICE = 40
_SECONDS = say("a number of seconds, or 0 for never")
_MUST_BE = {
    "display.rotation": say("0 or 180"),
    "display.dim_after": _SECONDS,
    "display.sleep_after": _SECONDS,
    "voice.volume": say("{lowest} to {highest}", lowest=0, highest=5),
    "web.table_code": say("true, false or a code of 4 to 8 digits"),
    "hotspot.name": say("a name of 1 to 32 plain letters, or fewer with accents"),
    "hotspot.password": say("a password of 8 to 63 characters"),
    "hotspot.open": say("true or false"),
    "pad.device": say("“auto”, “none” or a keyboard's USB id"),
}


class Everyday:
    def __init__(self, overrides: Overrides, proposals: Proposals) -> None:
        self._overrides, self._proposals = overrides, proposals

    def shown(self) -> dict[str, Any]:
        """Of the table code, only whether there is one."""
        in_force, code = self._overrides.in_force, self._overrides.in_force.web.table_code
        values = {key: attrgetter(key)(in_force) for key in EVERYDAY if key != "hotspot.password"}
        return {
            "settings": values | {"web.table_code": bool(code)},
            "own_code": isinstance(code, str),
            "overridden": sorted(self._overrides.values),
        }

    def keyboards(self) -> dict[str, str]:
        """The name of each that could be the pad, by its USB id."""
        return {one.usb_id: one.name for one in keyboards.keyboards().values() if one.has_digits}

    def propose(self, asked: Mapping[str, object]) -> None:
        """None goes back to the file's value."""
        if not asked or not asked.keys() <= set(EVERYDAY):
            raise BadInput(say("A phone can set only: {keys}.", keys=", ".join(EVERYDAY)))
        changes = {key: _checked(key, value) for key, value in asked.items()}
        in_the_file = self._overrides.from_file
        lines = [
            in_words(key, attrgetter(key)(in_the_file) if value is None else value)
            for key, value in changes.items()
        ]
        self._proposals.make(lines, partial(self._overrides.change, changes))


def _checked(key: str, value: object) -> object:
    if value is None:
        return None
    is_too_long = key == "pad.device" and len(str(value)) > _LONGEST_DEVICE
    if isinstance(value, str | int | float) and one_line(str(value)) and not is_too_long:
        with suppress(ValueError):
            return READERS[key](value)
    raise BadInput(say("“{field}” must be {kind}.", field=key, kind=_MUST_BE[key]))


def in_words(key: str, value: Any) -> str:
    """Anyone can read these, so they hold no password and no code."""
    match key, value:
        case "display.rotation", _:
            return say_as("oled", "Turn the screen to {degrees}°?", degrees=value)
        case "display.dim_after", 0:
            return say_as("oled", "Never dim the screen?")
        case "display.dim_after", _:
            return say_as("oled", "Dim the screen after {time}?", time=_time(value))
        case "display.sleep_after", 0:
            return say_as("oled", "Never let the screen sleep?")
        case "display.sleep_after", _:
            return say_as("oled", "Let the screen sleep after {time}?", time=_time(value))
        case "voice.volume", _:
            return say_as("oled", "Set the volume to {number}?", number=value)
        case "web.table_code", False:
            return say_as("oled", "Let any phone play, with no code?")
        case "web.table_code", _:
            return say_as("oled", "Use a new table code?")
        case "hotspot.name", _:
            return say_as("oled", "Call the hotspot “{name}”?", name=value)
        case "hotspot.password", _:
            return say_as("oled", "Change the hotspot's password?")
        case "hotspot.open", _:
            return OPEN_THE_HOTSPOT if value else CLOSE_THE_HOTSPOT
        case _, "none":
            return say_as("oled", "Use no number pad?")
        case _, "auto":
            return say_as("oled", "Use only real number pads?")
    return say_as("oled", "Use keyboard {device} as the pad?", device=value)


def _time(seconds: float) -> str:
    if seconds % 60:
        return say("{seconds} s", seconds=seconds)
    return say("{minutes} min", minutes=int(seconds // 60))
