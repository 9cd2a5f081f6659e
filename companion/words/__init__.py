"""Sentences as data: made anywhere, stored as they are, and put into a language at the edge."""

from companion.words.catalogues import ENGLISH, languages
from companion.words.messages import (
    Message,
    Spelt,
    listed,
    say,
    say_as,
    say_count,
    spelt,
    verbatim,
    with_names,
    words,
)

__all__ = [
    "ENGLISH",
    "Message",
    "Spelt",
    "languages",
    "listed",
    "say",
    "say_as",
    "say_count",
    "spelt",
    "verbatim",
    "with_names",
    "words",
]
