"""Who is changing the table, so that each can tell their own change from someone else's."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_author = ContextVar("author", default="")


@contextmanager
def authored_by(author: str) -> Iterator[None]:
    """Every change that this thread makes inside the block carries that name."""
    token = _author.set(author)
    try:
        yield
    finally:
        _author.reset(token)


def present_author() -> str:
    return _author.get()
