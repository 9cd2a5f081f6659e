"""Starts a game of Gigamons, and sends each answer to its rule while scores are kept."""

from dataclasses import replace

from companion.games.game import Setup, Story
from companion.games.gigamons import powers
from companion.games.gigamons.state import FULL_PILE, KINDS, Gigamons
from companion.games.gigamons.summoning import next_turn, pass_to, summon_all
from companion.games.keeping import doubted, unmatched
from companion.games.seats import who
from companion.games.view import Event
from companion.i18n import msg


def start(setup: Setup, story: Story) -> Gigamons:
    seats, no_tiles = len(setup.players), (0,) * len(KINDS)
    text = msg("Lay 9 tiles face down, 3 by 3. The rest are the pile.")
    story.append(
        Event(text, icon="refill", line="set-up", todo=True, picture=("stack", "to", "grid"))
    )
    return Gigamons(
        turn=setup.first or 0,
        phase="turn" if setup.light else "flip",
        pile=FULL_PILE,
        elemons=(no_tiles,) * seats,
        gone=no_tiles,
        gigamons=((),) * seats,
        rocks=(False,) * seats,
        powers=str(setup.rules["powers"]),
        stealing=bool(setup.rules["stealing"]),
        ends_on_empty_pile=setup.rules["ending"] == "empty_pile",
        light=setup.light,
        pairs_only=setup.pairs_only,
    )


def apply(state: Gigamons, choice: str, story: Story) -> Gigamons:
    match state.phase, *choice.split(":"):
        case "flip", "miss":
            text = msg("No match. {player} turns both tiles back.", player=who(state.turn))
            story.append(
                Event(text, state.turn, icon="flip", picture=("miss", "flip"), line="miss")
            )
            return next_turn(replace(state, misses_in_a_row=state.misses_in_a_row + 1), story)
        case "flip", "pair", kind if state.pairs_only:
            return replace(state, phase="whose", found=kind)
        case "flip", "pair", kind:
            return powers.take_pair(replace(state, misses_in_a_row=0), kind, story)
        case "whose", "player", seat:
            return _found_by(state, int(seat), story)
        case "partner", "kind", kind:
            return powers.take_with_polymon(state, kind, story)
        case "floramon", "kind", kind:
            return powers.floramon(state, kind, story)
        case "pyromon", "tile", seat, kind:
            return powers.pyromon(state, int(seat), kind, story)
        case "aeromon-take", "tile", seat, kind:
            return replace(state, phase="aeromon-give", wanted=(int(seat), kind))
        case "aeromon-give", "tile", _, kind if state.wanted:
            return powers.aeromon(state, *state.wanted, kind, story)
        case "hydromon", "done":
            return powers.hydromon(state, story)
        case "geomon", "done":
            return powers.geomon(state, story)
        case "floramon" | "pyromon" | "aeromon-take" | "geomon", "skip":
            return powers.skip(state, story)
    raise unmatched(state, choice)


def _found_by(state: Gigamons, seat: int, story: Story) -> Gigamons:
    finder = replace(state, found="") if seat == state.turn else pass_to(state, seat, story)
    return powers.take_pair(finder, state.found, story)


def end(state: Gigamons, story: Story) -> Gigamons:
    if state.phase in ("whose", "partner") or state.is_unheeded:
        state = doubted(state, story)
    elif state.phase != "flip":
        text = msg("{player} leaves the power unused.", player=who(state.turn))
        story.append(Event(text, state.turn, icon="skip"))
    # A set of three won in this very turn still counts.
    return replace(summon_all(state, story), ended=True)
