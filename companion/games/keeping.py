"""The words and rulings that go with keeping score, or not keeping it, in any game."""

from typing import TypeVar

from companion.games.game import KEEPINGS, OUR_READING, Ruling, Story
from companion.games.script import QUIET
from companion.games.seats import Seated, who
from companion.games.view import Choice, Event, Remedy
from companion.i18n import msg

State = TypeVar("State", bound=Seated)

NEXT_PLAYER = Choice("next", msg("Next player"), "done")
END_THE_GAME = msg("End the game")
PLAYERS_ENDED_IT = msg("The players ended the game.")
JUST_PLAY = Remedy("keeping:turns", KEEPINGS["turns"], "turn", "keeping")
UNSURE = "unsure"  # the ruling behind all that is said of a doubt

RULINGS = {
    "turns-only": Ruling(
        msg("Who wins a game with no scores?"),
        msg("Spinbox follows only the turns. At the end it offers to count what each player has."),
        OUR_READING,
    ),
    UNSURE: Ruling(
        msg("Why will we count at the end?"),
        msg(
            "Something happened on the table that Spinbox did not hear of, and it makes nothing "
            "up. Everybody is counted before anyone wins."
        ),
        OUR_READING,
    ),
    "joining": Ruling(
        msg("Can someone join in the middle?"),
        msg("Yes, up to four players. They take the next seat, and start with nothing."),
        OUR_READING,
    ),
}


def doubted(state: State, story: Story) -> State:
    """One doubt covers the whole match, and is told once."""
    if state.unsure or state.light:
        return state
    text = msg("We will count up at the end.")
    story.append(Event(text, icon="count", why=UNSURE, picture=("flag", "count")))
    return state.but(unsure=True)


def turn_is_over(seat: int) -> Event:
    text = msg("{player}'s turn is over.", player=who(seat))
    return Event(text, seat, icon="turn", deed="turn", line=QUIET)


def added_for(seat: int, thing: str, icon: str) -> Event:
    text = msg("Added for {player}: {thing}.", player=who(seat), thing=thing)
    return Event(text, seat, icon=icon, picture=(who(seat), "plus", icon))


def scores_dropped() -> Event:
    text = msg("From here on Spinbox keeps only the turns. You can count up at the end.")
    return Event(text, icon="turn", why="turns-only")


def unmatched(state: Seated, choice: str) -> AssertionError:
    """A choice that is offered but has no rule is Spinbox's mistake, and must change nothing."""
    return AssertionError(f"No rule takes {choice!r} at {state.phase!r}.")
