"""Plain ways back in step: a card that nobody entered, a pile that is not as counted."""

from dataclasses import replace

from companion.games import keeping
from companion.games.game import Story
from companion.games.gargoyles import cards, corrections, spaces, turns
from companion.games.gargoyles.state import CARDS, KEYS, Gargoyles
from companion.games.gargoyles.unentered import dropping_the_question, entered
from companion.games.gargoyles.unscored import UNSCORED
from companion.games.seats import who
from companion.games.view import Event, Remedy
from companion.i18n import msg

_RUN_OUT = Remedy("pile:out", msg("No cards left"), "pile", "pile")
_SOME_LEFT = Remedy("pile:left", msg("Cards are left"), "pile", "pile")


def beside_the_question(state: Gargoyles) -> tuple[Remedy, ...]:
    """Only while the count of the pile is in doubt."""
    if state.pile_unknown or 0 < state.pile <= state.unseen_draws:
        return (_RUN_OUT,)
    return (_SOME_LEFT,) if state.unentered and not state.pile else ()


def remedies(state: Gargoyles) -> list[Remedy]:
    again = UNSCORED.remedies(state)
    if state.light or state.phase in ("tally", "count"):
        return again
    if state.phase == "opening":
        return [] if state.over else [keeping.TURNS_ONLY]
    found: list[Remedy] = []
    for seat in range(state.seats):
        found += (
            Remedy(f"add:{seat}:{card}", name, card, "add", seat, KEYS[card])
            for card, name in CARDS.items()
        )
        if seat in state.unentered:
            found.append(
                Remedy(
                    f"add:{seat}:space",
                    msg("Elisa space"),
                    "elisa-space",
                    "add",
                    seat,
                    KEYS["elisa-space"],
                )
            )
            found.append(
                Remedy(f"add:{seat}:nothing", msg("No card"), "skip", "add", seat, KEYS["nothing"])
            )
    if state.over:
        return [*found, *again, *[_SOME_LEFT] * (state.finisher is not None)]
    return [*found, _RUN_OUT if state.pile else _SOME_LEFT, keeping.TURNS_ONLY]


def remedy(state: Gargoyles, remedy_id: str, story: Story) -> Gargoyles:
    match remedy_id.split(":"):
        case ["add", seat, "nothing"]:
            text = msg("{player} took no card that turn.", player=who(int(seat)))
            story.append(Event(text, int(seat), icon="pencil"))
            return entered(state, int(seat))
        case ["add", seat, "space"]:
            return cards.elisa_helps(entered(state, int(seat)), "elisa-space", story, int(seat))
        case ["add", seat, card]:
            return add_card(state, int(seat), card, story)
        case ["pile", "out"]:
            return _run_out(state, story)
        case ["pile", "left"]:
            story.append(
                Event(
                    msg("Cards are left. Say when they run out."),
                    icon="pile",
                    picture=("stack", "done"),
                )
            )
            return replace(corrections.correct(state, {"pile": 1}, story), pile_unknown=True)
        case ["count", "again"]:
            return UNSCORED.count_again(state, story)
        case ["keeping", "turns"]:
            return _turns_only(state, story)
    raise keeping.unmatched(state, remedy_id)


def add_card(
    state: Gargoyles, seat: int, card: str, story: Story, is_latest: bool = False
) -> Gargoyles:
    """The players have done what the card says; only Spinbox catches up."""
    story.append(keeping.added_for(seat, CARDS[card], card))
    # Of several unentered turns, it is taken for the earliest.
    is_old = not is_latest and (
        state.unentered.count(seat) > 1 or (seat in state.unentered and seat in state.played_since)
    )
    had_cards, state = state.pile, _off_the_pile(entered(state, seat), card)
    if card in ("gargoyle", "villain", "elisa"):
        state = cards.receive(state, seat, card, [])
    elif card == "day" and is_old:
        text = msg(
            "{player}'s turn has come round since, so it costs no turn now.", player=who(seat)
        )
        story.append(Event(text, seat, icon="turn", why="added"))
    elif card == "day" and not state.over:
        state = _late_daytime(state, seat, story)
    if had_cards and not state.pile and not state.over:
        story.append(cards.LAST_LAP)
        return corrections.without_cards(state, story)
    return state


def _late_daytime(state: Gargoyles, seat: int, story: Story) -> Gargoyles:
    state = cards.daytime(state, seat, story)
    return turns.serve_skips(state, state.turn, story) if state.phase == "move" else state


def _off_the_pile(state: Gargoyles, card: str) -> Gargoyles:
    if card not in state.unclaimed:
        return state.one_card_fewer()
    index = state.unclaimed.index(card)
    return replace(state, unclaimed=state.unclaimed[:index] + state.unclaimed[index + 1 :])


def _run_out(state: Gargoyles, story: Story) -> Gargoyles:
    state = dropping_the_question(state, story)
    state = replace(state, pile=0, unseen_draws=0, pile_unknown=False)
    if state.flier is not None:  # so the castle that was just reached was the last one
        return spaces.last_castle(state, state.flier, story)
    story.append(cards.LAST_LAP)
    return corrections.without_cards(state, story)


def _turns_only(state: Gargoyles, story: Story) -> Gargoyles:
    story.append(keeping.scores_dropped())
    state = replace(state, light=True, mat=(), homes=(), pawns=(), lost=(), unentered=())
    state = replace(state, finisher=None, ended_early=False, counted=())
    if state.phase in ("opening", "move"):
        return state
    may_battle = state.phase in ("landing", "battle") and not state.cardboard
    return turns.next_turn(replace(state, mover=state.turn if may_battle else None), story)
