"""Turn the bytes of a file into TOML tables, forgiving what editors and people do to it."""

import json
import re
import tomllib
from typing import Any

from firmware.config.bare import Bare, mark, unmarked
from firmware.config.settings import ConfigError

MOST_BYTES = 64 * 1024
MOST_LEVELS = 100

# Every pattern here is matched in one pass, so that no line can make reading hang.
_ASSIGNMENT = re.compile(r"([\w.\-\s]++)[=:](.*)")
_REMARK = re.compile(r"(?<!\s)\s++[#;].*")
_QUOTED = re.compile(r"""["“”„](.*?)["“”„]\s*+([#;].*)?|['‘’](.*?)['‘’]\s*+([#;].*)?""")
_STRAIGHTENED = str.maketrans("“”„‘’\N{NO-BREAK SPACE}", '"""\'\' ')
_STRING_OR_COMMENT = r'''"""(?:\\[\s\S]|(?!""")[^\\])*+"{0,5}|"(?:\\.|[^"\\\n])*+"?''' + (
    r"""|'''(?:(?!''')[\s\S])*+'{0,5}|'[^'\n]*+'?|#.*"""
)
# A remark that follows is only looked at, since it stays in the text.
_NUMBER = re.compile(rf"{_STRING_OR_COMMENT}|=[ \t]*+([-+]?\d\w*+)(?=([ \t]*+#.*)|[\s,}}]|$)")


def parse(raw: bytes) -> dict[str, object]:
    """A value that had no quotes comes back as a `Bare`, which knows how it was written."""
    return _read(raw, marked=True)[1]


def as_toml(raw: bytes) -> str:
    """The file as valid TOML, with its comments, for a program that amends it."""
    return _read(raw, marked=False)[0]


def _read(raw: bytes, *, marked: bool) -> tuple[str, dict[str, object]]:
    lines = re.split(r"\r\n?|\n", _decode(raw))
    try:
        return (text := "\n".join(lines)), _tables(text)
    except tomllib.TOMLDecodeError:
        text = "\n".join(_mend(line, marked) for line in lines)
    try:
        return text, _tables(text)
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(_explain(str(error), lines)) from None


def _decode(raw: bytes) -> str:
    from bs4 import UnicodeDammit  # only here, since a box with no file can start without it

    if len(raw) > MOST_BYTES:
        raise ConfigError(
            f"there is more than {MOST_BYTES // 1024} KB of text, which is the limit."
        )
    # It takes the first that fits. Libraries that go by looks misread passwords.
    decoded = UnicodeDammit(raw or b"\n", user_encodings=["utf-8", "cp1252", "latin-1"])
    return decoded.unicode_markup or ""


def _tables(text: str) -> dict[str, object]:
    too_deep = ConfigError(f"something is nested more than {MOST_LEVELS} deep, which is the limit.")
    # tomllib's time and memory grow with the square of a dotted key's length.
    keys = re.split(r"[=,\n]", re.sub(_STRING_OR_COMMENT, "", text))
    if any(key.count(".") >= MOST_LEVELS for key in keys):
        raise too_deep

    def marked(found: re.Match[str]) -> str:
        is_number = found[1] and Bare.is_number(found[1])
        return f"= {mark(found[1], found[2] or '')}" if is_number else found[0]

    def restored(value: Any, level: int) -> Any:
        if level > MOST_LEVELS:
            raise too_deep
        if isinstance(value, dict):
            return {key: restored(item, level + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [restored(item, level + 1) for item in value]
        repr(value)  # raises for a number too long to print
        return unmarked(value)

    try:
        tables: dict[str, object] = restored(tomllib.loads(_NUMBER.sub(marked, text)), 0)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError:
        raise
    except ValueError:  # Python's own limit on the digits of a number
        raise ConfigError("a number in a list has thousands of digits; shorten it.") from None
    return tables


def _is_toml(line: str) -> bool:
    try:
        _tables(line)
    except tomllib.TOMLDecodeError:
        return False
    return True


def _mend(line: str, marked: bool) -> str:
    """Make TOML of a line such as `main = GPIO17`. A line that is valid stays as it is."""
    if _is_toml(line):
        return line
    line = line.strip("\ufeff\x1a").strip()
    if line.startswith((";", "```")):  # an INI comment; a fence copied from the docs
        return f"# {line.removeprefix(';')}" if line.isprintable() else ""
    if not (found := _ASSIGNMENT.fullmatch(line)):
        return line.translate(_STRAIGHTENED)
    return f"{'_'.join(found[1].split())} = {_mend_value(found[2].strip(), marked)}"


def _mend_value(value: str, marked: bool) -> str:
    """Only the quotes round a text are mended: what lies between them is the user's."""
    if quoted := _QUOTED.fullmatch(value):
        text = f'"{quoted[1]}"' if quoted[3] is None else f"'{quoted[3]}'"
        remark = quoted[2] or quoted[4]
    elif not value or value[0] in "\"'“”„‘’[{#":
        return value.translate(_STRAIGHTENED)
    else:
        found = _REMARK.search(value)
        written, remark = (value[: found.start()], found[0]) if found else (value, "")
        if marked:
            return mark(written, remark)
        text = json.dumps(written, ensure_ascii=False)
    return f"{text}  #{remark.lstrip()[1:]}" if remark else text


def _explain(problem: str, lines: list[str]) -> str:
    cause, _, place = problem.partition(" (at ")
    found = re.match(r"line (\d+)", place)
    number = int(found[1]) if found else len(lines)
    # Only the key is quoted: the value may be a password.
    key = re.split("[=:]", lines[number - 1])[0].strip()[:40]
    where = f"line {number} ({key})" if key and key.isprintable() else f"line {number}"
    if "overwrite" in cause or "twice" in cause:
        return f"{where} repeats what an earlier line has set; keep one of them."
    return f'{where} is not of the form key = "value" or [section]: {cause.lower():.80}.'
