"""Starts a game of Gargoyles, and sends each answer to its rule while scores are kept."""

from dataclasses import replace

from companion.games.game import Setup, Story
from companion.games.gargoyles import cards, spaces, turns
from companion.games.gargoyles.state import Gargoyles
from companion.games.keeping import unmatched
from companion.games.view import Event
from companion.i18n import msg


def start(setup: Setup, story: Story) -> Gargoyles:
    nothing = (0,) * len(setup.players)
    text = msg("Shuffle the cards. Pawns to their castles.")
    story.append(
        Event(
            text, icon="castle", line="set-up", todo=True, picture=("stack", "pawn", "to", "castle")
        )
    )
    state = Gargoyles(
        turn=0,
        phase="opening",
        pile=int(setup.rules["deck_size"]),
        gargoyles=nothing,
        villains=nothing,
        skips=nothing,
        deck_size=int(setup.rules["deck_size"]),
        cardboard=setup.rules["spinner"] == "cardboard",
        daytime_skips=setup.rules["daytime"] == "skip_next_turn",
        battles_pass=setup.rules["battle_win"] == "pass",
        light=setup.light,
        mat=setup.mat,
        homes=setup.homes,
        pawns=setup.homes,
        contenders=tuple(range(len(setup.players))),
    )
    return state if setup.first is None else turns.begin_turn(state, setup.first)


def apply(state: Gargoyles, choice: str, story: Story) -> Gargoyles:
    if state.left_in_a_row and not choice.startswith("spin:"):
        state = replace(state, left_in_a_row=0)
    match state.phase, *choice.split(":"):
        case "opening", "spin", number:
            return turns.opening_spin(state, int(number), story)
        case "move", "spin", number:
            return _move(state, int(number), story)
        case "battle", "spin", number:
            won = spaces.battle_spin(state.turn, int(number), story)
            return replace(state, phase="card", battle_won=won)
        case "landing" | "card", "card", card:
            return cards.draw(state, card, story)
        case "landing", "space", space:
            return spaces.land(state, space, story)
        case _, "nothing":
            return spaces.land(state, "nothing", story)
        case "castle", "castle", index:
            return spaces.jump(state, int(index), story)
        case "pass", "keep":
            return cards.pass_card(state, state.turn, story)
        case "pass", "player", seat:
            return cards.pass_card(state, int(seat), story)
    raise unmatched(state, choice)


def _move(state: Gargoyles, number: int, story: Story) -> Gargoyles:
    story.append(spaces.moved(state.turn, number))
    state = replace(state, phase="landing", flier=None)
    return spaces.move_pawn(state, number, story) if state.follows(state.turn) else state


def end(state: Gargoyles, story: Story) -> Gargoyles:
    if state.phase == "pass":  # the card has been drawn, so its drawer keeps it
        state = cards.receive(state, state.turn, state.card, story)
        state = turns.begin_turn(state, state.after(state.turn))
    return replace(
        turns.drop_the_question(state, story), over=True, finisher=None, ended_early=True
    )
