"""Writes the installer's options into a config file: `python -m firmware.config.amending`."""

import argparse
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tomlkit

from firmware.config import ConfigError, Settings, load
from firmware.config.keys import fold, read_keys
from firmware.config.overrides import Overrides
from firmware.config.syntax import as_toml, parse
from firmware.config.wiring import has_room_for_spi

DATA_DIR = Path("/var/lib/spinbox")
# Read off a small screen and typed on a phone: no capitals, and no look-alikes.
PASSWORD_LETTERS = "abcdefhjkmnprstuvwxyz2345678"


def _places(table: Any, dotted: str, above: str = "") -> Iterator[tuple[Any, str]]:
    """The table and the name under which a file has this key or section, however it is spelt."""
    for name, value in list(table.items()):
        if fold(above + name) == fold(dotted):
            yield table, name
        elif isinstance(value, dict):
            yield from _places(value, dotted, f"{above}{name}.")


def set_key(text: str, section: str, key: str, value: str) -> str:
    """Set one key of a section ("" is the top), and keep every other line and comment."""
    document = tomlkit.parse(text)
    home: Any = document
    if place := next(_places(document, f"{section}.{key}".lstrip(".")), None):
        home, key = place
    elif section:
        _, section = next(_places(document, section), (document, section))
        home = document.setdefault(section, tomlkit.table())
    home[key] = value
    return document.as_string()


def amend(file: Path, section: str, key: str, value: str) -> None:
    raw = file.read_bytes()
    try:
        # Written back as tidy TOML, a doubtful line would pass for a sound one ever after.
        others = parse(raw)
        for table, name in _places(others, f"{section}.{key}".lstrip(".")):
            del table[name]
        read_keys(others)
    except ConfigError as error:
        raise ConfigError(f"In {file}, {error}") from None
    file.write_text(set_key(as_toml(raw), section, key, value), "utf-8")


def prepare(file: Path, board: str, display: str, hotspot: str, language: str = "") -> Settings:
    """Write the installer's options into the file, and check that the service can use it."""
    if board:
        amend(file, "", "board", board)
    if display:
        amend(file, "display", "driver", display)
    if language:
        amend(file, "", "language", language)
    before = load(file).hotspot
    if hotspot == "off" and before.name:
        amend(file, "hotspot", "name", "")
    if hotspot == "on" and not before.name:
        amend(file, "hotspot", "name", "Spinbox")
        if not before.password:
            password = "".join(secrets.choice(PASSWORD_LETTERS) for _ in range(10))
            amend(file, "hotspot", "password", password)
    settings = load(file)
    if settings.data_dir != DATA_DIR:
        raise ConfigError(f'The service needs data_dir = "{DATA_DIR}" at the top of {file}.')
    if not settings.web.port:
        raise ConfigError(f"In {file}, web.port must be a fixed port, such as 80.")
    return settings


def facts(settings: Settings) -> dict[str, object]:
    display = settings.display
    devices = {"i2c": f"/dev/i2c-{display.i2c_port}", "spi": f"/dev/spidev0.{display.spi_device}"}
    return {
        "board": settings.board,
        # Both where they fit, so that a phone can find any screen.
        "buses": "i2c spi" if has_room_for_spi(settings) else "i2c",
        "device": devices.get(display.bus, devices["i2c"]),
        "host": settings.web.host,
        "port": settings.web.port,
        "hotspot": settings.hotspot.name,
        "password": settings.hotspot.password,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draft", type=Path, help="a copy of the config file, changed in place")
    parser.add_argument("--shown-as", required=True, help="the file's name in messages")
    for option in ("--board", "--display", "--hotspot", "--language"):
        parser.add_argument(option, default="")
    given = parser.parse_args()
    try:
        settings = prepare(given.draft, given.board, given.display, given.hotspot, given.language)
    except ConfigError as error:
        sys.exit(str(error).replace(str(given.draft), given.shown_as))
    for name, value in facts(Overrides(settings).in_force).items():
        print(name, value, sep="=")


if __name__ == "__main__":
    main()
