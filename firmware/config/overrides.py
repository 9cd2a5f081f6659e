"""What was set from a phone or the box's menu, which outranks the config file.

It has a file of its own beside the games, so that no backup holds a password or replaces one.
"""

import json
import logging
import threading
from collections.abc import Callable, Mapping
from functools import reduce
from pathlib import Path

from companion.errors import NotSaved
from companion.files import replace_whole
from companion.i18n import msg
from firmware.config.loading import with_key
from firmware.config.settings import KEYS, ON_PHONE, Settings

log = logging.getLogger(__name__)

VOLUME = "voice.volume"


class Overrides:
    def __init__(self, from_file: Settings, is_stored: bool = True) -> None:
        self.from_file = from_file
        self.on_change: list[Callable[[], object]] = []
        self._path = from_file.data_dir / "settings.json" if is_stored else None
        self._lock = threading.Lock()
        self._use(_read(self._path) if self._path else {})

    def change(self, changes: Mapping[str, object]) -> None:
        """Takes checked values. None goes back to the file's."""
        with self._lock:
            merged = {**self.values, **changes}
            values = {key: value for key, value in merged.items() if value is not None}
            if self._path:
                _write(self._path, values)
            self._use(values)
        for tell in self.on_change:
            tell()

    def _use(self, values: dict[str, object]) -> None:
        self.values: Mapping[str, object] = values
        self.in_force = reduce(
            lambda old, key: with_key(old, key, values[key]), values, self.from_file
        )


def _read(path: Path) -> dict[str, object]:
    try:
        stored = dict(json.loads(path.read_bytes()))
        return {key: KEYS[key].read(value) for key, value in stored.items() if key in ON_PHONE}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, TypeError):
        log.error("%s cannot be read, so the config file's settings are in force.", path)
        return {}


def _write(path: Path, values: Mapping[str, object]) -> None:
    try:
        replace_whole(path, json.dumps(values).encode())
    except OSError as error:
        raise NotSaved(msg("The box could not store that setting, so it is unchanged.")) from error
