"""Where numbers come from, and the plain spinner, which belongs to no game."""

import secrets
from collections.abc import Callable

from companion.errors import BadInput
from companion.match import FACES
from companion.publisher import Publisher
from companion.snapshot import Snapshot
from companion.words import say


def system_spin() -> int:
    return secrets.randbelow(FACES) + 1


def use_plain_spinner(publisher: Publisher, action: str, draw: Callable[[], int]) -> Snapshot:
    """It stores nothing, so it needs no disk."""
    if action not in ("open", "spin", "close"):
        raise BadInput(say("The spinner can open, spin or close."))
    number = draw() if action == "spin" else 0 if action == "open" else None
    spins = publisher.snapshot.spinner_spins + bool(number)
    return publisher.publish("spinner", publisher.key, spinner=number, spinner_spins=spins)
