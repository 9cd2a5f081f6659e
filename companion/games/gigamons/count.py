"""The count at the end of Gigamons: everybody's Gigamons, and then the Elemons of those level."""

from dataclasses import replace

from companion.games.counting import Counting
from companion.games.gigamons import scores
from companion.games.gigamons.state import KINDS, SET, TO_WIN, Gigamons
from companion.games.seats import leaders
from companion.games.tally import Counts, Question, Things, count_id
from companion.games.view import Player, View
from companion.i18n import msg, msg_as, msg_count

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
_MOST_GIGAMONS = TO_WIN + 1  # a swap can summon two at once
_MOST_ELEMONS = (SET - 1) * len(KINDS)


def _next_question(state: Gigamons, counts: Counts) -> Question | None:
    believed = scores.ranks(state)
    for seat in range(state.seats):
        if count_id(_GIGAMONS, seat) not in counts:
            return Question(
                seat, _GIGAMONS, _MOST_GIGAMONS, None if state.light else believed[seat][0]
            )
    level = leaders([rank[:1] for rank in _ranks(state, counts)])
    for seat in level if len(level) > 1 else ():
        if count_id(_ELEMONS, seat) not in counts:
            return Question(
                seat, _ELEMONS, _MOST_ELEMONS, None if state.light else believed[seat][1]
            )
    return None


def _ranks(state: Gigamons, counts: Counts) -> list[tuple[int, int]]:
    """By the count, and where that says nothing, by the scores that were kept."""
    kept = [(0, 0)] * state.seats if state.light else scores.ranks(state)
    return [
        (
            counts.get(count_id(_GIGAMONS, seat), gigamons),
            counts.get(count_id(_ELEMONS, seat), elemons),
        )
        for seat, (gigamons, elemons) in enumerate(kept)
    ]


def _result(state: Gigamons, counts: Counts) -> View:
    ranks = _ranks(state, counts)
    players = tuple(Player(gigamons) for gigamons, _ in ranks)
    return View(
        state.turn, None, players, None, leaders(ranks), reason=(scores.why_they_won(ranks),)
    )


def _settle(state: Gigamons, counts: Counts) -> Gigamons:
    """A count gives no kinds, so it is kept beside the tiles unless it agrees with them."""
    if state.light or _ranks(state, counts) != scores.ranks(state):
        return state
    state = replace(state, phase="flip", tally=(), ended=False, misses_in_a_row=0)
    return replace(state, ended=not state.over)


def _too_many(state: Gigamons, counts: Counts) -> str:
    total = sum(gigamons for gigamons, _ in _ranks(state, counts))
    if total <= len(KINDS) or not state.stealing:
        return ""
    return msg("That makes {total} Gigamons, but there are 7.", total=total)


COUNTING = Counting[Gigamons](
    next_question=_next_question,
    result=_result,
    is_over=lambda state: state.ended if state.light else state.over,
    holds_nothing=lambda state, counts: not any(map(any, _ranks(state, counts))),
    settle=_settle,
    too_many=_too_many,
)
