"""One reader for each kind of value.

A reader takes the spellings that people use. Otherwise it raises ValueError with the words that
complete the sentence "<key> must be ...".
"""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from companion.i18n import languages
from firmware.boards import HEADER_PINS
from firmware.config.bare import Bare

Reader = Callable[[object], object]

LOUDEST = 5
_NO = {"none", "off", "no", "false", ""}
_YES = {"on", "yes", "true"}
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*|[0-9a-f.]*:[0-9a-f.]*:[0-9a-f:.]*", re.ASCII)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_BY_HEADER_PIN = {position: pin for pin, position in HEADER_PINS.items()}


def shown(value: object) -> str:
    """For a refusal: a value as the user wrote it."""
    return value.written if isinstance(value, Bare) and isinstance(value, int) else repr(value)


def _spelling(value: object) -> str:
    """For digits that are no plain number: 0x1234 is not the code 4660."""
    return (
        _word(value.written if isinstance(value, Bare) else value)
        .replace("_", "")
        .removeprefix("+")
    )


def _word(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def _letters(value: object) -> str:
    return re.sub(r"[\s._-]", "", _word(value))


def one_of(*options: str | int, note: str = "") -> Reader:
    def read(value: object) -> str | int:
        for option in options:
            if _letters(value) == _letters(option):
                return option
        raise ValueError(f"{', '.join(map(str, options[:-1]))} or {options[-1]}{note}")

    return read


def whole(low: int, high: int) -> Reader:
    def read(value: object) -> int:
        if re.fullmatch(r"[0-9]{1,9}", word := _word(value)) and low <= int(word) <= high:
            return int(word)
        raise ValueError(f"a whole number from {low} to {high}")

    return read


def volume(value: object) -> object:
    return 0 if _word(value) in _NO - {""} else whole(0, LOUDEST)(value)


def seconds(value: object) -> float:
    if (word := _word(value)) in {"never", "off", "false"}:
        return 0
    found = re.fullmatch(
        r"([0-9]{1,7}(?:\.[0-9]{1,2})?) ?(?:s|secs?|seconds?|(min(?:ute)?s?))?", word
    )
    if not found:
        raise ValueError("a number of seconds, or 0 for never")
    number = round(float(found[1]) * (60 if found[2] else 1), 2)
    if number >= 10**7:
        raise ValueError("less than 100 days, or 0 for never")
    return int(number) if number.is_integer() else number


def pin(value: object) -> int:
    word = _word(value)
    found = re.fullmatch(r"(?:(?:gpio|bcm)[ _-]?)?([0-9]{1,2})", word)
    if found and int(found[1]) in HEADER_PINS:
        return int(found[1])
    found = re.fullmatch(r"(?:board ?|j8:|header pin )([0-9]{1,2})", word)
    if found and int(found[1]) in _BY_HEADER_PIN:
        return _BY_HEADER_PIN[int(found[1])]
    raise ValueError('a GPIO pin up to 27, such as 17 or "GPIO17" (by header position: "BOARD11")')


def optional_pin(value: object) -> int | None:
    if _word(value) in _NO:
        return None
    try:
        return pin(value)
    except ValueError as error:
        raise ValueError(f'{error}, or "none"') from None


def address(value: object) -> int | None:
    if (word := _spelling(value)) == "auto":
        return None
    # In hex, in decimal, and doubled as many modules print it on the back.
    if re.fullmatch(r"(0x)?0*(3c|78)|60|120|0b0*111100|0o74", word):
        return 0x3C
    if re.fullmatch(r"(0x)?0*(3d|7a)|61|122|0b0*111101|0o75", word):
        return 0x3D
    raise ValueError('"auto", 0x3C or 0x3D')


def language(value: object) -> str:
    """By its code, also with a country (fr_FR, de-CH), or by its own name."""
    word = _word(value)
    for code, name in languages().items():
        if word in (_word(code), _word(name)):
            return code
    if (code := re.split(r"[_-]", word)[0]) in languages():
        return code
    raise ValueError(" or ".join(f'"{code}" ({name})' for code, name in languages().items()))


def folder(value: object) -> Path:
    if not isinstance(value, str) or not value.strip() or _CONTROL.search(value):
        raise ValueError('a folder, such as "/var/lib/spinbox"')
    try:
        return Path(value.strip()).expanduser()
    except RuntimeError:
        raise ValueError("a folder in the home of a user who exists") from None


def host(value: object) -> str:
    name = _word(value).removesuffix(".").removeprefix("[").removesuffix("]")
    if not isinstance(value, str) or not _HOST.fullmatch(name):
        raise ValueError("a host name or an IP address, without http:// or a port")
    return name


def hosts(value: object) -> tuple[str, ...]:
    names = value.replace(",", " ").split() if isinstance(value, str) else value
    try:
        if isinstance(names, list):
            return tuple(host(name) for name in names)
    except ValueError:
        pass
    raise ValueError('a list of host names without http:// or a port, such as ["games.lan"]')


def yes_or_no(value: object) -> bool:
    if (word := _word(value)) not in _YES | _NO:
        raise ValueError("true or false")
    return word in _YES


def table_code(value: object) -> bool | str:
    word = _spelling(value)
    if word in _YES | _NO:
        return word in _YES
    if re.fullmatch(r"[0-9]{4,8}", word):
        return word
    raise ValueError("true, false or a code of 4 to 8 digits")


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or _CONTROL.search(str(value)):
        raise ValueError("one line of text in quotes")
    return str(value)


def device(value: object) -> str:
    if (word := _word(value)) in _NO:
        return "none"
    return "auto" if word in {"auto", *_YES} else _text(value).strip()


def network_name(value: object) -> str:
    if len((name := _text(value)).encode()) > 32:
        raise ValueError("a Wi-Fi name of at most 32 bytes")
    return name


def network_password(value: object) -> str:
    if (password := _text(value)) and not 8 <= len(password.encode()) <= 63:
        raise ValueError("empty, or 8 to 63 characters long")
    return password
