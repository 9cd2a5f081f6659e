"""spinbox.txt: the language, the board and the Wi-Fi, as someone has typed them on a laptop."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from companion.files import replace_whole
from firmware.boards import AUTO, BOARDS, Driver
from firmware.card.news import News, ready_made
from firmware.network.names import check_network

MOST_KB = 16
OPTIONS = ("language", "board", "display")  # the installer has an option of each name
WIFI = ("wifi", "password")
# Browsers add a number, Windows hides an ending and so gets two, and TextEdit adds its own.
_NAME = re.compile(r"spinbox( ?\(\d+\)| \d+)?(\.txt|\.rtf)*", re.IGNORECASE)
_SETTING = re.compile(r"([^=:]*)[=:](.*)")
_QUOTED = re.compile(r"""["“”„«](.*)["“”»]|['‘’](.*)['‘’]""")
_OTHER_NAMES = {"ssid": "wifi", "wlan": "wifi", "wifiname": "wifi", "wifipassword": "password"}


class Mistake(Exception):
    """The file is not used at all, since half a Wi-Fi would be worse than none."""

    def __init__(self, name: str, detail: str = "") -> None:
        self.news = News(name, detail)


@dataclass
class Wishes:
    """What one file asks for."""

    file: Path
    lines: list[str]
    values: dict[str, str]
    places: dict[str, int]  # of each key's line

    def tick_off(self, keys: Collection[str]) -> None:
        """Turns their lines into remarks, so that each is obeyed once. A password is left out."""
        done = self.values.keys() & keys
        for key in done:
            value = self.values.pop(key)
            self.lines[self.places[key]] = (
                f"# {key} = {'(removed)' if key == 'password' else value}"
            )
        if "password" in done:  # a file that is only replaced stays in the card's free space
            with self.file.open("r+b", buffering=0) as old:
                old.write(b" " * self.file.stat().st_size)
                os.fsync(old.fileno())
        if done:
            replace_whole(self.file, "\r\n".join(self.lines).encode("utf-8-sig"), 0o644)


def files_on(card: Path) -> list[Path]:
    """The oldest first, so that the newest has the last word."""
    found = (path for path in card.iterdir() if _NAME.fullmatch(path.name) and path.is_file())
    return sorted(found, key=lambda path: path.stat().st_mtime)


def read(file: Path) -> Wishes:
    """Raises Mistake."""
    wishes = Wishes(file, re.split(r"\r\n?|\n", _text_of(file)), {}, {})
    for place, line in enumerate(wishes.lines):
        if not line.strip() or line.lstrip().startswith(("#", ";")):
            continue
        found = _SETTING.fullmatch(line.replace("\N{NO-BREAK SPACE}", " "))
        key = re.sub(r"[\W_]", "", found[1]).lower() if found else ""
        key = _OTHER_NAMES.get(key, key)
        if not found or key not in (*OPTIONS, *WIFI) or key in wishes.values:
            raise Mistake("line", str(place + 1))
        if value := _option(key, found[2]) if key in OPTIONS else _unquoted(found[2]):
            wishes.values[key], wishes.places[key] = value, place
    name, password = (wishes.values.get(key, "") for key in WIFI)
    if fault := (name or password) and check_network(name, password):
        raise Mistake(fault)
    return wishes


def _text_of(file: Path) -> str:
    from charset_normalizer import from_bytes  # only here, since most boxes have no such file

    if file.stat().st_size > MOST_KB * 1024:
        raise Mistake("too-long", str(MOST_KB))
    # No older code page is guessed at: a wrong guess would spoil a password, and then remove it.
    text = from_bytes(file.read_bytes(), cp_isolation=["utf_8", "utf_16"], threshold=99).best()
    if text is None or str(text).startswith("{\\rtf"):
        raise Mistake("not-text")
    return str(text)


def _unquoted(value: str) -> str:
    """All the rest of the line counts, since a password may hold any sign."""
    quoted = _QUOTED.fullmatch(value.strip())
    return (quoted[1] or quoted[2] or "") if quoted else value.strip()


def _option(key: str, written: str) -> str:
    languages: dict[str, str] = ready_made()["languages"]
    choices = {
        "language": list(languages),
        "board": [AUTO, *BOARDS],
        "display": [AUTO, *get_args(Driver)],
    }[key]
    value = re.sub(r"[\s_–]+", "-", _unquoted(re.split("[#;]", written)[0]).casefold())
    value = {name.casefold(): code for code, name in languages.items()}.get(value, value)
    if value and value not in choices:
        raise Mistake("choice", f"{key} = {', '.join(choices)}")
    return value
