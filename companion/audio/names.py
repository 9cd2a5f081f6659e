"""Names as the voice can say them. Its engines spell out capitals, signs and foreign letters."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from companion.i18n import Message, listed, verbatim
from companion.model.preferences import Preferences
from companion.model.symbols import SYMBOL_NAMES

# Latin letters that Unicode does not see as a plain one with a mark.
_PLAINER = str.maketrans(
    {"ł": "l", "đ": "d", "ð": "d", "ı": "i", "ø": "ö", "œ": "oe", "æ": "ae", "þ": "th", "’": "'"}
)
_KNOWN_LETTERS = re.compile("[a-zßàâäçéèêëîïôöùûü]")


def spoken_names(
    preferences: Preferences, names: Sequence[str], symbols: Sequence[str]
) -> list[str]:
    """A player whose name cannot be said is called by their symbol."""

    def spoken(name: str, symbol: str) -> str:
        if saying := _sayable(preferences.person(name).say_as):
            return saying
        if isinstance(name, Message):  # such as "Player 2"
            return name
        return _sayable(name) or SYMBOL_NAMES[symbol]

    return list(map(spoken, names, symbols))


@lru_cache(maxsize=64)
def _sayable(name: str) -> str:
    letters = "".join(map(_nearest, name.lower().translate(_PLAINER)))
    is_foreign = any(one.isalpha() and not _KNOWN_LETTERS.match(one) for one in letters)
    if is_foreign or not re.search("[aeiouyà-ü]", letters):
        return ""
    people = [re.findall(r"[^\W_]+(?:['-][^\W_]+)*", part) for part in re.split("[&+/]", letters)]
    return listed([verbatim(" ".join(map(str.capitalize, words))) for words in people if words])


def _nearest(letter: str) -> str:
    """Keeps the accents that the three languages have, and drops the others."""
    if _KNOWN_LETTERS.match(letter):
        return letter
    parts = unicodedata.normalize("NFKD", letter)
    return "".join(part for part in parts if not unicodedata.combining(part)).lower()
