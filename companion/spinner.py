"""Where numbers come from, and the plain spinner, which belongs to no game."""

import secrets
from collections.abc import Callable

from companion.errors import BadInput
from companion.match import FACES, Match
from companion.publisher import Publisher
from companion.snapshot import Snapshot, terms_of
from companion.words import say


def system_spin(faces: int = FACES) -> int:
    return secrets.randbelow(faces) + 1


def throw(match: Match, draw: Callable[[], int]) -> tuple[int, ...]:
    """Each die. Those that were undone come up again, and `draw` has six faces."""
    spinner = terms_of(match).spinner
    return tuple(match.undone_dice[: spinner.dice]) or tuple(
        draw() if spinner.faces == FACES else system_spin(spinner.faces)
        for _ in range(spinner.dice)
    )


def use_plain_spinner(publisher: Publisher, action: str, draw: Callable[[], int]) -> Snapshot:
    """It stores nothing, so it needs no disk."""
    if action not in ("open", "spin", "close"):
        raise BadInput(say("The spinner can open, spin or close."))
    number = draw() if action == "spin" else 0 if action == "open" else None
    spins = publisher.snapshot.spinner_spins + bool(number)
    return publisher.publish("spinner", publisher.key, spinner=number, spinner_spins=spins)
