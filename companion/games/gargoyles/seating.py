"""Turns that nobody entered, and players who leave or arrive."""

from dataclasses import replace

from companion.games.game import Seating, Story
from companion.games.gargoyles import cards, corrections, play, turns
from companion.games.gargoyles.mat import castles
from companion.games.gargoyles.state import Gargoyles
from companion.games.keeping import doubted
from companion.games.seats import add, put, who
from companion.games.view import Event
from companion.i18n import msg


def name_turn(state: Gargoyles, named: int, story: Story) -> Gargoyles:
    if state.phase != "opening":
        unanswered = [state.turn]
        for seat in state.before(named):
            if state.skips[seat]:
                state = replace(state, skips=add(state.skips, seat, -1))
            else:
                unanswered.append(seat)
        state = turns.leave_unanswered(state, unanswered, story)
    # The table is right: whoever is playing owes no turn.
    return turns.begin_turn(replace(state, skips=put(state.skips, named, 0)), named)


def go_on(state: Gargoyles, story: Story) -> Gargoyles:
    state = turns.leave_unanswered(state, [state.turn], story)
    return turns.next_turn(replace(state, left_in_a_row=state.left_in_a_row + 1), story)


def hand_over(state: Gargoyles, choice: str, seat: int, story: Story) -> Gargoyles:
    state = doubted(state, story)
    if state.phase == "pass":
        return cards.pass_card(state, seat, story)
    if seat == state.turn:
        return play.apply(state, choice, story)
    if state.left_in_a_row and state.after(seat) == state.turn:  # it only came late
        state = cards.receive(state.one_card_fewer(), seat, choice.removeprefix("card:"), story)
        state = replace(state, left_in_a_row=0)
        return state if state.pile else corrections.without_cards(state, story)
    # The spin was theirs too, and Spinbox moved the wrong pawn by it.
    named = name_turn(state, seat, story)
    lost = tuple(sorted({*named.lost, seat})) if state.mat else ()
    drawing = replace(named, phase="card", battle_won=state.battle_won, lost=lost)
    return play.apply(drawing, choice, story)


def sit_out(state: Gargoyles, seat: int, story: Story) -> Gargoyles:
    state = replace(state, out=(*state.out, seat))
    if state.phase == "opening":
        return _without_contender(state, seat, story)
    if seat != state.turn:
        return replace(state, mover=None) if state.mover == seat else state
    if state.phase == "pass":
        return cards.pass_card(state, seat, story)
    return turns.next_turn(state, story) if state.phase == "move" else go_on(state, story)


def come_back(state: Gargoyles, seat: int, story: Story) -> Gargoyles:
    return _contending(state.coming_back(seat), seat)


def join(state: Gargoyles, story: Story) -> Gargoyles:
    seat = state.seats
    home = tuple(castle for castle in castles(state.mat) if castle not in state.homes)[:1]
    text = msg("{player} puts a pawn on a free castle.", player=who(seat))
    if home:
        text = msg(
            "{player} puts a pawn on the castle at space {space}.",
            player=who(seat),
            space=home[0] + 1,
        )
    story.append(
        Event(text, seat, icon="castle", todo=True, picture=(who(seat), "pawn", "to", "castle"))
    )
    state = replace(
        state,
        gargoyles=(*state.gargoyles, 0),
        villains=(*state.villains, 0),
        skips=(*state.skips, 0),
        homes=state.homes + home,
        pawns=state.pawns + home,
    )
    return _contending(state, seat)


def _contending(state: Gargoyles, seat: int) -> Gargoyles:
    """Who arrives during the first round of opening spins has one too."""
    if state.phase == "opening" and len(state.contenders) == len(state.in_play) - 1:
        return replace(state, contenders=(*state.contenders, seat))
    return state


def _without_contender(state: Gargoyles, seat: int, story: Story) -> Gargoyles:
    kept = [index for index, other in enumerate(state.contenders) if other != seat]
    spins = (state.opening_spins[index] for index in kept if index < len(state.opening_spins))
    contenders = tuple(state.contenders[index] for index in kept)
    state = replace(state, contenders=contenders, opening_spins=tuple(spins))
    return turns.next_contender(state, story)


SEATING = Seating(name_turn, sit_out, come_back, join, hand_over, go_on)
