"""Find the file, and lay its keys over the board's defaults."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import platformdirs

from firmware.config.keys import read_keys
from firmware.config.settings import ConfigError, Settings, for_board
from firmware.config.syntax import MOST_BYTES, parse
from firmware.config.wiring import check_wiring

SYSTEM_FILE = Path("/etc/spinbox/config.toml")


def default_file() -> Path | None:
    """The user's file if there is one, else the system's, else None."""
    with suppress(PermissionError):  # a service may not look into any home folder
        if (own := platformdirs.user_config_path("spinbox") / "config.toml").exists():
            return own
    try:
        return SYSTEM_FILE if SYSTEM_FILE.exists() else None
    except PermissionError:
        return SYSTEM_FILE  # reading it will say so, which beats running on the wrong pins


def load(path: Path | None) -> Settings:
    """Read the named file, or with None the default one. Raises ConfigError."""
    path = path or default_file()
    if path is None:
        return Settings()
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
        return _build(read_keys(parse(raw)), path)
    except FileNotFoundError:
        raise ConfigError(f"The config file {path} does not exist.") from None
    except OSError as error:
        raise ConfigError(f"The config file {path} cannot be read: {error.strerror}.") from None
    except ConfigError as error:
        raise ConfigError(f"In {path}, {error}") from None


def with_keys(settings: Settings, values: Mapping[str, Any]) -> Settings:
    for key, value in values.items():
        section, _, name = key.partition(".")
        changed = replace(getattr(settings, section), **{name: value}) if name else value
        settings = replace(settings, **{section: changed})
    return settings


def _build(given: dict[str, Any], path: Path) -> Settings:
    settings = with_keys(for_board(given.get("board", Settings.board)), given)
    check_wiring(settings, given)
    # Relative to the file, so that the service and a shell find the same games.
    return replace(settings, data_dir=path.absolute().parent / settings.data_dir, source=path)
