"""What each space does, whether the players name it or Spinbox follows the pawns."""

from dataclasses import replace

from companion.games.game import Story
from companion.games.gargoyles.cards import elisa_helps
from companion.games.gargoyles.state import Gargoyles
from companion.games.gargoyles.turns import begin_turn, next_turn
from companion.games.script import QUIET
from companion.games.seats import leaders, put, who
from companion.games.view import Event, Picture
from companion.i18n import msg

TOP_SCORES_EQUAL = msg("The top scores are equal.")


def moved(seat: int, number: int) -> Event:
    text = msg("{player} moves {number}.", player=who(seat), number=number)
    deed = "six" if number == 6 else ""
    return Event(text, seat, icon="move", deed=deed, spin=number, todo=True, line="move")


def move_pawn(state: Gargoyles, number: int, story: Story) -> Gargoyles:
    index = (state.pawns[state.turn] + number) % len(state.mat)
    return arrive(replace(state, pawns=put(state.pawns, state.turn, index)), story)


def arrive(state: Gargoyles, story: Story) -> Gargoyles:
    """Does what the space under the current player's pawn says."""
    index = state.pawns[state.turn]
    here = [seat for seat, pawn in enumerate(state.pawns) if pawn == index and state.follows(seat)]
    space, occupied = state.mat[index], len(here) > 1
    if occupied and not (space == "castle" and not state.pile):
        return land(state, "nothing", story)
    if space == "elisa" and state.lost and state.villains[state.turn]:
        return replace(state, phase="landing")  # a lost pawn may be standing there
    if space == "claw" and state.pile:
        story.append(
            Event(
                msg("A claw space: take a card."), state.turn, icon="claw", todo=True, line="claw"
            )
        )
        return replace(state, phase="card")
    return land(state, "battle" if space == "villain" else space, story)


def land(state: Gargoyles, space: str, story: Story) -> Gargoyles:
    seat = state.turn
    if space == "castle":
        return _castle(state, story)
    if space == "elisa":
        state = elisa_helps(state, "elisa-space", story)
    elif not state.pile:
        text = msg("Nothing happens here now.")
        story.append(Event(text, seat, icon="skip", why="endgame", line="nothing"))
    elif space == "battle":
        text = msg("{player}, spin 4, 5 or 6 to win.", player=who(seat))
        story.append(
            Event(
                text,
                seat,
                headline=msg("Battle!"),
                icon="battle",
                cue="battle",
                why="battle",
                line=QUIET,
            )
        )
        return replace(state, phase="battle")
    elif space == "nothing" and "blank" in state.mat and not state.follows(seat):
        text = msg("That space is taken or blank, so nothing happens.")
        story.append(Event(text, seat, icon="taken", line="nothing"))
    elif space == "nothing":
        text = msg("That space is taken, so nothing happens.")
        story.append(Event(text, seat, icon="taken", why="occupied", line="nothing"))
    else:
        story.append(
            Event(msg("A blank space. Nothing happens."), seat, icon="skip", line="nothing")
        )
    return next_turn(state, story)


def jump(state: Gargoyles, index: int, story: Story) -> Gargoyles:
    seat = state.turn
    text = msg("{player} flies to the castle at space {space}.", player=who(seat), space=index + 1)
    story.append(
        Event(
            text,
            seat,
            icon="castle",
            why="castle",
            deed="flight",
            todo=True,
            picture=_flight(seat),
            cue="castle",
            line="flight",
        )
    )
    return next_turn(replace(state, pawns=put(state.pawns, seat, index), flier=seat), story)


def battle_spin(seat: int, number: int, story: Story) -> bool:
    won, player = number >= 4, who(seat)
    if won:
        text = msg("{player} spun {n} and wins the battle. Take a card.", player=player, n=number)
    else:
        text = msg("{player} spun {n} and loses the battle. Take a card.", player=player, n=number)
    deed = "victory" if won else ""
    battle = Event(text, seat, icon="claw", why="battle", deed=deed, spin=number, todo=True)
    story.append(
        replace(battle, picture=after_a_battle(won), line="battle-won" if won else "battle-lost")
    )
    return won


def after_a_battle(won: bool) -> Picture:
    return ("crown", "card") if won else ("card",)


def last_castle(state: Gargoyles, seat: int, story: Story) -> Gargoyles:
    text = msg("{player} reached a castle. The game is over.", player=who(seat))
    story.append(
        Event(
            text,
            seat,
            icon="castle",
            why="last-castle",
            deed="finish",
            picture=(who(seat), "castle", "flag"),
        )
    )
    if (
        state.cards_held
        and not state.unsure
        and len(leaders([(score,) for score in state.scores])) > 1
    ):
        story.append(Event(TOP_SCORES_EQUAL, icon="crown", why="shared-win"))
    state = replace(state, flier=None, finisher=seat, ended_early=False)
    return replace(begin_turn(state, state.after(seat)), over=True)


def _flight(seat: int) -> Picture:
    return who(seat), "castle", "to", "castle"


def _castle(state: Gargoyles, story: Story) -> Gargoyles:
    seat = state.turn
    if not state.pile:
        return last_castle(state, seat, story)
    if state.follows(seat) and state.mat[state.pawns[seat]] == "castle":
        story.append(
            Event(msg("A castle: fly to another."), seat, icon="castle", why="castle", line=QUIET)
        )
        return replace(state, phase="castle")
    text = msg("{player} flies on to any other castle.", player=who(seat))
    flight = Event(text, seat, icon="castle", why="castle", deed="flight", todo=True)
    story.append(
        replace(flight, cue="castle", line="castle", headline=msg("Castle!"), picture=_flight(seat))
    )
    return next_turn(replace(state, flier=seat), story)
