"""Gigamons with no scores: only the turn."""

from collections.abc import Mapping
from dataclasses import replace

from companion.games import keeping
from companion.games.game import Story
from companion.games.gigamons.state import Gigamons
from companion.games.seats import who
from companion.games.view import Player, Prompt, View
from companion.games.ways import Way
from companion.i18n import msg, msg_as

FLIP_TWO = msg_as("oled", "Flip two")


def turn_over_two(seat: int) -> str:
    return msg("{player}, turn over two tiles.", player=who(seat))


def begin_turn(state: Gigamons, seat: int) -> Gigamons:
    return replace(state, turn=state.after(seat) if seat in state.out else seat, phase="turn")


def _prompt(state: Gigamons) -> Prompt:
    text, choices = turn_over_two(state.turn), (keeping.NEXT_PLAYER,)
    return Prompt(
        "turn",
        text,
        choices,
        FLIP_TWO,
        "next",
        ending=keeping.END_THE_GAME,
        opens_turn=True,
        picture=("flip",),
    )


def _take_turn(state: Gigamons, choice: str, story: Story) -> Gigamons:
    if choice != "next":
        raise keeping.unmatched(state, choice)
    story.append(keeping.turn_is_over(state.turn))
    return begin_turn(state, state.after(state.turn))


def _view(state: Gigamons) -> View:
    return View(state.turn, None, (Player(None),) * state.seats, _prompt(state), keeping="turns")


def _correct(state: Gigamons, changes: Mapping[str, int], story: Story) -> Gigamons:
    return begin_turn(state, changes["turn"]) if "turn" in changes else state


WAY = Way[Gigamons](
    view=_view,
    apply=_take_turn,
    end=lambda state, story: replace(state, phase="tally"),
    facts=lambda state: (),
    correct=_correct,
    begin_turn=begin_turn,
)
