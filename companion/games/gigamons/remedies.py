"""The ready-made fixes of Gigamons: a pair that nobody entered, and a pile that has run out."""

from dataclasses import replace

from companion.games import keeping
from companion.games.game import Story
from companion.games.gigamons import corrections, just_play
from companion.games.gigamons.count import COUNTING
from companion.games.gigamons.state import KEYS, KINDS, NAMES, Gigamons
from companion.games.gigamons.summoning import PILE_IS_EMPTY
from companion.games.view import Remedy
from companion.i18n import msg

_RUN_OUT = Remedy("pile:out", msg("The pile is empty"), "pile", "pile")


def offered(state: Gigamons) -> list[Remedy]:
    if state.light or state.over or state.phase == "count":
        return COUNTING.remedies(state)
    found = [
        Remedy(f"add:{seat}:{kind}", NAMES[kind], kind, "add", seat, KEYS[kind])
        for seat in range(state.seats)
        for kind in KINDS
    ]
    if state.pile:
        found.append(_RUN_OUT)
    return [*found, keeping.JUST_PLAY]


@COUNTING.after
def apply(state: Gigamons, remedy_id: str, story: Story) -> Gigamons:
    match remedy_id.split(":"):
        case ["add", seat, kind]:
            story.append(keeping.added_for(int(seat), NAMES[kind], kind))
            held = state.held_by(int(seat)).get(kind, 0)
            changes = {f"elemons:{seat}:{kind}": held + 2, "pile": max(0, state.pile - 2)}
            return corrections.correct(replace(state, misses_in_a_row=0), changes, story)
        case ["pile", "out"]:
            story.append(PILE_IS_EMPTY)
            return corrections.correct(keeping.doubted(state, story), {"pile": 0}, story)
        case ["count", "again"]:
            return COUNTING.start_again(state, story)
        case ["keeping", "turns"]:
            story.append(keeping.scores_dropped())
            turn = state.turn if state.phase == "flip" else state.after(state.turn)
            return just_play.begin_turn(replace(state, light=True, wanted=None, found=""), turn)
    raise keeping.unmatched(state, remedy_id)


def confirm(state: Gigamons) -> Gigamons:
    return COUNTING.confirm(replace(state, misses_in_a_row=0))
