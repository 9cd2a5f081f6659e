"""The ready-made fixes of Gargoyles: a card that nobody entered, and a pile that is wrong."""

from dataclasses import replace

from companion.games import keeping
from companion.games.game import Story
from companion.games.gargoyles import cards, corrections, spaces, turns
from companion.games.gargoyles.count import COUNTING
from companion.games.gargoyles.state import CARDS, KEYS, Gargoyles
from companion.games.view import Event, Remedy
from companion.i18n import msg

_RUN_OUT = Remedy("pile:out", msg("No cards left"), "pile", "pile")
_SOME_LEFT = Remedy("pile:left", msg("Cards are left"), "pile", "pile")


def beside_the_question(state: Gargoyles) -> tuple[Remedy, ...]:
    """Only while the count of the pile is in doubt."""
    if state.pile_unknown or 0 < state.pile <= state.unseen_draws:
        return (_RUN_OUT,)
    return (_SOME_LEFT,) if state.unsure and not state.pile else ()


def offered(state: Gargoyles) -> list[Remedy]:
    again = COUNTING.remedies(state)
    if state.light or state.phase == "count":
        return again
    if state.phase == "opening":
        return again if state.over else [keeping.JUST_PLAY]
    additions = [
        Remedy(f"add:{seat}:{card}", name, card, "add", seat, KEYS[card])
        for seat in range(state.seats)
        for card, name in CARDS.items()
    ]
    if not state.over:
        return [*additions, _RUN_OUT if state.pile else _SOME_LEFT, keeping.JUST_PLAY]
    if state.finisher is None:
        return [*additions, *again]
    return [*additions, *again, _SOME_LEFT]


@COUNTING.after
def apply(state: Gargoyles, remedy_id: str, story: Story) -> Gargoyles:
    match remedy_id.split(":"):
        case ["add", seat, card]:
            return _add_card(state, int(seat), card, story)
        case ["pile", "out"]:
            return _run_out(keeping.doubted(state, story), story)
        case ["pile", "left"]:
            text = msg("Cards are left. Say when they run out.")
            story.append(Event(text, icon="pile", picture=("stack", "done")))
            state = corrections.correct(keeping.doubted(state, story), {"pile": 1}, story)
            return replace(state, pile_unknown=True)
        case ["count", "again"]:
            return COUNTING.start_again(state, story)
        case ["keeping", "turns"]:
            return _just_play(state, story)
    raise keeping.unmatched(state, remedy_id)


def confirm(state: Gargoyles) -> Gargoyles:
    return COUNTING.confirm(replace(state, unseen_draws=0, pile_unknown=False, left_in_a_row=0))


def _add_card(state: Gargoyles, seat: int, card: str, story: Story) -> Gargoyles:
    """The card leaves the pile, and stays with the player if it is one that is kept."""
    story.append(keeping.added_for(seat, CARDS[card], card))
    changes = {}
    if card == "gargoyle":
        changes[f"gargoyles:{seat}"] = state.gargoyles[seat] + 1
    elif card == "villain":
        changes[f"villains:{seat}"] = state.villains[seat] + 1
    had_cards = state.pile
    state = corrections.correct(state, changes, story).one_card_fewer()
    if had_cards and not state.pile and not state.over:
        story.append(cards.LAST_LAP)
        return corrections.without_cards(state, story)
    return state


def _run_out(state: Gargoyles, story: Story) -> Gargoyles:
    state = replace(state, pile=0, unseen_draws=0, pile_unknown=False)
    if state.flier is not None:  # so the castle that was just reached was the last one
        return spaces.last_castle(state, state.flier, story)
    story.append(cards.LAST_LAP)
    return corrections.without_cards(state, story)


def _just_play(state: Gargoyles, story: Story) -> Gargoyles:
    story.append(keeping.scores_dropped())
    state = replace(state, light=True, mat=(), homes=(), pawns=(), lost=())
    if state.phase in ("opening", "move"):
        return state
    may_battle = state.phase in ("landing", "battle") and not state.cardboard
    return turns.next_turn(replace(state, mover=state.turn if may_battle else None), story)
