"""What Gargoyles shows and asks."""

from dataclasses import replace
from typing import assert_never

from companion.games import tally
from companion.games.gargoyles import remedies, scores, spinner
from companion.games.gargoyles.mat import castles
from companion.games.gargoyles.spaces import after_a_battle
from companion.games.gargoyles.state import CARDS, Gargoyles
from companion.games.gargoyles.turns import next_turn
from companion.games.keeping import END_THE_GAME
from companion.games.seats import who
from companion.games.view import PAD_DIGITS, Choice, Prompt, View
from companion.i18n import msg, msg_as


def _at(place: int, presses: int, choice: Choice) -> Choice:
    return replace(choice, place=place, key=PAD_DIGITS[place], presses=presses)


# On the box the cards lie to the right and the spaces to the left, the commonest nearest.
_PRESSES = {"gargoyle": 1, "villain": 2, "night": 3, "elisa": 4, "day": 5}
_CARD_CHOICES = tuple(
    _at(place, _PRESSES[card], Choice(f"card:{card}", name, card, shape="card", claims=name))
    for place, (card, name) in enumerate(CARDS.items())
)
_BATTLE = _at(5, -1, Choice("space:battle", msg("Villain space"), "battle", shape="space"))
_CASTLE = _at(6, -2, Choice("space:castle", msg("Castle"), "castle", shape="space"))
_ELISA = _at(7, -3, Choice("space:elisa", msg("Elisa space"), "elisa-space", shape="space"))
_TAKEN = _at(8, -4, Choice("nothing", msg("Space taken"), "taken", shape="space"))
_NOTHING = _at(8, 0, Choice("nothing", msg("Neither"), "skip"))
_FLIGHTS = (msg("Next castle"), msg("Second castle"), msg("Third castle"))


def view(state: Gargoyles) -> View:
    if state.over:
        return scores.result(state)
    scored = View(
        state.turn,
        state.pile,
        scores.players(state),
        _with_a_taken_space(state, _prompt(state)),
        board=scores.board(state),
        remedies=remedies.beside_the_question(state),
    )
    return _as_just_play(state, scored) if state.is_unheeded else scored


def _prompt(state: Gargoyles) -> Prompt:
    player = who(state.turn)
    match state.phase:
        case "opening":
            return spinner.opening(state)
        case "move":
            return spinner.move(state)
        case "battle":
            return spinner.battle(state)
        case "landing":
            return _landing(state) if state.pile else _last_lap(player)
        case "card":
            text = msg("Which card did {player} take?", player=player)
            brief, rows = msg_as("oled", "Which card?"), 0 if state.mat else 3
            picture = after_a_battle(state.battle_won)
            return Prompt(
                "card", text, _CARD_CHOICES, brief, rows=rows, may_go_on=True, picture=picture
            )
        case "pass":
            return _passing(state)
        case "castle":
            text = msg("Which castle, {player}?", player=player)
            brief = msg_as("oled", "Which castle?")
            return Prompt(
                "castle", text, _other_castles(state), brief, may_go_on=True, picture=("castle",)
            )
        case "tally" | "count":
            return tally.OFFER
        case _:
            assert_never(state.phase)


def _as_just_play(state: Gargoyles, scored: View) -> View:
    """One press spins for the next child. The question stays open, for a parent who comes back."""
    if scored.prompt is None or not scored.prompt.may_go_on:
        return scored
    up_next = next_turn(state, []).turn
    prompt = replace(
        scored.prompt,
        text=msg("{player}, spin!", player=who(up_next)),
        hint=msg("To keep score again, pick what {player} got.", player=who(state.turn)),
        up_next=up_next,
        ending=END_THE_GAME,
    )
    players = tuple(replace(player, score=None, badges=()) for player in scored.players)
    return replace(scored, prompt=prompt, players=players, pile=None, keeping="turns")


def _with_a_taken_space(state: Gargoyles, prompt: Prompt) -> Prompt:
    """Spinbox cannot tell whether a pawn that it follows has landed on one that it has lost."""
    if not (state.lost and state.follows(state.turn)):
        return prompt
    space = state.mat[state.pawns[state.turn]]
    if state.phase == "landing" and space == "elisa":
        return replace(prompt, choices=(_ELISA, _TAKEN), obvious=None, hint="")
    is_a_claw = state.phase == "card" and space == "claw"
    if not (is_a_claw or state.phase in ("battle", "castle")):
        return prompt
    is_free = not any(choice.key == _TAKEN.key for choice in prompt.choices)
    taken = replace(_TAKEN, place=5 if is_a_claw else None, key=_TAKEN.key if is_free else 0)
    return replace(prompt, choices=(*prompt.choices, taken))


def _landing(state: Gargoyles) -> Prompt:
    player = who(state.turn)
    nothing = replace(_TAKEN, label=msg("Taken or blank")) if "blank" in state.mat else _TAKEN
    return Prompt(
        "landing",
        msg("What did {player} get?", player=player),
        (*_CARD_CHOICES, _BATTLE, _ELISA, _CASTLE, nothing),
        msg_as("oled", "Card or space?"),
        hint=msg("On a claw, take a card."),
        may_go_on=True,
    )


def _last_lap(player: str) -> Prompt:
    """Most of the last lap lands on nothing, so there the big button is enough."""
    text = msg("Is {player} on a castle or Elisa?", player=player)
    brief = msg_as("oled", "Castle? Elisa?")
    return Prompt(
        "landing",
        text,
        (_CASTLE, _ELISA, _NOTHING),
        brief,
        obvious="nothing",
        spins_on=True,
        picture=("castle", "question"),
    )


def _passing(state: Gargoyles) -> Prompt:
    card = CARDS[state.card]
    if state.card == "day":
        text = msg("Who gets {player}'s Daytime card?", player=who(state.turn))
    else:
        text = msg("Who gets {player}'s Villain card?", player=who(state.turn))
    gifts = [
        Choice(
            f"player:{seat}",
            msg("Give to {player}", player=who(seat)),
            seat=seat,
            presses=(seat - state.turn) % state.seats,
            claims=card,
        )
        for seat in sorted(state.in_play)
        if seat != state.turn
    ]
    choices = (Choice("keep", msg("Keep it"), state.card, presses=-1, claims=card), *gifts)
    return Prompt(
        "pass",
        text,
        choices,
        msg_as("oled", "Who gets it?"),
        columns=2,
        may_go_on=True,
        picture=(state.card, "to", "question"),
    )


def _other_castles(state: Gargoyles) -> tuple[Choice, ...]:
    """Named by how far round they are, which a child can see on the floor."""
    every = castles(state.mat)
    here = every.index(state.pawns[state.turn])
    flights = zip(every[here + 1 :] + every[:here], _FLIGHTS, strict=True)
    return tuple(
        Choice(f"castle:{index}", label, "castle", key=key, presses=key)
        for key, (index, label) in enumerate(flights, start=1)
    )
