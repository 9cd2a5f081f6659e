"""The languages. Each is one .po file, read when it is first spoken."""

import gettext
import io
import json
import re
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).with_name("languages")
_OWN_NAME = re.compile(r'^"X-Language-Name: (.+?)\\n"', re.MULTILINE)
_BY_SCRIPT = "The messages of each script"  # rides in the compiled catalogue as one more message


class Catalogue(gettext.GNUTranslations):
    """One language's translations."""

    @cached_property
    def by_script(self) -> dict[str, dict[str, list[str]]]:
        """The messages of each script, by its path in `web/static/`, as their forms."""
        scripts: dict[str, dict[str, list[str]]] = json.loads(self.gettext(_BY_SCRIPT))
        return scripts


def compile_all() -> None:
    """For the installer, since parsing a .po file takes seconds on a Zero."""
    for source in FOLDER.glob("*.po"):
        source.with_suffix(".mo").write_bytes(_compile(source))


def _compile(source: Path) -> bytes:
    import polib

    entries = polib.pofile(source.read_text("utf-8-sig"))
    by_script: dict[str, dict[str, list[str]]] = {}
    for entry in entries.translated_entries():
        forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        for file, _ in entry.occurrences:
            if file.endswith(".js"):
                by_script.setdefault(file.removeprefix("web/static/"), {})[
                    entry.msgid_with_context
                ] = forms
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
    compiled = FOLDER / f"{language}.mo"
    if compiled.exists():
        return Catalogue(io.BytesIO(compiled.read_bytes()))
    return Catalogue(io.BytesIO(_compile(compiled.with_suffix(".po"))))


def elides(language: str, word: str) -> bool:
    """Whether a word starts with a vowel's sound, by the pattern in the catalogue's header."""
    pattern = catalogue(language).info().get("x-vowel-sound")
    return bool(pattern and re.match(rf"\W*(?:{pattern})", word, re.IGNORECASE))
