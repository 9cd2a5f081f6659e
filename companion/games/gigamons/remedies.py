"""Plain ways back in step: a pair that nobody entered, or giving up on scores."""

from dataclasses import replace

from companion.games import keeping
from companion.games.game import Story
from companion.games.gigamons import corrections, powers, unscored
from companion.games.gigamons.state import KEYS, KINDS, NAMES, Gigamons
from companion.games.gigamons.summoning import PILE_IS_EMPTY
from companion.games.view import Remedy
from companion.i18n import msg

_RUN_OUT = Remedy("pile:out", msg("The pile is empty"), "pile", "pile")


def remedies(state: Gigamons) -> list[Remedy]:
    if state.light or state.over:
        return unscored.UNSCORED.remedies(state)
    pairs = [
        Remedy(f"add:{seat}:{kind}", NAMES[kind], kind, "add", seat, KEYS[kind])
        for seat in range(state.seats)
        for kind in KINDS
        if not state.paused
    ]
    return [*pairs, *([_RUN_OUT] if state.pile else []), keeping.TURNS_ONLY]


def remedy(state: Gigamons, remedy_id: str, story: Story) -> Gigamons:
    match remedy_id.split(":"):
        case ["add", seat, kind]:
            return _add_pair(state, int(seat), kind, story)
        case ["pile", "out"]:
            story.append(PILE_IS_EMPTY)
            return corrections.correct(state, {"pile": 0}, story)
        case ["count", "again"]:
            return unscored.UNSCORED.count_again(state, story)
        case ["keeping", "turns"]:
            return _turns_only(state, story)
    raise keeping.unmatched(state, remedy_id)


def _add_pair(state: Gigamons, seat: int, kind: str, story: Story) -> Gigamons:
    """The turn pauses while Spinbox asks what the pair's power did to the tiles."""
    story.append(keeping.added_for(seat, NAMES[kind], "pencil"))
    phase = "aeromon-take" if state.wanted else state.phase
    finder = replace(state, turn=seat, wanted=None, paused=(state.turn, phase))
    return powers.offer(powers.take_pair(finder, kind, story), story)


def _turns_only(state: Gigamons, story: Story) -> Gigamons:
    story.append(keeping.scores_dropped())
    turn, phase = state.paused or (state.turn, state.phase)
    state = replace(state, light=True, paused=None, wanted=None, found="")
    return unscored.begin_turn(state, turn if phase == "flip" else state.after(turn))
