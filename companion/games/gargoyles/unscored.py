"""Gargoyles with turns only, and the cards that are counted at the end."""

from collections.abc import Mapping
from dataclasses import replace

from companion.games import keeping
from companion.games.game import Story
from companion.games.gargoyles import cards, scores, spaces, spinner, turns
from companion.games.gargoyles.state import CARDS, Gargoyles
from companion.games.seats import who
from companion.games.tally import Counts, Question, Things, count_id
from companion.games.view import Choice, Fact, Player, Prompt, View
from companion.i18n import msg, msg_as, msg_count

MOST_SKIPS = 9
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


def skips_fact(state: Gargoyles, seat: int) -> Fact:
    skips = state.skips[seat]
    most = max(MOST_SKIPS, skips)
    return Fact(f"skips:{seat}", who(seat), scores.TURNS_TO_MISS, skips, most, icon="sleep")


def with_skips_corrected(state: Gargoyles, changes: Mapping[str, int]) -> Gargoyles:
    skips = (changes.get(f"skips:{seat}", owed) for seat, owed in enumerate(state.skips))
    return replace(state, skips=tuple(skips))


def _prompt(state: Gargoyles) -> Prompt:
    if state.phase == "opening":
        return spinner.opening(state)
    usual = keeping.NEXT_PLAYER if state.cardboard else spinner.SPIN
    choices = [usual]
    if state.mover is not None:
        label = msg("Battle spin")
        choices.append(Choice("battle", label, "battle", state.mover, spins=True, place=0, key=6))
    for seat in sorted(state.in_play):
        rarity = 1 + (seat != state.mover)
        choices.append(
            Choice(f"day:{seat}", CARDS["day"], "day", seat, rarity=rarity, place=1 + seat, key=4)
        )
    return Prompt(
        "move",
        msg("{player}, spin!", player=who(state.turn)),
        tuple(choices),
        msg_as("oled", "Spin!"),
        obvious=usual.id,
        ending=keeping.END_THE_GAME,
        opens_turn=True,
        picture=("spin",),
    )


def _take_turn(state: Gargoyles, choice: str, story: Story) -> Gargoyles:
    match choice.split(":"):
        case ["spin", number]:
            story.append(spaces.moved(state.turn, int(number)))
            return turns.next_turn(replace(state, mover=state.turn), story)
        case ["next"]:
            story.append(keeping.turn_is_over(state.turn))
            return turns.next_turn(state, story)
        case ["battle", number] if state.mover is not None:
            spaces.battle_spin(state.mover, int(number), story)
            return replace(state, mover=None)
        case ["day", seat]:
            return turns.serve_skips(cards.daytime(state, int(seat), story), state.turn, story)
    raise keeping.unmatched(state, choice)


def _correct(state: Gargoyles, changes: Mapping[str, int], story: Story) -> Gargoyles:
    state = with_skips_corrected(state, changes)
    if state.phase == "move" and changes.keys() & {"over", f"skips:{state.turn}"}:
        return state if "turn" in changes else turns.serve_skips(state, state.turn, story)
    return state


def _unsure(state: Gargoyles) -> list[int]:
    return [seat for seat in range(state.seats) if state.light or seat in state.unentered]


def _next_question(state: Gargoyles, counts: Counts) -> Question | None:
    questions = (
        Question(seat, things, state.deck_size)
        for seat in _unsure(state)
        for things in (_GARGOYLES, _VILLAINS)
    )
    return next((question for question in questions if question.id not in counts), None)


def _holding(state: Gargoyles, counts: Counts) -> Gargoyles:
    def given(things: Things, held: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(counts.get(count_id(things, seat), n) for seat, n in enumerate(held))

    gargoyles, villains = given(_GARGOYLES, state.gargoyles), given(_VILLAINS, state.villains)
    return replace(state, gargoyles=gargoyles, villains=villains)


def _counted(state: Gargoyles, counts: Counts) -> Gargoyles:
    """Where scores are kept, the counts become the scores, and can be fixed like any other."""
    if state.light or state.phase != "count":
        return state
    done = [seat for seat in _unsure(state) if count_id(_VILLAINS, seat) in counts]
    return replace(
        _holding(state, counts),
        phase="move",
        tally=(),
        unentered=tuple(seat for seat in state.unentered if seat not in done),
        counted=tuple(sorted({*state.counted, *done})),
    )


def _result(state: Gargoyles, counts: Counts) -> View:
    return scores.result(_holding(state, counts))


def _too_many(state: Gargoyles, counts: Counts) -> str:
    held = state.gargoyles + state.villains if state.counted else ()
    if (total := sum(counts.values() if state.light else held)) <= state.deck_size:
        return ""
    return msg(
        "That makes {total} cards, but the deck has {most}.", total=total, most=state.deck_size
    )


def _uncounted(state: Gargoyles) -> Gargoyles:
    return (
        state
        if state.light
        else replace(state, unentered=(*state.unentered, *state.counted), counted=())
    )


UNSCORED = keeping.Unscored[Gargoyles](
    prompt=_prompt,
    take_turn=_take_turn,
    begin_turn=turns.begin_turn,
    next_question=_next_question,
    result=_result,
    counted=_counted,
    player=lambda state, seat: Player(None, badges=scores.owed(state, seat)),
    own_facts=lambda state: [skips_fact(state, seat) for seat in range(state.seats)],
    own_correct=_correct,
    too_many=_too_many,
    uncounted=_uncounted,
)
