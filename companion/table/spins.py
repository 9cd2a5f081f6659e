"""Where numbers come from."""

import secrets
from collections.abc import Callable

from companion.model.match import FACES, Match
from companion.model.snapshot import variant_of


def system_spin(faces: int = FACES) -> int:
    return secrets.randbelow(faces) + 1


def throw(match: Match, draw: Callable[[], int]) -> tuple[int, ...]:
    """Each die. Those that were undone come up again, and `draw` has six faces."""
    spinner = variant_of(match).spinner
    return tuple(match.undone_dice[: spinner.dice]) or tuple(
        draw() if spinner.faces == FACES else system_spin(spinner.faces)
        for _ in range(spinner.dice)
    )
