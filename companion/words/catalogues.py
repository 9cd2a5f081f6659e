"""The languages. Each is one .po file, read when it is first spoken."""

import gettext
import io
import json
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).with_name("languages")
_OWN_NAME = re.compile(r'^"X-Language-Name: (.+?)\\n"', re.MULTILINE)
_BY_SCRIPT = "The messages of each script"  # rides in the compiled catalogue as one more message


class Catalogue(gettext.GNUTranslations):
    def __init__(self, source: str) -> None:
        super().__init__(io.BytesIO(_compiled(source)))

    @cached_property
    def by_script(self) -> dict[str, dict[str, list[str]]]:
        """Each script's messages, as their forms."""
        scripts: dict[str, dict[str, list[str]]] = json.loads(self.gettext(_BY_SCRIPT))
        return scripts


def _compiled(source: str) -> bytes:
    """Kept beside Python's own bytecode, since parsing a .po file takes seconds on a Zero.

    The service may not write there, so the installer does.
    """
    kept = FOLDER / "__pycache__" / f"{zlib.crc32(source.encode()):08x}.mo"
    with suppress(OSError):
        # The checksum at its end tells a whole file from one that a power cut left.
        if (stored := kept.read_bytes())[-4:] == _checksum(stored[:-4]) and stored[:-4]:
            return stored[:-4]
    compiled = _compile(source)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(compiled + _checksum(compiled))
    return compiled


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def _compile(source: str) -> bytes:
    import polib

    entries = polib.pofile(source)
    by_script: dict[str, dict[str, list[str]]] = {}
    for entry in entries.translated_entries():
        forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        for file, _ in entry.occurrences:
            if file.endswith(".js"):
                by_script.setdefault(file.rpartition("/")[2], {})[entry.msgid_with_context] = forms
    entries.append(polib.POEntry(msgid=_BY_SCRIPT, msgstr=json.dumps(by_script)))
    return entries.to_binary()


@cache
def languages() -> Mapping[str, str]:
    """Each language's code and its name for itself, English first."""
    found = {ENGLISH: "English"}
    for path in sorted(FOLDER.glob("*.po")):
        # Only the header is looked at: parsing every catalogue would take seconds on a Zero.
        name = _OWN_NAME.search(path.read_text("utf-8-sig"))
        found[path.stem] = name[1] if name else path.stem
    return found


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """English for a language that this Spinbox does not have."""
    if language == ENGLISH or language not in languages():
        return gettext.NullTranslations()
    return Catalogue((FOLDER / f"{language}.po").read_text("utf-8-sig"))


def elides(language: str, word: str) -> bool:
    """Whether a word starts with a vowel's sound, by the pattern in the catalogue's header."""
    pattern = catalogue(language).info().get("x-vowel-sound")
    return bool(pattern and re.match(rf"\W*(?:{pattern})", word, re.IGNORECASE))
