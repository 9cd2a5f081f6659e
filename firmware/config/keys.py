"""The keys of the file, and reading them out of its tables."""

import difflib
import logging
import re
from collections.abc import Iterator

from firmware.config import values
from firmware.config.bare import Bare
from firmware.config.settings import KEYS, ConfigError

log = logging.getLogger(__name__)

SECTIONS = tuple(dict.fromkeys(key.partition(".")[0] for key in KEYS if "." in key))
_PLAINLY_A_COMMENT = re.compile(r"\s++[#;]++\s[\W\d_]*+\w")  # set off by spaces, and with a letter


def fold(name: str) -> str:
    """Two spellings of one key or section fold to the same."""
    return re.sub(r"[\s_-]", "", name).lower()


_BY_FOLDED_NAME = {fold(key): key for key in KEYS}


def read_keys(tables: dict[str, object]) -> dict[str, object]:
    """Return the checked value of each key that the file sets, by dotted name."""
    given: dict[str, object] = {}
    for written, value in _flatten(tables):
        key = _BY_FOLDED_NAME.get(fold(written))
        if key is None:
            raise ConfigError(_unknown(written))
        if key in given:
            raise ConfigError(f"{key} is set twice; keep one of them.")
        if KEYS[key].is_free_text and isinstance(value, Bare):
            value = _as_written(key, value)
        try:
            given[key] = KEYS[key].read(value)
        except ValueError as error:
            shown = "" if KEYS[key].is_secret else f", not {values.shown(value):.60}"
            raise ConfigError(f"{key} must be {error}{shown}.") from None
    return given


def _as_written(key: str, value: Bare) -> str:
    """In free text, a # or ; may as well belong to the value as start a comment."""
    if remark := value.remark.strip():
        if not _PLAINLY_A_COMMENT.match(value.remark):
            raise ConfigError(
                f"{key} has no quotes, so the {remark[0]} in it may start a comment; "
                "put the whole value in quotes."
            )
        log.warning("%s has no quotes, so all from its %s on is read as a comment.", key, remark[0])
    return value.written


def _flatten(tables: dict[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in tables.items():
        if isinstance(value, dict) and fold(prefix + name) not in _BY_FOLDED_NAME:
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _unknown(written: str) -> str:
    name, written = fold(written[:80]), written[:80]
    section, _, leaf = name.rpartition(".")
    if name in SECTIONS:
        return f"{written} is a section: write [{name}] on a line of its own, then its keys."
    if not section or section in SECTIONS:
        for folded, key in _BY_FOLDED_NAME.items():
            if folded.rpartition(".")[2] == leaf:
                home = key.rpartition(".")[0]
                place = f"under [{home}]" if home else "at the top, above every [section]"
                return f"{written} is not a setting; {key.rpartition('.')[2]} belongs {place}."
    if close := difflib.get_close_matches(name, _BY_FOLDED_NAME, n=1, cutoff=0.8):
        return f"{written} is not a setting; did you mean {_BY_FOLDED_NAME[close[0]]}?"
    if section and section not in SECTIONS:
        return f"{written} is not a setting; the sections are {', '.join(SECTIONS)}."
    known = [key.rpartition(".")[2] for key in KEYS if key.rpartition(".")[0] == section]
    return f"{written} is not a setting; the keys there are {', '.join(known)}."
