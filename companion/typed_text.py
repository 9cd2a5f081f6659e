"""Text that a family typed: making one clean line of it, and telling when two are the same."""

import re
import unicodedata
from functools import lru_cache

from companion.errors import BadInput
from companion.i18n import msg

# These would turn the rest of a sentence back to front.
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Unicode files these as letters, a symbol and marks, but they draw nothing.
_FILLERS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_SAME = str.maketrans("’‘ʼ`´′‐‑–—ı", "''''''----i")


@lru_cache(maxsize=256)
def person_key(name: str) -> str:
    """Equal for every way of typing one name. Accents tell people apart, so they stay."""
    visible = "".join(c for c in _FILLERS.sub("", name) if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKD", visible.translate(_SAME)).casefold()
    # Turkish capitals fold to i with a dot above, and to plain i for its dotless letter.
    return unicodedata.normalize("NFKC", " ".join(folded.replace("i\u0307", "i").split()))


def one_line(name: str) -> str:
    name = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", name))
    name = "".join(" " if unicodedata.category(c) == "Cc" else c for c in name)
    name = " ".join(name.split())
    if any(unicodedata.category(letter) == "Cs" for letter in name):
        raise BadInput(msg("A name holds a broken character. Please type it again."))
    return name


def is_blank(text: str) -> bool:
    return all(unicodedata.category(letter)[0] in "MZ" for letter in person_key(text))
