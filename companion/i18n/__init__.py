"""Sentences as data: made anywhere, stored as they are, and put into a language at the edge."""

from companion.i18n.catalogues import ENGLISH, languages
from companion.i18n.messages import (
    Message,
    Spelt,
    listed,
    msg,
    msg_as,
    msg_count,
    one_after_another,
    spelt,
    translate,
    verbatim,
    with_names,
)

__all__ = [
    "ENGLISH",
    "Message",
    "Spelt",
    "languages",
    "listed",
    "msg",
    "msg_as",
    "msg_count",
    "one_after_another",
    "spelt",
    "translate",
    "verbatim",
    "with_names",
]
