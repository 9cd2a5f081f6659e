"""Turns of which Spinbox never heard the end, and so the scores that it is unsure of."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.game import Story
from companion.games.gargoyles.state import Gargoyles
from companion.games.seats import pawns_lost, who
from companion.games.view import Event
from companion.i18n import listed, msg_count


def leave_unentered(state: Gargoyles, seats: Sequence[int], story: Story) -> Gargoyles:
    """Their pawns have moved unseen, and each may have taken a card."""
    state = replace(state, flier=None, mover=None)
    if state.light:
        return state
    draws = len(seats)
    if state.phase == "pass":  # that card has left the pile already
        state, draws = replace(state, unclaimed=(*state.unclaimed, state.card)), draws - 1
    state = unsure(state, seats, story)
    if lost := [seat for seat in seats if state.follows(seat)]:
        picture = ("pawn", "question")
        story.append(Event(pawns_lost(lost), icon="move", why="lost-pawn", picture=picture))
    return replace(
        state,
        unseen_draws=state.unseen_draws + draws if state.pile else 0,
        lost=tuple(sorted((*state.lost, *lost))),
    )


def unsure(state: Gargoyles, seats: Sequence[int], story: Story) -> Gargoyles:
    text = msg_count(
        "The turn of {players} was not entered.",
        "The turns of {players} were not entered.",
        len(seats),
        players=listed([who(seat) for seat in seats]),
    )
    story.append(Event(text, icon="unsure", why="unentered", picture=(*map(who, seats), "unsure")))
    return replace(
        state,
        unentered=(*state.unentered, *seats),
        played_since=tuple(seat for seat in state.played_since if seat not in seats),
    )


def dropping_the_question(state: Gargoyles, story: Story) -> Gargoyles:
    """For whatever takes a question away whose answer could have changed a score."""
    may_score = state.pile or (state.phase == "landing" and state.villains[state.turn])
    is_open = state.phase in ("landing", "battle", "card") and not state.over
    return unsure(state, [state.turn], story) if is_open and may_score else state


def entered(state: Gargoyles, seat: int) -> Gargoyles:
    """One of the player's turns has been made good."""
    if seat not in state.unentered:
        return state
    index = state.unentered.index(seat)
    unentered = state.unentered[:index] + state.unentered[index + 1 :]
    return replace(state, unentered=unentered, unseen_draws=max(0, state.unseen_draws - 1))
