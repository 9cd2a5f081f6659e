"""What was set from a phone or the box's menu, which outranks the config file.

It has a file of its own beside the games, so that no backup holds a password or replaces one.
"""

import json
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from companion.errors import NotSaved
from companion.files import replace_whole
from companion.i18n import msg
from firmware.config.loading import with_keys
from firmware.config.settings import KEYS, ON_PHONE, SCREEN_KEYS, Settings

VOLUME, TABLE_CODE = "voice.volume", "web.table_code"
_FOR_THIS_RUN = "hotspot.open"  # an open hotspot ends at the next start
_MOST_BYTES = 64 * 1024
# A key and its plain value, which can still be found when the text around them is damaged.
_PAIR = re.compile(r""""([\w.]+)"\s*:\s*("(?:[^"\\]|\\.)*"|[\w.+-]+(?=\s*[,}]))""")


class Overrides:
    """The settings in force: the config file's, with the family's changes over them."""

    def __init__(self, from_file: Settings, is_stored: bool = True) -> None:
        self.from_file = from_file
        self.on_change: list[Callable[[], object]] = []
        self._path = from_file.data_dir / "settings.json" if is_stored else None
        self._lock = threading.Lock()
        values, self.was_damaged = _read(self._path) if self._path else ({}, False)
        if self.was_damaged and not values.get(TABLE_CODE):
            # What was lost may have been the table code, so the box stays closed.
            values[TABLE_CODE] = from_file.web.table_code or True
        self._use(values)

    def change(self, changes: Mapping[str, object]) -> None:
        """Takes checked values. None goes back to the file's."""
        with self._lock:
            merged = {**self.values, **changes}
            values = {key: value for key, value in merged.items() if value is not None}
            if self._path:
                _write(self._path, _lasting(values))
            self._use(values)
        for tell in self.on_change:
            tell()

    def for_a_backup(self) -> dict[str, object]:
        """The settings that are not secret. Of the table code, only that there is one."""
        values = {key: value for key, value in _lasting(self.values).items() if _travels(key)}
        return values | ({TABLE_CODE: True} if self.in_force.web.table_code else {})

    def from_a_backup(self, saved: Mapping[str, object]) -> dict[str, object]:
        """The changes that a backup's settings would make. It can turn the code on, never off."""
        changes = {
            key: value
            for key, value in _sound(saved).items()
            if _travels(key) and value != self.values.get(key)
        }
        if saved.get(TABLE_CODE) and not self.in_force.web.table_code:
            changes[TABLE_CODE] = True
        return _lasting(changes)

    def _use(self, values: dict[str, object]) -> None:
        self.values: Mapping[str, object] = values
        self.in_force = with_keys(self.from_file, values)


def _travels(key: str) -> bool:
    return not (KEYS[key].is_secret or key in SCREEN_KEYS)


def _lasting(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if key != _FOR_THIS_RUN}


def _sound(found: Mapping[str, object]) -> dict[str, object]:
    values = {}
    for key in found:
        with suppress(ValueError, TypeError):
            if key in ON_PHONE or key in SCREEN_KEYS:
                values[key] = KEYS[key].read(found[key])
    return values


def _read(path: Path) -> tuple[dict[str, object], bool]:
    """All that can be read, and whether anything was lost."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_MOST_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return {}, False
    except OSError:
        return {}, True
    found = {}
    for key, value in _PAIR.findall(text):
        with suppress(ValueError):
            found[key] = json.loads(value)
    values, is_whole = _sound(found), False
    with suppress(ValueError, RecursionError):
        is_whole = json.loads(text) == found and values.keys() == found.keys()
    return _lasting(values), not is_whole


def _write(path: Path, values: Mapping[str, object]) -> None:
    try:
        replace_whole(path, json.dumps(values).encode())
    except OSError as error:
        raise NotSaved(msg("The box could not store that setting, so it is unchanged.")) from error
