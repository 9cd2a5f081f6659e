"""The family's own mat: its spaces, clockwise."""

from collections.abc import Sequence
from itertools import pairwise
from operator import eq

from companion.errors import BadInput
from companion.games.game import MatRules
from companion.i18n import msg

SPACES = {
    "castle": msg("Castle"),
    "claw": msg("Claw"),
    "villain": msg("Villain"),
    "elisa": msg("Elisa"),
    "blank": msg("Blank"),
}
FEWEST, MOST, CASTLES = 12, 120, 4


def check(mat: Sequence[str]) -> None:
    for number, space in enumerate(mat, start=1):
        if space not in SPACES:
            kinds = ", ".join(SPACES)
            raise BadInput(
                msg(
                    "Space {number} of the mat must be one of: {kinds}.", number=number, kinds=kinds
                )
            )
    if not FEWEST <= len(mat) <= MOST:
        sizes = {"fewest": FEWEST, "most": MOST, "found": len(mat)}
        raise BadInput(
            msg("A mat has {fewest} to {most} spaces, and this one has {found}.", **sizes)
        )
    if (found := mat.count("castle")) != CASTLES:
        raise BadInput(msg("A mat has exactly 4 castles, and this one has {found}.", found=found))


def check_can_end(mat: Sequence[str]) -> None:
    if not {"claw", "villain"} & set(mat):
        raise BadInput(
            msg("A mat needs a claw or a villain space, or no card would ever be taken.")
        )


def castles(mat: Sequence[str]) -> tuple[int, ...]:
    return tuple(index for index, space in enumerate(mat) if space == "castle")


def same_space(old: Sequence[str], new: Sequence[str], index: int) -> tuple[int, bool]:
    """Where a space is on a mended mat, and whether that is certain."""
    before, after = _sides(old), _sides(new)
    # The mended mat may start from another castle.
    shift = max(range(CASTLES), key=lambda n: sum(map(eq, before, after[n:] + after[:n])))
    side = min(range(CASTLES), key=lambda n: (index - castles(old)[n]) % len(old))
    was, now = before[side], after[(side + shift) % CASTLES]
    steps = (index - castles(old)[side]) % len(old)
    from_the_end = steps + len(now) - len(was)
    fits = (
        {steps}
        if len(was) == len(now) or not steps or was[: steps + 1] == now[: steps + 1]
        else set()
    )
    if steps and from_the_end > 0 and was[steps:] == now[from_the_end:]:
        fits.add(from_the_end)
    start = castles(new)[(side + shift) % CASTLES]
    return (start + min(fits, default=0)) % len(new), len(fits) == 1


def _sides(mat: Sequence[str]) -> list[list[str]]:
    """Each starts with its castle."""
    starts, twice = castles(mat), [*mat, *mat]
    return [twice[start:end] for start, end in pairwise((*starts, starts[0] + len(mat)))]


RULES = MatRules(SPACES, home="castle", check=check, check_taught=check_can_end)
