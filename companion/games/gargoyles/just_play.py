"""Gargoyles with no scores: spins, battles, Daytime and the turn."""

from collections.abc import Mapping
from dataclasses import replace

from companion.games import keeping
from companion.games.game import Story
from companion.games.gargoyles import cards, scores, spaces, spinner, turns
from companion.games.gargoyles.state import CARDS, Gargoyles
from companion.games.seats import who
from companion.games.view import Choice, Fact, Player, Prompt, View
from companion.games.ways import Way
from companion.i18n import msg, msg_as

MOST_SKIPS = 9


def skips_fact(state: Gargoyles, seat: int) -> Fact:
    skips = state.skips[seat]
    most = max(MOST_SKIPS, skips)
    return Fact(
        f"skips:{seat}", who(seat), scores.TURNS_TO_MISS, skips, most, icon="sleep", seat=seat
    )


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
        battle = Choice("battle", label, "battle", state.mover, spins=True)
        choices.append(replace(battle, presses=1, place=0, key=6))
    for seat in sorted(state.in_play):
        daytime = Choice(f"day:{seat}", CARDS["day"], "day", seat)
        choices.append(replace(daytime, presses=2, place=1 + seat, key=4))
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
        case ["spin", number] if state.phase == "opening":
            return turns.opening_spin(state, int(number), story)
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
    if "turn" in changes:
        return turns.begin_turn(state, changes["turn"])
    if state.phase == "move" and changes.keys() & {"over", f"skips:{state.turn}"}:
        return turns.serve_skips(state, state.turn, story)
    return state


def _view(state: Gargoyles) -> View:
    players = tuple(Player(None, badges=scores.owed(state, seat)) for seat in range(state.seats))
    return View(state.turn, None, players, _prompt(state), keeping="turns")


WAY = Way[Gargoyles](
    view=_view,
    apply=_take_turn,
    end=lambda state, story: replace(state, phase="tally"),
    facts=lambda state: [skips_fact(state, seat) for seat in range(state.seats)],
    correct=_correct,
    begin_turn=turns.begin_turn,
)
