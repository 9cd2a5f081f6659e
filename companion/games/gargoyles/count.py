"""The count at the end of Gargoyles: each player's Gargoyles, and then their villains."""

from dataclasses import replace

from companion.games.counting import Counting
from companion.games.gargoyles import scores
from companion.games.gargoyles.state import Gargoyles
from companion.games.seats import put
from companion.games.tally import Counts, Question, Things, count_id
from companion.games.view import View
from companion.i18n import msg, msg_as, msg_count

_GARGOYLES = Things(
    "gargoyles",
    scores.GARGOYLES,
    "gargoyle",
    brief=msg_as("oled", "Gargoyles?"),
    ask=lambda player: msg("How many Gargoyles does {player} have?", player=player),
    tell=lambda player, count: msg_count(
        "{player} has {count} Gargoyle.", "{player} has {count} Gargoyles.", count, player=player
    ),
)
_VILLAINS = Things(
    "villains",
    scores.VILLAINS,
    "villain",
    brief=msg_as("oled", "Villains?"),
    ask=lambda player: msg("How many villains does {player} have?", player=player),
    tell=lambda player, count: msg_count(
        "{player} has {count} villain.", "{player} has {count} villains.", count, player=player
    ),
)


def _next_question(state: Gargoyles, counts: Counts) -> Question | None:
    for seat in range(state.seats):
        for things, held in ((_GARGOYLES, state.gargoyles), (_VILLAINS, state.villains)):
            if count_id(things, seat) not in counts:
                return Question(seat, things, state.deck_size, None if state.light else held[seat])
    return None


def _note(state: Gargoyles, question: Question, count: int) -> Gargoyles:
    """Where scores are kept, each count becomes the score, and can be fixed like any other."""
    if state.light:
        return state
    if question.things is _GARGOYLES:
        return replace(state, gargoyles=put(state.gargoyles, question.seat, count))
    return replace(state, villains=put(state.villains, question.seat, count))


def _settle(state: Gargoyles, counts: Counts) -> Gargoyles:
    return state if state.light else replace(state, phase="move", tally=(), left_in_a_row=0)


def _as_counted(state: Gargoyles, counts: Counts) -> Gargoyles:
    if not state.light:
        return state

    def given(things: Things) -> tuple[int, ...]:
        return tuple(counts.get(count_id(things, seat), 0) for seat in range(state.seats))

    return replace(state, gargoyles=given(_GARGOYLES), villains=given(_VILLAINS))


def _result(state: Gargoyles, counts: Counts) -> View:
    return scores.result(_as_counted(state, counts))


def _too_many(state: Gargoyles, counts: Counts) -> str:
    total = _as_counted(state, counts).cards_held
    return scores.too_many(total, state.deck_size) if total > state.deck_size else ""


COUNTING = Counting[Gargoyles](
    next_question=_next_question,
    result=_result,
    is_over=lambda state: state.over,
    holds_nothing=lambda state, counts: not _as_counted(state, counts).cards_held,
    settle=_settle,
    too_many=_too_many,
    note=_note,
)
