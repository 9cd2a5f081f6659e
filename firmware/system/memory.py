"""Keeps the daemon small and quick on a Pi Zero."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STACK_BYTES = 1 << 20  # the default 8 MB a thread would crowd a 32-bit address space
OBJECTS_AT_START = 500_000  # more than the start makes; a long mend may still be collected


def save_memory() -> None:
    """Call this before any thread starts."""
    threading.stack_size(STACK_BYTES)


@contextmanager
def starting() -> Iterator[None]:
    """What the start makes lasts for good, so the garbage collector need never look through it.

    One such look would hold up the reel for most of a second on a Zero.
    """
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_AT_START)
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(*usual)
