"""Write settings out as TOML."""

from collections.abc import Container
from operator import attrgetter
from pathlib import Path
from typing import Any

from firmware.config.settings import KEYS, Settings


def describe(settings: Settings, overridden: Container[str] = ()) -> str:
    """Every key with the value in force, as a file that loads back equal."""
    import tomlkit  # only here, since the daemon prints nothing and should start quickly

    tables: dict[str, Any] = {}
    for key in KEYS:
        section, _, name = key.rpartition(".")
        value = attrgetter(key)(settings)
        if key == "display.address":
            value = "auto" if value is None else tomlkit.value(f"0x{value:02X}")
        elif isinstance(value, Path):
            value = str(value.absolute())
        table = tables.setdefault(section, {}) if section else tables
        table[name] = item = tomlkit.item("none" if value is None else value)
        if key in overridden:
            item.comment("set from a phone or on the box")
    return tomlkit.dumps(tables)
