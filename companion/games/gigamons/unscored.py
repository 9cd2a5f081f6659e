"""Gigamons with turns only, and the count at its end."""

from dataclasses import replace

from companion.games import keeping
from companion.games.game import Story
from companion.games.gigamons.scores import why_they_won
from companion.games.gigamons.state import KINDS, SET, TO_WIN, Gigamons
from companion.games.seats import leaders, who
from companion.games.tally import Counts, Question, Things, count_id
from companion.games.view import Player, Prompt, View
from companion.i18n import msg, msg_as, msg_count

FLIP_TWO = msg_as("oled", "Flip two")
_GIGAMONS = Things(
    "gigamons",
    msg("Gigamons"),
    "giga-polymon",
    brief=msg_as("oled", "Gigamons?"),
    ask=lambda player: msg("How many Gigamons does {player} have?", player=player),
    tell=lambda player, count: msg_count(
        "{player} has {count} Gigamon.", "{player} has {count} Gigamons.", count, player=player
    ),
)
_ELEMONS = Things(
    "elemons",
    msg("Elemons"),
    "polymon",
    brief=msg_as("oled", "Elemons?"),
    ask=lambda player: msg("How many Elemons does {player} have?", player=player),
    tell=lambda player, count: msg_count(
        "{player} has {count} Elemon.", "{player} has {count} Elemons.", count, player=player
    ),
)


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


def _next_question(state: Gigamons, counts: Counts) -> Question | None:
    seat = replace(state, tally=tuple(counts.values())).next_to_count
    if seat is None:
        return None
    if len(counts) < state.seats:
        return Question(seat, _GIGAMONS, TO_WIN)
    return Question(seat, _ELEMONS, (SET - 1) * len(KINDS))


def _result(state: Gigamons, counts: Counts) -> View:
    ranks = [
        (counts[count_id(_GIGAMONS, seat)], counts.get(count_id(_ELEMONS, seat), 0))
        for seat in range(state.seats)
    ]
    players = tuple(Player(gigamons) for gigamons, _ in ranks)
    return View(state.turn, None, players, None, leaders(ranks), reason=(why_they_won(ranks),))


def _too_many(state: Gigamons, counts: Counts) -> str:
    total = sum(counts.get(count_id(_GIGAMONS, seat), 0) for seat in range(state.seats))
    if total <= len(KINDS) or not state.stealing:
        return ""
    return msg("That makes {total} Gigamons, but there are 7.", total=total)


UNSCORED = keeping.Unscored[Gigamons](
    prompt=_prompt,
    take_turn=_take_turn,
    begin_turn=begin_turn,
    next_question=_next_question,
    result=_result,
    too_many=_too_many,
)
