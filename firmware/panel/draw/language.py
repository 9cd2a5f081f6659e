"""The language that the panel speaks. Screens put messages into words here, and nowhere else."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from companion.i18n import ENGLISH, translate

_language = ContextVar("language", default=ENGLISH)


@contextmanager
def in_language(language: str) -> Iterator[None]:
    """Every screen that this thread draws inside the block is in that language."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def in_words(text: str, names: Sequence[str] = ()) -> str:
    return translate(text, _language.get(), names)
